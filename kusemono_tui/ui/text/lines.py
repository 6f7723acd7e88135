"""Lines of coloured text. Text is never read as markup, so a player's words stay words."""

import re
from collections.abc import Callable, Hashable, Iterable
from itertools import groupby
from operator import itemgetter

from rich.cells import cell_len, chop_cells, set_cell_size

from .inks import BORDER, HEADING, HERE, RULE, TEXT, Ink, button, over
from .palette import ASCII

Span = tuple[str, Ink]
Line = list[Span]
Chapter = Callable[[int], list[Line]]  # some text, laid out for a width


def width_of(line: Line) -> int:
    return _cells("".join([text for text, _ in line]))


def _cells(text: str) -> int:
    return len(text) if text.isascii() else cell_len(text)


def fitted(line: Line, width: int) -> Line:
    """Cut or padded to a width, with no empty span."""
    spans = [span for span in line if span[0]]
    spare = width - width_of(spans)
    while spare < 0:
        text, ink = spans.pop()
        spare += _cells(text)
        if spare > 0:
            return [*spans, (set_cell_size(text, spare), ink)]
    return [*spans, (" " * spare, TEXT)] if spare else spans


def cut(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


def padded(line: Line, width: int, ink: Ink = TEXT) -> Line:
    return [*line, (" " * (width - width_of(line)), ink)]


def indented(lines: Iterable[Line], by: int) -> list[Line]:
    return [[(" " * by, TEXT), *line] for line in lines]


def centred(lines: list[Line], width: int) -> list[Line]:
    """As one block."""
    return indented(lines, max(0, (width - max(map(width_of, lines), default=0)) // 2))


def spread(left: Line, right: Line, width: int) -> Line:
    return padded(left, width - width_of(right)) + right


def beside(left: list[Line], width: int, right: list[Line]) -> list[Line]:
    """Two columns, the first `width` wide."""
    return [
        padded(left[row] if row < len(left) else [], width)
        + (right[row] if row < len(right) else [])
        for row in range(max(len(left), len(right)))
    ]


def overprinted(line: Line, start: int, span: Span) -> Line:
    """For a line of narrow characters only."""
    after: Line = []
    skip = start + len(span[0])
    for text, ink in line:
        after.append((text[max(0, skip) :], ink))
        skip -= len(text)
    return [*fitted(line, start), span, *after]


def merged(spans: Iterable[Span]) -> Line:
    """Neighbours of one ink become one span."""
    runs = groupby(spans, itemgetter(1))
    return [("".join(text for text, _ in run), ink) for ink, run in runs]


def clickable(line: Line, target: Hashable) -> Line:
    return [(text, button(ink, target)) for text, ink in line]


def rule(width: int, title: str = "", ink: Ink = TEXT) -> Line:
    start: Line = [("─ ", RULE), (title, ink), (" ", RULE)] if title else []
    return [*start, ("─" * (width - width_of(start)), RULE)]


def bar(value: int, full: int, width: int, ink: Ink) -> Line:
    filled = -(-value * width // full) if full else 0
    return [("━" * filled, ink), ("─" * (width - filled), RULE)]


def boxed(lines: list[Line], width: int, title: str) -> list[Line]:
    """`width` includes the border."""
    top: Line = [("╭─ ", BORDER), (cut(title, width - 6), over(HEADING, HERE)), (" ", BORDER)]
    return [
        [*top, ("─" * (width - width_of(top) - 1) + "╮", BORDER)],
        *([*padded([("│", BORDER), *line], width - 1), ("│", BORDER)] for line in lines),
        [("╰" + "─" * (width - 2) + "╯", BORDER)],
    ]


def wrapped(line: Line, width: int) -> list[Line]:
    width = max(2, width)
    whole = "".join([text for text, _ in line])
    if whole and _cells(whole) <= width and whole[0] != " " and "  " not in whole:
        return [list(line)]
    words: list[Line] = [[]]
    for text, ink in line:
        for piece in re.findall(r" +|[^ ]+", text):
            if piece.isspace():
                words.append([])
            elif _cells(piece) > width:
                words += [[(chunk, ink)] for chunk in chop_cells(piece, width)]
            else:
                words[-1].append((piece, ink))
    lines: list[Line] = []
    used = width
    for word in filter(None, words):
        size = width_of(word)
        if used + 1 + size > width:
            lines.append([])
            used = size
        else:
            word[0] = (" " + word[0][0], word[0][1])
            used += 1 + size
        for text, ink in word:
            if lines[-1] and lines[-1][-1][1] is ink:
                text = lines[-1].pop()[0] + text
            lines[-1].append((text, ink))
    return lines


def in_ascii(lines: list[Line]) -> list[str]:
    """For a file, without the blank lines at either end."""
    rows = ("".join(text for text, _ in line).translate(ASCII).rstrip() for line in lines)
    return "\n".join(rows).strip("\n").split("\n")
