"""Positions, directions and straight lines on a square grid."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache

Pos = tuple[int, int]
Rows = Sequence[str]

WALL = "#"
FLOOR = "."
UNKNOWN = " "


class Direction(StrEnum):
    N = "n"
    NE = "ne"
    E = "e"
    SE = "se"
    S = "s"
    SW = "sw"
    W = "w"
    NW = "nw"


COMPASS: tuple[Pos, ...] = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_OFFSETS = dict(zip(Direction, COMPASS, strict=True))
_DIRECTIONS = dict(zip(COMPASS, Direction, strict=True))


def step(at: Pos, direction: Direction) -> Pos:
    dx, dy = _OFFSETS[direction]
    return at[0] + dx, at[1] + dy


def direction_to(at: Pos, neighbour: Pos) -> Direction:
    return _DIRECTIONS[neighbour[0] - at[0], neighbour[1] - at[1]]


@lru_cache(maxsize=4096)
def neighbours(at: Pos) -> tuple[Pos, ...]:
    x, y = at
    return tuple((x + dx, y + dy) for dx, dy in COMPASS)


def orthogonals(at: Pos) -> tuple[Pos, ...]:
    """The four neighbours that share a side, clockwise from north."""
    return neighbours(at)[::2]


def copy_seen(known: list[str], rows: Rows, seen: Iterable[Pos]) -> None:
    for x, y in seen:
        if known[y][x] != rows[y][x]:
            known[y] = with_tile(known[y], x, rows[y][x])


def square(centre: Pos, radius: int) -> list[Pos]:
    """Every grid within `radius`, in reading order."""
    x, y = centre
    span = range(-radius, radius + 1)
    return [(x + dx, y + dy) for dy in span for dx in span]


def distance(a: Pos, b: Pos) -> int:
    """In king's moves, walls or no walls."""
    dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
    return dx if dx > dy else dy  # the most called line of all, and max() doubles its cost


def crow_flight(a: Pos, b: Pos) -> int:
    """The squared straight distance, for breaking ties the way that the eye would."""
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def bearing(start: Pos, end: Pos) -> str:
    """In words, such as "3 east and 1 north"."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    across, down = "east" if dx > 0 else "west", "south" if dy > 0 else "north"
    if dx and abs(dx) == abs(dy):
        return f"{abs(dx)} {down}-{across}"
    parts = [f"{abs(n)} {way}" for n, way in ((dx, across), (dy, down)) if n]
    return " and ".join(parts) or "here"


def in_line(a: Pos, b: Pos) -> bool:
    """Whether the two share a row, a column or a diagonal."""
    dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
    return dx == 0 or dy == 0 or dx == dy


def inside(rows: Rows, at: Pos) -> bool:
    return 0 <= at[1] < len(rows) and 0 <= at[0] < len(rows[0])


def tile(rows: Rows, at: Pos) -> str:
    """All that lies outside the map is wall."""
    return rows[at[1]][at[0]] if inside(rows, at) else WALL


def with_tile(row: str, x: int, symbol: str) -> str:
    return row[:x] + symbol + row[x + 1 :]


def rays(start: Pos, through: Pos, length: int) -> tuple[list[Pos], list[Pos]]:
    """The line from `start` through another grid, leaving out `start`.

    A line can pass exactly between two grids, so there are two: one rounds down, one up.
    """
    span = distance(start, through)
    dx, dy = through[0] - start[0], through[1] - start[1]

    def ray(half: int) -> list[Pos]:
        return [
            (
                start[0] + (2 * n * dx + half) // (2 * span),
                start[1] + (2 * n * dy + half) // (2 * span),
            )
            for n in range(1, length + 1)
        ]

    return ray(span - 1), ray(span)
