"""Ways across the known map on which no turn need end in sight."""

from collections.abc import Callable, Collection, Iterator, Set
from functools import lru_cache, partial
from heapq import heappop, heappush
from typing import NamedTuple

from ...journeys.routes import STEP
from ...map.grid import UNKNOWN, WALL, Pos
from ...map.paths import Exits, Path, Steps
from .. import numbers
from ..living.ground import HUSKS
from ..state import Mode
from ..terrain import places_of
from ..view import View
from .danger import sure_watch_on_you, watch_on_you

_RISK = {Mode.SEARCHING: 4 * STEP, Mode.RUNNING: STEP}  # a searcher pays with the search range
_LOST_GROUND = 3  # steps worth walking to end one step nearer to a goal that is barred


class Way(NamedTuple):
    path: Path
    cost: int


@lru_cache(maxsize=2)
def known_exits(rows: tuple[str, ...]) -> Exits:
    return Exits(
        {
            (x, y)
            for y, row in enumerate(rows)
            for x, symbol in enumerate(row)
            if symbol not in (WALL, UNKNOWN)
        }
    )


def husks(view: View) -> frozenset[Pos]:
    return _husks(view.ground)


@lru_cache(maxsize=2)
def _husks(rows: tuple[str, ...]) -> frozenset[Pos]:
    return frozenset(places_of(rows, HUSKS))


class Ground:
    """The known map, under the eyes of some of the ants that you know of."""

    def __init__(self, view: View, ants: Set[Pos], steps_in_hand: int, mode: Mode) -> None:
        self._start, self._exits, self._ants = view.you.at, known_exits(view.map), ants
        self._view, self._steps_in_hand, self._risk = view, steps_in_hand, _RISK[mode]
        self._maybe, self._sure = watch_on_you(view, ants), sure_watch_on_you(view, ants)
        self._husks = husks(view)

    def way_to(self, is_goal: Callable[[Pos], bool], most: float = float("inf")) -> Way | None:
        """The cheapest, if one costs no more than `most`."""
        for at, cost, path in self._footholds():
            if cost > most:
                break
            if at != self._start and is_goal(at):
                return Way(path(), cost)
        return None

    def way_towards(self, goal: Pos) -> Way | None:
        """To the last safe grid before a goal. None if there is no safe grid to be had."""
        steps = Steps(self._exits, [goal])

        def price(foothold: tuple[Pos, int, Callable[[], Path]]) -> int:
            return _LOST_GROUND * STEP * (steps.at(foothold[0]) or 0) + foothold[1]

        best = min(self._footholds(), key=price, default=None)
        return Way(best[2](), best[1]) if best else None

    def barred_way_to(self, is_goal: Callable[[Pos], bool]) -> Path:
        """The way that is least watched, or none if the known map has no way at all."""
        came_from, queue = {self._start: self._start}, [(0, self._start)]
        while queue:
            cost, at = heappop(queue)
            if at != self._start and is_goal(at):
                path = [at]
                while came_from[path[-1]] != self._start:
                    path.append(came_from[path[-1]])
                return tuple(reversed(path))
            for near in self._exits[at]:
                if near not in came_from:
                    came_from[near] = at
                    heappush(queue, (cost + (4 if near in self._maybe else 1), near))
        return ()

    def blockers(self, path: Path) -> list[Pos]:
        """The ants that watch the first stretch of a barred way that can't be run across."""
        stretch: list[Pos] = []
        for at in (self._start, *path):
            if at in self._maybe or at in self._ants:
                stretch.append(at)
            elif self._is_barrier(stretch, at):
                break
            else:
                stretch = []
        return watchers_of(self._view, self._ants, stretch)

    def _is_barrier(self, stretch: list[Pos], beyond: Pos) -> bool:
        is_loud = bool(stretch) and not self._husks.isdisjoint([*stretch, beyond])
        return (
            len(stretch) >= numbers.RUNNING_STEPS or is_loud or not self._ants.isdisjoint(stretch)
        )

    def _footholds(self) -> Iterator[tuple[Pos, int, Callable[[], Path]]]:
        """Each grid in reach where a turn might end unseen, the cheapest first, and its path.

        A state is a grid, and how many steps may still be taken before a turn must end. A grid
        that is only perhaps watched counts as safe, if you can look in from one that is. Husks
        are crossed at a walk, so each takes a whole turn.
        """
        stride, sure, maybe = numbers.RUNNING_STEPS, self._sure, self._maybe
        first = (self._start, self._steps_in_hand if self._start in sure else stride)
        came_from, costs, queue = {first: first}, {first: 0}, [(0, first)]

        def path_to(state: tuple[Pos, int]) -> Path:
            path = []
            while state != first:
                path.append(state[0])
                state = came_from[state]
            return tuple(reversed(path))

        while queue:
            cost, state = heappop(queue)
            if cost > costs[state]:
                continue
            at, left = state
            in_the_open = left < stride or at in sure
            if not in_the_open:
                yield at, cost, partial(path_to, state)
            for near in self._exits[at]:
                if near in self._husks and (in_the_open or near in maybe):
                    continue
                is_watched = near in (maybe if in_the_open else sure)
                after = (near, left - 1 if is_watched else stride)
                price = cost + STEP + (near[0] != at[0] and near[1] != at[1])
                price += self._risk if near in maybe else 0
                if after[1] and near not in self._ants and price < costs.get(after, price + 1):
                    came_from[after], costs[after] = state, price
                    heappush(queue, (price, after))


def watchers_of(view: View, ants: Collection[Pos], grids: Collection[Pos]) -> list[Pos]:
    """Those of the ants that stand on some of the grids, or watch them."""
    return [
        ant for ant in sorted(ants) if ant in grids or watch_on_you(view, [ant]).keys() & set(grids)
    ]
