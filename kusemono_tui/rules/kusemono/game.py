"""A game of kusemono, as the shell and other programs see it."""

from typing import get_args

import msgspec

from ..contract import Difficulty, Event, Outcome, Ruleset, Score, checked_difficulty, checked_seed
from ..formats.stored import decoded, revision
from ..formats.toml import scenario_from
from . import numbers, turns
from .aids.danger import new_danger
from .aids.deadly_round import deadly_round, faces_a_round
from .commands import Command
from .events import Kind
from .frames import from_frame, to_frame
from .hive import build_hive
from .scenario import read_scenario
from .soundness import flaw_in
from .state import FORMAT, Hive
from .view import View, view_of

# Raise this with any change to the rules or the hive that the seed catalogue notices.
_LOGIC = 1


class Kusemono:
    """Begin with `new`, `from_scenario` or `decode`."""

    def __init__(self, hive: Hive) -> None:
        self._hive = hive

    @classmethod
    def new(cls, seed: int, difficulty: Difficulty = Difficulty.NORMAL) -> "Kusemono":
        return cls(build_hive(checked_seed(seed), checked_difficulty(difficulty)))

    @classmethod
    def from_scenario(cls, source: str | bytes) -> "Kusemono":
        """Start from the contents of a scenario file, or raise `BadScenario`."""
        return cls(scenario_from(source, read_scenario))

    @classmethod
    def decode(cls, data: bytes) -> "Kusemono":
        """Carry on from what `encode` returned, or raise `BadState`."""
        return cls(decoded(data, Hive, FORMAT, flaw_in))

    @property
    def outcome(self) -> Outcome | None:
        return self._hive.outcome

    def apply(self, command: Command) -> list[Event]:
        """Carry out a command, or raise `Refused` and change nothing."""
        return turns.apply(self._hive, command)

    def view(self) -> View:
        return view_of(self._hive)

    def encode(self) -> bytes:
        return msgspec.json.encode(self._hive)

    def opening(self) -> list[Event]:
        title, goal = self._hive.title, self._hive.goal
        return [Event(Kind.BEGAN, f"{title}: {goal}" if title and goal else title or goal)]

    def summary(self) -> str:
        you = self._hive.you
        turn = turns.in_turns(self._hive.ticks)
        summary = f"{self.place()}, HP {you.hp}/{you.max_hp}, time {turn}"
        difficulty = self._hive.difficulty
        return summary if difficulty is Difficulty.NORMAL else f"{difficulty}, {summary}"

    def place(self) -> str:
        return f"floor {self._hive.you.floor}"

    def score(self) -> Score:
        hive = self._hive
        return Score(hive.difficulty, hive.tally.deepest, hive.ticks / numbers.ACTION, hive.fate)


RULES = Ruleset[View, Command](
    id="kusemono",
    new=Kusemono.new,
    from_scenario=Kusemono.from_scenario,
    decode=Kusemono.decode,
    commands=get_args(Command),
    revision=revision(_LOGIC, numbers),
    to_frame=to_frame,
    from_frame=from_frame,
    new_danger=new_danger,
    deadly_round=deadly_round,
    faces_a_round=faces_a_round,
)
