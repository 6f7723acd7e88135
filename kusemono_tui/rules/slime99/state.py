"""Everything that a save holds. Released saves must still open: give a new field a default."""

from msgspec import Struct

from ..contract import Difficulty, Event, Outcome
from ..map.grid import UNKNOWN, Pos, copy_seen
from ..map.terrain import terrain_of
from ..rng import Rng
from . import numbers
from .items import Item, Kind, Meta, Sequence

FORMAT = 1
STAIR = ">"
BUD = "bud"
MOST_HP = 99


class Slime(Struct):
    id: int
    kind: Kind
    at: Pos
    hp: int
    next: str = ""  # a way, BUD, or nothing. It keeps to this, wherever you or it may be by then


class Pickup(Struct, frozen=True):
    at: Pos
    item: Item


class Floor(Struct):
    rows: tuple[str, ...]
    start: Pos
    slimes: list[Slime] = []
    pickups: list[Pickup] = []
    known: list[str] = []

    def __post_init__(self) -> None:
        self.known = self.known or [UNKNOWN * len(row) for row in self.rows]

    def slime_at(self, at: Pos) -> Slime | None:
        return next((slime for slime in self.slimes if slime.at == at), None)


class Sewer(Struct):
    floors: list[Floor]  # yours, and then those below it: there is no way back up
    at: Pos
    sequences: dict[Sequence, tuple[Item, ...]]  # each with its top first
    metas: tuple[Meta, ...]
    rng: Rng  # for teleports, shuffles and what the source buds
    to_gain: tuple[Meta, ...] = ()  # one at the end of each floor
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

    @property
    def here(self) -> Floor:
        return self.floors[0]

    @property
    def sight(self) -> frozenset[Pos]:
        return terrain_of(self.here.rows).sight(self.at, numbers.SIGHT)

    def look_around(self) -> None:
        copy_seen(self.here.known, self.here.rows, self.sight)

    def is_free(self, at: Pos) -> bool:
        floor = self.here
        return at in terrain_of(floor.rows).open and at != self.at and not floor.slime_at(at)

    def add_slime(self, kind: Kind, at: Pos, hp: int) -> None:
        self.last_id += 1
        self.here.slimes.append(Slime(self.last_id, kind, at, hp))

    def end(self, outcome: Outcome, fate: str) -> None:
        self.outcome, self.fate = outcome, f"{fate} on floor {self.depth}."


class Turn:
    """One command being carried out.

    Slimes are pushed, pulled and split only within what you saw as it began. That is what lets a
    precog foresee it exactly.
    """

    def __init__(self, sewer: Sewer) -> None:
        self.sewer, self.seen = sewer, sewer.sight
        self.events: list[Event] = []

    def tell(self, kind: str, text: str) -> None:
        self.events.append(Event(kind, text))

    def has_room(self, at: Pos) -> bool:
        return at in self.seen and self.sewer.is_free(at)
