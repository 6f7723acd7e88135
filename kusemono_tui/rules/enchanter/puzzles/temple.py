"""The sacrifice, and the cultist who guards the vestry."""

from .. import numbers
from ..fate import die
from ..looking import arrive, describe
from ..state import GONE, Act, Failure, Turn
from ..story.spells import SPELLS
from ..story.things import WORN, YOU
from .hooks import Hooks

_RITE = (
    "They carry you shoulder-high to the altar. The priest is a neat, tired man in carpet "
    "slippers, and you realise that you are looking at the Warlock. He reads the notices, raises "
    "a wavy knife, and puts it through your heart."
)
_AFTER_THE_RITE = (
    "The congregation files past, and one of them says that you look peaceful. The Warlock "
    "yawns, complains that he hasn't slept since Whitsun, and goes home.",
    "Somebody tips your belongings out beside the altar, puts out the braziers, and asks "
    "somebody else what is for supper. The ticking gets louder.",
)


def capture(turn: Turn, how: str) -> None:
    world = turn.world
    for thing in world.within(YOU):
        world.put(thing, "temple")
    world.clear("stalked", "fly me")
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
            "There are two hundred cultists in there, one altar, and nobody on it yet.",
        )
    if world.places["hood"] == WORN:
        turn.say("You get as far as the third row before someone asks you to give out the hymn.")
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
    turn.say("You are dead. It is quieter than you expected, but something under your ribs ticks.")
    world.put("knife", YOU)
    world.flags["impaled"], world.flags["slain"] = 1, world.turns
    arrive(turn, "temple", quietly=True)


def _lie_in_state(turn: Turn) -> None:
    world = turn.world
    if (lain := world.turns - world.flags["slain"]) < numbers.SLAIN_TURNS:
        turn.say(_AFTER_THE_RITE[(lain - 1) % len(_AFTER_THE_RITE)])
        return
    world.clear("slain")
    turn.say(
        "Then the spell clears its throat, and so do you. You climb down from the altar. The "
        "knife is still in your chest, and it seems to be yours."
    )
    turn.achieve("knife")
    describe(turn)


def _draw_the_knife(turn: Turn, act: Act) -> bool | None:
    if not turn.world.has("impaled"):
        return True
    turn.world.clear("impaled")
    turn.say("It comes out like a spoon from a jelly. The hole closes, with a small tut.")
    return None


def _pass_the_cultist(turn: Turn) -> bool:
    world = turn.world
    if world.has("cultist"):
        return True
    if world.places["hood"] != WORN:
        raise Failure(
            'The cultist fills the archway. "Staff only," he says, and yawns until his hood creaks.'
        )
    _relieve_him(turn)
    return True


def _address_him(turn: Turn, act: Act) -> bool | None:
    words = act.text.split()
    if turn.world.places["hood"] == WORN:
        _relieve_him(turn)
    elif words == ["yes"] or ({"relief", "staff"} & set(words) and {"am", "im"} & set(words)):
        turn.say('Hope dawns, and he looks you over. "Then where," he says, "is your hood?"')
    else:
        return True
    return None


def _order_him(turn: Turn, act: Act) -> None:
    if _address_him(turn, act):
        raise Failure('"I only take orders from staff," he says, "and not many of those."')


def _relieve_him(turn: Turn) -> None:
    turn.world.put("cultist", GONE)
    turn.say(
        'The cultist sees your hood. "My relief!" he says. "You\'re four days late. Don\'t let '
        'anyone in." He goes off to bed, bouncing gently from wall to wall.'
    )
    turn.achieve("cultist")


def _put_him_to_sleep(turn: Turn, how: str) -> None:
    turn.world.start("asleep cultist", SPELLS["sleep"].turns)
    turn.say(how)
    turn.achieve("cultist")


def _lull(turn: Turn, act: Act) -> None:
    _put_him_to_sleep(
        turn, '"Oh, thank you," says the cultist, and folds up onto the stool like a deckchair.'
    )


def _tempt_him(turn: Turn, act: Act) -> bool:
    """With a song, or a yawn."""
    world = turn.world
    if world.room != "porch" or world.has("cultist") or act.verb not in ("sing", "yawn"):
        return False
    if act.verb == "sing" and "dwarves lullaby" in world.heard:
        _put_him_to_sleep(
            turn,
            'You give him "Hush, Little Miner", with the pick noises. By the second cave-in he '
            "is on the stool with his mouth open.",
        )
    elif act.verb == "sing":
        turn.say(
            'You know only the college song, which is a rouser. "That\'s better," says the '
            'cultist. "Anything slow, and I\'d have been off."'
        )
    elif world.awake >= numbers.WEARY:
        _put_him_to_sleep(
            turn,
            "It comes up from your boots, and you couldn't stop it if you tried. Nor can he. His "
            "goes on until he is lying down.",
        )
    else:
        turn.say(
            'His jaw trembles, and holds. "You\'re putting it on," he says. "You\'re not even '
            'tired."'
        )
    return True


def _each_turn(turn: Turn) -> None:
    world = turn.world
    if world.has("slain"):
        _lie_in_state(turn)
    elif world.room == "cell":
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
    answers={
        ("take pull", "knife"): _draw_the_knife,
        ("cast-sleep", "cultist"): _lull,
        ("talk ask", "cultist"): _address_him,
    },
    gates={("cloister", "n"): _enter_the_temple, ("porch", "e"): _pass_the_cultist},
    orders={"cultist": _order_him},
    each_turn=_each_turn,
    before=_tempt_him,
)
