"""A game of Enchanter, as the shell and other programs see it."""

from typing import get_args

import msgspec
from msgspec import structs

from ..checkpoints import Checkpoints
from ..contract import (
    Difficulty,
    Event,
    Outcome,
    Refused,
    Ruleset,
    Score,
    checked_difficulty,
    checked_seed,
)
from ..formats.stored import converted, decoded, revision
from ..formats.toml import scenario_from
from . import numbers
from .commands import Command, Resign
from .events import Deed
from .lines import Line, summary
from .looking import describe, room_name
from .scenario import new_world, read_scenario
from .soundness import brought_up_to_date, flaw_in, is_sound
from .state import FORMAT, Turn, World
from .view import View, view_of

# Raise this with any change to the rules or the story that the seed catalogue notices.
_LOGIC = 3
_DIFFICULTIES = (Difficulty.NORMAL,)
_OPENING = (
    "A Warlock has moved into the old college under the hill, and the neighbourhood is going. "
    "The Council of Enchanters met at once, agreed that only the very greatest among them could "
    "face him, and sent you.",
    "You graduated on Thursday. There is a smell of chalk, a lurch, and you arrive.",
)


def _world_in(data: bytes) -> World:
    return brought_up_to_date(decoded(data, World, FORMAT, flaw_in))


class Enchanter:
    """Begin with `new`, `from_scenario` or `decode`."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.checkpoints = Checkpoints()

    @classmethod
    def new(cls, seed: int, difficulty: Difficulty = Difficulty.NORMAL) -> "Enchanter":
        checked_difficulty(difficulty, _DIFFICULTIES)
        return cls(new_world(checked_seed(seed)))

    @classmethod
    def from_scenario(cls, source: str | bytes) -> "Enchanter":
        """Raises `BadScenario`."""
        world, typed = scenario_from(source, read_scenario)
        for text in typed:
            line = Line(world, Checkpoints(), _world_in)
            line.type(text if world.outcome is None else "")
            world = line.world
        return cls(world)

    @classmethod
    def decode(cls, data: bytes) -> "Enchanter":
        """Raises `BadState`. Saves, and what UNDO goes back to, are no part of the state."""
        return cls(_world_in(data))

    @property
    def outcome(self) -> Outcome | None:
        return self._world.outcome

    def apply(self, command: Command) -> list[Event]:
        """Carry out a command, or raise `Refused` and change nothing."""
        world = self._world
        if world.outcome is not None:
            raise Refused("The run is over.")
        if isinstance(command, Resign):
            world.outcome = Outcome.DIED if world.death else Outcome.RESIGNED
            world.fate = f"{world.death or 'Gave up'} {self.score().where}."
            return [Event(Deed.RESIGNED, "The Council sighs, and sends for the next one.")]
        line = Line(world, self.checkpoints, _world_in)
        events = line.type(command.text)
        self._world = line.world
        return events

    def view(self) -> View:
        return view_of(self._world, self.checkpoints.saves)

    def encode(self) -> bytes:
        return msgspec.json.encode(self._world)

    def opening(self) -> list[Event]:
        world, turn = self._world, Turn(self._world)
        own = ": ".join(filter(None, (world.title, world.goal)))
        for paragraph in [own] if own else () if world.has("light") else _OPENING:
            turn.say(paragraph, Deed.BEGAN)
        describe(turn)
        return turn.events

    def summary(self) -> str:
        return summary(self._world)

    def place(self) -> str:
        return room_name(self._world)

    def score(self) -> Score:
        world = self._world
        where = f"in the {self.place().removeprefix('The ')}"
        standing = (Difficulty.NORMAL, len(world.visited), float(world.turns), world.fate, where)
        return Score(*standing, world.score, world.restores > 0)


RULES = Ruleset[View, Command](
    id="enchanter",
    new=Enchanter.new,
    from_scenario=Enchanter.from_scenario,
    decode=Enchanter.decode,
    commands=get_args(Command),
    revision=revision(_LOGIC, numbers),
    to_frame=structs.asdict,
    from_frame=lambda frame: converted(frame, View, is_sound),
    new_danger=lambda before, after: None,  # a move is a typed line, which no held key repeats
    difficulties=_DIFFICULTIES,
    command_cap=2000,
)
