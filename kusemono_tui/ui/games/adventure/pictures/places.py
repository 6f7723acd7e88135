"""The town, the dungeon's rooms and what stands in them, and the two ends of a game."""

from functools import cache, lru_cache

from .....rules.adventure.state import Trade
from ....text.inks import FAINT, TEXT
from ....text.lines import width_of
from .artwork import artwork
from .layers import Form, outlined, written_over
from .people import npc_picture
from .picture import Picture, picture_of
from .pixels import Pixels, laid_over
from .things import feature_picture

_MOST_FIGURES = 3
_OUTLINE = "#080808"  # parts a figure from the scenery


@cache
def place_picture(name: str) -> Picture:
    return picture_of(artwork("places", name))


@lru_cache(maxsize=64)
def room_picture(place: str, features: tuple[str, ...]) -> Picture:
    """Each feature is a name for `feature_picture`, or a trade. The first is most prominent."""
    room = place_picture(place)
    if not features:
        return room
    figures = [
        npc_picture(Trade(name)) if name in tuple(Trade) else feature_picture(name)
        for name in features[:_MOST_FIGURES]
    ]
    return Picture(
        tuple(_furnished(ground, figures) for ground in room.drawings),
        tuple(_furnished_in_ascii(ground, figures) for ground in room.ascii),
    )


def _furnished(ground: Pixels, figures: list[Picture]) -> Pixels:
    height = len(ground)
    first = [one for one in figures[0].drawings if len(one) <= height][-1]
    cutouts = [_cut_out(one) for one in (first, *(other.drawings[0] for other in figures[1:]))]
    lefts = _lefts([len(one[0]) for one in cutouts], len(ground[0]))
    for cutout, left in zip(cutouts, lefts, strict=False):
        # A small figure in a tall room stands further back, which is higher up.
        spare = height - len(cutout)
        ground = laid_over(ground, cutout, left, spare - spare // 4)
    return ground


@lru_cache(maxsize=64)
def _cut_out(figure: Pixels) -> Pixels:
    """Outlined, and no wider than it must be."""
    used = [x for x, column in enumerate(zip(*figure, strict=True)) if any(column)]
    return outlined(tuple(("", *row[used[0] : used[-1] + 1], "") for row in figure), _OUTLINE)


def _furnished_in_ascii(ground: Form, figures: list[Picture]) -> Form:
    # With no outlines to be had, a margin and faint scenery make the figures stand out.
    ground = tuple([(text, FAINT) for text, _ in line] for line in ground)
    forms = [tuple([(" ", TEXT), *line, (" ", TEXT)] for line in one.ascii[0]) for one in figures]
    lefts = _lefts([width_of(form[0]) for form in forms], width_of(ground[0]))
    for form, left in zip(forms, lefts, strict=False):
        spare = len(ground) - len(form)
        ground = written_over(ground, form, left, spare - spare // 4)
    return ground


def _lefts(widths: list[int], room: int) -> list[int]:
    """Where as many as fit begin, evenly spaced. Of three, the first has the middle."""
    count = max(count for count in range(len(widths) + 1) if sum(widths[:count]) <= room)
    gap = (room - sum(widths[:count])) / (count + 1)
    lefts, left = [0] * count, gap
    for index in (2, 0, 1):
        if index < count:
            lefts[index] = round(left)
            left += widths[index] + gap
    return lefts
