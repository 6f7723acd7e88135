"""The edge of the known map, and where along it to look for a way to somewhere beyond."""

from collections.abc import Callable, Iterable, Mapping

from ..map.grid import UNKNOWN, WALL, Pos, Rows, neighbours, tile
from ..map.paths import Steps

Beside = Callable[[Pos], Iterable[Pos]]

_GUESSWORK = 2  # steps on known ground that one through unknown ground is reckoned at


class HopefulExits(dict[Pos, list[Pos]]):
    """Unknown ground counts as open."""

    def __init__(self, rows: Rows, beside: Beside = neighbours) -> None:
        self._rows, self._beside = rows, beside

    def __missing__(self, at: Pos) -> list[Pos]:
        return [near for near in self._beside(at) if tile(self._rows, near) != WALL]


def is_frontier(rows: Rows, at: Pos, beside: Beside = neighbours) -> bool:
    return any(tile(rows, near) == UNKNOWN for near in beside(at))


def leads_to(
    rows: Rows, goals: Iterable[Pos], walked: Mapping[Pos, int], beside: Beside = neighbours
) -> list[Pos]:
    """The grids of the frontier that may lead to a goal, the most promising first.

    `walked` has the steps to each grid that you can reach.
    """
    hoped = Steps(HopefulExits(rows, beside), goals)
    promise = {
        at: steps + _GUESSWORK * further
        for at, steps in walked.items()
        if steps and is_frontier(rows, at, beside) and (further := hoped.at(at))
    }
    return sorted(promise, key=promise.__getitem__)
