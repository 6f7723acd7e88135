"""How the light, and the spells on you, bear on what you see and do."""

from ..text import listed
from .events import Deed
from .state import Act, Turn, World
from .story.air import FLIGHTS, FLOATING
from .story.rooms import BACK, DARKENED, DEN, LINKS, ROOMS, WAYS
from .story.things import MOVERS

_GLOOMY = [id for id, room in ROOMS.items() if room.gloom]
_DARK_FROM = {room: hold for hold, rooms in DARKENED.items() for room in rooms}
_ON_THE_GROUND = "sit dig kneel lie crawl hide".split()
# Every passage between two rooms, from each end: its start, way and end, and what would shut it.
_PASSAGES = [
    *((link.start, link.way, link.end, link.unless) for link in LINKS if not link.when),
    *((link.end, BACK[link.way], link.start, link.unless) for link in LINKS if not link.when),
]


def is_darkened(world: World, room: str = "") -> bool:
    """Whether the Warlock's dark has that room, or else this one."""
    room = room or world.room
    return room in _DARK_FROM and world.has(_DARK_FROM[room]) and not world.has(f"relit {room}")


def can_see(world: World) -> bool:
    has_a_lantern = world.places["adventurer"] == world.room
    return world.has("light") and (has_a_lantern or not is_darkened(world))


def found_by_feel(world: World) -> list[str]:
    """What has been put down here, or has had something put in it. The book glows, besides."""
    return [one for one in world.within(world.here) if _is_disturbed(world, one)]


def _is_disturbed(world: World, thing: str) -> bool:
    if MOVERS[thing].has("container") and any(
        _is_disturbed(world, one) for one in world.within(thing)
    ):
        return True
    return MOVERS[thing].has("portable") and world.has(f"moved {thing}")


def darkness(world: World) -> str:
    """What stands for the room when you can't see it."""
    if not world.has("light"):
        return (
            "It is pitch dark. The only thing that you can see is a faint glow, from the edges of "
            "your spell book."
        )
    swallowed = (
        "The Warlock's dark has this room. Your light has shrunk to a bead, and could do with "
        "encouragement. You can feel your way along the walls."
    )
    return " ".join([swallowed, *_claws(world)])


def remarks(world: World) -> list[str]:
    """Sentences that follow the room's description."""
    gloom = ROOMS[world.room].gloom
    is_gloomy = gloom and world.has(f"hold {1 + _GLOOMY.index(world.room) % 3}")
    words = [gloom] if is_gloomy else []
    if is_darkened(world):
        words.append("But for the Adventurer's lantern, it would be pitch dark.")
    if world.has("fly me"):
        words += [FLOATING.get(world.room, FLOATING[""]), *ways_by_air(world)]
    return [*words, *_claws(world)]


def _claws(world: World) -> list[str]:
    ways = [
        f"one room {WAYS[way]}"
        for start, way, end, unless in _PASSAGES
        if start == world.room and end in world.packs and not world.has(unless)
    ]
    return [f"Claws are clicking about, {listed(ways)}."] if ways else []


def by_air(world: World) -> dict[str, str]:
    """The room that lies each way that only a flyer can take."""
    if not world.has("fly me"):
        return {}
    over_rubble = {
        way: end
        for start, way, end, unless in _PASSAGES
        if start == world.room and unless.startswith("hold") and world.has(unless)
    }
    return over_rubble | {way: to.end for (room, way), to in FLIGHTS.items() if room == world.room}


def ways_by_air(world: World) -> list[str]:
    flights = [FLIGHTS.get((world.room, way)) for way in by_air(world)]
    words = [flight.seen for flight in flights if flight]
    if None in flights:
        words.append("There is room to fly over the rubble.")
    if world.room in DEN:
        words.append("The roof is too low here for flying to be any help.")
    return words


def before(turn: Turn, act: Act) -> None:
    """Any act of your own comes here first, and may be refused."""
    if turn.world.has("fly me") and act.verb in _ON_THE_GROUND:
        turn.think_twice("land", "You would have to land, and that would end the spell.")
        turn.world.clear("fly me")
        turn.say("(first landing)", Deed.NOTE)
