"""Waiting until something changes: the hunt ends, the way clears, or danger nears."""

from typing_extensions import override

from ...journeys.frontier import HopefulExits
from ...journeys.routine import Halt
from ...map.grid import Pos
from ...map.paths import Steps
from .. import numbers
from ..commands import Command
from ..state import Attitude, Mode
from ..view import AntView
from ..watching import watched_from
from .foresight import plan
from .memory import Memory
from .routes import Router
from .routine import HiveRoutine, subject
from .standing import is_hunted
from .stepping import stay

MOST_TURNS = 2 * (numbers.LOST_TURNS + numbers.ACTIVE_TURNS)

# How many steps short of seeing you an ant may come. A lost one looks again after its step, and
# an active one takes two, so this leaves you a turn in which to get away.
_MARGIN = {Attitude.UNINTERESTED: 1, Attitude.CONCERNED: 1, Attitude.LOST: 2, Attitude.ACTIVE: 4}


class Rest(HiveRoutine):
    def __init__(self, memory: Memory) -> None:
        super().__init__(memory)
        view = memory.view
        self._was_hunted = is_hunted(view)
        self._was_held_up = not self._was_hunted and self._is_held_up()
        # What was near when you chose to wait is no news, until it comes nearer.
        self._nearest = min((steps for steps, _ in self._threats()), default=None)

    @override
    def _choose(self) -> Command:
        view = self._memory.view
        forecast = plan(view, ())
        ants = [one.at for one in forecast.answers if one.number or one.may_find_you]
        if ants or not forecast.is_unseen:
            who = subject(self._memory, ants) if ants else "An ant"
            raise Halt(f"{who} could find you if you waited here.", ants)
        if view.ticks > self._at_first.ticks:
            self._stop_for_a_change()
        return stay(view)

    @override
    def _matters(self, stranger: AntView) -> bool:
        return not self._was_hunted

    @override
    def _minds(self, roused: AntView) -> bool:
        """In a hunt, every ant that you see is soon lost."""
        return not self._was_hunted

    def _stop_for_a_change(self) -> None:
        view, at_first = self._memory.view, self._at_first
        if self._was_hunted and not is_hunted(view):
            raise Halt("You stop: the hunt is over.")
        threats = self._threats()
        if threats and (self._nearest is None or threats[0][0] < self._nearest):
            steps, ant = threats[0]
            deed = "is a step from seeing you" if steps <= 1 else "is coming near"
            raise Halt(f"{subject(self._memory, [ant])} {deed}.", [ant])
        self._nearest = threats[0][0] if threats else None
        if self._was_held_up and not self._is_held_up():
            raise Halt("You stop: the way is clear.")
        is_for_the_range = not (self._was_hunted or self._was_held_up) and (
            self._mode is Mode.SEARCHING and at_first.you.search_range < numbers.SEARCH_RANGE
        )
        if is_for_the_range and view.you.search_range == numbers.SEARCH_RANGE:
            raise Halt("You stop: your search range is full.")
        if view.ticks - at_first.ticks >= MOST_TURNS * numbers.ACTION:
            raise Halt(f"You wait {MOST_TURNS} turns, and nothing changes.")

    def _is_held_up(self) -> bool:
        """On the way to where the last journey was going."""
        if (goal := self._memory.awaited) is None:
            return False
        try:
            route = Router(goal, self._memory, self._mode).route()
        except Halt:
            return False
        return bool(route.passers)  # Those that keep posts will never clear it.

    def _threats(self) -> list[tuple[int, Pos]]:
        """The moving ants within their margins, each with its steps from a grid that sees you."""
        view = self._memory.view
        steps = Steps(HopefulExits(view.map), watched_from(view.tiles, view.you.at))
        unseen = Attitude.LOST if view.hunted else Attitude.UNINTERESTED
        threats = []
        for at in view.occupied - self._memory.posts:
            ant = view.known_ant_at(at)
            if (count := steps.at(at, _MARGIN[ant.attitude if ant else unseen])) is not None:
                threats.append((count, at))
        return sorted(threats)
