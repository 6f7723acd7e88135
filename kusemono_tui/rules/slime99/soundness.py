"""Whether a stored state or view could have come from play. The game trusts it from then on."""

from collections.abc import Iterable, Mapping

from ..formats.pictures import MAX_FLOORS
from ..formats.stored import are_maps_alike
from ..map.grid import WALL, Pos, Rows, tile
from . import numbers
from .commands import Way
from .ground import PLAIN, SYMBOLS
from .items import METAS, Effect, Item, Kind, Meta, Operation, Sequence
from .state import BUD, MOST_HP, Floor, Locker, Sewer, Slime
from .view import View

_KNOWN_METAS = {(meta.operation, meta.sequence) for meta in METAS}


def flaw_in(sewer: Sewer) -> str | None:
    floors = sewer.floors
    if not (floors and 0 < sewer.depth <= MAX_FLOORS + 1 - len(floors) and sewer.turn >= 0):
        return "its floors or turns are misnumbered"
    for floor in floors:
        if not (are_maps_alike(floor.rows, floor.known) and _fits(floor.ground, floor.rows)):
            return "a map is torn"
        you = sewer.at if floor is sewer.here else floor.start
        if not _is_well_placed(floor.rows, you, floor.slimes, floor):
            return "something is off its map"
    words = [sewer.prompt, *(one.text for one in sewer.prompts), *(one.name for one in floors)]
    if not "".join(words).isprintable():
        return "its words can't be shown"
    if not _is_in_order(sewer.sequences, sewer.metas + sewer.to_gain):
        return "a sequence is out of order"
    return None


def is_sound(view: View) -> bool:
    return (
        _fits(view.ground, view.map)
        and _is_well_placed(view.map, view.at, (*view.slimes, *view.parts), view)
        and _is_in_order(view.sequences, view.metas + view.offer)
        and 1 <= view.floor <= view.floors <= MAX_FLOORS
        and (view.title + view.goal + view.fate + view.sewer + view.prompt).isprintable()
    )


def _fits(ground: Rows, rows: Rows) -> bool:
    is_alike = not ground or list(map(len, ground)) == list(map(len, rows))
    return is_alike and set("".join(ground)) <= set(SYMBOLS + PLAIN)


def _is_well_placed(rows: Rows, you: Pos, slimes: Iterable[Slime], floor: Floor | View) -> bool:
    slimes = [*slimes, *filter(None, [floor.heart])]
    places = [you, *(slime.at for slime in slimes), *(one.at for one in floor.pickups)]
    places += [one.at for one in floor.lockers]
    places += [slime.regrowth[0] for slime in slimes if slime.regrowth]
    return (
        all(tile(rows, at) != WALL for at in places)
        and all(map(_is_alive, slimes))
        and all(_is_usable(pickup.item) for pickup in floor.pickups)
        and all(map(_is_stocked, floor.lockers))
    )


def _is_alive(slime: Slime) -> bool:
    if slime.part and not (slime.kind is Kind.SOURCE and 0 < slime.full <= MOST_HP):
        return False
    return (
        0 < slime.hp <= MOST_HP
        and slime.next in ("", BUD, *Way)
        and 0 <= slime.last <= MOST_HP
        and 0 <= slime.stuck <= MOST_HP
        and not (slime.regrowth and not slime.part)
    )


def _is_stocked(locker: Locker) -> bool:
    return all(_is_usable(item) and item.sequence is locker.sequence for item in locker.items)


def _is_usable(item: Item) -> bool:
    return 0 <= item.n <= MOST_HP and item.effect is not Effect.DEATH


def _is_in_order(sequences: Mapping[Sequence, tuple[Item, ...]], metas: tuple[Meta, ...]) -> bool:
    if len(sequences) < len(Sequence) or sequences[Sequence.HEALTH][-1:] != (Item(Effect.DEATH),):
        return False
    names: list[tuple[Operation, Sequence]] = [(meta.operation, meta.sequence) for meta in metas]
    return len(_KNOWN_METAS.intersection(names)) == len(names) and all(
        len(items) <= numbers.CAP[sequence]
        and all(item.sequence is sequence for item in items)
        and all(map(_is_usable, items[: -1 if sequence is Sequence.HEALTH else None]))
        for sequence, items in sequences.items()
    )
