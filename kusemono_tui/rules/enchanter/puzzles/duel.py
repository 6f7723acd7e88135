"""The Warlock."""

from ...contract import Outcome
from ..events import Deed
from ..fate import die
from ..looking import arrive
from ..state import GONE, Act, Failure, Turn, World
from ..story.duel import DUEL, ENDING
from ..story.problems import ROUNDS
from ..story.things import SPELL_ON
from .hooks import Hooks


def round_of(world: World) -> str:
    return ROUNDS[world.flags.get("duel", 0) % len(ROUNDS)]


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
    in_hand = [
        one for one in (*SPELL_ON, "loaf") if world.holds(one) and not world.has(f"faded {one}")
    ]
    if len(world.memory) + len(in_hand) < len(ROUNDS):
        turn.think_twice(
            "warlock", "There will be no looking things up, and there is still room in your head."
        )
    arrive(turn, "tower")
    world.until.clear()
    world.flags["snuffed"], world.talk.him = 1, "warlock"
    world.flags["round began"] = world.turns + 1
    turn.alarm(f'"I killed you," says the Warlock. "I never forget a chest." {DUEL["dark"].attack}')


def _flee(turn: Turn) -> None:
    raise Failure("The stairs have been put away.")


def duel(turn: Turn, spell: str, target: str) -> None:
    """Any spell that is cast in the study."""
    answers = DUEL[round_of(turn.world)].answers
    words = answers.get((spell, target), answers.get((spell, "")))
    if words is None:
        fault = "Missed" if round_of(turn.world) == "opening" else "Too soon"
        turn.say(
            f'It comes to nothing. "{fault}," he says. "That was your only one, wasn\'t it?"'
            if spell == "banish"
            else 'It does you no good. "Is that what they teach now?" says the Warlock.'
        )
    elif spell == "banish":
        _win(turn)
    else:
        _next_round(turn, words)


def _next_round(turn: Turn, words: str) -> None:
    world = turn.world
    turn.say(words)
    world.clear("snuffed")
    world.count("duel")
    world.flags["round began"] = world.turns + 1
    world.talk.him = world.talk.it = "hound" if round_of(world) == "hound" else "warlock"
    if round_of(world) == "hound":
        world.put("hound", "tower")
    turn.say(DUEL[round_of(world)].attack, Deed.WARNED)


def _win(turn: Turn) -> None:
    world = turn.world
    for paragraph in ENDING:
        turn.say(world.text(paragraph))
    world.put("warlock", GONE)
    turn.achieve("warlock")
    turn.say("You have won. AMUSING lists some things that you may have missed.", Deed.WON)
    world.outcome, world.fate = Outcome.WON, "Banished the Warlock."


def _feed_the_hound(turn: Turn, act: Act) -> None:
    words = DUEL[round_of(turn.world)].answers.get((act.thing, "hound"))
    if words is None:
        raise Failure("The hound isn't interested in that.")
    turn.world.put(act.thing, GONE)
    _next_round(turn, words)


def _each_turn(turn: Turn) -> None:
    world = turn.world
    if world.room != "tower":
        return
    late = world.turns - world.flags.get("round began", 0)
    if late == 1:
        turn.alarm(DUEL[round_of(world)].warning)
    elif late:
        die(turn, "Fried by the Warlock", DUEL[round_of(world)].end, leaves_a_body=False)


HOOKS = Hooks(
    answers={("give throw", "hound"): _feed_the_hound},
    gates={("lobby", "u"): _go_up, ("tower", "d"): _flee},
    each_turn=_each_turn,
)
