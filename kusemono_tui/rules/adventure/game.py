"""A game of Adventure Time, as the shell and other programs see it."""

from typing import get_args

import msgspec

from ..checkpoints import Checkpoint, Checkpoints
from ..contract import Difficulty, Event, Outcome, Refused, Ruleset, Score, checked_seed
from ..formats.stored import decoded, revision
from ..formats.toml import scenario_from
from ..text import quoted
from . import numbers, turns
from .commands import Command, Load, Save
from .creation import build_world
from .danger import deadly_round, new_danger
from .events import Deed
from .fights.wounds import number_alike
from .frames import from_frame, to_frame
from .party import YOU
from .scenario import read_scenario
from .soundness import flaw_in
from .state import FORMAT, Area, World
from .tables.ploys import Intent, Ploy
from .view import View, score_parts, view_of

# Raise this with any change to the rules or the tables that the seed catalogue notices.
_LOGIC = 2


def _world_in(data: bytes) -> World:
    world = decoded(data, World, FORMAT, flaw_in)
    if world.format < FORMAT:
        _bring_up_to_date(world)
    return world


def _bring_up_to_date(world: World) -> None:
    """Format 1 had no intents. A fight that was under way goes on with plain blows at you."""
    world.format = FORMAT
    for room in (*world.lairs, *(room for rooms in world.levels for room in rooms)):
        room.left_at = world.minutes if room.monsters else 0
        for monster in room.monsters:
            monster.is_met = room.seen
    for monster in world.monsters:
        monster.intent = Intent(Ploy.STRIKE, YOU)
    number_alike(world)


def need_regular_mode(hardcore: bool, leaving: str = "Leaving") -> None:
    """`leaving` names the way to leave, such as a key."""
    if hardcore:
        raise Refused(f"Hardcore has no saving and no loading. {leaving} suspends the run.")


class Adventure:
    """Begin with `new`, `from_scenario` or `decode`. After `new`, the first command is `Create`."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.checkpoints = Checkpoints()

    @classmethod
    def new(cls, seed: int, difficulty: Difficulty = Difficulty.NORMAL) -> "Adventure":
        return cls(build_world(checked_seed(seed), Difficulty(difficulty)))

    @classmethod
    def from_scenario(cls, source: str | bytes) -> "Adventure":
        """Raises `BadScenario`."""
        return cls(scenario_from(source, read_scenario))

    @classmethod
    def decode(cls, data: bytes) -> "Adventure":
        """Raises `BadState`. Named saves are no part of the state."""
        return cls(_world_in(data))

    @property
    def outcome(self) -> Outcome | None:
        return self._world.outcome

    def apply(self, command: Command) -> list[Event]:
        """Carry out a command, or raise `Refused` and change nothing."""
        world = self._world
        if not isinstance(command, Save | Load) or world.outcome or not world.created:
            return turns.apply(world, command)
        need_regular_mode(world.hardcore)
        if isinstance(command, Save):
            name = self.checkpoints.save(command.name, Checkpoint(self.summary(), self.encode()))
            return [Event(Deed.SAVED, f"Saved as {quoted(name)}.")]
        self._world = self.checkpoints.named(command.name).opened(_world_in)
        self._world.tally.loads = world.tally.loads + 1
        return [Event(Deed.LOADED, f"Loaded {quoted(command.name)}: {self.summary()}.")]

    def view(self) -> View:
        return view_of(self._world, self.checkpoints.saves)

    def encode(self) -> bytes:
        return msgspec.json.encode(self._world)

    def opening(self) -> list[Event]:
        return [Event(Deed.BEGAN, ": ".join(filter(None, (self._world.title, self._world.goal))))]

    def summary(self) -> str:
        world, you = self._world, self._world.you
        who = f"{you.profession} {you.level}" if world.created else "no character yet"
        return f"{who}, {self.place()}, time {world.minutes}"

    def place(self) -> str:
        return "town" if self._world.area is Area.TOWN else f"level {self._world.place.depth}"

    def score(self) -> Score:
        world, tally = self._world, self._world.tally
        standing = (world.difficulty, tally.deepest, float(world.minutes), world.fate, world.where)
        return Score(*standing, sum(score_parts(world).values()), tally.loads > 0)


RULES = Ruleset[View, Command](
    id="adventure",
    new=Adventure.new,
    from_scenario=Adventure.from_scenario,
    decode=Adventure.decode,
    commands=get_args(Command),
    revision=revision(_LOGIC, numbers),
    to_frame=to_frame,
    from_frame=from_frame,
    difficulties=tuple(Difficulty),
    command_cap=15_000,
    new_danger=new_danger,
    deadly_round=deadly_round,
    has_begun=lambda view: view.created,
)
