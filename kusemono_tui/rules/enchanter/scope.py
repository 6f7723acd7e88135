"""What you can see, and where you can go."""

from .ambience import can_see, found_by_feel
from .state import Failure, Spot, World
from .story.details import DETAILS_OF
from .story.rooms import BACK, BENDS, LINKS, ROOMS, SHORE, WAYS
from .story.things import EVERYWHERE, MOVERS, PARTS, RESTING, THINGS, WORN, YOU
from .wording import worded

_IN_THE_DARK = ("me", "robe", "dark", "glow", "floor", "walls", "air", "room")
_LINKS_OF = {room: [link for link in LINKS if room in (link.start, link.end)] for room in ROOMS}


def is_open(world: World, thing: str) -> bool:
    return THINGS[thing].has("shut") == world.has(f"swung {thing}")


def set_open(world: World, thing: str, wanted: bool) -> None:
    world.flags[f"swung {thing}"] = int(THINGS[thing].has("shut") == wanted)


def contents(world: World, place: str) -> list[str]:
    """With whatever is in plain view inside them."""
    found = []
    for thing in world.within(place):
        found.append(thing)
        if MOVERS[thing].has("container") and is_open(world, thing):
            found += contents(world, thing)
    return found


def in_view(world: World) -> list[str]:
    carried = contents(world, YOU) + world.within(WORN)
    if not can_see(world):
        hunters = ["prowlers"] if world.has("stalked") else []
        drop = ["chasm"] if world.room == "bridge" else []  # you can tell where it is
        felt = found_by_feel(world)
        felt += [one for box in felt if is_open(world, box) for one in contents(world, box)]
        return [*carried, *felt, *drop, *hunters, *_IN_THE_DARK]
    things = carried + contents(world, world.here)
    things += [part for part, whole in PARTS.items() if whole in things]
    fixtures = {
        "sea": world.room in SHORE,
        "stairs": world.room == "stair",
        "prowlers": world.has("stalked"),
    }
    things += [thing for thing, is_here in fixtures.items() if is_here]
    if world.has("knot") and "rope" in things:
        things.remove("rope")
    scenery = (f"{world.room} {n}" for n in range(len(ROOMS[world.room].scenery)))
    return [*things, *(one for one in scenery if is_there(world, one)), *EVERYWHERE]


def details_in_view(world: World, seen: list[str]) -> list[str]:
    """The parts and particulars of what is `seen`, which can be named but are never listed."""
    wholes = [*seen, world.room] if can_see(world) else seen
    return [one for whole in wholes for one in DETAILS_OF.get(whole, ()) if is_there(world, one)]


def nameable(world: World) -> list[str]:
    seen = in_view(world)
    return [*seen, *details_in_view(world, seen)]


def spot_of(world: World, id: str) -> Spot | None:
    """What it is on, in or under, short of being in a container."""
    spot = world.spots.get(id)
    if id in RESTING and not world.has(f"moved {id}"):
        spot = Spot(*RESTING[id])
    return spot if spot and is_there(world, spot.of) else None


def is_there(world: World, id: str) -> bool:
    thing = THINGS[id]
    return (not thing.when or world.is_so(thing.when)) and not world.is_so(thing.unless)


def check_present(id: str) -> None:
    """What is only spoken of can be named and examined, but not addressed or aimed at."""
    if THINGS[id].has("absent"):
        raise Failure(worded("{It} [isn't|aren't] here.", id))


def people(world: World) -> list[str]:
    return [one for one in in_view(world) if THINGS[one].has("person") or THINGS[one].has("animal")]


def exits(world: World, room: str, choked: bool = False) -> dict[str, str]:
    """The room that lies each way; or else the ways that the Warlock's hold has closed."""
    found = {}
    for link in _LINKS_OF.get(room, ()):
        is_shut = world.has(link.unless)
        is_wanted = is_shut and link.unless.startswith("hold") if choked else not is_shut
        if is_wanted and (not link.when or world.has(link.when)):
            if link.start == room:
                found[link.way] = link.end
            else:
                found[BENDS.get((room, link.start), BACK[link.way])] = link.start
    for passage in () if choked else world.maze.passages:
        if room in (passage.start, passage.end):
            found |= (
                {passage.way: passage.end}
                if room == passage.start
                else {passage.back: passage.start}
            )
    if room == "stair" and not choked:
        found = {**(found if world.landing == 0 else {}), "u": room, "d": room}
    return {way: found[way] for way in WAYS if way in found}


def route(world: World, start: str, goal: str, through: frozenset[str]) -> list[str] | None:
    """The ways to take, by those rooms only."""
    routes: dict[str, list[str]] = {start: []}
    queue = [start]
    for room in queue:
        for way, beyond in exits(world, room).items():
            if beyond not in routes and (beyond in through or beyond == goal):
                routes[beyond] = [*routes[room], way]
                queue.append(beyond)
    return routes.get(goal)
