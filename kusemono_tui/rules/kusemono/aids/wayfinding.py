"""Exploring and travelling, from the view alone, by ways that end no turn in sight."""

from collections import Counter, deque
from collections.abc import Callable, Container
from functools import partial

from ...contract import Refused
from ...map.grid import UNKNOWN, WALL, Pos, crow_flight, direction_to, neighbours, tile
from .. import numbers
from ..commands import Command, Move, Wait
from ..state import DOWN, Mode
from ..view import View
from ..watching import watched_from
from .danger import new_danger, watched
from .memory import Memory

_CIRCLES = 4  # times on one grid, before a journey that ants keep turning back gives up


def need_peace(view: View) -> None:
    if view.hunted:
        raise Refused("You can't explore or travel while you are hunted.")


class Journey:
    """With no goal, it explores. `Refused` says why it won't start, or can't go on."""

    def __init__(self, goal: Pos | None, memory: Memory) -> None:
        self._goal, self._memory = goal, memory
        self._map: tuple[str, ...] = ()
        self._trodden: Counter[Pos] = Counter()  # since the map last grew

    def route(self) -> list[Pos]:
        goal, view = self._goal, self._memory.view
        need_peace(view)
        if goal == view.you.at:
            raise Refused("You are there already.")
        if goal is not None and tile(view.map, goal) in (WALL, UNKNOWN):
            raise Refused("You know of no floor there.")

        def is_goal(at: Pos) -> bool:
            if goal is not None:
                return at == goal
            return any(tile(view.map, near) == UNKNOWN for near in neighbours(at))

        danger, ants = watched(view), view.occupied
        stride = 1 if view.you.mode is Mode.SEARCHING else numbers.RUNNING_STEPS
        search = partial(
            _search, view, danger=danger, ants=ants, stride=stride, steps_left=view.you.steps_left
        )
        # Keep one heading, or an ant at the edge of its range would swing it to and fro.
        heading = self._memory.heading
        if goal is None and heading and is_goal(heading) and (way := search(heading.__eq__)):
            return way
        if way := search(is_goal):
            self._memory.heading = None if goal else way[-1]
            return way
        if not _search(view, is_goal, (), (), 1, 1):
            raise Refused("You know of no way there." if goal else "This floor is explored.")
        if view.you.at in danger:
            raise Refused("An ant watches your own grid, and every way on.")
        if goal in danger or goal in ants:
            raise Refused("An ant watches that grid.")
        running = numbers.RUNNING_STEPS
        if stride == 1 and _search(view, is_goal, danger, ants, running, running):
            raise Refused("Every way is watched, but you could cross by running.")
        raise Refused("Every way is watched.")

    def next_command(self) -> Command:
        view, way = self._memory.view, self.route()
        you, danger = view.you, watched(view)
        # The turn can end no later than the last safe grid within its steps.
        ends = [at for at in way[: you.steps_left] if at not in danger]
        if you.at not in danger:
            if not ends:
                return Wait()
            # The step that ends a turn must not be the one that brings an ant into view.
            blind = ends == way[you.steps_left - 1 : you.steps_left] and _is_blind(view, ends[0])
            if blind and (you.steps_run or you.mode is Mode.SEARCHING):
                return Wait()
        if view.map != self._map:
            self._map, self._trodden = view.map, Counter()
        self._trodden[way[0]] += 1
        if self._trodden[way[0]] > _CIRCLES:
            raise Refused("The ants keep turning you back.")
        return Move(direction_to(you.at, way[0]))

    def reason_to_stop(self, before: View, after: View) -> str | None:
        """An empty reason is an arrival."""
        if danger := new_danger(before, after):
            return danger
        if after.detections[-1:] != before.detections[-1:] or after.hunted:
            return "an ant has seen something"
        if self._goal is None and _downs(after) > _downs(before):
            return "you find a stair down"
        return "" if after.you.at == self._goal else None


def _downs(view: View) -> int:
    return sum(row.count(DOWN) for row in view.map)


def _is_blind(view: View, grid: Pos) -> bool:
    """Whether an ant that you don't know of could be watching. Sight goes both ways."""
    return not all(map(view.is_plain, watched_from(view.map, grid)))


def _search(
    view: View,
    is_goal: Callable[[Pos], bool],
    danger: Container[Pos],
    ants: Container[Pos],
    stride: int,
    steps_left: int,
) -> list[Pos]:
    """The shortest way on which fewer than `stride` watched grids come in a row."""
    start = view.you.at
    # A state is a grid, and how many steps may still be taken before a turn must end.
    first = (start, steps_left if start in danger else stride)
    came_from = {first: first}
    queue = deque([first])
    while queue:
        state = at, left = queue.popleft()
        if at != start and at not in danger and is_goal(at):
            way = []
            while state != first:
                way.append(state[0])
                state = came_from[state]
            return way[::-1]
        # Straight steps first, or the way would zigzag.
        for near in sorted(neighbours(at), key=lambda near: crow_flight(near, at)):
            after = (near, left - 1 if near in danger else stride)
            is_open = tile(view.map, near) not in (WALL, UNKNOWN) and near not in ants
            if after[1] and is_open and after not in came_from:
                came_from[after] = state
                queue.append(after)
    return []
