"""Choosing a journey's way: round the ants that stay put, and past or after those that move."""

from collections.abc import Callable, Set
from typing import NamedTuple

from ...journeys.frontier import is_frontier, leads_to
from ...journeys.routes import STEP
from ...journeys.routine import NO_FLOOR, NO_WAY, THERE_ALREADY, Halt
from ...map.grid import UNKNOWN, WALL, Pos, neighbours, tile
from ...map.paths import Path, Steps
from ..living.ground import FIXTURES
from ..state import Mode
from ..view import View
from .foresight import steps_in_hand
from .memory import Memory
from .standing import is_hunted
from .ways import Ground, Way, known_exits, watchers_of

DETOUR = 12 * STEP  # the furthest out of its way that a journey goes unasked


def need_peace(view: View) -> None:
    if is_hunted(view):
        raise Halt("You can't explore or travel while you are hunted.")


def _stands(view: View, goal: Pos) -> set[Pos]:
    """Where a journey to it can end: on it, or beside it if it is a casket or a gland."""
    grids = neighbours(goal) if tile(view.tiles, goal) in FIXTURES else (goal,)
    return {at for at in grids if tile(view.map, at) not in (WALL, UNKNOWN)}


class Route(NamedTuple):
    path: Path
    end: Pos  # where it is meant to lead
    cost: int  # if no ant were passing
    blockers: list[Pos]  # if there are any, the path ends at the last safe grid
    passers: list[Pos]  # the moving ants that you would have to wait for


class Router:
    """With no goal, it makes for unexplored ground."""

    def __init__(self, goal: Pos | None, memory: Memory, mode: Mode) -> None:
        self._goal, self._memory, self._mode = goal, memory, mode
        self.shunned: set[Pos] = set()  # grids to treat as if ants kept posts there
        self._detour: Path = ()
        self._ends: Set[Pos] = set()  # of the way to the goal, as far as it is known

    @property
    def has_arrived(self) -> bool:
        view, goal = self._memory.view, self._goal
        return goal is not None and view.you.at in _stands(view, goal)

    def route(self) -> Route:
        """Raises `Halt` if there is nowhere to go."""
        memory, view, goal = self._memory, self._memory.view, self._goal
        need_peace(view)
        if self.has_arrived:
            raise Halt(THERE_ALREADY)
        if goal is not None:
            self._ends = self._next_ends(goal)
        ground = self._ground(memory.posts | self.shunned)
        if way := self._best_way(ground):
            route = Route(way.path, way.path[-1], way.cost, [], [])
        elif barred := ground.barred_way_to(self._is_goal):
            way = ground.way_towards(barred[-1]) or Way((), 0)
            route = Route(way.path, barred[-1], way.cost, ground.blockers(barred), [])
        else:
            raise Halt(NO_WAY if goal else "This floor is explored.")
        return self._past_walkers(route) if route.path else route

    def has_way_round(self, ants: Set[Pos]) -> bool:
        return self._ground(ants | self.shunned).way_to(self._is_goal) is not None

    def _next_ends(self, goal: Pos) -> Set[Pos]:
        """If no way to the goal is known, the unexplored place that promises one soonest."""
        view = self._memory.view
        if not (stands := _stands(view, goal)):
            raise Halt(NO_FLOOR)
        walked = Steps(known_exits(view.map), [view.you.at])
        if any(walked.at(at) is not None for at in stands):
            return stands
        leads = leads_to(view.map, stands, walked.within(len(view.map) * len(view.map[0])))
        # Keep to one heading, or each step would swing it to another.
        return self._ends & set(leads) or set(leads[:1])

    def _best_way(self, ground: Ground) -> Way | None:
        """An explorer keeps one heading, or each step would swing it to the next nearest place."""
        heading = self._memory.heading
        if self._goal is None and heading and self._is_goal(heading):
            return ground.way_to(heading.__eq__) or ground.way_to(self._is_goal)
        return ground.way_to(self._is_goal)

    def _past_walkers(self, route: Route) -> Route:
        view, is_end = self._memory.view, route.path[-1].__eq__
        if rest := self._rest_of_detour(is_end):
            return route._replace(path=rest)
        fixed = self._memory.posts | self.shunned
        if not (passers := watchers_of(view, view.occupied - fixed, route.path)):
            return route
        if around := self._ground(fixed | view.occupied).way_to(is_end, route.cost + DETOUR):
            self._detour = around.path
            return route._replace(path=around.path)
        return route._replace(passers=passers)

    def _rest_of_detour(self, is_end: Callable[[Pos], bool]) -> Path:
        """Keep to a way round an ant, or losing sight of the ant would turn you back."""
        view, detour = self._memory.view, self._detour
        rest = detour[detour.index(view.you.at) + 1 :] if view.you.at in detour else ()
        is_clear = rest and is_end(rest[-1]) and not watchers_of(view, view.occupied, rest)
        return rest if is_clear else ()

    def _is_goal(self, at: Pos) -> bool:
        return at in self._ends if self._goal else is_frontier(self._memory.view.map, at)

    def _ground(self, ants: Set[Pos]) -> Ground:
        view = self._memory.view
        return Ground(view, ants, steps_in_hand(view), self._mode)
