"""A place in a replay, and how fast it moves on."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise

from ..rules.contract import Event, Frame, Ruleset
from ..storage.replay import Replay
from ..storage.run import LOG_LENGTH

SPEEDS = (1, 2, 4, 8, 16, 32, 64)  # steps a second


class Playback:
    """It shows the stored frames, and runs no rules."""

    trouble = None

    def __init__(self, replay: Replay, frames: list[Frame], rules: Ruleset) -> None:
        self.replay, self.frames, self._rules = replay, frames, rules
        self.name = replay.name
        self.playing, self.speed = True, 8
        self._told = [index for index, step in enumerate(replay.steps) if step.events]
        self.seek(0)

    @property
    def last(self) -> int:
        return len(self.frames) - 1

    @property
    def log(self) -> list[list[Event]]:
        end = bisect_right(self._told, self.index)
        return [self.replay.steps[n].events for n in self._told[max(0, end - LOG_LENGTH) : end]]

    def seek(self, index: int) -> None:
        self.index = max(0, min(index, self.last))
        self.view = self._rules.from_frame(self.frames[self.index])
        self.playing = self.playing and self.index < self.last

    def changes_of(self, key: str) -> list[int]:
        """The steps at which one part of the frame changes."""
        pairs = enumerate(pairwise(self.frames), 1)
        return [step for step, (before, after) in pairs if before.get(key) != after.get(key)]

    def jump(self, marks: Sequence[int], way: int) -> bool:
        """Go to the next or the previous of some sorted steps, if there is one."""
        found = bisect_right(marks, self.index) if way > 0 else bisect_left(marks, self.index) - 1
        if 0 <= found < len(marks):
            self.seek(marks[found])
        return 0 <= found < len(marks)

    def change_speed(self, way: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + way, len(SPEEDS) - 1))]
