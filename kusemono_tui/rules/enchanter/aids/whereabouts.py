"""PLACES and OBJECTS."""

from ...text import listed
from ..events import Deed
from ..knowledge.sightings import MISSING, take_note
from ..state import Act, Failure, Turn
from ..story.rooms import ROOMS, WAYS
from ..story.things import THINGS, YOU
from .mapping import untried_ways


def places(turn: Turn, act: Act) -> None:
    world = turn.world
    if not world.has("light"):
        raise Failure("So far you have been here, wherever it is.")
    turn.say(f"You have been to: {listed(ROOMS[room].name for room in world.visited)}.")
    untried = {room: ways for room in world.visited if (ways := untried_ways(world, room))}
    if untried:
        turn.say("You haven't yet been:")
    for room, ways in untried.items():
        name = ROOMS[room].name.removeprefix("The ")
        turn.say(f"{listed((WAYS[way] for way in ways), 'or')} from the {name}", Deed.LISTED)


def objects(turn: Turn, act: Act) -> None:
    world = turn.world
    take_note(world)
    turn.say("When you last saw them:")
    headings = {YOU: "With you", **{id: ROOMS[id].name for id in world.visited}, MISSING: "Missing"}
    for place, heading in headings.items():
        if things := [THINGS[one].name for one, at in world.sightings.items() if at == place]:
            turn.say(f"{heading}: {', '.join(things)}", Deed.LISTED)
