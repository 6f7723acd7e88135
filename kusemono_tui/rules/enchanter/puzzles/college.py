"""The small problems: the bell, the raven, the dwarves, the chest, and places to lose things."""

from ...text import sentence_case
from ..fate import die
from ..scope import set_open
from ..state import GONE, Act, Failure, Turn
from ..story.things import THINGS, YOU
from .hooks import Hooks

_FLY = "fly scroll"
FORCING = "open break attack cut push pull sit climb enter jump jump-on squeeze".split()
_RAVENS_REFUSALS = {
    "take": '"Fetching," says the raven, "is for dogs and turtles."',
    "follow": '"And leave the nest? It would be let by teatime."',
    "": '"I don\'t do errands," says the raven. "I am more of a consultant."',
}


def _ring(turn: Turn, act: Act) -> None:
    turn.think_twice(
        "bell",
        "Your hand stops over the bell. You are standing on a sooty patch, in the shape of two "
        "feet.",
    )
    how = (
        'Ting. A neat, tired man in carpet slippers is behind the counter. "From the Council? '
        'They get younger," says the Warlock, and fries you where you stand.'
    )
    die(turn, "Fried by the Warlock", how, leaves_a_body=False)


def _rob_the_nest(turn: Turn, act: Act) -> bool:
    if turn.world.has("raven"):
        return True
    if not turn.world.has("asleep raven"):
        raise Failure(
            "The raven puts a foot on the scroll and looks at your eyes, one at a time. It might "
            "listen to reason, or to an offer."
        )
    turn.world.flags["robbed raven"] = 1
    _win_the_scroll(turn, "You ease the scroll out from under the sleeping raven.")
    return False


def _win_the_scroll(turn: Turn, how: str) -> None:
    if turn.world.has("raven"):
        raise Failure("The raven has nothing more to give, and resents being reminded.")
    turn.world.put(_FLY, YOU)
    turn.say(how)
    turn.achieve("raven")


def _ask_the_raven(turn: Turn, act: Act) -> bool | None:
    words = f"{act.text} {act.thing}"
    if (
        not turn.world.has("talk me")
        or (turn.world.has("raven") and act.verb == "ask")
        or turn.world.has("asleep raven")
        or not ("scroll" in words or act.text == "it")
    ):
        return True
    _win_the_scroll(
        turn,
        '"This? It teaches you to fly," says the raven. "I was keeping it for a laugh." It '
        "kicks the scroll down to you.",
    )
    return None


def _order_the_raven(turn: Turn, act: Act) -> None:
    if not turn.world.has("talk me"):
        raise Failure("The raven says something short in Raven.")
    if _ask_the_raven(turn, act):
        raise Failure(_RAVENS_REFUSALS.get(act.verb, _RAVENS_REFUSALS[""]))


def _bribe(turn: Turn, act: Act) -> None:
    if act.thing != "loaf":
        raise Failure("The raven looks it over, and finds that it can't be eaten.")
    _win_the_scroll(
        turn, "The raven needs both feet for the loaf. The scroll drops into your hand."
    )
    turn.world.put("loaf", GONE)
    turn.world.flags["bribed raven"] = 1


def _charm_the_raven(turn: Turn, act: Act) -> None:
    if turn.world.has("raven"):
        turn.say("The raven offers you half of a beetle.")
    else:
        turn.world.flags["charmed raven"] = 1
        _win_the_scroll(
            turn, "The raven goes soft about the eyes, and presses its dearest possession on you."
        )


def _lull_the_raven(turn: Turn, act: Act) -> None:
    turn.world.start("asleep raven", 20)
    turn.say("The raven puts its head under its wing, to count something.")


def _revive_the_canary(turn: Turn, act: Act) -> bool | None:
    if turn.world.has("canary"):
        return True
    turn.world.flags["canary"] = 1
    turn.say("The canary rolls over, takes a cautious sniff, and begins to sing.")
    return None


def _meet_the_dwarves(turn: Turn, act: Act) -> bool:
    world = turn.world
    if not world.has("gifts"):
        world.flags["gifts"] = world.turns + 1
        world.put("sleep scroll", YOU)
        world.put("axe", YOU)
        turn.say(
            "\"You're the one they've sent?\" The dwarves look at you, and then at each other, "
            "and have a whip-round. You are given a battleaxe, which you can barely lift, and a "
            "beery scroll."
        )
    return True


def _order_the_dwarves(turn: Turn, act: Act) -> None:
    _meet_the_dwarves(turn, act)
    turn.say('"We\'re off shift," says the foreman. "Permanently."')


def _force_the_chest(turn: Turn, act: Act) -> bool | None:
    world = turn.world
    if world.has("chest"):
        return True
    if act.other == "knife" or (act.verb == "cut" and not act.other and world.holds("knife")):
        open_the_chest(turn, "The knife goes through the lock like a rumour through a college.")
        return None
    if act.verb == "open":
        raise Failure(
            "The lock is one lump of rust. It is past keys, and you haven't the weight to "
            "argue with it."
        )
    return True


def open_the_chest(turn: Turn, how: str) -> None:
    set_open(turn.world, "chest", True)
    turn.say(f"{how} The lid rises on ninety years of pulped post, and one salty scroll.")
    turn.achieve("chest")


def _unlock_the_chest(turn: Turn, act: Act) -> bool | None:
    if turn.world.has("chest"):
        return True
    open_the_chest(turn, "The lock remembers what it was for.")
    return None


def _open_the_tomb(turn: Turn, act: Act) -> bool | None:
    if turn.world.has("tomb"):
        return True
    set_open(turn.world, "tomb", True)
    turn.say(
        "The lid swings up without a sound. Doctor Thripp is out, but he has left a mildewed "
        "scroll on the pillow."
    )
    turn.achieve("tomb")
    return None


def _throw_away(turn: Turn, act: Act) -> None:
    if _jam(turn, act):
        return
    ends = {
        "chasm": "{} drops into the chasm. You listen for some time.",
        "sea": "{} floats for a moment. Then something takes it from below.",
        "gears": "{} sails into the machinery, and is speared on the way down."
        if turn.world.has("jammed")
        else "{} sails into the machinery. CRUNCH.",
    }
    turn.world.put(act.thing, GONE)
    turn.say(sentence_case(ends[act.other].format(THINGS[act.thing].the)))


def _jam(turn: Turn, act: Act) -> bool:
    """However the battleaxe and the machinery are brought together."""
    world = turn.world
    names = {THINGS[one].name for one in (act.thing, act.other) if one}
    is_aimed = bool(names & {"gears", "hammers"})
    if not (world.room == "engine" and "axe" in (act.thing, act.other) and is_aimed):
        return False
    if act.verb in ("show", "examine", "point", "take"):
        return False
    world.put("axe", GONE)
    world.flags["jammed"] = 1
    turn.say(
        "You topple Argument into the gears. They put their case, at length and with sparks. "
        "Then they stop, with every hammer in the air. The spears carry on."
    )
    return True


def _jump(turn: Turn, act: Act | None = None) -> None:
    if turn.world.has("fly me"):
        raise Failure("You float out over nothing, look down, and float back rather fast.")
    turn.think_twice("chasm", "It really has no bottom.")
    die(
        turn,
        "Fell for ever",
        "You have time to regret it, to get over that, and to be bored.",
        False,
    )


def _each_turn(turn: Turn) -> None:
    world = turn.world
    is_packed = (
        world.has("gifts") and world.has("hold 2") and world.turns > world.flags["gifts"] + 60
    )
    if is_packed and world.places["dwarves"] == "minehead" != world.room:
        world.put("dwarves", GONE)
        turn.say(
            "Far off you hear a cart go by, and seven voices not singing. The dwarves have got out."
        )


HOOKS = Hooks(
    answers={
        ("ring push touch attack use knock", "bell"): _ring,
        ("take", _FLY): _rob_the_nest,
        ("ask beg", "raven"): _ask_the_raven,
        ("give", "raven"): _bribe,
        ("cast-charm", "raven"): _charm_the_raven,
        ("cast-sleep", "raven"): _lull_the_raven,
        ("cast-resurrect", "canary"): _revive_the_canary,
        ("talk ask beg give", "dwarves"): _meet_the_dwarves,
        ("open cut break attack", "chest"): _force_the_chest,
        ("cast-open", "chest"): _unlock_the_chest,
        ("open push pull search cast-open", "tomb"): _open_the_tomb,
        ("put throw", "chasm, sea, gears"): _throw_away,
        ("enter climb jump", "chasm"): _jump,
    },
    gates={("bridge", "d"): _jump},
    orders={"raven": _order_the_raven, "dwarves": _order_the_dwarves},
    each_turn=_each_turn,
    before=_jam,
)
