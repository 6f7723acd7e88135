"""Walking distances, grid by grid: for what lies near, and for a map that is still growing."""

from collections.abc import Callable, Container, Iterable, Mapping, Set
from itertools import takewhile
from math import inf

from .grid import Pos, crow_flight, neighbours

Path = tuple[Pos, ...]


def short_ways(
    exits: Callable[[Pos], Iterable[Pos]], start: Pos, steps: int, taken: Container[Pos]
) -> dict[Pos, Path]:
    """The shortest way to each grid within `steps`, going round those that are taken."""
    paths: dict[Pos, Path] = {start: ()}
    edge = [start]
    for _ in range(steps):
        reached = []
        for at in edge:
            for near in exits(at):
                if near not in paths and near not in taken:
                    paths[near] = (*paths[at], near)
                    reached.append(near)
        edge = reached
    return paths


class Exits(dict[Pos, list[Pos]]):
    """The open neighbours of each grid, worked out when first asked for."""

    def __init__(
        self, open_grids: Set[Pos], beside: Callable[[Pos], Iterable[Pos]] = neighbours
    ) -> None:
        self._beside = beside
        self._is_open = open_grids.__contains__

    def __missing__(self, at: Pos) -> list[Pos]:
        exits = self[at] = list(filter(self._is_open, self._beside(at)))
        return exits


class Steps:
    """Steps from the nearest of some goals. The search spreads only as far as it is asked about."""

    def __init__(self, exits: Mapping[Pos, list[Pos]], goals: Iterable[Pos]) -> None:
        self._exits = exits
        self._edge = list(goals)
        self._steps = dict.fromkeys(self._edge, 0)
        self._radius = 0

    def at(self, grid: Pos, limit: float = inf) -> int | None:
        """None where there is no way, or none within `limit` steps."""
        while grid not in self._steps and self._edge and self._radius < limit:
            self._spread()
        steps = self._steps.get(grid)
        return steps if steps is not None and steps <= limit else None

    def within(self, limit: int) -> dict[Pos, int]:
        """The grids up to `limit` steps away, nearest first."""
        while self._radius < limit and self._edge:
            self._spread()
        return dict(takewhile(lambda entry: entry[1] <= limit, self._steps.items()))

    def ways(self, grid: Pos) -> list[Pos]:
        """The neighbours of `grid` that are a step nearer, the straightest to the goal first."""
        steps, goal = self.at(grid), next(iter(self._steps))
        if steps is None:
            return []
        nearer = [near for near in self._exits[grid] if self._steps.get(near) == steps - 1]
        return sorted(nearer, key=lambda near: crow_flight(near, goal))

    def _spread(self) -> None:
        self._radius += 1
        steps, exits, radius, edge = self._steps, self._exits, self._radius, []
        for grid in self._edge:
            for near in exits[grid]:
                if near not in steps:
                    steps[near] = radius
                    edge.append(near)
        self._edge = edge
