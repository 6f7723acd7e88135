"""What the player knows. Released replays must still open: give a new field a default."""

from copy import copy

from msgspec import Struct

from ..contract import Difficulty
from ..map.grid import UNKNOWN, Pos, tile
from .items import Item, Meta, Sequence
from .state import Pickup, Sewer, Slime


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

    @property
    def sequences(self) -> dict[Sequence, tuple[Item, ...]]:
        return dict(zip(Sequence, (self.health, self.attack, self.ability), strict=True))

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
    )
