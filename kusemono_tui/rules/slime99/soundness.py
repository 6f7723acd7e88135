"""Whether a stored state or view could have come from play. The game trusts it from then on."""

from collections.abc import Iterable, Mapping

from ..formats.pictures import MAX_FLOORS
from ..formats.stored import are_maps_alike
from ..map.grid import WALL, Pos, Rows, tile
from . import numbers
from .commands import Way
from .items import Effect, Item, Meta, Operation, Sequence
from .state import BUD, MOST_HP, Pickup, Sewer, Slime
from .view import View


def flaw_in(sewer: Sewer) -> str | None:
    floors = sewer.floors
    if not (floors and 0 < sewer.depth <= MAX_FLOORS + 1 - len(floors) and sewer.turn >= 0):
        return "its floors or turns are misnumbered"
    for floor in floors:
        if not are_maps_alike(floor.rows, floor.known):
            return "a map is torn"
        you = sewer.at if floor is sewer.here else floor.start
        if not _is_well_placed(floor.rows, you, floor.slimes, floor.pickups):
            return "something is off its map"
    return None if _is_in_order(sewer.sequences, sewer.metas) else "a sequence is out of order"


def is_sound(view: View) -> bool:
    return (
        _is_well_placed(view.map, view.at, view.slimes, view.pickups)
        and _is_in_order(view.sequences, view.metas)
        and 1 <= view.floor <= view.floors <= MAX_FLOORS
        and (view.title + view.goal + view.fate).isprintable()
    )


def _is_well_placed(
    rows: Rows, you: Pos, slimes: Iterable[Slime], pickups: Iterable[Pickup]
) -> bool:
    places = [you, *(thing.at for thing in slimes), *(thing.at for thing in pickups)]
    return (
        all(tile(rows, at) != WALL for at in places)
        and all(0 < slime.hp <= MOST_HP and slime.next in ("", BUD, *Way) for slime in slimes)
        and all(_is_usable(pickup.item) for pickup in pickups)
    )


def _is_usable(item: Item) -> bool:
    return 0 <= item.n <= MOST_HP and item.effect is not Effect.DEATH


def _is_in_order(sequences: Mapping[Sequence, tuple[Item, ...]], metas: tuple[Meta, ...]) -> bool:
    if len(sequences) < len(Sequence) or sequences[Sequence.HEALTH][-1:] != (Item(Effect.DEATH),):
        return False
    return len(metas) <= len(Operation) * len(Sequence) and all(
        len(items) <= numbers.CAP[sequence]
        and all(item.sequence is sequence for item in items)
        and all(map(_is_usable, items[: -1 if sequence is Sequence.HEALTH else None]))
        for sequence, items in sequences.items()
    )
