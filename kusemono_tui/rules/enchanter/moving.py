"""Going from room to room."""

from ..text import listed
from .ambience import by_air, is_darkened, ways_by_air
from .events import Deed
from .looking import arrive, describe
from .puzzles import GATES
from .puzzles.flight import land
from .scope import exits, route
from .state import Act, Failure, Turn, World
from .story.air import FLIGHTS, FLYPASTS, HEIGHTS, LAPS
from .story.rooms import DEN, ROOMS, WAYS
from .story.things import THINGS
from .wording import worded


def go(turn: Turn, way: str, quietly: bool = False) -> None:
    world = turn.world
    if not world.has("light"):
        raise Failure(
            "You take one step in the dark, and meet the wall with your face. You need a light."
        )
    gate, ways = GATES.get((world.room, way)), exits(world, world.room)
    if gate is not None and not gate(turn):
        return
    if way not in ways and world.has("fly me") and _fly(turn, way):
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
    turn.is_passing = quietly
    arrive(turn, ways[way], quietly)


def _fly(turn: Turn, way: str) -> bool:
    """Say whether that way leads anywhere for someone in the air."""
    world = turn.world
    if room := by_air(world).get(way):
        flight = FLIGHTS.get((world.room, way))
        turn.say(flight.going if flight else "You post yourself through the gap over the rubble.")
        world.flags["moved on"] = world.turns + 1
        arrive(turn, room)
    elif way == "u":
        turn.say(HEIGHTS.get(world.room, HEIGHTS[""]))
    elif way == "d":
        land(turn, Act("land"))
    return bool(room) or way in ("u", "d")


def fly(turn: Turn, act: Act) -> None:
    world = turn.world
    if not world.has("fly me"):
        raise Failure(
            "You flap. You will stay on the ground until you cast HOVIK."
            if "fly" in world.known
            else "You flap. It would take a spell, and you don't know one."
        )
    if act.way:
        go(turn, act.way)
    elif not act.thing:
        turn.say(" ".join([LAPS.get(world.room, LAPS[""]), *ways_by_air(world)]))
    elif act.thing == "chasm":
        across = "w" if world.came_from == "fork" else "e"
        go(turn, across if act.said.endswith(("over", "across")) else "s")
    elif not go_by(turn, act):
        turn.say(worded(FLYPASTS.get(THINGS[act.thing].name, FLYPASTS[""]), act.thing))


def go_back(turn: Turn, act: Act) -> None:
    world = turn.world
    ways = exits(world, world.room) | by_air(world)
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
        is_far = any(map(THINGS[act.thing].has, ("absent", "distant")))
        raise Failure(
            "You can't get there from here." if is_far else "You are as near as you need be."
        )


def next_step(world: World, goal: str) -> str:
    """Towards a room that you have seen, by others that you have, and round the worst."""
    if world.room == "stair" and world.landing:
        return "d" if world.landing > 0 else "u"
    known = frozenset(world.visited) - {"cell", "tower"}
    for through in (known - {*DEN, "lawn"}, known):
        if ways := route(world, world.room, goal, through):
            return ways[0]
    raise Failure(f"You don't know a way from here to the {ROOMS[goal].name.removeprefix('The ')}.")


def _passed(world: World, room: str) -> str:
    return f"{ROOMS[room].name} by feel" if is_darkened(world, room) else ROOMS[room].name


def end_journey(turn: Turn, passed: list[str]) -> None:
    turn.is_passing = False
    if names := dict.fromkeys(_passed(turn.world, room) for room in passed[:-1]):
        turn.say(
            f"(by way of {listed(names)})",
            Deed.NOTE,
        )
    describe(turn)
