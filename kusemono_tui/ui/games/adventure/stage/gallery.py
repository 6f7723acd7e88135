"""The monsters' pictures, alone or side by side."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Size

from .....rules.adventure import Monster
from ....text.inks import BRIGHT, DIM, KEY, TEXT
from ....text.lines import Line, centred, clickable, padded, width_of
from ....text.palette import Palette
from ..pictures.monsters import monster_picture
from ..pictures.picture import Picture, drawn
from .look import Foe, shortened

SMALL, LARGE = Size(16, 8), Size(32, 16)  # of a common monster; only a boss is drawn larger
_GAP = 2


class _Sitter(NamedTuple):
    id: int
    label: str
    picture: Picture
    is_boss: bool


def picture_of(monster: Monster) -> Picture:
    return monster_picture(monster.kind, bool(monster.title), monster.phase)


def portrait(monster: Monster, room: Size, palette: Palette) -> tuple[Line, ...]:
    return drawn(picture_of(monster), room, palette)


def close_up(boss: Monster, room: Size, palette: Palette) -> list[Line]:
    """The head and shoulders of a picture that is too tall for the room."""
    whole = portrait(boss, Size(room.width, max(LARGE.height, 2 * room.height)), palette)
    top = next((y for y, line in enumerate(whole) if _is_solid(line)), 0)
    top += max(0, SMALL.height - room.height)  # Horns and wings go before the face does.
    top = max(0, min(top, len(whole) - room.height))
    return centred(list(whole[top : top + room.height]), room.width)


def _is_solid(line: Line) -> bool:
    """And not just the tip of a horn."""
    drawn_on = sum(
        len(text) if ink.remembered else len(text.replace(" ", "")) for text, ink in line
    )
    return 5 * drawn_on >= width_of(line)


def line_up(
    monsters: Sequence[Monster], target: int | None, room: Size, palette: Palette
) -> tuple[Line, ...]:
    """Each stands over its label, and is as large as leaves room for the rest."""
    sitters = (_Sitter(one.id, one.label, picture_of(one), bool(one.title)) for one in monsters)
    return _line_up(tuple(sitters), target, room, palette)


@lru_cache(maxsize=16)
def _line_up(
    sitters: tuple[_Sitter, ...], target: int | None, room: Size, palette: Palette
) -> tuple[Line, ...]:
    shown = _sized(sitters, target, Size(room.width, room.height - 1), palette)
    if not shown:
        return ()
    height = max(len(form) for _, form in shown)
    lines: list[Line] = [
        [(" " * ((room.width - _span(shown)) // 2), TEXT)] for _ in range(height + 1)
    ]
    for sitter, form in shown:
        width = _width(form)
        is_target, label = sitter.id == target, shortened(sitter.label, width - 2)
        margin = " " * ((width - len(label) - 2) // 2)
        caption = [
            (margin + ("▸ " if is_target else " "), KEY),
            (label, BRIGHT if is_target else DIM),
        ]
        inset: Line = [(" " * ((width - width_of(form[0])) // 2), TEXT)]
        rows = [*[[]] * (height - len(form)), *(inset + row for row in form), caption]
        for line, row in zip(lines, rows, strict=True):
            line += clickable(padded(row, width + _GAP), Foe(sitter.id))
    return tuple(lines)


def _sized(
    sitters: tuple[_Sitter, ...], target: int | None, room: Size, palette: Palette
) -> list[tuple[_Sitter, tuple[Line, ...]]]:
    """A boss, or else the target, is the last to shrink. Any that still don't fit are left out."""
    lead = max(sitters, key=lambda one: (one.is_boss, one.id == target))

    def form(sitter: _Sitter, most: Size) -> tuple[Line, ...]:
        fitting = Size(min(most.width, room.width), min(most.height, room.height))
        return drawn(sitter.picture, fitting, palette)

    if lead.is_boss:
        towers = len(form(lead, room)) > LARGE.height
        choices = [(room, LARGE), (room, SMALL)] if towers else [(room, SMALL)]
    else:
        choices = [(LARGE, LARGE), (LARGE, SMALL), (SMALL, SMALL)]
    for first, others in choices:
        shown = [(one, form(one, first if one is lead else others)) for one in sitters]
        shown = [pair for pair in shown if pair[1]]
        if _span(shown) <= room.width:
            return shown
    while _span(shown) > room.width:
        shown.remove(min(reversed(shown), key=lambda one: (one[0] is lead, one[0].id == target)))
    return shown


def _width(form: tuple[Line, ...]) -> int:
    return max(SMALL.width, width_of(form[0]))


def _span(shown: list[tuple[_Sitter, tuple[Line, ...]]]) -> int:
    return sum(_width(form) + _GAP for _, form in shown) - _GAP
