"""Everything that a save holds. Released saves must still open: give a new field a default."""

from enum import StrEnum

from msgspec import Struct, field
from msgspec.structs import replace

from ..contract import Difficulty, Event, Outcome
from ..formats.stored import Count, Positive, Words
from ..map.grid import Direction, Pos, step
from ..rng import Rng
from . import numbers
from .amounts import raised
from .party import Adventurer
from .tables.abilities import Ability
from .tables.bestiary import BLAZEFANG, SPECIES, Species
from .tables.effects import Effects, total
from .tables.items import Item, Items

FORMAT = 1
UP, DOWN = "<", ">"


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

    @property
    def species(self) -> Species:
        return SPECIES[self.kind]

    @property
    def name(self) -> str:
        return self.title or self.kind

    @property
    def called(self) -> str:
        return self.title or f"the {self.kind}"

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

    @property
    def you(self) -> Adventurer:
        return self.party[0]

    @property
    def living(self) -> list[Adventurer]:
        return [member for member in self.party if member.health]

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
        health = damage = numbers.MIGHT[self.difficulty]
        title = BLAZEFANG if species.name == BLAZEFANG else title
        if title:
            health, damage = (
                health * numbers.BOSS_HEALTH // 100,
                damage * numbers.BOSS_DAMAGE // 100,
            )
        health = species.health(health)
        return Monster(self.new_id(), species.name, health, health, species.damage(damage), title)

    def end(self, outcome: Outcome, fate: str) -> None:
        self.outcome, self.fate = outcome, f"{fate} {self.where}."


class Turn:
    """One command being carried out."""

    def __init__(self, world: World) -> None:
        self.world, self.you, self.rng = world, world.you, world.rng
        self.events: list[Event] = []
        self.killer = ""  # of you

    @property
    def is_over(self) -> bool:
        return bool(self.killer) or self.world.outcome is not None

    def tell(self, kind: str, text: str = "") -> None:
        self.events.append(Event(kind, text[:1].upper() + text[1:]))
