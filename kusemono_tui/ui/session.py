"""What is on screen: a run as it is being played, or a replay of one."""

from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from operator import or_
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec
from typing_extensions import override

from ..rules.contract import Event, Frame, Refused, Ruleset
from ..storage.records import Result
from ..storage.replay import Replay
from ..storage.run import LOG_LENGTH, Run
from .lessons import Lesson

V = TypeVar("V")  # a game's view
C = TypeVar("C")  # a game's command

SPEEDS = (1, 2, 4, 8, 16, 32, 64)  # steps a second


class Step(NamedTuple):
    command: object
    events: list[Event]


class Session(ABC, Generic[V]):
    def __init__(self, name: str, view: V) -> None:
        self.name, self.view = name, view
        self.notice = ""  # why the last key did nothing
        self.fresh = True  # whether the log's last entry is still news
        self.step: Step | None = None  # that led to the view, unless a jump did
        self.par: Result | None = None  # of a daily run, once it is known

    @property
    @abstractmethod
    def log(self) -> Sequence[list[Event]]:
        """The events of each step that had something to say."""

    @property
    def trouble(self) -> str | None:
        """Why the latest actions are not on disk."""
        return None


class RunSession(Session[V], Generic[V, C]):
    def __init__(self, run: Run[V, C], lesson: Lesson | None = None) -> None:
        super().__init__(run.name, run.view)
        self.run, self.lesson = run, lesson
        self.farewell = ""  # for the terminal, after the run's own last words

    @property
    @override
    def log(self) -> Sequence[list[Event]]:
        return self.run.log

    @property
    @override
    def trouble(self) -> str | None:
        return self.run.trouble

    def act(self, command: C) -> bool:
        """Say whether the command was carried out. If not, the notice says why."""
        try:
            events = self.run.act(command)
        except Refused as refusal:
            self.notice = str(refusal)
            return False
        self.view, self.fresh, self.step = self.run.view, bool(events), Step(command, events)
        return True


class ReplaySession(Session[V]):
    """A place in a replay, and how fast it moves on. It shows stored frames, and runs no rules."""

    def __init__(self, replay: Replay, frames: list[Frame], rules: Ruleset[V, Any]) -> None:
        super().__init__(replay.name, rules.from_frame(frames[0]))
        self._steps, self._frames, self._rules = replay.steps, frames, rules
        self._told = [index for index, step in enumerate(replay.steps) if step.events]
        self.index, self.last = 0, len(frames) - 1
        self.playing, self.speed = self.last > 0, 8

    @property
    @override
    def log(self) -> list[list[Event]]:
        end = bisect_right(self._told, self.index)
        return [self._steps[n].events for n in self._told[max(0, end - LOG_LENGTH) : end]]

    def seek(self, index: int) -> None:
        was, self.index = self.index, max(0, min(index, self.last))
        self.step = self._stored_step() if self.index == was + 1 else None
        self.view = self._rules.from_frame(self._frames[self.index])
        self.fresh = bool(self._steps[self.index].events)
        self.playing = self.playing and self.index < self.last

    def _stored_step(self) -> Step:
        step = self._steps[self.index]
        try:
            command = msgspec.convert(step.command, reduce(or_, self._rules.commands))
        except msgspec.ValidationError:  # Other rules made it, and it must still play.
            command = None
        return Step(command, step.events)

    def changes_of(self, key: str) -> list[int]:
        """The steps at which one part of the frame changes."""
        pairs = enumerate(pairwise(self._frames), 1)
        return [step for step, (before, after) in pairs if before.get(key) != after.get(key)]

    def jump(self, marks: Sequence[int], way: int) -> bool:
        """Go to the next or the previous of some sorted steps, if there is one."""
        found = bisect_right(marks, self.index) if way > 0 else bisect_left(marks, self.index) - 1
        if 0 <= found < len(marks):
            self.seek(marks[found])
        return 0 <= found < len(marks)

    def change_speed(self, way: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + way, len(SPEEDS) - 1))]
