"""What is on screen: a run as it is being played, or a replay of one."""

from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import lru_cache, reduce
from itertools import islice
from operator import or_
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec
from typing_extensions import override

from ..rules.contract import BadState, Event, Frame, Refused, Ruleset
from ..storage.records import Result
from ..storage.replay import Replay
from ..storage.run import LOG_LENGTH, Run
from .lessons import Lesson

V = TypeVar("V")  # a game's view
C = TypeVar("C")  # a game's command

SPEEDS = (1, 2, 4, 8, 16, 32, 64)  # steps a second
_NEAR = 100  # steps that are quicker to read through than to seek past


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


class _Log(Sequence[list[Event]]):
    """A screen shows only its last few entries, so each is unpacked when it is asked for."""

    def __init__(self, steps: list[int], events: Callable[[int], list[Event]]) -> None:
        self._steps, self._events = steps, events

    @override
    def __len__(self) -> int:
        return len(self._steps)

    @override
    def __getitem__(self, index: Any) -> Any:
        found = self._steps[index]
        return list(map(self._events, found)) if isinstance(index, slice) else self._events(found)


class ReplaySession(Session[V]):
    """A place in a replay, and how fast it moves on. It shows stored frames, and runs no rules."""

    def __init__(self, replay: Replay, rules: Ruleset[V, Any], marks: Sequence[str] = ()) -> None:
        """`marks` are the keys of the frame to jump by. Raises `BadState`."""
        self._replay, self._rules = replay, replay.rules_in(rules)
        self._onward = replay.steps_from(0)
        super().__init__(replay.name, rules.from_frame(next(self._onward)[1]))
        self.index, self.last = 0, replay.last
        self.playing, self.speed = self.last > 0, 8
        self.changes: dict[str, list[int]] = {key: [] for key in marks}  # the steps, for each
        self._told: list[int] = []  # the steps that had something to say
        self._events = lru_cache(LOG_LENGTH)(replay.events)
        before: Frame = {}
        for number, (step, frame) in enumerate(replay.steps(*marks)):
            if step.events:
                self._told.append(number)
            for key in marks:
                if number and frame.get(key) != before.get(key):
                    self.changes[key].append(number)
            before = frame
        self._upcoming = 1  # the step that `_onward` gives next

    @property
    @override
    def log(self) -> Sequence[list[Event]]:
        end = bisect_right(self._told, self.index)
        return _Log(self._told[max(0, end - LOG_LENGTH) : end], self._events)

    def seek(self, index: int) -> None:
        """A frame is checked only as it is shown. At a damaged one, the last view stays."""
        was, self.index, self.step = self.index, max(0, min(index, self.last)), None
        self.playing = self.playing and self.index < self.last
        if not 0 <= self.index - self._upcoming < _NEAR:
            self._onward, self._upcoming = self._replay.steps_from(self.index), self.index
        try:
            step, frame = next(islice(self._onward, self.index - self._upcoming, None))
            self.view, self._upcoming = self._rules.from_frame(frame), self.index + 1
        except BadState as error:
            self.notice, self.playing = f"This step can't be shown: {error}.", False
            self._upcoming = self.last + 1
            return
        self.fresh = bool(step.events)
        if self.index == was + 1:
            self.step = Step(self._command_in(step.command), step.events)

    def _command_in(self, text: bytes) -> object:
        try:
            return msgspec.json.decode(text, type=reduce(or_, self._rules.commands))
        except ValueError:  # Other rules made it, and it must still play.
            return None

    def jump(self, marks: Sequence[int], way: int) -> bool:
        """Go to the next or the previous of some sorted steps, if there is one."""
        found = bisect_right(marks, self.index) if way > 0 else bisect_left(marks, self.index) - 1
        if 0 <= found < len(marks):
            self.seek(marks[found])
        return 0 <= found < len(marks)

    def change_speed(self, way: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + way, len(SPEEDS) - 1))]
