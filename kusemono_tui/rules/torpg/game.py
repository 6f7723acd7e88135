"""A game of TORPG, as the shell and other programs see it."""

from typing import get_args

import msgspec

from ..contract import Difficulty, Event, Outcome, Ruleset, Score, checked_difficulty, checked_seed
from ..formats.stored import decoded, revision
from ..formats.toml import scenario_from
from . import numbers, turns
from .commands import Command
from .danger import deadly_round, has_worsened, new_danger
from .events import Deed
from .frames import from_frame, to_frame
from .levels import build_dungeon
from .levels.themes import theme_at
from .scenario import read_scenario
from .soundness import flaw_in
from .state import FORMAT, Dungeon
from .view import View, view_of

# Raise this with any change to the rules or the tables that the seed catalogue notices.
_LOGIC = 2


class Torpg:
    """Begin with `new`, `from_scenario` or `decode`."""

    def __init__(self, dungeon: Dungeon) -> None:
        self._dungeon = dungeon

    @classmethod
    def new(cls, seed: int, difficulty: Difficulty = Difficulty.NORMAL) -> "Torpg":
        return cls(build_dungeon(checked_seed(seed), checked_difficulty(difficulty)))

    @classmethod
    def from_scenario(cls, source: str | bytes) -> "Torpg":
        """Raises `BadScenario`."""
        return cls(scenario_from(source, read_scenario))

    @classmethod
    def decode(cls, data: bytes) -> "Torpg":
        """Raises `BadState`."""
        dungeon = decoded(data, Dungeon, FORMAT, flaw_in)
        if dungeon.format < FORMAT:
            _bring_up_to_date(dungeon)
        return cls(dungeon)

    @property
    def outcome(self) -> Outcome | None:
        return self._dungeon.outcome

    def apply(self, command: Command) -> list[Event]:
        """Carry out a command, or raise `Refused` and change nothing."""
        return turns.apply(self._dungeon, command)

    def view(self) -> View:
        return view_of(self._dungeon)

    def encode(self) -> bytes:
        return msgspec.json.encode(self._dungeon)

    def opening(self) -> list[Event]:
        words = filter(None, (self._dungeon.title, self._dungeon.goal))
        return [Event(Deed.BEGAN, ": ".join(words))]

    def summary(self) -> str:
        dungeon, you = self._dungeon, self._dungeon.you
        setting = "" if dungeon.difficulty is Difficulty.NORMAL else f"{dungeon.difficulty}, "
        integrity = f"Int {you.integrity}/{you.max_integrity}"
        return f"{setting}Dlvl {dungeon.depth}, {integrity}, time {dungeon.turn}"

    def place(self) -> str:
        return f"level {self._dungeon.depth}"

    def score(self) -> Score:
        dungeon = self._dungeon
        where = f"on {self.place()}"
        return Score(dungeon.difficulty, dungeon.deepest, float(dungeon.turn), dungeon.fate, where)


def _bring_up_to_date(dungeon: Dungeon) -> None:
    dungeon.format = FORMAT
    if dungeon.wanderers:  # and so it is no scenario
        dungeon.grace = numbers.GRACE_A_LEVEL * min(dungeon.deepest, numbers.LAST_LEVEL)
        for depth, level in enumerate(dungeon.levels):
            level.theme = theme_at(depth)


RULES = Ruleset[View, Command](
    id="torpg",
    new=Torpg.new,
    from_scenario=Torpg.from_scenario,
    decode=Torpg.decode,
    commands=get_args(Command),
    revision=revision(_LOGIC, numbers),
    to_frame=to_frame,
    from_frame=from_frame,
    command_cap=20_000,
    new_danger=new_danger,
    deadly_round=deadly_round,
    has_worsened=has_worsened,
)
