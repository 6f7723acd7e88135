"""Everything that a save holds. Released saves must still open: give a new field a default."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Protocol

from msgspec import Struct, field
from msgspec.structs import replace

from ..contract import Difficulty, Event, Outcome, Refused
from ..formats.stored import Count, Positive, Words
from ..map.grid import Direction, Pos, step
from ..rng import Rng
from . import numbers
from .amounts import raised
from .party import Adventurer
from .report import Beat, Report
from .tables.abilities import Ability
from .tables.bestiary import BLAZEFANG, SPECIES, Species
from .tables.bosses import LESSER_STYLES, STYLES, WYRM, Phase
from .tables.effects import Effects, total
from .tables.items import Item, Items
from .tables.ploys import Intent
from .tables.skills import Stance

FORMAT = 2
UP, DOWN = "<", ">"
COOLDOWNS = ("town", "identify", "rest")


class Way(StrEnum):
    N = "n"
    E = "e"
    S = "s"
    W = "w"

    @property
    def word(self) -> str:
        return {"n": "north", "e": "east", "s": "south", "w": "west"}[self]

    @property
    def back(self) -> "Way":
        return Way({"n": "s", "e": "w", "s": "n", "w": "e"}[self])

    def beyond(self, at: Pos) -> Pos:
        return step(at, Direction(self.value))


class Monster(Struct, omit_defaults=True):
    id: int
    kind: Words  # of `SPECIES`
    health: Count
    max_health: Positive
    damage: Count  # the mean of a hit
    title: Words = ""  # a boss's own name
    effects: Effects = ()
    turns: Count = 0
    spent: tuple[Ability, ...] = ()  # those that work only once
    gold: Count = 0  # stolen from you
    is_minion: bool = False  # summoned or split off, and so worth nothing
    intent: Intent | None = None  # during a fight
    number: Count = 0  # among those of its kind in the room
    style: Words = ""  # a boss's, of `STYLES`
    phase: Count = 0
    step: Count = 0  # through the phase's ploys
    summons: Count = 0
    is_met: bool = False  # and so has been sized to the party

    @property
    def species(self) -> Species:
        return SPECIES[self.kind]

    @property
    def name(self) -> str:
        return self.title or self.kind

    @property
    def label(self) -> str:
        """Its name, and its number if the room has others like it."""
        return f"{self.kind} {self.number}" if self.number else self.name

    @property
    def called(self) -> str:
        return self.label if self.title or self.number else f"the {self.kind}"

    @property
    def phases(self) -> tuple[Phase, ...]:
        """Only a boss has any."""
        if not self.title:
            return ()
        return STYLES[WYRM if self.kind == BLAZEFANG else self.style or LESSER_STYLES[0]].phases

    @property
    def armour(self) -> int:
        return raised(self.species.armour, total(self.effects, "armour_percent"))

    def can(self, ability: Ability) -> bool:
        return ability in self.species.abilities and ability not in self.spent


class Trade(StrEnum):
    ALCHEMIST = "alchemist"
    BLACKSMITH = "blacksmith"
    INNKEEPER = "innkeeper"
    JEWELER = "jeweler"
    SHOPKEEPER = "shopkeeper"
    PRIEST = "priest"
    WIZARD = "wizard"


class Npc(Struct, frozen=True, omit_defaults=True):
    trade: Trade
    stock: Items = ()
    recruits: tuple[Adventurer, ...] = ()  # never changed: one who is hired is copied
    day: int = -1  # of the stock


class Chest(StrEnum):
    LOCKED = "locked"
    SHUT = "shut"
    OPEN = "open"


class Room(Struct, omit_defaults=True):
    letter: Words
    name: Words
    at: Pos = (0, 0)
    doors: tuple[Way, ...] = ()
    locked: tuple[Way, ...] = ()
    stair: Words = ""
    monsters: list[Monster] = []
    items: Items = ()
    chest: Chest | None = None
    riches: Count = 0  # how many more things than usual the chest holds
    npcs: tuple[Npc, ...] = ()
    portal: Count | None = None  # the lair that it leads to
    seen: bool = False
    trap: Words = ""  # of `TRAPS`, until it is sprung or disarmed
    shrine: Words = ""  # of `SHRINES`, until it has granted a boon
    left_at: Count = 0  # the minute at which you last left its monsters alive

    def npc(self, trade: Trade) -> Npc | None:
        return next((npc for npc in self.npcs if npc.trade is trade), None)


class Area(StrEnum):
    TOWN = "town"
    DUNGEON = "dungeon"
    LAIR = "lair"


class Place(Struct, frozen=True):
    depth: Positive
    room: Count


class Tally(Struct):
    xp: Count = 0
    kills: Count = 0
    spells: Count = 0
    deaths: Count = 0
    trips: Count = 0
    loads: Count = 0
    deepest: Count = 0


class World(Struct):
    party: list[Adventurer]  # you first
    town: Room
    levels: list[list[Room]]  # those built so far
    to_build: list[Rng]  # a stream for each of the rest, so that play can't alter them
    rng: Rng
    area: Area = Area.TOWN
    place: Place = Place(1, 0)  # where you are in the dungeon, or left it
    lairs: list[Room] = []
    created: bool = False
    hardcore: bool = False
    minutes: Count = 0
    gold: Count = 0
    shards: Count = 0
    pack: Items = ()
    stash: Items = ()
    spells: tuple[str, ...] = ()
    quick: tuple[tuple[str, Positive] | None, ...] = (None,) * numbers.QUICK_CASTS
    order: tuple[int, ...] = ()  # of the ids in this fight
    target: int | None = None
    ready_at: dict[str, Count] = {}  # the minute at which each cooldown ends
    bestiary: dict[str, Count] = {}  # kills, of each kind that you have met
    tally: Tally = field(default_factory=Tally)
    last_id: Count = 0
    difficulty: Difficulty = Difficulty.NORMAL
    title: Words = ""
    goal: Words = ""
    outcome: Outcome | None = None
    fate: Words = ""
    format: int = FORMAT
    round: tuple[Beat, ...] = ()  # the latest in this room
    idle: Count = 0  # minutes since the last new room or fight
    legends: tuple[str, ...] = ()  # the named items that have turned up

    @property
    def you(self) -> Adventurer:
        return self.party[0]

    @property
    def living(self) -> list[Adventurer]:
        return [member for member in self.party if member.health]

    @property
    def monsters(self) -> list[Monster]:
        return self.room.monsters

    @property
    def rooms(self) -> list[Room]:
        """Those on your map."""
        return self.levels[self.place.depth - 1] if self.area is Area.DUNGEON else [self.room]

    @property
    def room(self) -> Room:
        if self.area is Area.TOWN:
            return self.town
        room = self.levels[self.place.depth - 1][self.place.room]
        return room if self.area is Area.DUNGEON else self.lairs[room.portal or 0]

    @property
    def depth(self) -> int:
        """That loot is made for: in town, the deepest that you have been."""
        return max(1, self.tally.deepest) if self.area is Area.TOWN else self.place.depth

    @property
    def where(self) -> str:
        return "in town" if self.area is Area.TOWN else f"on level {self.place.depth}"

    def wait_for(self, cooldown: str) -> int:
        return max(0, self.ready_at.get(cooldown, 0) - self.minutes)

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def adopt(self, item: Item) -> Item:
        return replace(item, id=self.new_id())

    def spawn(self, species: Species, title: str = "") -> Monster:
        might = numbers.MIGHT[self.difficulty]
        health, damage = species.health(might), species.damage(might)
        if species.name == BLAZEFANG:
            title = BLAZEFANG
        elif title:
            # Its kind counts for only a third, or one boss would be thrice as hard as the next.
            health = _evened(health, species.health_percent) * numbers.BOSS_HEALTH // 100
            damage = _evened(damage, species.damage_percent) * numbers.BOSS_DAMAGE // 100
        return Monster(self.new_id(), species.name, health, health, damage, title)

    def end(self, outcome: Outcome, fate: str) -> None:
        self.outcome, self.fate = outcome, f"{fate} {self.where}."


def _evened(amount: int, percent: int) -> int:
    return amount * (200 + percent) // (3 * percent)


def need_peace(world: World, verb: str) -> None:
    if world.monsters:
        sealed = " The lair is sealed until one of you is dead." if world.area is Area.LAIR else ""
        raise Refused(f"You can't {verb} in the middle of a fight.{sealed}")


class Scene(Protocol):
    """A fight, as both the world and a view can give it. Nothing in one is hidden."""

    @property
    def party(self) -> Sequence[Adventurer]: ...
    @property
    def monsters(self) -> Sequence[Monster]: ...
    @property
    def minutes(self) -> int: ...


class Turn:
    """One command being carried out."""

    def __init__(self, world: World) -> None:
        self.world, self.you, self.rng = world, world.you, world.rng
        self.events: list[Event] = []
        self.killer = ""  # of you
        self.report = Report()
        self.stances: dict[int, Stance] = {}  # by member of the party, for this round
        self.newcomers: set[int] = set()  # monsters whose intent you have yet to see
        self.wound_up: set[int] = set()  # monsters that have begun a big deed

    @property
    def is_over(self) -> bool:
        return bool(self.killer) or self.world.outcome is not None

    def tell(self, kind: str, text: str = "") -> None:
        self.events.append(Event(kind, text[:1].upper() + text[1:]))
