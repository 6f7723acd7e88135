"""Carrying out what the player meant, and the turn that then passes."""

from collections.abc import Callable

from ..contract import Event
from ..text import sentence_case
from . import (
    aids,
    ambience,
    asides,
    circumstances,
    handling,
    looking,
    magic,
    moving,
    sleeping,
    talking,
)
from .clock import pass_a_turn as _pass_a_turn
from .events import Deed
from .everyday import clothes, placing, posture, stock
from .everyday.paraphrase import of_wholes, plainly
from .parser.reading import Meaning
from .puzzles import maze
from .scope import route
from .state import Act, Failure, Turn, World
from .story.replies import ABOUT_THE_GAME, CONTACT, LIKE
from .story.rooms import BEDROOMS, ROOMS
from .story.things import THINGS

Verb = Callable[[Turn, Act], None]


def _ask_for_a_bearing(turn: Turn, act: Act) -> None:
    turn.say("You have been turned round too often for that. Go by the compass.", Deed.FAILED)
    looking.list_exits(turn)


def _direct(turn: Turn, act: Act) -> None:
    name = ROOMS[act.text].name.removeprefix("The ")
    is_here = act.text == turn.world.room
    turn.say(f"You are in the {name}." if is_here else f"Try the {name}. GO TO knows the way.")


def _explain_the_pencil(turn: Turn, act: Act) -> None:
    if not turn.world.has("door") and not turn.world.holds("pencil"):
        raise Failure("You have nothing to do that with.")
    raise Failure("Say which rooms, as in CONNECT RED TO BLUE or DISCONNECT RED FROM BLUE.")


_LONGEST_JOURNEY = 60
_TIMELESS: dict[str, Verb] = {
    "look": lambda turn, act: looking.describe(turn),
    "exits": lambda turn, act: looking.list_exits(turn),
    "bearing": _ask_for_a_bearing,
    "direct": _direct,
    "inventory": looking.inventory,
    "peek": looking.peek,
    "examine": looking.examine,
    "read": looking.examine,
    "consult": looking.consult,
    "locate": looking.locate,
    "recall": magic.recall,
    "spells": magic.list_memory,
    "score": asides.score,
    "diagnose": asides.diagnose,
    "time": asides.tell_the_time,
    "winnable": asides.check_winnable,
    "pronouns": asides.list_pronouns,
    **dict.fromkeys(asides.OPTIONS, asides.set_option),
    **dict.fromkeys(ABOUT_THE_GAME, lambda turn, act: turn.say(ABOUT_THE_GAME[act.verb])),
    **aids.TIMELESS,
}
_VERBS: dict[str, Verb] = {
    **_TIMELESS,
    "go": lambda turn, act: moving.go(turn, act.way),
    "back": moving.go_back,
    "leave": moving.go_back,
    "inward": moving.go_in,
    "approach": moving.approach,
    **dict.fromkeys(("sit", "lie", "climb", "jump-on", "enter", "hide"), posture.settle),
    "stand": posture.rise,
    "alight": posture.rise,
    "take": handling.take,
    "drop": handling.drop,
    "open": handling.open_thing,
    "close": handling.close,
    "put": placing.put,
    "throw": placing.throw,
    "empty": placing.empty,
    "search": placing.search,
    "look-under": placing.search,
    "wear": clothes.wear,
    "doff": clothes.doff,
    "undress": clothes.undress,
    "give": talking.give,
    **dict.fromkeys(talking.SPEECH, talking.talk),
    "forget": asides.forget,
    "memorize": magic.memorize,
    "cast": magic.cast,
    "sleep": sleeping.sleep,
    "connect": maze.redraw,
    "disconnect": maze.redraw,
    "draw": _explain_the_pencil,
    "wait": lambda turn, act: turn.say("You wait. The dungeon is better at it."),
    **aids.VERBS,
}
_ABOUT_THE_OTHER = ("put", "throw", "give")
_WITH_A_TOOL = ("cut", "attack", "break", "open")
_AT_ARMS_LENGTH = ("enter", "cross", "jump-over", "search", "look-under", "use", "hide", "kneel")


def carry_out(turn: Turn, meaning: Meaning) -> None:
    """Several things taken or dropped together share a turn. Each spell memorised has its own."""
    world, acts = turn.world, meaning.acts
    if circumstances.is_answered(turn, acts[0], meaning.actor):
        return
    if acts[0].verb == "goto" and not meaning.actor:
        _journey(turn, acts[0].text)
        return
    if acts[0].said == "go to bed" and not meaning.actor and (bedroom := _nearest_bed(world)):
        turn.say(f"(to the {ROOMS[bedroom].name}, the nearest safe place to sleep)", Deed.NOTE)
        _journey(turn, bedroom)
        return
    is_timed = False
    for act in acts[:1] if meaning.actor else acts:
        turn.is_free = act.verb in _TIMELESS and not meaning.actor
        said = len(turn.events)
        try:
            _order(turn, meaning.actor, act) if meaning.actor else _do(turn, act)
        except Failure as failure:
            if len(acts) == 1 or act.verb == "memorize":
                raise
            turn.say(f"{sentence_case(THINGS[act.thing].name)}: {failure}")
            continue
        if len(acts) > 1 and act.verb in ("examine", "read"):
            _label(turn, said, act.thing)
        placing.clear_the_lids(turn)
        posture.make_way(turn)
        is_timed = is_timed or not turn.is_free
        if act.verb == "memorize":
            _pass_a_turn(turn)
            is_timed = False
        if turn.is_alarmed or world.death:
            break
    if is_timed:
        _pass_a_turn(turn)


def _label(turn: Turn, start: int, thing: str) -> None:
    """One description among several seldom says what it is of."""
    event = turn.events[start]
    if event.kind == Deed.SAID and THINGS[thing].name not in event.text:
        turn.events[start] = Event(event.kind, f"{sentence_case(THINGS[thing].name)}: {event.text}")


def _order(turn: Turn, who: str, act: Act) -> None:
    """Others know only the plainer verbs."""
    if act.verb in ("sailor", "thank", "sorry"):
        _do(turn, Act("sailor") if act.verb == "sailor" else Act("thank", who))
        return
    plainer = {**LIKE, "jump-over": "enter", "show": "give", "lie": "sit"}
    talking.order(turn, who, of_wholes(act)._replace(verb=plainer.get(act.verb, act.verb)))


def _do(turn: Turn, act: Act) -> None:
    act = plainly(turn, act)
    turn.is_free = act.verb in _TIMELESS
    ambience.before(turn, act)
    if act.verb in _ABOUT_THE_OTHER:
        handling.hold(turn, act.thing)
    elif act.verb in _WITH_A_TOOL and act.other and act.how in ("", "with", "using"):
        handling.hold(turn, act.other)
    if act.verb in talking.SPEECH:
        talking.check_awake(turn, act.thing)
    if not _is_overruled(turn, act):
        _VERBS.get(act.verb, stock.reply)(turn, act)


def _is_overruled(turn: Turn, act: Act) -> bool:
    """The story may answer the verb, or a plainer one that it comes to."""
    subject = act.other if act.verb in _ABOUT_THE_OTHER else act.thing
    if not subject or act.verb in ("cast", "go", "sleep"):
        return False
    verbs = [act.verb, LIKE.get(act.verb, act.verb)]
    if THINGS[subject].has("perilous") and act.verb in CONTACT:
        is_passing = act.verb in _AT_ARMS_LENGTH or (act.verb == "climb" and THINGS[subject].way)
        verbs += [] if is_passing else ["touch"]
    return any(
        handling.is_overruled(turn, act._replace(verb=verb), subject)
        for verb in dict.fromkeys(verbs)
    )


def _nearest_bed(world: World) -> str:
    """Of those that you have seen, unless you can sleep safely where you are."""
    known = frozenset(world.visited)
    ways = {room: route(world, world.room, room, known) for room in BEDROOMS if room in known}
    lengths = {room: len(way) for room, way in ways.items() if way is not None}
    nearest = min(lengths, key=lengths.__getitem__, default="")
    return "" if world.room in BEDROOMS else nearest


def _journey(turn: Turn, goal: str) -> None:
    """A turn for each room, and it stops for anything alarming."""
    world, passed = turn.world, list[str]()
    if world.room == goal and not world.landing:
        raise Failure("You are there already.")
    start, was_seated = len(turn.events), world.seat is not None
    while len(passed) < _LONGEST_JOURNEY and not (turn.is_alarmed or world.death):
        way = moving.next_step(world, goal)
        if world.room == "stair" and way in ("u", "d"):
            world.landing += 1 if way == "u" else -1
        else:
            moving.go(turn, way, quietly=True)
        passed.append(world.room)
        has_arrived = world.room == goal and not world.landing
        if has_arrived and not turn.is_alarmed:
            on_the_way = len(turn.events)
            moving.end_journey(turn, passed)
            if passed[:-1]:  # the route is told after getting up, and before what happened on it
                turn.events.insert(start + 1 if was_seated else start, turn.events.pop(on_the_way))
        _pass_a_turn(turn)
        # Whoever follows you is said to only once.
        turn.events[start:] = list(dict.fromkeys(reversed(turn.events[start:])))[::-1]
        if has_arrived:
            return
    if not world.death and world.room != goal:
        turn.say(f"(You stop short of the {ROOMS[goal].name.removeprefix('The ')}.)", Deed.NOTE)
    if not world.death and not any(event.kind == Deed.ROOM for event in turn.events[start:]):
        moving.end_journey(turn, passed)
