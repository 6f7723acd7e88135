"""PLACES and OBJECTS."""

from ...text import listed
from ..events import Deed
from ..knowledge.plans import sheet_of
from ..knowledge.sightings import MISSING, take_note
from ..state import Act, Failure, Turn, World
from ..story.atlas import SHEET_WORDS
from ..story.rooms import ROOMS, WAYS
from ..story.things import THINGS, WORN, YOU
from .mapping import untried_ways


def places(turn: Turn, act: Act) -> None:
    world = turn.world
    if not world.has("light"):
        raise Failure("So far you have been here, wherever it is.")
    turn.say("You have been to:")
    for title in SHEET_WORDS:
        if names := sorted(ROOMS[one].name for one in world.visited if sheet_of(one) == title):
            turn.say(f"{title}: {', '.join(names)}", Deed.LISTED)
    untried = {room: ways for room in world.visited if (ways := untried_ways(world, room))}
    if untried:
        turn.say("You haven't yet been:")
    for room, ways in untried.items():
        name = ROOMS[room].name.removeprefix("The ")
        turn.say(f"{listed((WAYS[way] for way in ways), 'or')} from the {name}", Deed.LISTED)


def _is_outfit(world: World, thing: str) -> bool:
    """What you came in goes without saying, while you have it on."""
    return THINGS[thing].place == world.places[thing] == WORN


def objects(turn: Turn, act: Act) -> None:
    world = turn.world
    take_note(world)
    turn.say("When you last saw them:")
    headings = {YOU: "With you", **{id: ROOMS[id].name for id in world.visited}, MISSING: "Missing"}
    sightings = {one: at for one, at in world.sightings.items() if not _is_outfit(world, one)}
    for place, heading in headings.items():
        if things := [THINGS[one].name for one, at in sightings.items() if at == place]:
            turn.say(f"{heading}: {', '.join(things)}", Deed.LISTED)
