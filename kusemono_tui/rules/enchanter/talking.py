"""Conversation, and orders."""

from ..text import sentence_case
from .events import Deed
from .handling import is_overruled
from .puzzles import ORDERS
from .scope import people
from .state import Act, Failure, Turn
from .story.grammar import ASKING, NEGATIVE
from .story.replies import ON_A_THING
from .story.talk import TOPICS
from .story.things import THINGS

SPEECH = ("talk", "ask", "beg")
_LOOKING = ("look", "peek", "examine", "read", "search")


def listener(turn: Turn) -> str:
    """When you don't say whom you are talking to."""
    present = [one for one in people(turn.world) if one != "canary" or turn.world.has("canary")]
    if not present:
        raise Failure("There is nobody here to hear it, which is a mercy.")
    turn.say(f"(to {THINGS[present[0]].the})", Deed.NOTE)
    return present[0]


def check_awake(turn: Turn, who: str) -> None:
    if turn.world.has(f"asleep {who}"):
        raise Failure("You get a snore.")
    if who == "canary" and not turn.world.has("canary"):
        raise Failure("It has said all that it had to say.")


def talk(turn: Turn, act: Act) -> None:
    thing = THINGS[act.thing]
    if act.thing not in TOPICS:
        raise Failure(
            f"{sentence_case(thing.the)} is a good listener, but that is as far as it goes."
        )
    if thing.has("animal") and not turn.world.has("talk me"):
        raise Failure(
            f"{sentence_case(thing.the)} answers at some length, but you would need a spell to "
            "talk to animals."
        )
    topics, words = TOPICS[act.thing], act.text.split() or ["hello"]
    found = (
        reply for word in reversed(words) for keys, reply in topics.items() if word in keys.split()
    )
    turn.say(next(found, topics[""]))


def give(turn: Turn, act: Act) -> None:
    other = THINGS[act.other]
    if not (other.has("person") or other.has("animal")):
        raise Failure(f"You can't give things to {other.the}.")
    check_awake(turn, act.other)
    talk(turn, Act("ask", act.other, text=THINGS[act.thing].name.lower()))


def order(turn: Turn, who: str, act: Act) -> None:
    check_awake(turn, who)
    words = act.text.split() if act.verb == "say" else []
    if act.verb in _LOOKING:
        act = Act("ask", text=THINGS[act.thing].name.lower() if act.thing else "see")
    elif NEGATIVE.intersection(words):
        raise Failure(f"{sentence_case(THINGS[who].the)} can manage not to.")
    elif ASKING.intersection(words[:1]):
        act = act._replace(verb="ask")
    if act.verb in ("talk", "ask") or (act.verb == "beg" and who not in ORDERS):
        speech = act._replace(thing=who)
        if not is_overruled(turn, speech, who):
            talk(turn, speech)
    elif act.verb in ("sorry", "thank"):
        raise Failure(ON_A_THING["thank"])
    elif who in ORDERS:
        ORDERS[who](turn, act)
    else:
        refusal = THINGS[who].reply("order") or f"You get no help from {THINGS[who].the}."
        raise Failure(turn.world.text(refusal))
