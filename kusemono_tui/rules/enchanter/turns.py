"""Carrying out what the player meant, and the turn that then passes."""

from collections.abc import Callable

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
from .parser.reading import Meaning
from .puzzles import maze
from .scope import people
from .state import Act, Failure, Turn
from .story.replies import ALONE, ON_A_THING, SOUNDS
from .story.rooms import BEDROOMS, ROOMS
from .story.things import SPELL_ON, THINGS

Verb = Callable[[Turn, Act], None]

_LONGEST_JOURNEY = 60
_TIMELESS: dict[str, Verb] = {
    "look": lambda turn, act: looking.describe(turn),
    "exits": lambda turn, act: looking.list_exits(turn),
    "inventory": lambda turn, act: looking.inventory(turn),
    "peek": looking.peek,
    "examine": looking.examine,
    "read": looking.examine,
    "recall": magic.recall,
    "spells": magic.list_memory,
    "score": asides.score,
    "diagnose": asides.diagnose,
    **aids.TIMELESS,
}
_VERBS: dict[str, Verb] = {
    **_TIMELESS,
    "go": lambda turn, act: moving.go(turn, act.way),
    "back": moving.go_back,
    "leave": moving.go_back,
    "inward": moving.go_in,
    "take": handling.take,
    "drop": handling.drop,
    "put": handling.put,
    "throw": handling.throw,
    "open": handling.open_thing,
    "close": handling.close,
    "search": handling.search,
    "give": talking.give,
    **dict.fromkeys(talking.SPEECH, talking.talk),
    "memorize": magic.memorize,
    "cast": magic.cast,
    "sleep": sleeping.sleep,
    "recline": sleeping.recline,
    "approach": moving.approach,
    "connect": maze.redraw,
    "disconnect": maze.redraw,
    "wait": lambda turn, act: turn.say("You wait. The dungeon is better at it."),
    **aids.VERBS,
    **aids.TIMELESS,
}
_ABOUT_THE_OTHER = ("put", "throw", "give")


def carry_out(turn: Turn, meaning: Meaning) -> None:
    """Several things taken or dropped together share a turn. Each spell memorised has its own."""
    world, acts = turn.world, meaning.acts
    if circumstances.is_answered(turn, acts[0], meaning.actor):
        return
    if acts[0].verb == "goto" and not meaning.actor:
        _journey(turn, acts[0].text)
        return
    is_timed = False
    for act in acts[:1] if meaning.actor else acts:
        turn.is_free = act.verb in _TIMELESS and not meaning.actor
        try:
            talking.order(turn, meaning.actor, act) if meaning.actor else _do(turn, act)
        except Failure as failure:
            if len(acts) == 1 or act.verb == "memorize":
                raise
            turn.say(f"{sentence_case(THINGS[act.thing].name)}: {failure}")
            continue
        is_timed = is_timed or not turn.is_free
        if act.verb == "memorize":
            _pass_a_turn(turn)
            is_timed = False
        if turn.is_alarmed or world.death:
            break
    if is_timed:
        _pass_a_turn(turn)


def _do(turn: Turn, act: Act) -> None:
    act = _plainly(turn, act)
    ambience.before(turn, act)
    if act.verb in _ABOUT_THE_OTHER:
        handling.hold(turn, act.thing)
    elif act.verb in ("cut", "attack", "break", "open") and act.other:
        handling.hold(turn, act.other)
    if act.verb in talking.SPEECH:
        talking.check_awake(turn, act.thing)
    subject = act.other if act.verb in _ABOUT_THE_OTHER else act.thing
    if (
        subject
        and act.verb not in ("cast", "go", "sleep")
        and handling.is_overruled(turn, act, subject)
    ):
        return
    if act.verb in _VERBS:
        _VERBS[act.verb](turn, act)
    elif not (act.verb in ("enter", "climb", "follow") and act.thing and moving.go_by(turn, act)):
        raise Failure(_stock_reply(turn, act))


def _plainly(turn: Turn, act: Act) -> Act:
    """Some sentences are other ways of saying something else."""
    world, verb = turn.world, act.verb
    is_bed = act.thing and "bed" in THINGS[act.thing].names.split(", ") and world.room in BEDROOMS
    if verb in talking.SPEECH and not act.thing:
        return act._replace(thing=talking.listener(turn))
    if verb == "say":
        return Act("ask", talking.listener(turn), text=act.text)
    if verb == "copy" or (verb == "put" and act.other == "book" and act.thing in SPELL_ON):
        return Act("cast", act.thing, spell="write")
    if verb == "give" and act.other in people(world) and not THINGS[act.thing].has("portable"):
        return Act("ask", act.other, text=THINGS[act.thing].name.lower())
    if verb == "lull":
        return Act("cast", act.thing, spell="sleep")
    if verb == "use" and act.thing in SPELL_ON:
        raise Failure("READ it to learn its word. Then say the word, or copy it into your book.")
    if verb == "use" and act.other and act.thing in ("knife", "axe"):
        return Act("cut", act.other, act.thing)
    if verb in ("enter", "sit", "use", "climb") and (
        is_bed or (not act.thing and world.room in BEDROOMS)
    ):
        return Act("recline")
    if verb == "jump" and world.room == "bridge":
        return Act("jump", "chasm")
    return act


def _stock_reply(turn: Turn, act: Act) -> str:
    if act.verb == "draw" or (act.verb == "use" and act.thing in ("pencil", "map")):
        return "Say which rooms, as in CONNECT RED TO BLUE or DISCONNECT RED FROM BLUE."
    if act.thing and act.verb in ON_A_THING:
        name = "your own person" if act.thing == "me" else THINGS[act.thing].the
        return ON_A_THING[act.verb].format(it=name, It=sentence_case(name))
    if act.verb == "listen" and turn.world.room in SOUNDS:
        return SOUNDS[turn.world.room]
    return ALONE.get(act.verb) or "You will have to say which way."


def _journey(turn: Turn, goal: str) -> None:
    """A turn for each room, and it stops for anything alarming."""
    world, passed = turn.world, list[str]()
    if world.room == goal and not world.landing:
        raise Failure("You are there already.")
    start = len(turn.events)
    while len(passed) < _LONGEST_JOURNEY and not (turn.is_alarmed or world.death):
        way = moving.next_step(world, goal)
        if world.room == "stair" and way in ("u", "d"):
            world.landing += 1 if way == "u" else -1
        else:
            moving.go(turn, way, quietly=True)
        passed.append(world.room)
        has_arrived = world.room == goal and not world.landing
        if has_arrived and not turn.is_alarmed:
            moving.end_journey(turn, passed)
        _pass_a_turn(turn)
        # Whoever follows you is said to only once.
        turn.events[start:] = list(dict.fromkeys(reversed(turn.events[start:])))[::-1]
        if has_arrived:
            return
    if not world.death and world.room != goal:
        turn.say(f"(You stop short of the {ROOMS[goal].name.removeprefix('The ')}.)", Deed.NOTE)
    if not world.death and not any(event.kind == Deed.ROOM for event in turn.events[start:]):
        moving.end_journey(turn, passed)
