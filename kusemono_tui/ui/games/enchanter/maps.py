"""The map of the rooms that you have seen, in colour, and as much of it as fits the panel."""

import re

from ....rules.enchanter import Plan
from ....rules.enchanter.knowledge.plans import NARROW, WIDE, drawn
from ...text.inks import BRIGHT, DANGER, DIM, INVERSE, TEXT, WARNING, over
from ...text.lines import Line

_PIECES = re.compile(r"(\[.*?\])|([A-Za-z]+)|(\?)|(#)|(.)")
_NAME = re.compile(r"([A-Za-z]+(?: R[a-z]+)?)(?:[▲▼]\??)*")
_INKS = (over(BRIGHT, INVERSE), TEXT, WARNING, DANGER, DIM)  # for each of those


def inked(row: str) -> Line:
    return [(piece[0], _INKS[(piece.lastindex or 0) - 1]) for piece in _PIECES.finditer(row)]


def around_you(plan: Plan, you: str, width: int, height: int) -> list[Line]:
    rows = drawn(plan, you, WIDE)
    if max(map(len, rows), default=0) > width:
        rows = drawn(plan, you, NARROW)
    across = max(map(len, rows), default=0)
    y, row = next(((y, row) for y, row in enumerate(rows) if "[" in row), (0, "[]"))
    left = _start((row.find("[") + row.find("]") + 1) // 2, width, across)
    top = _start(y, height, len(rows))
    margin = " " * max(0, (width - across) // 2)
    return [inked(margin + _window(row, left, left + width)) for row in rows[top : top + height]]


def _window(row: str, left: int, right: int) -> str:
    """A name that would be cut is left out."""
    for name in _NAME.finditer(row):
        start, end = name.span()
        if start < left < end or start < right < start + len(name[1]):
            row = row[:start] + " " * (end - start) + row[end:]
    return row[left:right]


def _start(middle: int, shown: int, whole: int) -> int:
    return max(0, min(middle - shown // 2, whole - shown))
