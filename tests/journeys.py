"""Exploring and travelling: across a test's map, or through a hive with the expert bot's help."""

from collections import defaultdict
from dataclasses import dataclass, field

from kusemono_tui.bots.kusemono import expert
from kusemono_tui.rules.journeys.routine import Halt
from kusemono_tui.rules.kusemono import Caste, Climb, Kusemono, Mode, ToggleMode
from kusemono_tui.rules.kusemono.aids.danger import watched
from kusemono_tui.rules.kusemono.aids.memory import Memory
from kusemono_tui.rules.kusemono.aids.resting import Rest
from kusemono_tui.rules.kusemono.aids.wayfinding import Journey
from kusemono_tui.rules.kusemono.numbers import FLOORS
from kusemono_tui.rules.map.grid import distance, tile
from tests.scenes import hive, you

MOST_COMMANDS = 20_000


class Traveller:
    def __init__(self, game):
        self.game, self.memory, self.trail = game, Memory(game.view()), [you(game).at]
        self.marked, self.events = (), []

    def go(self, goal=None):
        return self._until_it_halts(Journey(goal, self.memory))

    def rest(self):
        return self._until_it_halts(Rest(self.memory))

    def _until_it_halts(self, routine):
        for _ in range(5000):
            try:
                command = routine.next_command()
            except Halt as halt:
                self.marked = halt.grids
                return str(halt)
            self.events += self.game.apply(command)
            self.memory.update(self.game.view(), command)
            self.trail.append(you(self.game).at)
        raise AssertionError("it never stopped")


def known(game):
    hive(game).here.known = list(hive(game).here.rows)
    hive(game).you.search_range = 12
    return game


@dataclass
class FloorRecord:
    stops: list = field(default_factory=list)  # every end of a journey, arrivals and refusals too
    ticks: int = 0
    journey_ticks: int = 0
    is_done: bool = False


class Tour:
    """An `inspector` sees every view, and judges each of a journey's commands beforehand."""

    def __init__(self, seed, mode, inspector=None, hive="classic"):
        self.game, self._mode, self._inspector = Kusemono.new(seed, hive=hive), mode, inspector
        self.floors = defaultdict(FloorRecord)
        self._memory, self._commands = Memory(self.game.view()), 0
        self._view = self.game.view()
        if inspector:
            inspector.see(self._view)

    def play(self, last_floor):
        while self._is_on and self._view.floor <= last_floor:
            if self._view.you.mode is not self._mode:
                self._do(ToggleMode())
            floor, goal = self.floors[self._view.floor], self._goal()
            floor.stops.append(self._journey(goal))
            if self._view.you.at == goal and self.game.outcome is None:
                self._do(Climb())
            else:
                self._let_the_bot_play()

    @property
    def _is_on(self):
        return self.game.outcome is None and self._commands < MOST_COMMANDS

    def _goal(self):
        view = self._memory.view
        queens = [at for at in self._memory.posts if self._memory.caste_at(at) is Caste.QUEEN]
        grids = ((x, y) for y, row in enumerate(view.map) for x in range(len(row)))
        goals = queens or [at for at in grids if tile(view.map, at) == ">"]
        return min(goals, key=lambda at: distance(at, view.you.at), default=None)

    def _journey(self, goal):
        journey, floor = Journey(goal, self._memory), self.floors[self._view.floor]
        while self._is_on:
            try:
                command = journey.next_command()
            except Halt as halt:
                assert not (self._view.you.steps_run and self._view.you.mode is Mode.SEARCHING)
                return str(halt)
            if self._inspector:
                self._inspector.judge(self.game, self._memory, command)
            floor.journey_ticks += self._do(command)
        return "The run is over."

    def _let_the_bot_play(self):
        """For a turn at least, and then until the way on is clear."""
        start, bot = self._view.ticks, expert()
        while self._is_on and (self._view.ticks == start or not self._is_clear()):
            self._do(bot.choose(self._view))

    def _is_clear(self):
        view = self._memory.view
        if view.you.steps_run or view.you.at in watched(view):
            return False
        try:
            route = Journey(self._goal(), self._memory).route()
        except Halt:
            return False
        return not (route.blockers or route.passers)

    def _do(self, command):
        before = self._view
        self.game.apply(command)
        self._view, self._commands = self.game.view(), self._commands + 1
        self._memory.update(self._view, command)
        if self._inspector:
            self._inspector.see(self._view)
        floor = self.floors[before.floor]
        floor.ticks += self._view.ticks - before.ticks
        floor.is_done |= self._view.floor > before.floor or self.game.outcome == "won"
        return self._view.ticks - before.ticks


def tour(seed, mode):
    """The floors that were finished, by number. One that a death cut short would flatter."""
    run = Tour(seed, mode)
    run.play(FLOORS)
    return {number: floor for number, floor in run.floors.items() if floor.is_done}
