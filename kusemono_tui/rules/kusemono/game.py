"""A game of kusemono, as the shell and other programs see it."""

from dataclasses import replace
from functools import partial
from typing import get_args

import msgspec

from ..contract import (
    Difficulty,
    Edition,
    Event,
    Hero,
    Outcome,
    Ruleset,
    Score,
    checked_difficulty,
    checked_seed,
    hero_by_seed,
)
from ..formats.stored import decoded, revision
from ..formats.toml import scenario_from
from . import numbers, turns
from .aids.danger import new_danger
from .aids.deadly_round import deadly_round, faces_a_round
from .commands import Command
from .events import Kind
from .frames import from_frame, to_frame
from .hive import build_hive, build_living_hive, thrones, tuning, vaults
from .living import numbers as living_numbers
from .living.assassins import Assassin
from .scenario import read_scenario
from .soundness import flaw_in
from .state import LIVING_FORMAT, Hive, HiveKind
from .view import View, view_of

# Raise this with any change to the rules or the hive that the seed catalogue notices.
_LOGIC = 1
_LIVING_LOGIC = 1

_NOT_IN_A_CLASSIC_SAVE = dict.fromkeys(("kind", "kit", "alarm", "seals"), msgspec.UNSET)


class Kusemono:
    """Begin with `new`, `from_scenario` or `decode`."""

    def __init__(self, hive: Hive) -> None:
        self._hive = hive

    @classmethod
    def new(
        cls,
        seed: int,
        difficulty: Difficulty = Difficulty.NORMAL,
        hive: HiveKind = HiveKind.CLASSIC,
        assassin: Assassin | None = None,
    ) -> "Kusemono":
        """Only the living hive has assassins. Unless you name one, the seed chooses."""
        seed, difficulty = checked_seed(seed), checked_difficulty(difficulty)
        if HiveKind(hive) is HiveKind.LIVING:
            assassin = hero_by_seed(list(Assassin), seed) if assassin is None else assassin
            return cls(build_living_hive(seed, difficulty, Assassin(assassin)))
        if assassin is not None:
            raise ValueError("only the living hive has assassins to choose from")
        return cls(build_hive(seed, difficulty))

    @classmethod
    def from_scenario(
        cls,
        source: str | bytes,
        hive: HiveKind = HiveKind.CLASSIC,
        assassin: Assassin | None = None,
    ) -> "Kusemono":
        """Start from the contents of a scenario file, or raise `BadScenario`.

        `hive` and `assassin` are for a file that doesn't name its own.
        """
        read = partial(read_scenario, kind=HiveKind(hive), assassin=assassin and Assassin(assassin))
        return cls(scenario_from(source, read))

    @classmethod
    def decode(cls, data: bytes) -> "Kusemono":
        """Carry on from what `encode` returned, or raise `BadState`."""
        return cls(decoded(data, Hive, LIVING_FORMAT, flaw_in))

    @property
    def outcome(self) -> Outcome | None:
        return self._hive.outcome

    def apply(self, command: Command) -> list[Event]:
        """Carry out a command, or raise `Refused` and change nothing."""
        return turns.apply(self._hive, command)

    def view(self) -> View:
        return view_of(self._hive)

    def encode(self) -> bytes:
        hive = self._hive
        if hive.kind is HiveKind.CLASSIC:
            hive = msgspec.structs.replace(hive, **_NOT_IN_A_CLASSIC_SAVE)
        return msgspec.json.encode(hive)

    def opening(self) -> list[Event]:
        title, goal = self._hive.title, self._hive.goal
        return [Event(Kind.BEGAN, f"{title}: {goal}" if title and goal else title or goal)]

    def summary(self) -> str:
        you = self._hive.you
        turn = turns.in_turns(self._hive.ticks)
        alarm = f"alarm {self._hive.alarm.level}, " if self._hive.kind is HiveKind.LIVING else ""
        summary = f"{self.place()}, HP {you.hp}/{you.max_hp}, {alarm}time {turn}"
        difficulty = self._hive.difficulty
        return summary if difficulty is Difficulty.NORMAL else f"{difficulty}, {summary}"

    def place(self) -> str:
        return f"floor {self._hive.you.floor}"

    def score(self) -> Score:
        hive, kit = self._hive, self._hive.kit
        score = Score(hive.difficulty, hive.tally.deepest, hive.ticks / numbers.ACTION, hive.fate)
        if hive.kind is HiveKind.CLASSIC:
            return score
        return msgspec.structs.replace(
            score,
            edition=Edition.LIVING,
            hero=kit.assassin.value if kit.assassin else None,
            alarm=hive.alarm.level,
            robbed=kit.robbed,
            relics=tuple(relic.value for relic in kit.relics),
        )


def _living_as(assassin: Assassin | None) -> Hero[View, Command]:
    return Hero(
        partial(Kusemono.new, hive=HiveKind.LIVING, assassin=assassin),
        partial(Kusemono.from_scenario, hive=HiveKind.LIVING, assassin=assassin),
    )


_CLASSIC_RULES = Ruleset[View, Command](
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
LIVING_RULES = replace(
    _CLASSIC_RULES,
    new=_living_as(None).new,
    from_scenario=_living_as(None).from_scenario,
    revision=f"{_CLASSIC_RULES.revision}+"
    + revision(_LIVING_LOGIC, living_numbers, tuning, vaults, thrones),
    edition=Edition.LIVING,
    heroes={assassin.value: _living_as(assassin) for assassin in Assassin},
)
RULES = replace(_CLASSIC_RULES, later_editions=(LIVING_RULES,))
