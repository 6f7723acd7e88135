"""Exploring and travelling: when to go on, when to wait, and when it is your decision."""

from functools import partial

from typing_extensions import override

from ...journeys.routine import Halt
from ...map.grid import Pos, distance
from ...map.paths import Path
from ...text import counted
from .. import numbers
from ..commands import Command
from ..state import DOWN
from ..view import AntView, View
from .footing import Footing
from .foresight import dash_to_stair
from .memory import STILL_ROUNDS, Memory
from .routes import DETOUR, Route, Router
from .routine import HiveRoutine, some_ants, subject
from .stepping import advance, give_ground, stay
from .ways import watchers_of

# In turns since the journey last got further.
_WARINESS = 6  # to wait before stepping where a moving ant could catch you
_PATIENCE = STILL_ROUNDS + 4  # to wait for an ant, which is enough to learn that it stays put
_DODGES = 3  # of giving ground

_MOST_SHUNNED = 12  # ants that an explorer turns away from, before it has found anything new
_NEAR = 4  # an ant first seen this near is worth a thought, wherever it is going


class Journey(HiveRoutine):
    """With no goal, it explores. It steps only along a way that is safe as the ants stand."""

    def __init__(self, goal: Pos | None, memory: Memory) -> None:
        super().__init__(memory)
        view = memory.view
        self._goal, self._router = goal, Router(goal, memory, self._mode)
        self._route: Route | None = None  # as of the last command
        self._has_begun = False
        self._passed: list[AntView] = []  # the strangers that it didn't stop for
        self._map, self._trodden = view.map, {view.you.at}  # since the map last grew
        self._progress_at = view.ticks
        self._dodges: set[int] = set()  # the turns since then on which it gave ground
        self._is_dodging = False

    @property
    @override
    def is_mid_turn(self) -> bool:
        you = self._memory.view.you
        if not (self._has_begun and you.steps_run):
            return False
        return you.mode is not self._mode or not Footing(self._memory).is_safe(you.at)

    def route(self) -> Route:
        """Raises `Halt` if there is nowhere to go."""
        return self._router.route()

    @override
    def _choose(self) -> Command:
        view, footing = self._memory.view, Footing(self._memory)
        try:
            path = () if self._halt else self._way_on()
        except Halt as halt:
            # Whatever is decided next is best begun with a whole turn.
            if not (self._has_begun and view.you.steps_run) or self._router.has_arrived:
                raise
            self._halt, path = halt, ()
        command = self._spend_turn(footing, path)
        self._has_begun = True
        return command

    @override
    def _matters(self, stranger: AntView) -> bool:
        view, path = self._memory.view, self._route.path if self._route else ()
        is_in_the_way = distance(stranger.at, view.you.at) <= _NEAR or bool(
            watchers_of(view, [stranger.at], [view.you.at, *path])
        )
        # One that is seen in the middle of a dash is behind you by the end of it.
        matters = stranger.caste in self._memory.news.new_castes or (
            is_in_the_way and not self.is_mid_turn
        )
        if not matters:
            self._passed.append(stranger)
        return matters

    @override
    def _news(self) -> Halt | None:
        news = super()._news()
        if self._goal is None and _downs(self._memory.view) > _downs(self._at_first):
            self._passed += self._sighted
            self._sighted = []
            return Halt("You stop: you find a stair down.")
        return news

    @override
    def _last_word(self, halt: Halt) -> Halt:
        words, ants = [str(halt)], halt.grids
        if halt is self._stopped_for and (refusal := self._refusal_ahead()):
            words, ants = [*words, str(refusal)], refusal.grids
        you = self._memory.view.you
        if you.mode is not self._mode:
            words.append(f"You are running, with {counted(you.steps_left, 'step')} left.")
        in_mind = {ant.id for ant in self._memory.view.ants if ant.at in ants}
        if passed := [ant for ant in self._passed if ant.id not in in_mind]:
            words.append(f"On the way you {'also ' if in_mind else ''}saw {some_ants(passed)}.")
        return Halt(" ".join(words).strip(), ants, halt.may_clear)

    def _refusal_ahead(self) -> Halt | None:
        """If ants would only refuse the next start, saying so now saves a key."""
        try:
            Journey(self._goal, self._memory).next_command()
        except Halt as refusal:
            return refusal if refusal.grids else None
        return None

    def _way_on(self) -> Path:
        """It is empty while an ant has to be waited for."""
        memory = self._memory
        if self._has_begun and self._router.has_arrived:
            memory.destination = memory.awaited = None
            raise Halt
        self._note_progress()
        earlier, route = self._route, self._router.route()
        self._route = route
        if self._goal is None:
            memory.heading = route.end
        memory.destination, memory.awaited = self._goal, route.end
        if route.blockers and (self._goal is None or not route.path):
            raise self._barred(route)
        is_longer = earlier and self._leads_there(earlier) and route.cost > earlier.cost + DETOUR
        if is_longer and self._leads_there(route):
            steps = counted(len(route.path), "step")
            raise Halt(f"You stop: an ant bars your way. The way round is {steps}.")
        if self._idle_turns >= _PATIENCE:
            return self._way_round(route)
        return () if route.passers else route.path

    def _leads_there(self, route: Route) -> bool:
        """All the way to the goal, and not to a barrier or to unexplored ground."""
        return (
            self._goal is not None and not route.blockers and distance(route.end, self._goal) <= 1
        )

    def _way_round(self, route: Route) -> Path:
        """Waiting has not helped. An explorer tries somewhere else."""
        memory, view, router = self._memory, self._memory.view, self._router
        walkers = view.occupied - memory.posts - router.shunned
        may_turn = self._goal is None and walkers and len(router.shunned) < _MOST_SHUNNED
        if may_turn and router.has_way_round(view.occupied):
            router.shunned |= walkers
            self._progress_at, memory.heading = view.ticks, None
            return self._way_on()
        ants = route.passers or sorted(walkers, key=partial(distance, view.you.at))[:1]
        raise Halt(f"{subject(memory, ants)} keeps you from going on.", ants, may_clear=True)

    def _barred(self, route: Route) -> Halt:
        who = subject(self._memory, route.blockers)
        view = self._memory.view
        if self._goal is not None and dash_to_stair(view, self._goal):
            advice = "{climb_down} runs there and climbs before it looks."
            return Halt(f"{who} watches the stair. {advice}", route.blockers)
        if watchers := watchers_of(view, view.occupied, [view.you.at]) if self._goal else []:
            nearer = subject(self._memory, watchers)
            return Halt(f"{nearer} is about to see you, and the way on is watched.", watchers)
        if self._goal is not None:
            return Halt(f"{who} watches the way on. This is the last safe grid.", route.blockers)
        advice = " {travel} goes as near as is safe." if route.path and not _downs(view) else ""
        return Halt(f"{who} watches every way on.{advice}", route.blockers)

    def _spend_turn(self, footing: Footing, path: Path) -> Command:
        view, at = self._memory.view, self._memory.view.you.at
        is_safe_here = footing.is_safe(at)
        is_wary = is_safe_here and self._idle_turns < _WARINESS
        if path and is_wary and _is_rash(footing, at, path[0]):
            path = ()
        if path and (command := advance(view, footing, path, self._mode)):
            self._is_dodging = False
            return command
        if is_safe_here:
            return stay(view)
        self._dodges.add(view.ticks)
        command = give_ground(view, footing, self._mode)
        if command and (view.you.steps_run or len(self._dodges) <= _DODGES):
            self._is_dodging = True
            return command
        if watchers := watchers_of(view, view.occupied, [at]):
            deed = "is driving you back" if command else "is about to see you, with no sure cover"
            raise Halt(f"{subject(self._memory, watchers)} {deed}.", watchers)
        raise Halt("An ant at the stair's far end may climb into you.")

    @property
    def _idle_turns(self) -> int:
        return (self._memory.view.ticks - self._progress_at) // numbers.ACTION

    def _note_progress(self) -> None:
        view = self._memory.view
        if view.map != self._map and not self._is_dodging:
            self._map, self._trodden, self._router.shunned = view.map, set(), set()
        if view.you.at not in self._trodden and not self._is_dodging:
            self._progress_at, self._dodges = view.ticks, set()
        self._trodden.add(view.you.at)


def _is_rash(footing: Footing, at: Pos, step: Pos) -> bool:
    """Whether a moving ant's next step could catch you there, and not here."""
    risks = (footing.may_be_watched_next, footing.is_a_corner)
    return any(risk(step) and not risk(at) for risk in risks)


def _downs(view: View) -> int:
    return sum(row.count(DOWN) for row in view.map)
