"""Putting things in, on and under others, and finding them there."""

from ...text import listed
from ..events import Deed
from ..handling import drop, hold, is_overruled, open_thing
from ..looking import examine, resting_on
from ..scope import exits, is_open, set_open
from ..state import Act, Failure, Spot, Turn, World
from ..story.grammar import RELATIONS
from ..story.kinds import NATURES
from ..story.things import SPELL_ON, THINGS
from ..wording import one_of, worded
from . import stock

_SEEN_INTO = ("book", "glass", "room", "map", "chasm")
_FURNITURE = ("surface", "seat", "bed", "perch")
# The traits that let a thing have another in each relation to it.
_TAKES = {
    "in": ("hollow", "roomy", "bed"),
    "on": (*_FURNITURE, "hook"),
    "under": _FURNITURE,
    "behind": (*_FURNITURE, "roomy"),
}


def is_lid_up(world: World, id: str) -> bool:
    return THINGS[id].has("shut") and is_open(world, id)


def put(turn: Turn, act: Act) -> None:
    world, thing, other = turn.world, THINGS[act.thing], THINGS[act.other]
    is_vessel = any(map(other.has, ("container", "hollow")))
    how = RELATIONS.get(act.how, "in" if is_vessel else "on")
    if act.thing == act.other:
        raise Failure("That is topology, and you didn't take it.")
    if how == "in" and other.has("container"):
        _put_inside(turn, act)
    elif other.has("hole") and other.way == "d":
        world.put(act.thing, exits(world, world.room)["d"])
        turn.say(worded("{It} [drops|drop] out of sight, with a squelch.", act.thing))
    elif other.has("ground") and how in ("in", "on"):
        drop(turn, act)
    elif not any(map(other.has, _TAKES[how])):
        raise Failure(_why_not(act, how))
    elif how == "on" and is_lid_up(world, act.other):
        raise Failure(worded("You would have to close {it} first.", act.other))
    elif how == "on" and other.has("hook") and not thing.has("clothes"):
        raise Failure(worded("{It} [has|have] nothing to hang by.", act.thing))
    else:
        world.put(act.thing, world.here)
        world.spots[act.thing] = Spot(how, act.other)
        deed = "hang" if how == "on" and other.has("hook") else "put"
        turn.say(f"You {deed} {thing.the} {how} {one_of(act.other)}.")


def _why_not(act: Act, how: str) -> str:
    other, the = THINGS[act.other], THINGS[act.thing].the
    if act.other == "book":
        return "The book holds only spells. To copy a scroll into it, SKRIV the scroll."
    if other.has("absent") or other.has("distant"):
        template = "You can't get at {it} to put anything there."
    elif other.is_alive:
        template = "{It} would rather be given things than decorated with them."
    elif other.has("hole") or other.has("liquid"):
        template = "You would only have to go into {it} after {thing}."
    elif other.has("clothes") and other.has("portable") and how == "in":
        template = "{It} [is|are] hired for one purpose, and carrying {thing} isn't it."
    elif how == "on" and not any(map(other.has, NATURES)):
        template = "You can't get {thing} to stay on {it}."
    else:
        template = "There is no room for {thing} {how} {it}."
    return worded(template, act.other, thing=the, how=how)


def _put_inside(turn: Turn, act: Act) -> None:
    world, thing, other = turn.world, THINGS[act.thing], THINGS[act.other]
    fits = {"egg": act.thing in SPELL_ON, "box": thing.has("small")}
    if not fits.get(act.other, True):
        raise Failure(worded("{It} won't fit in {other}.", act.thing, other=other.the))
    if world.places[act.thing] == act.other:
        raise Failure(worded("{It} [is|are] there already.", act.thing))
    if not is_open(world, act.other):
        turn.say(f"(first opening {other.the})", Deed.NOTE)
        if not is_overruled(turn, Act("open", act.other), act.other):
            set_open(world, act.other, True)
    if is_open(world, act.other):
        world.put(act.thing, act.other)
        turn.say(f"You put {thing.the} in {other.the}.")


def throw(turn: Turn, act: Act) -> None:
    turn.world.put(act.thing, turn.world.here)
    short = f"well short of {THINGS[act.other].the}" if act.other else ""
    is_a_miss = act.other and not any(map(THINGS[act.other].has, ("ground", "self", "airy")))
    landing = worded(
        "{It} [lands|land] {where}.", act.thing, where=short if is_a_miss else "at your feet"
    )
    turn.say(f"You throw like an enchanter. {landing}")


def empty(turn: Turn, act: Act) -> None:
    """Onto the floor, unless you say where."""
    world, thing = turn.world, THINGS[act.thing]
    if thing.has("container") and not is_open(world, act.thing):
        raise Failure(worded("You would have to open {it} first.", act.thing))
    left = [one for one, spot in world.spots.items() if spot == Spot("in", act.thing)]
    inside = [*world.within(act.thing), *left] if thing.has("container") else left
    if not inside:
        raise Failure(stock.answer(world, act._replace(other="")))
    if not act.other:
        for one in inside:
            world.put(one, world.here)
        turn.say(f"You turn out {listed(THINGS[one].the for one in inside)} onto the floor.")
        return
    for one in inside:
        hold(turn, one)
        if not is_overruled(turn, putting := Act("put", one, act.other, how=act.how), act.other):
            put(turn, putting)


def search(turn: Turn, act: Act) -> None:
    world = turn.world
    is_container = bool(act.thing) and THINGS[act.thing].has("container")
    where = RELATIONS.get(act.said.rpartition(" ")[2], "")
    is_inward = where in ("", "in")
    if is_container and is_inward and not is_open(world, act.thing):
        turn.say(f"(first opening {THINGS[act.thing].the})", Deed.NOTE)
        if not is_overruled(turn, act._replace(verb="open"), act.thing):
            open_thing(turn, act)
    elif is_inward and (is_container or act.thing in _SEEN_INTO):
        if not is_overruled(turn, act._replace(verb="examine"), act.thing):
            turn.is_free = True
            examine(turn, act)
    elif found := resting_on(world, act.thing, only=where):
        turn.is_free = True
        turn.say(found)
    else:
        stock.reply(turn, act)


def clear_the_lids(turn: Turn) -> None:
    """Nothing stays on one that has been opened."""
    world = turn.world
    for id, spot in list(world.spots.items()):
        if spot.how == "on" and is_lid_up(world, spot.of):
            del world.spots[id]
            turn.say(worded("{It} [slides|slide] off the lid.", id))
    if world.seat and world.seat.how.endswith(" on") and is_lid_up(world, world.seat.of):
        world.seat = None
        turn.say("You get off the lid just in time.")
