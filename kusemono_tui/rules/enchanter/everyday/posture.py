"""Getting on, into and off things."""

from .. import ambience, moving, sleeping
from ..events import Deed
from ..scope import exits, in_view
from ..state import Act, Failure, Spot, Turn, World
from ..story.grammar import RELATIONS
from ..story.replies import OWN_POSES, POSES
from ..story.rooms import BEDROOMS
from ..story.things import THINGS
from ..wording import one_of, worded
from . import stock
from .placing import is_lid_up

# For each verb, the traits that allow it and how you then are, in order of preference.
_POSES = {
    "sit": {
        "seat": "sitting on",
        "bed": "sitting on",
        "perch": "sitting on",
        "roomy": "sitting in",
    },
    "lie": {"bed": "lying on", "seat": "lying on", "perch": "lying on", "roomy": "lying in"},
    "climb": {"perch": "standing on", "seat": "standing on", "bed": "standing on"},
    "enter": {"bed": "lying in", "roomy": "standing in", "seat": "sitting on"},
    "hide": {"roomy": "hiding in", "bed": "hiding in", "huge": "hiding behind"},
}
_POSES["jump-on"] = _POSES["climb"]
_FURNITURE = ("surface", "bed")


def _pose(world: World, act: Act) -> str:
    """How you would be, or nothing if the thing won't have it."""
    thing, wanted = THINGS[act.thing], RELATIONS.get(act.said.rpartition(" ")[2], "")
    if act.verb == "hide" and wanted in ("under", "behind"):
        cover = _FURNITURE if wanted == "under" else (*_FURNITURE, "roomy", "huge")
        is_cover = any(map(thing.has, cover)) and not thing.has("ground")
        return f"hiding {wanted}" if is_cover else ""
    if thing.has("ground"):
        return {"sit": "sitting on", "lie": "lying on"}.get(act.verb, "")
    if not wanted and world.seat and world.seat.of == act.thing:
        wanted = world.seat.how.split()[-1]
    poses = [pose for trait, pose in _POSES[act.verb].items() if thing.has(trait)]
    if wanted == "in" and thing.has("bed") and act.verb != "climb":
        return poses[0].replace(" on", " in")
    if wanted == "in" and act.verb == "enter":
        poses = [pose for pose in poses if pose.endswith(" in")]
    return next((pose for pose in poses if pose.endswith(f" {wanted}")), poses[0] if poses else "")


def _somewhere_to_rest(world: World, verb: str) -> str:
    if world.seat and any(map(THINGS[world.seat.of].has, _POSES[verb])):
        return world.seat.of
    traits = ("bed", "seat") if verb == "sit" else ("bed",)
    seen = in_view(world)
    found = (one for trait in traits for one in seen if THINGS[one].has(trait))
    return next((one for one in found if not _is_taken(world, one)), "floor")


def _is_taken(world: World, id: str) -> bool:
    return THINGS[id].name == "stool" and world.has("asleep cultist")


def settle(turn: Turn, act: Act) -> None:
    world = turn.world
    if not act.thing and act.verb == "hide":
        stock.reply(turn, act)
        return
    act = act._replace(thing=act.thing or _somewhere_to_rest(world, act.verb))
    is_passing = act.verb in ("enter", "climb") and not act.said.startswith("stand on")
    if is_passing and moving.go_by(turn, act):
        return
    if not (pose := _pose(world, act)):
        raise Failure(stock.answer(world, act))
    if world.seat == Spot(pose, act.thing):
        raise Failure(f"You are {pose} {one_of(act.thing)} already.")
    if pose.endswith(" on") and is_lid_up(world, act.thing):
        raise Failure(worded("You would have to close {it} first.", act.thing))
    if _is_taken(world, act.thing):
        raise Failure("It is occupied.")
    ambience.before(turn, Act("sit", act.thing))
    if world.seat and world.seat.of not in (act.thing, "floor"):
        turn.say(f"(first getting {world.seat.way_off} {one_of(world.seat.of)})", Deed.NOTE)
    world.seat = Spot(pose, act.thing)
    stance, _, how = pose.partition(" ")
    words = OWN_POSES.get((pose, THINGS[act.thing].name)) or POSES.get(pose) or POSES[stance]
    turn.say(worded(words, act.thing, how=how, it=one_of(act.thing)))
    if stance in ("sitting", "lying") and world.room in BEDROOMS:
        sleeping.recline(turn, act)


def rise(turn: Turn, act: Act) -> None:
    world, seat = turn.world, turn.world.seat
    if seat is None and not act.thing:
        raise Failure("You are on your own two feet already.")
    if seat is None or act.thing not in ("", seat.of):
        raise Failure(worded("You are neither on {it} nor in {them}.", act.thing))
    world.seat = None
    turn.say(f"You get {seat.way_off} {one_of(seat.of)}.")


def make_way(turn: Turn) -> None:
    world = turn.world
    if world.seat and _is_taken(world, world.seat.of):
        world.seat = None
        turn.say("You get out from under him just in time.")


def is_getting_off(world: World, act: Act) -> bool:
    """UP, DOWN and OUT are about your seat, where they can't be about the room."""
    if world.seat is None:
        return False
    if act.verb == "go" and act.way in ("u", "d"):
        return act.thing == world.seat.of or act.way not in exits(world, world.room)
    return act.verb == "leave" or (act.verb == "jump" and act.said != "jump" and not act.thing)
