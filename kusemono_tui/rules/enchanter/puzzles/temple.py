"""The sacrifice, and the cultist who guards the vestry."""

from .. import numbers
from ..fate import die
from ..looking import arrive
from ..state import GONE, Act, Failure, Turn
from ..story.spells import SPELLS
from ..story.things import YOU
from .hooks import Hooks

_RITE = (
    "They carry you shoulder-high to the altar. The priest is a neat, tired man in carpet "
    "slippers, and you realise that you are looking at the Warlock. He reads the notices, raises "
    "a wavy knife, and puts it through your heart."
)


def capture(turn: Turn, how: str) -> None:
    world = turn.world
    for thing in world.within(YOU):
        world.put(thing, "temple")
    world.clear("stalked")
    world.flags["rite"] = world.turns + numbers.CELL_TURNS
    turn.alarm(
        f"{how} They take all that you carry, thank you for volunteering, and show you to a small "
        "room."
    )
    arrive(turn, "cell")


def _enter_the_temple(turn: Turn) -> bool:
    world = turn.world
    if world.has("knife"):
        return True
    if not (world.has("resurrect me") or "resurrect" in world.memory):
        turn.think_twice(
            "temple",
            "There are two hundred cultists in there, one altar, and nobody on it. You have made "
            "no arrangements for being dead.",
        )
    capture(
        turn,
        "The chanting stops. Two hundred hoods turn round, and a great many hands take hold of "
        "you.",
    )
    return False


def _sacrifice(turn: Turn) -> None:
    world = turn.world
    world.clear("rite")
    if not world.has("resurrect me"):
        die(turn, "Sacrificed", f"{_RITE} There is polite applause.")
        return
    world.clear("resurrect me")
    turn.alarm(_RITE)
    turn.say("Nothing happens for a while, and you are not there for it.")
    turn.say(
        "Then the spell clears its throat, and so do you. You climb down from the altar. The "
        "knife is still in your chest, and it seems to be yours."
    )
    world.put("knife", YOU)
    world.flags["impaled"] = 1
    turn.achieve("knife")
    arrive(turn, "temple")


def _draw_the_knife(turn: Turn, act: Act) -> bool | None:
    if not turn.world.has("impaled"):
        return True
    turn.world.clear("impaled")
    turn.say("It comes out like a spoon from a jelly. The hole closes, with a small tut.")
    return None


def _pass_the_cultist(turn: Turn) -> bool:
    if not turn.world.has("cultist"):
        raise Failure(
            'The cultist fills the archway. "Staff only," he says, and yawns until his hood creaks.'
        )
    return True


def _lull(turn: Turn, act: Act) -> None:
    turn.world.start("asleep cultist", SPELLS["sleep"].turns)
    turn.say('"Oh, thank you," says the cultist, and folds up onto the stool like a deckchair.')
    turn.achieve("cultist")


def _each_turn(turn: Turn) -> None:
    world = turn.world
    if world.room == "cell":
        left = world.flags.get("rite", 0) - world.turns
        if left <= 0:
            _sacrifice(turn)
        elif left == 1:
            turn.alarm(
                "A hood appears at the bars. \"You're on next. Any last words? Magic ones, some "
                'people like."'
            )
    if world.has("cultist") and not world.has("asleep cultist") and world.places["cultist"] != GONE:
        world.put("cultist", GONE)
        if world.room in ("porch", "vestry"):
            turn.say("The cultist wakes, sees what he has done, and leaves to start a new life.")
    if world.has("impaled") and not world.holds("knife"):
        world.clear("impaled")


HOOKS = Hooks(
    answers={("take pull", "knife"): _draw_the_knife, ("cast-sleep", "cultist"): _lull},
    gates={("cloister", "n"): _enter_the_temple, ("porch", "e"): _pass_the_cultist},
    each_turn=_each_turn,
)
