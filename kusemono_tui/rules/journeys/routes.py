"""The cheapest way across the known map, by a guide's tolls."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from typing import Any, NamedTuple

from ..map.grid import Direction, Pos, step
from ..map.paths import Path
from .guide import Guide

STEP = 10  # what a straight step costs; a diagonal costs a little more, or ways would zigzag


class Leg(NamedTuple):
    way: Direction
    end: Pos


Route = tuple[Leg, ...]


def path_of(route: Route) -> Path:
    return tuple(leg.end for leg in route)


class Survey:
    """It spreads from where you stand, only as far as it is asked about."""

    def __init__(self, guide: Guide[Any, Any]) -> None:
        self._guide, self._start = guide, guide.you
        self._costs = {self._start: 0}
        self._came_by: dict[Pos, tuple[Pos, Direction]] = {}
        self._settled: list[Pos] = []
        self._queue = [(0, self._start)]

    def route_to(self, is_goal: Callable[[Pos], bool]) -> Route:
        """To the nearest goal but the grid that you are on. It is empty if there is none."""
        at = next((at for at in self._reach() if at != self._start and is_goal(at)), self._start)
        legs = []
        while at != self._start:
            before, way = self._came_by[at]
            legs.append(Leg(way, at))
            at = before
        return tuple(reversed(legs))

    def steps(self) -> dict[Pos, int]:
        """To each grid in reach, tolls included."""
        return {at: self._costs[at] // STEP for at in self._reach()}

    def _reach(self) -> Iterator[Pos]:
        yield from self._settled
        while self._queue:
            cost, at = heappop(self._queue)
            if cost == self._costs[at]:
                self._spread(at, cost)
                self._settled.append(at)
                yield at

    def _spread(self, at: Pos, cost: int) -> None:
        guide = self._guide
        for way in guide.WAYS:
            near = step(at, way)
            if not guide.is_open(near) or (toll := guide.toll(near)) is None:
                continue
            if (end := guide.landing(at, way)) != near:
                if not guide.is_open(end) or (further := guide.toll(end)) is None:
                    continue
                toll += further
            price = cost + STEP * (1 + toll) + (near[0] != at[0] and near[1] != at[1])
            if price < self._costs.get(end, price + 1):
                self._costs[end], self._came_by[end] = price, (at, way)
                heappush(self._queue, (price, end))
