"""What every routine in a hive stops for, and how it ends its turn before it does."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence

from typing_extensions import override

from ...journeys.routine import Halt, Routine
from ...map.grid import Pos
from ...text import counted
from ..commands import Command, Move, ToggleMode
from ..state import Mode
from ..view import AntView, View
from .memory import Memory


class HiveRoutine(Routine[Command]):
    """It may switch your mode as it goes, since that is free, and gives it back between turns."""

    def __init__(self, memory: Memory) -> None:
        super().__init__()
        self._memory, self._at_first = memory, memory.view
        self._mode = memory.view.you.mode
        self._stopped_for: Halt | None = None  # the halt, if it is for news
        self._sighted: list[AntView] = []  # the strangers that it is for

    @property
    def is_mid_turn(self) -> bool:
        """Whether stopping now would leave you to finish what it has begun."""
        return False

    @override
    def may_pause_after(self, command: Command) -> bool:
        return not (isinstance(command, ToggleMode) or self.is_mid_turn or self._halt)

    @override
    def is_a_step(self, command: Command) -> bool:
        return isinstance(command, Move)

    @override
    def next_command(self) -> Command:
        view = self._memory.view
        if self._halt is None and view is not self._at_first:
            self._halt = self._stopped_for = self._news()
        if self._halt is None or self.is_mid_turn:
            try:
                return self._choose()
            except Halt as halt:
                self._halt = self._halt or halt
        # Only a runner's digit shows that a part of the turn is spent.
        if view.you.mode is not self._mode and not view.you.steps_run:
            return ToggleMode()
        if self._sighted:
            self._halt = self._stopped_for = self._sighting()
        raise self._last_word(self._halt)

    @abstractmethod
    def _choose(self) -> Command:
        """Raises `Halt`."""

    @abstractmethod
    def _matters(self, stranger: AntView) -> bool:
        """Whether to stop for an ant that has come into sight for the first time."""

    def _news(self) -> Halt | None:
        view, news, at_first = self._memory.view, self._memory.news, self._at_first
        if view.tally.damage > at_first.tally.damage:
            return Halt("You stop: you are hurt.")
        if view.detections[-1:] != at_first.detections[-1:]:
            return Halt("You stop: an ant has seen you.")
        for ant in filter(self._minds, news.roused):
            return Halt(f"You stop: the {ant.caste.label} is {ant.attitude}.", [ant.at])
        if strangers := [ant for ant in news.strangers if self._matters(ant)]:
            self._sighted = strangers
            return self._sighting()
        return None

    def _minds(self, roused: AntView) -> bool:
        """Whether to stop for an ant whose attitude has changed."""
        return True

    def _sighting(self) -> Halt:
        """As things stand: finishing the turn may have taken the ants out of sight."""
        view = self._memory.view
        in_sight = {ant.id: ant.at for ant in view.ants if ant.at in view.sight}
        verb = "see" if all(ant.id in in_sight for ant in self._sighted) else "glimpsed"
        places = (in_sight.get(ant.id, ant.at) for ant in self._sighted)
        return Halt(f"You stop: you {verb} {some_ants(self._sighted)}.", places)

    def _last_word(self, halt: Halt) -> Halt:
        return halt


def in_mode(view: View, mode: Mode, command: Command) -> Command:
    """The command, or first the switch to the mode that it needs."""
    return command if view.you.mode is mode else ToggleMode()


def some_ants(ants: Sequence[AntView]) -> str:
    counts = Counter(ant.caste for ant in ants)
    *others, last = (
        caste.one if count == 1 else counted(count, caste.label, caste.plural)
        for caste, count in counts.items()
    )
    return f"{', '.join(others)} and {last}" if others else last


def subject(memory: Memory, ants: Sequence[Pos]) -> str:
    """Some ants, as the start of a sentence. It is singular whatever their number."""
    if len(ants) > 1:
        return f"A group of {len(ants)} ants"
    caste = memory.caste_at(ants[0]) if ants else None
    return caste.one[0].upper() + caste.one[1:] if caste else "An unseen ant"
