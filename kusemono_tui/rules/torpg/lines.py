"""Straight lines, for shots, beams and charges."""

from collections.abc import Callable
from itertools import takewhile

from ..map.grid import WALL, Pos, Rows, distance, rays, tile


def line_through(
    start: Pos, target: Pos, length: int, is_clear: Callable[[Pos], bool]
) -> tuple[Pos, ...]:
    """As far as it is clear, for up to `length` cells. Empty if it doesn't get to the target."""
    lines = (tuple(takewhile(is_clear, ray)) for ray in rays(start, target, length))
    return max((line for line in lines if target in line), key=len, default=())


def line_of_fire(rows: Rows, start: Pos, target: Pos) -> tuple[Pos, ...]:
    """Whatever is seen can be shot, even if the line must graze a corner."""
    length = distance(start, target)
    if not length:
        return (target,)
    clear = line_through(start, target, length, lambda at: tile(rows, at) != WALL)
    return clear or tuple(at for at in rays(start, target, length)[0] if tile(rows, at) != WALL)
