"""The routines that follow a guide: exploring, travelling, and running down a corridor."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Any

from typing_extensions import override

from ..contract import C
from ..map.grid import Direction, Pos, direction_to, orthogonals, step
from .frontier import is_frontier, leads_to
from .guide import Guide
from .routes import Route, Survey, path_of
from .routine import NO_FLOOR, NO_WAY, THERE_ALREADY, Halt, Routine

_MOST_RETURNS = 3  # to one grid with nothing learnt, before the ground is blamed
_MOST_CHORES = 50  # in a row


class Guided(Routine[C]):
    def __init__(self, guide: Guide[Any, C]) -> None:
        super().__init__()
        self._guide, self._before = guide, guide.view
        self._has_begun = False
        self._visits: list[Pos] = []  # since the map last grew

    @override
    def next_command(self) -> C:
        guide = self._guide
        if self._has_begun:
            self._halt = self._halt or guide.news(self._before)
            if guide.view.floor != self._before.floor:
                self._halt = self._halt or Halt()
        if self._halt:
            raise self._halt
        if guide.view.map != self._before.map:
            self._visits = []
        command = self._choose()
        self._before, self._has_begun = guide.view, True
        return command

    @abstractmethod
    def _choose(self) -> C:
        """Raises `Halt`."""

    def _step(self, way: Direction) -> C:
        self._visits.append(self._guide.you)
        if self._visits.count(self._guide.you) > _MOST_RETURNS:
            raise Halt("You stop: you are getting nowhere.")
        return self._guide.step(way)

    def _heed(self, route: Route) -> None:
        if threat := self._guide.threat(path_of(route)):
            raise threat


class Exploration(Guided[C]):
    """Lures first, and then the nearest unknown ground. It takes no step under a threat."""

    def __init__(self, guide: Guide[Any, C]) -> None:
        super().__init__(guide)
        self._heading: Pos | None = None
        self._chores = 0

    @override
    def _choose(self) -> C:
        route = self._route()
        self._heed(route)
        if self._chores < _MOST_CHORES and (chore := self._guide.chore()) is not None:
            self._chores += 1
            return chore
        if not route:
            raise Halt(self._guide.EXPLORED)
        self._heading, self._chores = route[-1].end, 0
        return self._step(route[0].way)

    def _route(self) -> Route:
        guide = self._guide
        survey, lures = Survey(guide), set(guide.lures()) - guide.trodden
        if lures and (route := survey.route_to(lures.__contains__)):
            return route
        # Keep to one heading, or each step would swing it to the next nearest place.
        heading = self._heading
        if heading and self._is_unexplored(heading) and (route := survey.route_to(_is(heading))):
            return route
        return survey.route_to(self._is_unexplored)

    def _is_unexplored(self, at: Pos) -> bool:
        """What standing on a grid didn't show, standing there again won't."""
        guide = self._guide
        return at not in guide.trodden and is_frontier(guide.view.map, at, guide.beside)


class Travel(Guided[C]):
    """Under a threat it takes a single step, so that each step of a flight is yours."""

    def __init__(self, guide: Guide[Any, C], goal: Pos) -> None:
        super().__init__(guide)
        self._goal = goal
        self._lead: Pos | None = None

    def route(self) -> Route:
        """To the goal, or to where a way there may be found. Raises `Halt`."""
        guide, goal = self._guide, self._goal
        if guide.you == goal:
            raise Halt("" if self._has_begun else THERE_ALREADY)
        if not guide.is_open(goal):
            raise Halt(NO_FLOOR)
        survey = Survey(guide)
        if route := survey.route_to(_is(goal)):
            return route
        self._heed(())  # An enemy may be what bars the way.
        if guide.toll(goal) is None:
            raise Halt(NO_WAY)
        leads = leads_to(guide.view.map, [goal], survey.steps(), guide.beside)
        if not (leads := [at for at in leads if at not in guide.trodden]):
            raise Halt(NO_WAY)
        self._lead = self._lead if self._lead in leads else leads[0]
        return survey.route_to(_is(self._lead))

    @override
    def _choose(self) -> C:
        route = self.route()
        self._guide.destination = self._goal
        if self._has_begun:
            self._heed(route)
        return self._step(route[0].way)


class Run(Guided[C]):
    """Round a corridor's bends to a fork or a room; in the open, straight on to an opening."""

    def __init__(self, guide: Guide[Any, C], way: Direction) -> None:
        super().__init__(guide)
        self._way, self._start, self._came_from = way, guide.you, guide.you

    @override
    def _choose(self) -> C:
        guide = self._guide
        if self._has_begun:
            self._way = self._way_on()
        ahead = step(guide.you, self._way)
        # Not even one step: `Y` both runs and answers a warning, and is often pressed twice.
        if threat := guide.threat((ahead,)):
            raise threat
        if not guide.is_open(ahead) or guide.toll(ahead) is None:
            raise Halt("" if self._has_begun else "You can't run that way.")
        if self._has_begun and guide.toll(ahead):
            raise Halt
        self._came_from = guide.you
        return self._step(self._way)

    def _way_on(self) -> Direction:
        guide, at = self._guide, self._guide.you
        was_carried = at != step(self._came_from, self._way)
        if was_carried or at == self._start or at in guide.places():
            raise Halt
        if not self._is_narrow(at):
            if self._has_passed_a_wall(at):
                raise Halt
            return self._way
        # After a diagonal step, the corner that it cut is behind you too.
        behind = (self._came_from, *orthogonals(self._came_from))
        onward = [near for near in orthogonals(at) if guide.is_open(near) and near not in behind]
        if len(onward) != 1 or not self._is_narrow(onward[0]):
            raise Halt
        return direction_to(at, onward[0])

    def _is_narrow(self, at: Pos) -> bool:
        """Whether it is part of no open square of four grids."""
        (x, y), is_open = at, self._guide.is_open
        return not any(
            is_open((x + dx, y)) and is_open((x, y + dy)) and is_open((x + dx, y + dy))
            for dx in (-1, 1)
            for dy in (-1, 1)
        )

    def _has_passed_a_wall(self, at: Pos) -> bool:
        """So that there is an opening at your side. Leaving the mouth of a corridor is none."""
        (x, y), (was_x, was_y), is_open = at, self._came_from, self._guide.is_open
        dx, dy = x - was_x, y - was_y
        if (dx and dy) or self._is_narrow(self._came_from):
            return False
        sides = ((dy, dx), (-dy, -dx))
        return any(
            is_open((x + sx, y + sy)) and not is_open((was_x + sx, was_y + sy)) for sx, sy in sides
        )


def _is(goal: Pos | None) -> Callable[[Pos], bool]:
    return lambda at: at == goal
