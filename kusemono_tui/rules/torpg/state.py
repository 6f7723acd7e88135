"""Everything that a save holds. Released saves must still open: give a new field a default."""

from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from ..contract import Difficulty, Event, Outcome
from ..formats.stored import Count, Positive, Words
from ..map.grid import UNKNOWN, Pos, copy_seen, crow_flight
from ..map.sight import field_of_view
from ..map.terrain import Terrain, terrain_of
from ..rng import Rng
from . import numbers
from .body import You
from .forms import FORMS, Form, at_strength
from .modules import Module

FORMAT = 1
UP, DOWN = "<", ">"


class Monster(Struct):
    id: int
    form: str
    at: Pos
    strength: Positive  # fixed when it is spawned
    integrity: Count
    max_integrity: Positive
    damage: Count
    armour: Count
    tracking: bool = False
    pace: Count = 0  # it moves for each 100 of this
    loaded: bool = True  # its next shot
    bits: Count = 0  # stolen from you

    @property
    def traits(self) -> Form:
        return FORMS[self.form]


class Lying(Struct, frozen=True):
    at: Pos
    module: Module


class Pile(Struct, frozen=True):
    at: Pos
    bits: Count


class Snare(StrEnum):
    SPIKES = "spike trap"
    SINK = "energy sink"
    ALARM = "shock alarm"


class Trap(Struct, frozen=True):
    at: Pos
    kind: Snare
    found: bool = False


class Harm(StrEnum):
    DEALT = "dealt"
    TAKEN = "taken"
    STOPPED = "stopped"  # by your armour and shield, wholly


class Blow(Struct, frozen=True):
    at: Pos
    amount: Count
    harm: Harm


class Level(Struct):
    rows: tuple[str, ...]
    monsters: list[Monster] = []
    modules: list[Lying] = []
    piles: list[Pile] = []
    traps: list[Trap] = []
    fabricator: Pos | None = None
    stock: list[Module] = []
    known: list[str] = []
    turns: Count = 0  # that you have spent here

    def __post_init__(self) -> None:
        self.known = self.known or [UNKNOWN * len(row) for row in self.rows]

    @property
    def terrain(self) -> Terrain:
        return terrain_of(self.rows)

    def monster_at(self, at: Pos) -> Monster | None:
        return next((monster for monster in self.monsters if monster.at == at), None)


def stair_in(rows: tuple[str, ...], symbol: str) -> Pos | None:
    return next(((row.index(symbol), y) for y, row in enumerate(rows) if symbol in row), None)


class Dungeon(Struct):
    levels: list[Level]  # those built so far
    to_build: list[Rng]  # a stream for each of the rest, so that play can't alter them
    you: You
    rng: Rng
    depth: Count = 0
    deepest: Count = 0
    ticks: Count = 0
    kills: Count = 0
    last_id: Count = 0
    blows: tuple[Blow, ...] = ()  # of the latest command
    difficulty: Difficulty = Difficulty.NORMAL
    wanderers: bool = True
    title: Words = ""
    goal: Words = ""
    outcome: Outcome | None = None
    fate: Words = ""
    format: int = FORMAT

    @property
    def here(self) -> Level:
        return self.levels[self.depth]

    @property
    def turn(self) -> int:
        return self.ticks // numbers.TURN

    @property
    def sight(self) -> frozenset[Pos]:
        return _circle_of_sight(self.here.rows, self.you.at, self.you.figures.sight)

    def look_around(self) -> None:
        copy_seen(self.here.known, self.here.rows, self.sight)

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def spawn(self, form: str, at: Pos, strength: int) -> Monster:
        traits, might = FORMS[form], numbers.MONSTER_MIGHT[self.difficulty]
        integrity = at_strength(numbers.MONSTER_INTEGRITY, strength, traits.integrity)
        damage = at_strength(numbers.MONSTER_DAMAGE, strength, traits.damage * might // 100)
        armour = at_strength(numbers.MONSTER_ARMOUR, strength, traits.armour)
        return Monster(self.new_id(), form, at, strength, integrity, integrity, damage, armour)

    def end(self, outcome: Outcome, fate: str) -> None:
        self.outcome, self.fate = outcome, f"{fate} on level {self.depth}."


@lru_cache(maxsize=256)
def _circle_of_sight(rows: tuple[str, ...], at: Pos, radius: int) -> frozenset[Pos]:
    limit = radius * radius + radius
    return frozenset(g for g in field_of_view(rows, at, radius) if crow_flight(g, at) <= limit)


class Turn:
    """One command being carried out."""

    def __init__(self, dungeon: Dungeon) -> None:
        self.dungeon, self.you, self.rng = dungeon, dungeon.you, dungeon.rng
        self.events: list[Event] = []
        self.blows: list[Blow] = []

    def tell(self, kind: str, text: str = "") -> None:
        self.events.append(Event(kind, text))
