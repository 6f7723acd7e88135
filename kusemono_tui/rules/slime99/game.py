"""A game of Slime99, as the shell and other programs see it."""

from typing import get_args

import msgspec

from ..contract import Difficulty, Event, Outcome, Ruleset, Score, checked_difficulty, checked_seed
from ..formats.stored import decoded, framed, revision, unframed
from ..formats.toml import scenario_from
from . import numbers, turns
from .building.scenario import read_scenario
from .building.sewers import build_sewer
from .commands import Command
from .danger import new_danger
from .events import Deed
from .items import Sequence
from .soundness import flaw_in, is_sound
from .state import FORMAT, Sewer
from .view import View, view_of

# Raise this with any change to the rules or the sewers that the seed catalogue notices.
_LOGIC = 2


class Slime99:
    """Begin with `new`, `from_scenario` or `decode`."""

    def __init__(self, sewer: Sewer) -> None:
        self._sewer = sewer

    @classmethod
    def new(cls, seed: int, difficulty: Difficulty = Difficulty.NORMAL) -> "Slime99":
        return cls(build_sewer(checked_seed(seed), checked_difficulty(difficulty)))

    @classmethod
    def from_scenario(cls, source: str | bytes) -> "Slime99":
        """Raises `BadScenario`."""
        return cls(scenario_from(source, read_scenario))

    @classmethod
    def decode(cls, data: bytes) -> "Slime99":
        """Raises `BadState`."""
        sewer = decoded(data, Sewer, FORMAT, flaw_in)
        sewer.format = FORMAT  # Format 1 only lacks fields.
        return cls(sewer)

    @property
    def outcome(self) -> Outcome | None:
        return self._sewer.outcome

    def apply(self, command: Command) -> list[Event]:
        """Carry out a command, or raise `Refused` and change nothing."""
        return turns.apply(self._sewer, command)

    def view(self) -> View:
        return view_of(self._sewer)

    def encode(self) -> bytes:
        return msgspec.json.encode(self._sewer)

    def opening(self) -> list[Event]:
        return [Event(Deed.BEGAN, ": ".join(filter(None, (self._sewer.title, self._sewer.goal))))]

    def summary(self) -> str:
        sewer = self._sewer
        setting = "" if sewer.difficulty is Difficulty.NORMAL else f"{sewer.difficulty}, "
        health = len(sewer.sequences[Sequence.HEALTH])
        return f"{setting}{self.place()}, health {health}, time {sewer.turn}"

    def place(self) -> str:
        return f"floor {self._sewer.depth}"

    def score(self) -> Score:
        sewer = self._sewer
        return Score(sewer.difficulty, sewer.depth, float(sewer.turn), sewer.fate)


RULES = Ruleset[View, Command](
    id="slime99",
    new=Slime99.new,
    from_scenario=Slime99.from_scenario,
    decode=Slime99.decode,
    commands=get_args(Command),
    revision=revision(_LOGIC, numbers),
    to_frame=lambda view: framed(view, view.sight),
    from_frame=lambda frame: unframed(frame, View, is_sound),
    new_danger=new_danger,
    # No `deadly_round`: a precog is asked before each fatal move instead, by `fatal_future`.
)
