"""What the player knows. Released replays must still open: give a new field a default."""

from copy import copy

from msgspec import Struct

from ..contract import Difficulty
from ..map.grid import UNKNOWN, Pos, tile
from .ground import ground_at, known_ground
from .items import Item, Meta, Sequence
from .state import STAIR, Locker, Pickup, Sewer, Slime


class View(Struct, frozen=True):
    floor: int
    floors: int
    difficulty: Difficulty
    turn: int
    at: Pos
    health: tuple[Item, ...]
    attack: tuple[Item, ...]
    ability: tuple[Item, ...]
    metas: tuple[Meta, ...]
    slimes: tuple[Slime, ...]
    pickups: tuple[Pickup, ...]
    map: tuple[str, ...]
    sight: frozenset[Pos]
    kills: int
    title: str
    goal: str
    fate: str
    ground: tuple[str, ...] = ()  # rows like the map's, or none on a floor that has only floor
    lockers: tuple[Locker, ...] = ()
    offer: tuple[Meta, ...] = ()  # at this floor's stair
    parts: tuple[Slime, ...] = ()  # of the source, which you sense wherever they are on your floor
    heart: Slime | None = None  # until it rises
    sewer: str = ""  # the name of this floor's kind
    last_id: int = 0  # A new slime's id decides when it rests.
    prompt: str = ""

    @property
    def sequences(self) -> dict[Sequence, tuple[Item, ...]]:
        return dict(zip(Sequence, (self.health, self.attack, self.ability), strict=True))

    @property
    def known_slimes(self) -> tuple[Slime, ...]:
        """Those in sight and the parts that you only sense, in the order in which they strike."""
        unseen = (part for part in self.parts if part.at not in self.sight)
        return tuple(sorted((*self.slimes, *unseen), key=lambda slime: slime.id))

    @property
    def stair(self) -> Pos | None:
        return next(((row.index(STAIR), y) for y, row in enumerate(self.map) if STAIR in row), None)

    def has_goods_at(self, at: Pos) -> bool:
        return bool(self.pickup_at(at) or self.locker_at(at))

    def ground_at(self, at: Pos) -> str:
        return ground_at(self.ground, at)

    def pickup_at(self, at: Pos) -> Pickup | None:
        return next((pickup for pickup in self.pickups if pickup.at == at), None)

    def locker_at(self, at: Pos) -> Locker | None:
        return next((locker for locker in self.lockers if locker.at == at), None)

    def refill_from(self, locker: Locker) -> tuple[Item, ...]:
        return locker.gives(self.sequences[locker.sequence], self.floor)

    def slime_at(self, at: Pos) -> Slime | None:
        return next((slime for slime in self.slimes if slime.at == at), None)


def view_of(sewer: Sewer) -> View:
    floor, seen = sewer.here, sewer.sight
    return View(
        floor=sewer.depth,
        floors=sewer.depth + len(sewer.floors) - 1,
        difficulty=sewer.difficulty,
        turn=sewer.turn,
        at=sewer.at,
        health=sewer.sequences[Sequence.HEALTH],
        attack=sewer.sequences[Sequence.ATTACK],
        ability=sewer.sequences[Sequence.ABILITY],
        metas=sewer.metas,
        slimes=tuple(copy(slime) for slime in floor.slimes if slime.at in seen),
        pickups=tuple(one for one in floor.pickups if tile(floor.known, one.at) != UNKNOWN),
        map=tuple(floor.known),
        sight=seen,
        kills=sewer.kills,
        title=sewer.title,
        goal=sewer.goal,
        fate=sewer.fate,
        ground=tuple(map(known_ground, floor.ground, floor.known)),
        lockers=tuple(one for one in floor.lockers if tile(floor.known, one.at) != UNKNOWN),
        offer=sewer.offer,
        parts=tuple(copy(slime) for slime in floor.slimes if slime.part),
        heart=copy(floor.heart),
        sewer=floor.name,
        last_id=sewer.last_id,
        prompt=sewer.prompt,
    )
