"""The Gordian knot."""

from ..events import Deed
from ..scope import in_view, set_open
from ..state import Act, Failure, Turn
from ..story.things import THINGS
from .hooks import Hooks


def _cut(turn: Turn, act: Act) -> bool | None:
    world = turn.world
    if world.has("knot"):
        return True
    blade = act.other or next((one for one in ("knife", "axe") if world.holds(one)), "")
    if not blade:
        raise Failure("You have nothing to cut it with.")
    if not act.other:
        turn.say(f"(with {THINGS[blade].the})", Deed.NOTE)
    if blade == "axe":
        raise Failure(
            "You topple the axe at it. The rope gets in the way, and the axe bounces. The rope "
            "is magic, and the axe is only sincere."
        )
    if blade != "knife":
        raise Failure("The rope doesn't even tense. It would take a magic blade.")
    if world.has("impaled"):
        world.clear("impaled")
        turn.say("(first taking it out of your chest)", Deed.NOTE)
    set_open(world, "box", True)
    turn.say(
        "The rope sees the knife, and has just time to go white. It falls in a hundred pieces, "
        "which crawl away. The box springs open on a crisp scroll."
    )
    turn.achieve("knot")
    return None


def _untie(turn: Turn, act: Act) -> bool | None:
    if turn.world.has("knot"):
        return True
    if turn.world.has("untied"):
        raise Failure("It is as untied as it is ever going to be, and not for long.")
    turn.world.flags["untied"] = turn.world.turns + 1
    turn.say("It takes all your nails and most of your vocabulary, but the knot comes loose.")
    return None


def _tie(turn: Turn, act: Act) -> bool | None:
    if turn.world.has("knot"):
        return True
    if not turn.world.has("untied"):
        raise Failure("It is tied already, by an expert.")
    turn.world.clear("untied")
    turn.say("You begin a bow. The rope takes over, and shows you how it is done.")
    return None


def _open(turn: Turn, act: Act) -> bool | None:
    if turn.world.has("knot"):
        return True
    if act.other == "knife":
        return _cut(turn, act)
    if turn.world.has("untied"):
        turn.world.clear("untied")
        turn.say(
            "You reach for the lid. The rope gets there first, and ties itself with a flourish."
        )
        return None
    raise Failure("The rope holds it shut, and tightens a little to make the point.")


def _each_turn(turn: Turn) -> None:
    world = turn.world
    if world.has("untied") and world.turns > world.flags["untied"]:
        world.clear("untied")
        if "rope" in in_view(world):
            turn.say("The rope ties itself up again, in a better knot.")


HOOKS = Hooks(
    answers={
        ("cut attack break", "rope, box"): _cut,
        ("untie pull take", "rope"): _untie,
        ("untie", "box"): _untie,
        ("tie", "rope, box"): _tie,
        ("open", "box, rope"): _open,
    },
    each_turn=_each_turn,
)
