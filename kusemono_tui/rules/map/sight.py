"""Symmetric shadowcasting, in integers: if you can see an open grid, it can see you."""

from functools import lru_cache
from typing import NamedTuple

from .grid import WALL, Pos, Rows


class _Beam(NamedTuple):
    """Light between two slopes, each a numerator and a denominator, at some depth."""

    depth: int
    first: int  # the columns that it touches there, counted from straight ahead
    last: int
    low: tuple[int, int]
    high: tuple[int, int]


def _beam(depth: int, low: tuple[int, int], high: tuple[int, int]) -> _Beam:
    first = (2 * depth * low[0] + low[1]) // (2 * low[1])
    last = -((high[1] - 2 * depth * high[0]) // (2 * high[1]))
    return _Beam(depth, first, last, low, high)


_WHOLE_QUARTER = _beam(1, (-1, 1), (1, 1))


def window(rows: Rows, centre: Pos, radius: int) -> tuple[str, ...]:
    """The square of the map around a grid. All that lies outside is wall."""
    x, y = centre
    side, left = 2 * radius + 1, max(0, x - radius)
    margin, beyond = WALL * (left - x + radius), (WALL * side,)
    square = [
        (margin + row[left : x + radius + 1]).ljust(side, WALL)
        for row in rows[max(0, y - radius) : y + radius + 1]
    ]
    return (*beyond * (radius - y), *square, *beyond * (y + radius + 1 - len(rows)))


def field_of_view(rows: Rows, origin: Pos, radius: int) -> frozenset[Pos]:
    """The grids of the map in sight of `origin`, walls included. Only walls block sight."""
    return seen_in(window(rows, origin, radius), origin, len(rows[0]), len(rows))


def seen_in(square: tuple[str, ...], origin: Pos, width: int, height: int) -> frozenset[Pos]:
    """`square` is the window around `origin`, in a map of the given size."""
    radius, seen = len(square) // 2, [origin]
    columns = list(map("".join, zip(*square, strict=True)))
    x, y = origin
    for lines, grids_of, along, across, length, breadth in (
        (square, _row, y, x, height, width),
        (columns, _column, x, y, width, height),
    ):
        for way in (-1, 1):
            beams = [_WHOLE_QUARTER]
            for beam in beams:
                depth, first, last, _, _ = beam
                line = along + way * depth
                if depth <= radius and 0 <= line < length:
                    tiles = lines[radius + way * depth][radius + first : radius + last + 1]
                    first, last, onward = _shine(beam, tiles)
                    start, end = across + first, across + last + 1
                    if end > 0:
                        seen += grids_of(line, breadth)[start if start > 0 else 0 : end]
                    beams += onward
    return frozenset(seen)


@lru_cache(maxsize=1 << 15)
def _shine(beam: _Beam, tiles: str) -> tuple[int, int, tuple[_Beam, ...]]:
    """The first and last columns that a beam shows, and the beams that get past them.

    The same few shapes of wall come up again and again, which is why this is worth keeping.
    """
    depth, first, last, low, high = beam
    onward, start, lit = [], low, False
    for column, symbol in enumerate(tiles, first):
        edge = (2 * column - 1, 2 * depth)
        if lit and symbol == WALL:
            onward.append(_beam(depth + 1, start, edge))
        elif not lit and column > first:
            start = edge
        lit = symbol != WALL
    if lit:
        onward.append(_beam(depth + 1, start, high))
    # An open grid needs light on its centre; that is what makes sight mutual.
    hide_first = tiles[:1] != WALL and first * low[1] < depth * low[0]
    hide_last = lit and last * high[1] > depth * high[0]
    return first + hide_first, last - hide_last, tuple(onward)


@lru_cache(maxsize=1024)
def _row(y: int, width: int) -> list[Pos]:
    return [(x, y) for x in range(width)]


@lru_cache(maxsize=1024)
def _column(x: int, height: int) -> list[Pos]:
    return [(x, y) for y in range(height)]
