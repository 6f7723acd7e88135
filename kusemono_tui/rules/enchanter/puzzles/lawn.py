"""The rabbits."""

from ...text import sentence_case
from .. import numbers
from ..events import Deed
from ..fate import die
from ..state import GONE, Act, Failure, Turn
from ..story.replies import CONTACT
from ..story.things import THINGS
from .hooks import Hooks

# By how many turns are left to someone who stands about on foot.
_CREEPING = {
    4: "The front row of rabbits is nearer than it was. You didn't see it move.",
    2: "The rabbits have reached the edge of the grass, and are testing the path with a paw.",
    1: "A rabbit is sitting on your shoe, tucking in a napkin. You have time for one thing.",
}
_TREADING = "sit dig crawl kneel lie dance jump jump-on".split()
_CROSSING = ("enter", "cross", "jump-over")  # which the way north answers


def _be_eaten(turn: Turn, how: str) -> None:
    die(
        turn,
        "Eaten by rabbits",
        f"{how} It is like being killed by a warm, soft threshing machine.",
    )


def _step_on_the_grass(turn: Turn) -> None:
    warded = " Protection stops at the ankle." if turn.world.has("protection me") else ""
    turn.think_twice(
        "rabbits",
        f"You lift a foot over the grass. Every rabbit on the lawn opens its mouth.{warded}",
    )
    _be_eaten(turn, "You get four steps.")


def _cross(turn: Turn) -> bool:
    world = turn.world
    if world.has("toothless"):
        turn.say("You wade through the rabbits. It is like being disapproved of by slippers.")
    elif world.has("fly me"):
        turn.say(
            "You sail over the lawn with your robe tucked up. Below, the rabbits leap and clash "
            "like a field of mousetraps."
        )
    else:
        _step_on_the_grass(turn)
        return False
    if not world.has("rabbits"):
        turn.say("Inside the tower, you unbolt the tradesmen's door in case you need it.")
    turn.achieve("rabbits")
    return True


def _feed(turn: Turn, act: Act) -> bool | None:
    world = turn.world
    if world.has("toothless"):
        return True
    if act.thing != "loaf":
        raise Failure(
            f"{sentence_case(THINGS[act.thing].the)} would last about a second, and so would "
            "your hand. They are waiting for something that smells like food."
        )
    world.put("loaf", GONE)
    world.flags["toothless"] = 1
    turn.say(
        "The loaf lands on the lawn, and every rabbit bites it, in order of seniority. There is "
        "a noise like a long accident in a china shop. The loaf is last seen going down a "
        "burrow, unmarked."
    )
    return None


def _mind_the_grass(turn: Turn, act: Act) -> bool:
    """The path is safe for a while. The grass never is."""
    world = turn.world
    if world.room != "lawn" or world.has("toothless"):
        return False
    names = [THINGS[one].name for one in (act.thing, act.other) if one]
    if act.thing == "loaf" and act.verb in ("throw", "drop", "put") and world.holds("loaf"):
        return not _feed(turn, act)
    if act.verb == "throw" and "lawn" in names:
        return not _feed(turn, act)
    if world.has("fly me") or names not in ([], ["lawn"]):
        return False
    if act.verb in _TREADING or (names and act.verb in CONTACT and act.verb not in _CROSSING):
        _step_on_the_grass(turn)
        return True
    return False


def _each_turn(turn: Turn) -> None:
    world = turn.world
    if world.room != "lawn" or world.has("toothless") or world.has("fly me"):
        world.clear("eyed")
        return
    left = numbers.LAWN_TURNS - world.count("eyed")
    if left <= 0:
        _be_eaten(turn, "The rabbits say grace.")
    elif left <= 2:
        turn.alarm(_CREEPING[left])
    elif left in _CREEPING:
        turn.say(_CREEPING[left], Deed.WARNED)


HOOKS = Hooks(
    answers={("give throw put", "rabbits"): _feed},
    gates={("lawn", "n"): _cross, ("lobby", "s"): _cross},
    each_turn=_each_turn,
    before=_mind_the_grass,
)
