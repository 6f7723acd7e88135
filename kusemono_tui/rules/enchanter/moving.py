"""Going from room to room."""

from ..text import listed
from .events import Deed
from .looking import arrive, describe
from .puzzles import GATES
from .puzzles.prowlers import is_prowled
from .scope import exits, route
from .state import Act, Failure, Turn, World
from .story.rooms import DEN, ROOMS, WAYS
from .story.things import THINGS


def go(turn: Turn, way: str, quietly: bool = False) -> None:
    world = turn.world
    if not world.has("light"):
        raise Failure(
            "You take one step in the dark, and meet the wall with your face. You need a light."
        )
    gate, ways = GATES.get((world.room, way)), exits(world, world.room)
    if gate is not None and not gate(turn):
        return
    if way in exits(world, world.room, choked=True):
        raise Failure("Rubble has choked that way. There will be another way round.")
    if way not in ways:
        others = (
            f" The ways out are {listed(WAYS[one] for one in ways)}."
            if len(ways) > 1
            else f" The only way out is {listed(WAYS[one] for one in ways)}."
        )
        raise Failure(
            f"You can't go {WAYS[way]}.{others if ways else ' There is no way out at all.'}"
        )
    world.flags["moved on"] = world.turns + 1
    arrive(turn, ways[way], quietly)


def go_back(turn: Turn, act: Act) -> None:
    world = turn.world
    ways = exits(world, world.room)
    back = [way for way, room in ways.items() if room == world.came_from != world.room]
    if act.verb == "leave" and len(ways) == 1:
        back = list(ways)
    if not back:
        raise Failure("You will have to say which way." if ways else "There is no way out.")
    go(turn, back[0])


def go_in(turn: Turn, act: Act) -> None:
    world = turn.world
    ways = {thing.way for thing in ROOMS[world.room].scenery if thing.way}
    ways |= {THINGS[one].way for one in world.within(world.here) if THINGS[one].way}
    if len(ways) != 1:
        raise Failure("You will have to say which way.")
    go(turn, ways.pop())


def go_by(turn: Turn, act: Act) -> bool:
    """Say whether the thing is a way to somewhere."""
    way = THINGS[act.thing].way
    if THINGS[act.thing].name == "stone bridge" and turn.world.came_from == "fork":
        way = "w"
    if way:
        go(turn, way)
    return bool(way)


def approach(turn: Turn, act: Act) -> None:
    if not go_by(turn, act):
        raise Failure("You are as near as you need be.")


def next_step(world: World, goal: str) -> str:
    """Towards a room that you have seen, by others that you have, and round the prowlers."""
    if world.room == "stair" and world.landing:
        return "d" if world.landing > 0 else "u"
    known = frozenset(world.visited) - {"cell", "tower"}
    quiet = frozenset(room for room in known if not is_prowled(world, room) and room != "lawn")
    for through in (quiet, known - {*DEN, "lawn"}, known):
        if ways := route(world, world.room, goal, through):
            return ways[0]
    raise Failure(f"You don't know a way from here to the {ROOMS[goal].name.removeprefix('The ')}.")


def end_journey(turn: Turn, passed: list[str]) -> None:
    if passed[:-1]:
        turn.say(
            f"(by way of {listed(dict.fromkeys(ROOMS[room].name for room in passed[:-1]))})",
            Deed.NOTE,
        )
    describe(turn)
