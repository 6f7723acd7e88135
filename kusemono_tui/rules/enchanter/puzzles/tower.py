"""The Endless Stair, the rabbits, and the Warlock."""

from collections.abc import Callable

from ...contract import Outcome
from ...text import listed
from ..events import Deed
from ..fate import DUEL, die
from ..looking import a_name, arrive
from ..state import GONE, Act, Failure, Turn
from .hooks import Hooks

# For each round: his attack, your second chance, your answer working, and your end.
_ROUNDS = (
    (
        "He snaps his fingers, and every enchantment on you goes out, your light last of all. In "
        "the blackness, slippers begin to circle.",
        "The slippers are very close now. If only you could see.",
        "Light fills the study. The Warlock is a foot away with a paperknife, and looks "
        "embarrassed.",
        "Something small and sharp is put between your ribs, and then you are fried.",
    ),
    (
        '"Very well." He opens a drawer and takes out a handful of hellfire, as evil a thing '
        "as you ever saw. He draws back his arm.",
        "He is taking aim. You have nothing between you and it.",
        "The hellfire breaks over your Protection, and sets light to the curtains.",
        "The hellfire arrives. You are fried.",
    ),
    (
        '"Biscuit," says the Warlock, "kill." What you took for a sofa gets up. It is not '
        "evil, only obedient, and it walks straight through your Protection.",
        "The hound puts its paws on your shoulders, and chooses a place to start.",
        "The hound turns round three times and lies down on the Warlock's feet.",
        "The hound holds you still, and the Warlock fries you.",
    ),
    (
        "The Warlock sighs, and begins the Long Curse. He is going like an auctioneer. At the "
        "speed that you talk, you will never get a word in before the end.",
        "He has reached the last verse. You are far too slow.",
        "The world thickens. The Warlock's voice drops to a groan, with whole seconds between "
        "the syllables.",
        "The curse ends. So do you, fried.",
    ),
    (
        "His mouth is open, both his hands are busy, and he has nothing left in the drawer.",
        "The last syllable is on its way.",
        "",
        "The last syllable lands. You are fried, slowly.",
    ),
)
_ENDING = (
    "You say it. A gate opens behind the Warlock, on a place with no furniture. He has time to "
    'look at you properly, for the first time, and to say, "Lower second?" Then there is only '
    "a pair of slippers.",
    "The shadows go back to their corners. Passages clear their throats, candles remember "
    "themselves, and on the lawn several hundred rabbits are sick and feel better. Far off, a "
    "cart is being turned round.",
    "The Council arrives as soon as it is safe, and makes you a full Enchanter on the spot. "
    "There is a small fee.",
)


def _climb(step: int) -> Callable[[Turn], None]:
    def climb(turn: Turn) -> None:
        turn.world.landing += step
        arrive(turn, "stair")

    return climb


def _dispel(turn: Turn, act: Act) -> None:
    world = turn.world
    dropped = [thing for thing, place in world.places.items() if place.startswith("stair ")]
    for thing in dropped:
        world.put(thing, "round")
    world.landing = 0
    also = ""
    if dropped:
        names = listed(a_name(world, one) for one in dropped)
        also = f" All that you dropped on the way is lying within a few feet: {names}."
    turn.say(
        "The stair shivers and lies down flat. You have been walking round and round an ordinary "
        f"room, lifting your knees.{also}"
    )
    turn.achieve("stair")
    arrive(turn, "round")


def _cross_the_lawn(turn: Turn) -> bool:
    world = turn.world
    if not world.has("fly me"):
        grounded = " You won't be flying until you cast HOVIK." if "fly" in world.known else ""
        turn.think_twice(
            "rabbits",
            f"You lift a foot over the grass. Every rabbit on the lawn opens its mouth.{grounded}",
        )
        die(
            turn,
            "Eaten by rabbits",
            "You get four steps. It is like being killed by a warm, soft threshing machine.",
        )
        return False
    turn.say(
        "You sail over the lawn with your robe tucked up. Below, the rabbits leap and clash like "
        "a field of mousetraps."
    )
    if not world.has("rabbits"):
        turn.say("You land inside the tower, and unbolt the tradesmen's door in case you need it.")
    turn.achieve("rabbits")
    return True


def _go_up(turn: Turn) -> None:
    world = turn.world
    if not ("banish" in world.memory or world.holds("banish scroll")):
        turn.think_twice(
            "warlock", "You have nothing in your head or your hand that could get rid of him."
        )
        arrive(turn, "tower")
        die(
            turn,
            "Fried by the Warlock",
            'The Warlock looks through your head as if it were a shop window. "Early," he '
            'says, "and unprepared." You are fried.',
            False,
        )
        return
    arrive(turn, "tower")
    world.until.clear()
    world.flags["snuffed"], world.talk.him = 1, "warlock"
    world.flags["round began"] = world.turns + 1
    turn.alarm(f'"I killed you," says the Warlock. "I never forget a chest." {_ROUNDS[0][0]}')


def _flee(turn: Turn) -> None:
    raise Failure("The stairs have been put away.")


def duel(turn: Turn, spell: str, target: str) -> None:
    """Any spell that is cast in the study."""
    world = turn.world
    stage = world.flags.get("duel", 0) % len(DUEL)
    wanted = (DUEL[stage], "charm") if DUEL[stage] == "sleep" else (DUEL[stage],)
    targets = {"sleep": "hound", "banish": "warlock", "protection": "me", "haste": "me"}
    if spell not in wanted or target != targets.get(DUEL[stage], target):
        fault = "Missed" if spell in wanted else "Too soon"
        turn.say(
            f'It comes to nothing. "{fault}," he says. "That was your only one, wasn\'t it?"'
            if spell == "banish"
            else 'It does you no good. "Is that what they teach now?" says the Warlock.'
        )
    elif spell == "banish":
        for paragraph in _ENDING:
            turn.say(paragraph)
        world.put("warlock", GONE)
        turn.achieve("warlock")
        turn.say("You have won.", Deed.WON)
        world.outcome, world.fate = Outcome.WON, "Banished the Warlock."
    else:
        turn.say(_ROUNDS[stage][2])
        world.clear("snuffed")
        world.flags["duel"], world.flags["round began"] = stage + 1, world.turns + 1
        world.talk.him = world.talk.it = "hound" if DUEL[stage + 1] == "sleep" else "warlock"
        if DUEL[stage + 1] == "sleep":
            world.put("hound", "tower")
        turn.say(_ROUNDS[stage + 1][0], Deed.WARNED)


def _each_turn(turn: Turn) -> None:
    world = turn.world
    if world.room != "tower":
        return
    _, warning, _, end = _ROUNDS[world.flags.get("duel", 0) % len(DUEL)]
    late = world.turns - world.flags.get("round began", 0)
    if late == 1:
        turn.alarm(warning)
    elif late:
        die(turn, "Fried by the Warlock", end, leaves_a_body=False)


HOOKS = Hooks(
    answers={("cast-dispel", "stairs"): _dispel},
    gates={
        ("stair", "u"): _climb(1),
        ("stair", "d"): _climb(-1),
        ("lawn", "n"): _cross_the_lawn,
        ("lobby", "s"): _cross_the_lawn,
        ("lobby", "u"): _go_up,
        ("tower", "d"): _flee,
    },
    each_turn=_each_turn,
)
