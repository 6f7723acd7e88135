"""`d`: the view in words, for a screen reader."""

from collections.abc import Iterator

from ....rules.map.grid import UNKNOWN, WALL, Pos, bearing, crow_flight, orthogonals, tile
from ....rules.slime99 import View
from ....rules.slime99.building.layouts import LAYOUTS
from ....rules.slime99.ground import LORE
from ....rules.slime99.prophecy import struck_cells
from ....rules.text import listed
from ...screens.description import bearings
from . import notes

_ABOUT = {layout.name: layout.about for layout in LAYOUTS}
_MOST_OF_A_GROUND = 4


def describe(view: View) -> list[str]:
    name = view.sewer and f", the {view.sewer}"
    about = _ABOUT.get(view.sewer, "")
    metas = [f"{m}, {f'cooldown {m.cooldown}' if m.cooldown else 'ready'}" for m in view.metas]
    sides = zip(notes.WAYS.values(), orthogonals(view.at), strict=True)
    here = [note.name.lower() for note in notes.notes_at(view, view.at)]
    return [
        f"Floor {view.floor} of {view.floors}{name}, time {view.turn}. {about}",
        " ".join(f"{way.capitalize()}: {_beside_you(view, at)}." for way, at in sides),
        *([f"Under you: {'; '.join(here)}."] if here else []),
        *_slimes(view),
        *(
            f"{sequence.capitalize()}, from the top: {listed(map(str, items))}."
            for sequence, items in view.sequences.items()
        ),
        f"Meta-abilities: {'; '.join(metas) or 'none'}.",
        *_goods(view),
        *_grounds(view),
    ]


def _beside_you(view: View, at: Pos) -> str:
    if slime := view.slime_at(at):
        return slime.one
    if tile(view.map, at) in (WALL, UNKNOWN):
        return "wall"
    names = [note.name.lower() for note in notes.notes_at(view, at)]
    what = " in ".join(names) or ("the stair" if at == view.stair else "floor")
    return f"{what}, about to be struck" if at in struck_cells(view) else what


def _slimes(view: View) -> Iterator[str]:
    if not view.slimes:
        yield "You see no slime."
    for slime in sorted(view.known_slimes, key=lambda slime: crow_flight(slime.at, view.at)):
        note, where = notes.slime_note(view, slime), bearing(view.at, slime.at)
        yield f"{note.name}, {where}. {notes.plan_of(slime, view.at)} {note.words}"


def _goods(view: View) -> Iterator[str]:
    if view.stair:
        offer = f" It offers {listed(map(str, view.offer), 'or')}." if view.offer else ""
        yield f"The stair: {bearing(view.at, view.stair)}.{offer}"
    for locker in view.lockers:
        note = notes.locker_note(view, locker)
        yield f"{note.name}, {bearing(view.at, locker.at)}. {note.words}"
    pickups = sorted(view.pickups, key=lambda one: crow_flight(one.at, view.at))
    if pickups:
        yield f"Pickups: {'; '.join(f'{one.item}, {bearing(view.at, one.at)}' for one in pickups)}."


def _grounds(view: View) -> Iterator[str]:
    nearest_first = sorted(view.sight, key=lambda at: (crow_flight(at, view.at), at))
    for symbol in LORE:
        places = [at for at in nearest_first if view.ground_at(at) == symbol]
        name = notes.ground_note(symbol, with_way=True).name
        yield from bearings(name, view.at, places[:_MOST_OF_A_GROUND])
