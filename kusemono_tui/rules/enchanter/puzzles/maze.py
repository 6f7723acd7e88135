"""The malleable maze: its map, its pencil and its Terror."""

from ...text import listed
from .. import numbers
from ..events import Deed
from ..fate import die, is_terror_loose
from ..knowledge.plans import drawn, maze_plan
from ..labyrinth import between, passage
from ..looking import list_exits
from ..scope import exits, in_view, route
from ..state import GONE, Act, Failure, Turn, World
from ..story.depths import COLOURS
from ..story.rooms import ROOMS, WAYS
from ..story.things import MOVERS, YOU
from .hooks import Hooks

_MAZE = frozenset(COLOURS)
_CORRECTING = ("draw", "write-on", "change", "clean", "rub", "repair", "use")
_EATEN = "The Terror arrives. It turns out that not being able to look at it was the good part."


def known_ways(world: World, room: str) -> dict[str, str]:
    ways = exits(world, room).items()
    return {way: end for way, end in ways if (one := between(world.maze, room, end)) and one.known}


def read_map(turn: Turn, act: Act) -> None:
    world = turn.world
    turn.is_free = True
    turn.say("The map shows ten rooms. Passages appear on it as you find them.")
    for row in drawn(maze_plan(world), ROOMS[world.room].name):
        turn.say(row, Deed.MAP)
    for room in COLOURS:
        if ways := [
            f"{WAYS[way]} to {end.capitalize()}" for way, end in known_ways(world, room).items()
        ]:
            turn.say(f"{room.capitalize()}: {', '.join(ways)}", Deed.LISTED)
    if world.has("terror woken"):
        turn.say(
            f"There is a blot on the {world.places['terror'].capitalize()} Room. It is breathing."
        )


def redraw(turn: Turn, act: Act) -> None:
    world = turn.world
    ends = (act.text or world.room, act.way)
    if missing := [f"the {one}" for one in ("map", "pencil") if one not in in_view(world)]:
        raise Failure(
            f"You would need {listed(missing)} for that."
            if world.has("door")
            else "You have nothing to do that with."
        )
    if ends[0] not in _MAZE:
        raise Failure("From where? This place isn't on the map.")
    for thing in ("map", "pencil"):
        if not world.holds(thing):
            turn.say(f"(first taking the {thing})", Deed.NOTE)
            world.put(thing, YOU)
    old, names = between(world.maze, *ends), " and ".join(end.capitalize() for end in ends)
    if ends[0] == ends[1]:
        raise Failure("A passage needs two different rooms.")
    if (old is None) == (act.verb == "disconnect"):
        raise Failure(f"There is {'already a' if old else 'no'} passage between {names}.")
    if old:
        world.maze.passages.remove(old)
        turn.say(f"You rub out the line between {names}. Somewhere, rock closes like a mouth.")
    else:
        world.maze.passages.append(passage(world.maze, *ends, known=True))
        turn.say(
            f"You draw a line between {names}. There is a long, gritty noise, as of a mountain "
            "making room."
        )
    if world.room in ends:
        list_exits(turn)


def _take_the_scroll(turn: Turn, act: Act) -> bool | None:
    world = turn.world
    if world.has("terror woken"):
        return True
    world.put("banish scroll", YOU)
    world.flags["terror woken"] = 1
    world.start("waking", numbers.TERROR_WAKING)
    turn.alarm(
        "You slide the scroll out. The breathing stops. One after another, in no particular "
        "place, eyes begin to open. It would be as well to be elsewhere, and to have a plan."
    )
    return None


def _correct_the_register(turn: Turn, act: Act) -> bool:
    """The prize for trapping the Terror somewhere other than its own room."""
    world = turn.world
    if "register" not in (act.thing, act.other) or act.verb not in _CORRECTING:
        return False
    if world.places["terror"] == "black":
        raise Failure("The part that concerns you is under the Terror.")
    if world.has("register"):
        raise Failure("There is nothing higher. You have checked.")
    if not world.holds("pencil"):
        raise Failure("You would need something with a rubber on the end.")
    world.flags["register"] = 1
    turn.say(
        "You rub out LOWER SECOND and put FIRST. The pencil makes it so: you remember the viva "
        "now, and how they stood up and clapped."
    )
    return True


def _leave(turn: Turn) -> bool:
    if not is_terror_loose(turn.world):
        return True
    turn.think_twice(
        "terror",
        "The Terror still has a way to this arch. Outside the maze, there will be nothing that "
        "you can rub out.",
    )
    die(turn, "Eaten by the Terror", f"You run out under the arch, and so does it. {_EATEN}", False)
    return False


def _each_turn(turn: Turn) -> None:
    world = turn.world
    if not world.has("terror woken"):
        return
    if not is_terror_loose(world):
        if not world.has("maze"):
            turn.say(
                "Something hits the other side of the rock, once. Then there is a long sigh, and "
                "the sound of a great weight lying down again."
            )
            turn.achieve("maze")
    elif world.has("waking"):
        if world.until["waking"] - world.turns == 1:
            turn.alarm(
                "The Terror has found all of its legs. It will be through any passage in a moment."
            )
    else:
        _hunt(turn)


def _hunt(turn: Turn) -> None:
    world, lair = turn.world, turn.world.places["terror"]
    ways = route(world, lair, world.room, _MAZE) if world.room in _MAZE else None
    ways = route(world, lair, "red", _MAZE) if ways is None else ways
    room = exits(world, lair)[ways[0]] if ways else lair
    world.put("terror", room)
    for thing in (
        one for one in {*world.within(room), *world.within(lair)} if MOVERS[one].has("portable")
    ):
        world.places[thing] = GONE
    if room == world.room or not ways:
        die(
            turn,
            "Eaten by the Terror",
            _EATEN
            if room == world.room
            else f"The Terror squeezes out under the arch, and comes to find you. {_EATEN}",
            False,
        )
    else:
        turn.alarm(f"The Terror pours into the {room.capitalize()} Room.")


HOOKS = Hooks(
    answers={("examine read", "map"): read_map, ("take", "banish scroll"): _take_the_scroll},
    gates={("red", "w"): _leave},
    each_turn=_each_turn,
    before=_correct_the_register,
)
