"""Changed cells, as the codes that draw them."""

from collections import defaultdict
from collections.abc import Iterable

from rich.cells import cell_len, get_character_cell_size

from ..text.lines import Line
from ..text.palette import Palette
from ..widgets.canvas import Canvas, Change
from .pens import Pen, Pens, pens_for, switch

Stretch = tuple[int, str, Pen]  # with the column at which it begins

_PLAIN = Pen()
_SHORT_GAP = 4  # unchanged cells of one pen that cost no more to send than to jump over


def escape_codes(
    changes: Iterable[tuple[Canvas, list[Change]]], palette: Palette, colours: str | None
) -> str:
    """One pen at a time, since a move costs less than half as much as a change of pen."""
    strokes: dict[Pen, list[tuple[int, int, str]]] = defaultdict(list)
    for canvas, rows in changes:
        (left, top), pens = canvas.origin, pens_for(canvas.paper, palette, colours)
        for y, old, new in rows:
            for x, text, pen in changed_stretches(old, new, pens):
                strokes[pen].append((top + y + 1, left + x + 1, text))
    codes, held, row, column = [], _PLAIN, 0, 0
    for pen in sorted(strokes):
        codes.append(switch(held, pen))
        held = pen
        for y, x, text in strokes[pen]:
            if y != row or x < column:
                codes.append(f"\x1b[{y};{x}H{text}")
            else:
                codes.append(f"\x1b[{x - column}C{text}" if x > column else text)
            # Terminals disagree on the width of other characters.
            row, column = y if text.isascii() else 0, x + len(text)
    return "".join(codes) + switch(held, _PLAIN)


def changed_stretches(old: Line, new: Line, pens: Pens) -> list[Stretch]:
    """What to draw over one line to make it the other, which is as wide."""
    start, old, new = _without_shared_ends(old, new)
    was = "".join([text for text, _ in old])
    if not old or not _has_one_cell_each(was + "".join([text for text, _ in new])):
        return _whole(start, new, pens)
    had: list[Pen] = []
    for text, ink in old:
        had += [pens[ink]] * len(text)
    stretches, left = [], 0
    for text, ink in new:
        pen, right = pens[ink], left + len(text)
        if pen not in had[left:right]:
            stretches.append((start + left, text, pen))
        else:
            first = last = -1
            for x, glyph in enumerate(text, left):
                if glyph != was[x] or had[x] != pen:
                    if first >= 0 and x - last > _SHORT_GAP + 1:
                        stretches.append((start + first, text[first - left : last + 1 - left], pen))
                        first = -1
                    first, last = x if first < 0 else first, x
            if first >= 0:
                stretches.append((start + first, text[first - left : last + 1 - left], pen))
        left = right
    return stretches


def _without_shared_ends(old: Line, new: Line) -> tuple[int, Line, Line]:
    """With the column at which the rest begins."""
    first = last = column = 0
    shorter = min(len(old), len(new))
    while first < shorter and old[first] == new[first]:
        text = new[first][0]
        column += len(text) if text.isascii() else cell_len(text)
        first += 1
    while first + last < shorter and old[-1 - last] == new[-1 - last]:
        last += 1
    return column, old[first : len(old) - last], new[first : len(new) - last]


def _whole(column: int, line: Line, pens: Pens) -> list[Stretch]:
    stretches = []
    for text, ink in line:
        stretches.append((column, text, pens[ink]))
        column += cell_len(text)
    return stretches


def _has_one_cell_each(text: str) -> bool:
    return text.isascii() or all(get_character_cell_size(one) == 1 for one in set(text))
