"""Everything that a save holds. Released saves must still open: give a new field a default."""

from msgspec import Struct

from ..contract import Difficulty, Event, Outcome
from ..map.grid import UNKNOWN, WALL, Pos, copy_seen, tile
from ..map.terrain import terrain_of
from ..prompts import Prompt
from ..rng import Rng
from ..text import with_article
from . import numbers
from .ground import Haunt, ground_at, haunt_of
from .items import REACTIONS, RIDDLES, Item, Kind, Meta, Part, Sequence

FORMAT = 2
STAIR = ">"
BUD = "bud"
MOST_HP = 99


class Slime(Struct):
    id: int
    kind: Kind
    at: Pos
    hp: int
    next: str = ""  # a way, BUD, or nothing. It keeps to this, wherever you or it may be by then
    stuck: int = 0  # turns that it has yet to lose in sludge, after the one that it shows
    # The rest is for the source.
    part: Part | None = None
    full: int = 0  # the health that it heals or grows back to
    last: int = 0  # the last blow that it took
    regrowth: tuple[Pos, int] | None = None  # where its twin grows back, and from which turn

    @property
    def name(self) -> str:
        return self.part or self.kind

    @property
    def one(self) -> str:
        return f"the source's {self.part}" if self.part else self.kind.one

    @property
    def letter(self) -> str:
        return (self.part or self.kind).letter

    @property
    def rule(self) -> str:
        return RIDDLES[self.part] if self.part else REACTIONS[self.kind]

    @property
    def is_rooted(self) -> bool:
        return self.kind is Kind.SOURCE and self.part is not Part.MAW


class Pickup(Struct, frozen=True):
    at: Pos
    item: Item
    lot: int = 0  # Unless it is 0, taking one spoils the others of its lot.


class Locker(Struct, frozen=True):
    """It opens once, and fills its sequence up to a mark. What doesn't fit is lost."""

    at: Pos
    sequence: Sequence
    items: tuple[Item, ...]

    @property
    def name(self) -> str:
        return with_article(f"{self.sequence} locker")

    def spares(self, held: tuple[Item, ...], depth: int) -> tuple[Item, ...]:
        """It throws out stale attacks, which could otherwise clog the sequence for good."""
        if self.sequence is not Sequence.ATTACK:
            return held
        return tuple(item for item in held if not item.is_stale(depth))

    def gives(self, held: tuple[Item, ...], depth: int) -> tuple[Item, ...]:
        return self.items[: max(0, numbers.REFILL[self.sequence] - len(self.spares(held, depth)))]


class Floor(Struct):
    rows: tuple[str, ...]
    start: Pos
    slimes: list[Slime] = []
    pickups: list[Pickup] = []
    known: list[str] = []
    ground: tuple[str, ...] = ()
    lockers: list[Locker] = []
    heart: Slime | None = None  # until it rises
    name: str = ""

    def __post_init__(self) -> None:
        self.known = self.known or [UNKNOWN * len(row) for row in self.rows]

    @property
    def haunt(self) -> Haunt:
        return haunt_of(self.rows, self.ground)

    def ground_at(self, at: Pos) -> str:
        return ground_at(self.ground, at)

    def slime_at(self, at: Pos) -> Slime | None:
        for slime in self.slimes:  # A generator would triple the cost of the most called search.
            if slime.at == at:
                return slime
        return None


class Sewer(Struct):
    floors: list[Floor]  # yours, and then those below it: there is no way back up
    at: Pos
    sequences: dict[Sequence, tuple[Item, ...]]  # each with its top first
    metas: tuple[Meta, ...]
    rng: Rng  # for teleports and shuffles
    to_gain: tuple[Meta, ...] = ()  # a stair offers the first few
    depth: int = 1
    turn: int = 0
    kills: int = 0
    last_id: int = 0
    difficulty: Difficulty = Difficulty.NORMAL
    title: str = ""
    goal: str = ""
    outcome: Outcome | None = None
    fate: str = ""
    format: int = FORMAT
    prompts: list[Prompt] = []  # that have yet to be given
    prompt: str = ""
    # If not, what you pass over is offered again, and always taking the first gains them in order.
    has_fresh_offers: bool = False

    @property
    def here(self) -> Floor:
        return self.floors[0]

    @property
    def sight(self) -> frozenset[Pos]:
        return terrain_of(self.here.rows).sight(self.at, numbers.SIGHT)

    @property
    def offer(self) -> tuple[Meta, ...]:
        return self.to_gain[: numbers.OFFER] if len(self.floors) > 1 else ()

    def look_around(self) -> None:
        copy_seen(self.here.known, self.here.rows, self.sight)

    def is_free(self, at: Pos) -> bool:
        floor = self.floors[0]
        return at != self.at and tile(floor.rows, at) != WALL and not floor.slime_at(at)

    def suits_a_slime(self, at: Pos) -> bool:
        """Whether one would go there by choice."""
        floor = self.floors[0]
        return at != self.at and at in floor.haunt.open and not floor.slime_at(at)

    def add_slime(self, kind: Kind, at: Pos, hp: int, part: Part | None = None) -> None:
        self.last_id += 1
        slime = Slime(self.last_id, kind, at, hp, part=part, full=hp if part else 0)
        self.here.slimes.append(slime)

    def end(self, outcome: Outcome, fate: str) -> None:
        self.outcome, self.fate = outcome, f"{fate} on floor {self.depth}."


class Turn:
    """One command being carried out.

    Slimes are shoved and split only within what you saw as it began. That is what lets a precog
    foresee it exactly.
    """

    def __init__(self, sewer: Sewer, seen: frozenset[Pos] | None = None) -> None:
        self.sewer, self._start, self._seen = sewer, sewer.at, seen
        self.events: list[Event] = []

    @property
    def seen(self) -> frozenset[Pos]:
        if self._seen is None:  # Most turns never ask.
            self._seen = terrain_of(self.sewer.here.rows).sight(self._start, numbers.SIGHT)
        return self._seen

    def tell(self, kind: str, text: str) -> None:
        self.events.append(Event(kind, text))

    def has_room(self, at: Pos) -> bool:
        return self.sewer.is_free(at) and at in self.seen
