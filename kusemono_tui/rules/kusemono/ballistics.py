"""Where a mana ball goes."""

from collections.abc import Container
from itertools import takewhile
from typing import NamedTuple

from ..map.grid import WALL, Pos, Rows, distance, rays, square, tile
from . import numbers


class Flight(NamedTuple):
    path: list[Pos]
    last_open: Pos
    burst: list[Pos]
    last_free: Pos  # of wall and ant alike


def flight(rows: Rows, ants: Container[Pos], you: Pos, target: Pos) -> Flight:
    """Given the true map and ants this is the shot; given what you know, it is the preview."""
    if target == you:
        return Flight([], you, square(you, 1), you)

    def clear_stretch(ray: list[Pos]) -> int:
        before_target = ray[: distance(you, target)]
        return len(list(takewhile(lambda grid: tile(rows, grid) != WALL, before_target)))

    # Of two equally straight lines the ball takes the clearer, so it reaches what you can see.
    path, last_open, last_free = [], you, you
    for grid in max(rays(you, target, numbers.BALL_RANGE), key=clear_stretch):
        path.append(grid)
        if tile(rows, grid) == WALL:
            break
        last_open = grid
        if grid in ants:
            break
        last_free = grid
    return Flight(path, last_open, square(path[-1], 1), last_free)
