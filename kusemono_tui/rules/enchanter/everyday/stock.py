"""Choosing a stock answer that is true of the thing in question."""

from collections.abc import Mapping

from ..events import Deed
from ..scope import is_open
from ..state import Act, Failure, Turn, World
from ..story import replies
from ..story.kinds import NATURES
from ..story.replies import ALONE, CONTACT, LIKE, REMOTE, SOCIAL, WITH_ANOTHER
from ..story.things import THINGS, UNTIL, WORN
from ..wording import name_of, worded

_ANSWERS = CONTACT | REMOTE | SOCIAL
_STATES = ("dead", "asleep")
_TOO_VAGUE = ("", "set", "put", "take", "get", "make", "let")  # without what came after
_SENSES = ("listen", "smell")


def kinds_of(world: World, id: str) -> set[str]:
    """Its traits, and the state that it is in."""
    thing = THINGS[id]
    states = {
        "alive": thing.is_alive,
        "asleep": world.has(f"asleep {id}"),
        "held": thing.has("portable") and world.holds(id),
        "worn": world.places.get(id) == WORN,
        "full": thing.has("container") and bool(world.within(id)),
        "open": thing.has("container") and is_open(world, id),
        "plural": thing.is_plural,
        "way": bool(thing.way),
    }
    if id in UNTIL:
        state, fact = UNTIL[id]
        states[state] = not world.is_so(fact)
    return {*thing.traits.split(), *(state for state, is_so in states.items() if is_so)}


def _first(answers: Mapping[str, str], kinds: set[str]) -> str:
    return next((words for key, words in answers.items() if kinds.intersection(key.split())), "")


def _template(verb: str, kinds: set[str]) -> str:
    """What a thing is by nature comes before what it is made of."""
    answers = _ANSWERS[verb]
    nature = next((one for one in (*_STATES, *NATURES) if one in kinds), "")
    is_itself_alive = nature in ("person", "animal")
    if own := _first(answers, {nature, "alive"} if is_itself_alive else {nature}):
        return own
    if verb in CONTACT and nature:
        return replies.BY_NATURE[nature]
    if nature == "absent":
        return replies.ABSENT
    if verb in SOCIAL and "alive" in kinds and nature in replies.UNHEEDING:
        return replies.UNHEEDING[nature]
    return _first(answers, kinds) or answers[""]


def answer(world: World, act: Act) -> str:
    if not act.thing:
        here = world.text(replies.BY_ROOM.get(act.verb, {}).get(world.room, ""))
        words = here or world.text(ALONE.get(act.verb, "You will have to say what."))
        return words.format(verb=act.said.partition(" ")[0])
    kinds = kinds_of(world, act.thing)
    template = _template(act.verb if act.verb in _ANSWERS else LIKE[act.verb], kinds)
    if act.other and act.verb in WITH_ANOTHER and kinds.isdisjoint(NATURES):
        answers = WITH_ANOTHER[act.verb]
        template = _first(answers, kinds_of(world, act.other)) or answers[""]
    verb = act.verb if act.said in _TOO_VAGUE else act.said
    other = name_of(act.other) if act.other else ""
    return worded(template, act.thing, verb=verb, other=other, how=act.how)


def reply(turn: Turn, act: Act) -> None:
    """It takes no time. A mere gesture or sniff lets the rest of the line go on."""
    words = answer(turn.world, act)
    if act.how in ("with", "using") and act.other and name_of(act.other) not in words.lower():
        turn.say(f"(You needn't bring {name_of(act.other)} into it.)", Deed.NOTE)
    if act.thing and act.verb not in (*_SENSES, *SOCIAL):
        raise Failure(words)
    turn.is_free = True
    turn.say(words)
