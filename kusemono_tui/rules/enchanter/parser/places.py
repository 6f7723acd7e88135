"""Which room some words mean."""

from ...text import listed, quoted
from ..scope import route
from ..state import World
from ..story.depths import COLOURS
from ..story.rooms import ROOMS
from ..story.things import MOVERS, SCENERY, SPELL_ON
from .matching import named
from .mistakes import Mismatch, Unclear
from .words import Words, names_of, words_in

_SPELT = {"gray": "grey", "purple": "violet"}


def rooms_begun_by(world: World, word: str) -> list[str]:
    """The map has space for only the start of a name."""
    names = {id: words_in(ROOMS[id].name) for id in world.visited if id != "cell" and len(word) > 2}
    return [id for id, name in names.items() if any(one.startswith(word) for one in name)]


def place(world: World, words: Words) -> str:
    """A room that you have seen, or the one where a thing is that you have."""
    said = {_SPELT.get(word, word) for word in words}
    rooms = [id for id in world.visited if said <= set(words_in(ROOMS[id].name)) and id != "cell"]
    rooms = [id for id in rooms if id in words] or rooms
    if not (rooms or named(world, words)):
        rooms = rooms_begun_by(world, "".join(words))
    if len(rooms) > 1:
        raise Unclear(
            f"Which do you mean, {listed((ROOMS[id].name for id in rooms), 'or')}?", words
        )
    homes = {
        id: world.holder(id) for id in MOVERS if id not in SPELL_ON or world.has(f"moved {id}")
    }
    homes |= {id: id.rpartition(" ")[0] for id in SCENERY}
    is_to_hand = any(words[-1] in names_of(id)[0] for id in named(world, words))
    elsewhere = set() if is_to_hand else set(world.visited) - {world.room}
    rooms += [
        home
        for id, home in homes.items()
        if home in elsewhere and said <= names_of(id)[1] and words[-1] in names_of(id)[0]
    ]
    if not rooms and (mapped := _on_the_map(world, said)):
        return mapped
    if not rooms:
        raise Mismatch(f"You haven't been to any {quoted(' '.join(words))}.")
    return rooms[0]


def _on_the_map(world: World, said: set[str]) -> str:
    """The maze's map names rooms that you haven't been to, and may show the way."""
    room = next((id for id in COLOURS if said - {"room"} == {id}), "")
    if not (room and world.holds("map")):
        return ""
    if route(world, world.room, room, frozenset(world.visited)) is None:
        raise Mismatch(f"The {ROOMS[room].name} is on the map, but you know no way to it.")
    return room


def colour(world: World, words: Words) -> str:
    said = [
        _SPELT.get(word, word)
        for word in words
        if word not in ("room", "rooms", "with", "pencil", "on", "map")
    ]
    if said in (["here"], ["this"]) and world.room in COLOURS:
        return world.room
    if len(said) != 1 or said[0] not in COLOURS:
        raise Mismatch(f"There is no room on any map called {quoted(' '.join(words))}.")
    return said[0]
