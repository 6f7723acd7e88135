"""Everything that a save holds. Released saves must still open: give a new field a default."""

from enum import StrEnum
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from ..contract import Difficulty, Event, Outcome
from ..formats.stored import Count, Positive, Words
from ..map.grid import UNKNOWN, WALL, Pos, copy_seen, crow_flight, with_tile
from ..map.sight import field_of_view
from ..map.terrain import Terrain, terrain_of
from ..prompts import Prompt
from ..rng import Rng
from . import numbers
from .actives.table import Active
from .body import You
from .forms import Form, Pattern, at_strength, traits_of
from .modules import Module
from .places import Doorway, Ground, Theme

FORMAT = 2  # Format 1 lacks only fields that have defaults, but its release lacks our forms.
UP, DOWN = "<", ">"

Hall = tuple[Pos, Pos]  # top left and bottom right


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
    dazed: Count = 0  # turns left
    windup: Count = 0  # turns until it may mark an attack
    marks: Count = 0  # attacks marked in this phase, which is where it is in their round
    phase: Count = 0
    rallies: bool = False  # a boss that will start afresh once you are in its hall
    summoned: bool = False  # and so worth nothing
    has_hall: bool = False

    @property
    def traits(self) -> Form:
        return traits_of(self.form, self.has_hall)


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


class Door(Struct, frozen=True):
    at: Pos
    kind: Doorway = Doorway.DOOR
    is_open: bool = False
    sign: Words = ""  # what is behind it
    prizes: tuple[Module, ...] = ()  # that the sign names

    @property
    def is_sealed(self) -> bool:
        """Whether only you can open it."""
        return not self.is_open and self.kind is not Doorway.DOOR


class Patch(Struct, frozen=True):
    at: Pos
    kind: Ground


class Strike(Struct, frozen=True):
    """An attack that is marked, and has yet to land."""

    by: int
    form: Words
    pattern: Pattern
    cells: tuple[Pos, ...]
    damage: Count  # at most
    fuse: Positive  # at 1 it lands after your next action


class Flash(Struct, frozen=True):
    """Something to draw: a line in its order of travel, or an area that spreads from `start`."""

    kind: Words
    start: Pos
    cells: tuple[Pos, ...]
    is_yours: bool = False


class Wound(Struct, frozen=True):
    turn: Count
    by: Words
    how: Words
    amount: Count
    stopped: Count
    left: Count  # of your integrity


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
    theme: Theme = Theme.SCRAPYARD
    doors: tuple[Door, ...] = ()
    ground: tuple[Patch, ...] = ()
    hall: Hall | None = None
    strikes: tuple[Strike, ...] = ()
    opened_unseen: tuple[Pos, ...] = ()  # doors that you still think are shut

    def __post_init__(self) -> None:
        self.known = self.known or [UNKNOWN * len(row) for row in self.rows]

    @property
    def terrain(self) -> Terrain:
        """As monsters walk it."""
        return terrain_of(walled(self.rows, tuple(d.at for d in self.doors if d.is_sealed)))

    @property
    def screened(self) -> tuple[str, ...]:
        """The rows as light and sound find them."""
        return walled(self.rows, tuple(door.at for door in self.doors if not door.is_open))

    def open_door(self, at: Pos) -> Door | None:
        """The door as it was, if a shut one is there."""
        door = next((door for door in self.doors if door.at == at and not door.is_open), None)
        if door:
            opened = Door(at, door.kind, True)
            self.doors = tuple(opened if one is door else one for one in self.doors)
            self.opened_unseen += (at,)
        return door

    def ground_at(self, at: Pos) -> Ground | None:
        return next((patch.kind for patch in self.ground if patch.at == at), None)

    def call_off(self, monster: Monster) -> None:
        self.strikes = tuple(strike for strike in self.strikes if strike.by != monster.id)

    def monster_at(self, at: Pos) -> Monster | None:
        return next((monster for monster in self.monsters if monster.at == at), None)


@lru_cache(maxsize=64)
def walled(rows: tuple[str, ...], cells: tuple[Pos, ...]) -> tuple[str, ...]:
    lines = list(rows)
    for x, y in cells:
        lines[y] = with_tile(lines[y], x, WALL)
    return tuple(lines)


def is_within(hall: Hall | None, at: Pos) -> bool:
    """With no hall, the whole level is one."""
    return hall is None or (hall[0][0] <= at[0] <= hall[1][0] and hall[0][1] <= at[1] <= hall[1][1])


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
    flashes: tuple[Flash, ...] = ()  # of the latest command
    wounds: tuple[Wound, ...] = ()  # the latest few
    uses: dict[Active, Count] = {}
    bosses: tuple[Words, ...] = ()  # destroyed
    is_won_by_clearing: bool = False  # rather than by destroying the menace
    prompts: list[Prompt] = []  # yet to be given
    prompt: Words = ""
    grace: Annotated[int, Meta(ge=0, le=50)] = 0  # the percentage taken off new monsters

    @property
    def here(self) -> Level:
        return self.levels[self.depth]

    @property
    def turn(self) -> int:
        return self.ticks // numbers.TURN

    @property
    def sight(self) -> frozenset[Pos]:
        return _circle_of_sight(self.here.screened, self.you.at, self.you.figures.sight)

    @property
    def monsters_in_sight(self) -> list[Monster]:
        sight = self.sight
        return [monster for monster in self.here.monsters if monster.at in sight]

    def look_around(self) -> None:
        level, sight = self.here, self.sight
        copy_seen(level.known, level.rows, sight)
        level.opened_unseen = tuple(at for at in level.opened_unseen if at not in sight)

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def spawn(self, form: str, at: Pos, strength: int, has_hall: bool = False) -> Monster:
        traits, vigour = traits_of(form, has_hall), 100 - self.grace
        might = numbers.MONSTER_MIGHT[self.difficulty] * vigour // 100
        whole = at_strength(numbers.MONSTER_INTEGRITY, strength, traits.integrity * vigour // 100)
        damage = at_strength(numbers.MONSTER_DAMAGE, strength, traits.damage * might // 100)
        armour = at_strength(numbers.MONSTER_ARMOUR, strength, traits.armour)
        id, has_hall = self.new_id(), has_hall and traits.is_boss
        return Monster(id, form, at, strength, whole, whole, damage, armour, has_hall=has_hall)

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
        self.flashes: list[Flash] = []
        # Monsters that do no more until you have acted again, however slow you are. So nothing
        # is marked and lands, or appears and strikes, between two of your commands.
        self.spent: set[int] = set()
        self.has_climbed = False

    def tell(self, kind: str, text: str = "") -> None:
        self.events.append(Event(kind, text))

    def record_wound(self, by: str, how: str, amount: int, stopped: int = 0) -> None:
        dungeon = self.dungeon
        wound = Wound(dungeon.turn, by, how, amount, stopped, self.you.integrity)
        dungeon.wounds = (*dungeon.wounds, wound)[-numbers.WOUNDS :]
