"""What ants watch, by a view's `tiles`. Unknown grids count as open."""

from collections.abc import Iterable
from functools import lru_cache

from ..map.grid import Pos, distance, neighbours
from ..map.sight import seen_in, window
from .living.ground import FUNGUS, SOLID, for_sight
from .senses import ANT_SIGHT, PLAIN_SIGHT, diagram

_SPAN = range(-ANT_SIGHT, ANT_SIGHT + 1)
_NUMBERS = [[diagram((0, 0), (x, y)) for x in _SPAN] for y in _SPAN]


def watched_by(known: tuple[str, ...], ants: Iterable[Pos]) -> dict[Pos, int]:
    """The highest sight number on each open grid that some ants watch."""
    watches = [_by_number(known, at) for at in ants]
    highest: dict[Pos, int] = {}
    for number in range(1, PLAIN_SIGHT + 1):
        for watch in watches:
            highest |= watch[number]
    return highest


def watched_from(known: tuple[str, ...], at: Pos) -> dict[Pos, int]:
    return watched_by(known, [at])


def forget() -> None:
    """Empty the caches, for a benchmark."""
    _by_number.cache_clear()
    _in_window.cache_clear()


@lru_cache(maxsize=256)
def _by_number(known: tuple[str, ...], at: Pos) -> list[dict[Pos, int]]:
    # The map changes with most steps, but seldom in the part that this ant sees.
    return _in_window(window(known, at, ANT_SIGHT), at, len(known[0]), len(known))


@lru_cache(maxsize=512)
def _in_window(square: tuple[str, ...], at: Pos, width: int, height: int) -> list[dict[Pos, int]]:
    left, top = at[0] - ANT_SIGHT, at[1] - ANT_SIGHT
    grids: list[dict[Pos, int]] = [{} for _ in range(PLAIN_SIGHT + 1)]
    is_in_fungus = square[ANT_SIGHT][ANT_SIGHT] == FUNGUS
    for grid in (
        (at, *neighbours(at)) if is_in_fungus else seen_in(for_sight(square), at, width, height)
    ):
        x, y = grid[0] - left, grid[1] - top
        number, symbol = _NUMBERS[y][x], square[y][x]
        if number and symbol not in SOLID and (symbol != FUNGUS or distance(grid, at) <= 1):
            grids[number][grid] = number
    return grids
