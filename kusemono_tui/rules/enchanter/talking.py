"""Conversation, and orders."""

from ..text import listed
from .events import Deed
from .handling import is_overruled
from .puzzles import ORDERS
from .scope import check_present, nameable, people
from .state import Act, Failure, Turn, World
from .story.grammar import ASKING, NEGATIVE
from .story.talk import SPEAKERS
from .story.talk.kinds import HELLO, Topic
from .story.things import THINGS
from .wording import worded

SPEECH = ("talk", "ask", "beg")
_LOOKING = ("look", "peek", "examine", "read", "search")
_MOST_SUGGESTED = 3
# As MACHINE is to GEARS.
_USUAL_NAMES = {noun: one.nouns[0] for one in reversed(THINGS.values()) for noun in one.nouns}


def listener(turn: Turn) -> str:
    """When you don't say whom you are talking to."""
    present = [one for one in people(turn.world) if one != "canary" or turn.world.has("canary")]
    if not present:
        raise Failure("There is nobody here to hear it, which is a mercy.")
    who = turn.world.talk.him if turn.world.talk.him in present else present[0]
    turn.say(f"(to {THINGS[who].the})", Deed.NOTE)
    return who


def check_awake(turn: Turn, who: str) -> None:
    check_present(who)
    if turn.world.has(f"asleep {who}"):
        raise Failure("You get a snore.")
    if who == "canary" and not turn.world.has("canary"):
        raise Failure("It has said all that it had to say.")


def _check_can_talk(world: World, who: str) -> None:
    if who not in SPEAKERS:
        raise Failure(
            worded(
                "{It} [is a good listener|are good listeners], but that is as far as it goes.", who
            )
        )
    if THINGS[who].has("animal") and not world.has("talk me"):
        raise Failure(
            worded(
                "{It} answers at some length, but you would need a spell to talk to animals.", who
            )
        )


def _topics_now(world: World, who: str) -> dict[str, Topic]:
    by_subject: dict[str, tuple[str, Topic]] = {}
    for id, topic in SPEAKERS[who].topics.items():
        if not topic.only or world.is_so(topic.only):
            by_subject.setdefault(topic.words.split()[0], (id, topic))
    return dict(by_subject.values())


def _suggested(world: World, who: str, asked: bool = False) -> dict[str, Topic]:
    """Those that you have cause to raise and haven't; or else have, with more still to hear."""
    found = {}
    for id, topic in _topics_now(world, who).items():
        times = world.heard.count(f"{who} {id}")
        is_wanted = 0 < times < len(topic.says) if asked else not times
        if topic.name and is_wanted and (asked or world.has_met(topic.cue)):
            found[id] = topic
    return found


def _meant(topics: dict[str, Topic], words: list[str]) -> str:
    """The last word that names one, or else that is another name for a thing that does."""
    usual_names = [_USUAL_NAMES[word] for word in words if word in _USUAL_NAMES]
    for word in reversed([*usual_names, *words]):
        for id, topic in topics.items():
            if not {word, f"{word}s", word.removesuffix("s")}.isdisjoint(topic.words.split()):
                return id
    return ""


def _check_it_can_be_had(world: World, words: list[str]) -> None:
    """Asking for what you would be refused if you took it is not asking about it."""
    for id in nameable(world):
        refusal = world.text(THINGS[id].reply("take") or "")
        if refusal and words and words[-1] in THINGS[id].nouns:
            raise Failure(refusal)


def talk(turn: Turn, act: Act) -> None:
    world, who = turn.world, act.thing
    _check_can_talk(world, who)
    if act.verb == "beg":
        _check_it_can_be_had(world, act.text.split())
    speaker, topics, before = SPEAKERS[who], _topics_now(world, who), _suggested(world, who)
    id = _meant(topics, act.text.split() or HELLO.split()[:1])
    is_greeting = bool(id) and topics[id].words.startswith(HELLO)
    if not id:
        turn.is_free = True
        turn.say(_in_turn(world, f"shrug {who}", speaker.shrugs))
    elif act.text or f"{who} {id}" not in world.heard:
        _tell(turn, who, id)
    elif unheard := before or _suggested(world, who, asked=True):
        # Someone who is only talked to again moves the conversation on.
        id = next(iter(unheard))
        turn.say(f"(asking about {topics[id].name})", Deed.NOTE)
        _tell(turn, who, id)
    else:
        turn.say(speaker.spent)
    after = _suggested(world, who)
    opened = [topic for one, topic in after.items() if one not in before]
    if offer := opened or (list(after.values()) if is_greeting or not id else []):
        names = (topic.name for topic in offer[:_MOST_SUGGESTED])
        turn.say(f"(You could ask about {listed(names, 'or')}.)", Deed.NOTE)


def _tell(turn: Turn, who: str, id: str) -> None:
    world, speaker = turn.world, SPEAKERS[who]
    says, times = speaker.topics[id].says, world.heard.count(f"{who} {id}")
    if times < len(says):
        world.heard.append(f"{who} {id}")
        turn.say(says[times])
    else:
        turn.say(_in_turn(world, f"repeat {who}", speaker.repeats))
        turn.say(_in_turn(world, f"repeat {who} {id}", says))


def _in_turn(world: World, counter: str, lines: tuple[str, ...]) -> str:
    return lines[(world.count(counter) - 1) % len(lines)]


def list_topics(turn: Turn, act: Act) -> None:
    world = turn.world
    who = act.thing or listener(turn)
    check_awake(turn, who)
    if is_overruled(turn, Act("topics", who), who):
        return
    if who not in SPEAKERS:
        raise Failure(worded("You can't think what you would ask {it}.", who))
    _check_can_talk(world, who)
    fresh, more = (
        listed((topic.name for topic in topics.values()), "or") if topics else ""
        for topics in (_suggested(world, who), _suggested(world, who, asked=True))
    )
    if fresh:
        turn.say(f"You could ask {THINGS[who].the} about {fresh}.")
    if more:
        turn.say(f"There is more to be had by asking again about {more}.")
    if not (fresh or more):
        turn.say("You have asked all that occurs to you, until you have seen more of the dungeon.")


def as_a_topic(thing: str) -> str:
    """The spell book is a book, and not a spell."""
    return THINGS[thing].name.lower().removeprefix("spell ")


def give(turn: Turn, act: Act) -> None:
    other = THINGS[act.other]
    check_present(act.other)
    if not (other.has("person") or other.has("animal")):
        raise Failure(f"You can't give things to {other.the}.")
    check_awake(turn, act.other)
    talk(turn, Act("ask", act.other, text=as_a_topic(act.thing)))


def order(turn: Turn, who: str, act: Act) -> None:
    check_awake(turn, who)
    words = act.text.split() if act.verb == "say" else []
    if act.verb in _LOOKING:
        act = Act("ask", text=as_a_topic(act.thing) if act.thing else "see")
    elif act.verb == "sing" and who in SPEAKERS and _meant(SPEAKERS[who].topics, ["song"]):
        act = Act("ask", text="song")
    elif NEGATIVE.intersection(words):
        raise Failure(worded("{It} can manage not to.", who))
    elif ASKING.intersection(words[:1]):
        act = act._replace(verb="ask")
    if act.verb in ("talk", "ask") or (act.verb == "beg" and who not in ORDERS):
        speech = act._replace(thing=who)
        if not is_overruled(turn, speech, who):
            talk(turn, speech)
    elif who in ORDERS:
        ORDERS[who](turn, act)
    else:
        refusal = THINGS[who].reply("order") or f"You get no help from {THINGS[who].the}."
        raise Failure(turn.world.text(refusal))
