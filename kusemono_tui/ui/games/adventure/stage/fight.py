"""A fight, laid out for the room at hand. It leaves the rest of that room to the output."""

from textual.geometry import Size

from .....rules.adventure import Monster, View
from ....text.lines import Line, beside, indented, width_of
from ..maps import ROOM_WIDTH, room_map
from .counsel import counsel
from .foes import foe_blocks, foe_rows, phase_line
from .gallery import LARGE, SMALL, close_up, line_up, portrait
from .look import Look, target_of

MOST_BESIDE_A_PICTURE = 4  # foes, on a narrow stage

_MOST_UNDER_A_BOSS = 3
_WIDE = 60
_LEAST_OUTPUT = 7  # rows
_COUNSEL_ROWS = 4  # kept for it, so that no picture changes its size from round to round
_LEAST_COLUMN = 44


def fight_stage(view: View, look: Look, size: Size) -> list[Line]:
    if size.width < _WIDE:
        return _narrow(view, look, size)
    rows = size.height - _LEAST_OUTPUT
    above = Size(size.width, rows - len(view.monsters) - _COUNSEL_ROWS)
    if boss := next((one for one in view.monsters if one.title), None):
        tall = portrait(boss, Size(size.width - _LEAST_COLUMN - 2, rows), look.palette)
        if len(tall) > max(LARGE.height, len(portrait(boss, above - (0, 1), look.palette))):
            return _beside_a_boss(view, look, boss, tall, size.width)
    pictures = list(line_up(view.monsters, view.target, above, look.palette))
    # Alone, and no larger than a common monster, a boss would not look like one.
    if boss and len(view.monsters) == 1 and 0 < len(pictures) <= LARGE.height + 1:
        pictures = close_up(boss, above, look.palette)
    if pictures:
        width = size.width - ROOM_WIDTH - 1
        text = [*foe_rows(view, look, width), *counsel(view, look, width)]
        return [*pictures, *beside(room_map(view.room), ROOM_WIDTH + 1, text)]
    listing = foe_rows(view, look, size.width - ROOM_WIDTH - 1)
    return beside(_face(view, look), ROOM_WIDTH + 1, listing) + counsel(view, look, size.width)


def _narrow(view: View, look: Look, size: Size) -> list[Line]:
    """A large pack needs the whole width, and then the card has the picture."""
    advice = counsel(view, look, size.width)
    if len(view.monsters) > MOST_BESIDE_A_PICTURE:
        return foe_rows(view, look, size.width) + advice
    target = target_of(view)
    if target.title and len(view.monsters) <= _MOST_UNDER_A_BOSS and not look.shows_map:
        room = Size(size.width, max(SMALL.height + 1, size.height // 2) - len(view.monsters))
        return close_up(target, room, look.palette) + foe_rows(view, look, size.width) + advice
    listing = foe_blocks(view, look, size.width - ROOM_WIDTH)
    boss = next((one for one in view.monsters if one.title), None)
    if boss and len(listing) < SMALL.height:
        listing += [*[[]] * (SMALL.height - 1 - len(listing)), *indented([phase_line(boss)], 2)]
    return beside(_face(view, look), ROOM_WIDTH, listing) + advice


def _face(view: View, look: Look) -> list[Line]:
    face = room_map(view.room) if look.shows_map else portrait(target_of(view), SMALL, look.palette)
    return [*[[]] * (SMALL.height - len(face)), *face]


def _beside_a_boss(
    view: View, look: Look, boss: Monster, picture: tuple[Line, ...], width: int
) -> list[Line]:
    left = width_of(picture[0]) + 2
    width -= left
    text = [*foe_blocks(view, look, width), [], *counsel(view, look, width)]
    chart, helpers = room_map(view.room), [one for one in view.monsters if one is not boss]
    spare = Size(width, min(SMALL.height + 1, len(picture) - len(text) - len(chart) - 1))
    top = [*chart, *(line_up(helpers, view.target, spare, look.palette) if helpers else ())]
    gap: list[Line] = [[]] * (len(picture) - len(top) - len(text))
    return beside(list(picture), left, [*top, *gap, *text])
