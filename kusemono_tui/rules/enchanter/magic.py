"""Memorising, casting and copying."""

from collections import Counter

from ..text import counted, listed, sentence_case
from . import numbers
from .events import Deed
from .handling import have_book_open, hold, is_overruled, open_thing
from .looking import describe, entry
from .puzzles.tower import duel
from .scope import in_view, is_open
from .state import GONE, Act, Failure, Turn, World
from .story.replies import MISCAST
from .story.spells import SPELLS, scroll_of
from .story.things import SPELL_ON, THINGS

_ON_YOU = {
    "talk": "Your ears pop. Somewhere, two beetles are being rude about your shoes.",
    "resurrect": (
        "A small, cold certainty settles under your ribs, like a coin for the ferry with a "
        "string on it. For a while, death won't take."
    ),
    "fly": "Your feet leave the floor, and hang there looking foolish.",
    "haste": "The drips from the roof slow down to be admired.",
    "protection": "A faint, smug shimmer closes round you and all that you carry.",
}


def word(spell: str) -> str:
    return SPELLS[spell].word.upper()


def memorize(turn: Turn, act: Act) -> None:
    world, id = turn.world, act.spell
    if world.room == "tower":
        raise Failure("He is not going to wait while you look it up.")
    if id not in world.book:
        if scroll_of(id) in in_view(world):
            raise Failure(
                "You can memorise only from your book. Copy it in first: MEMORIZE SKRIV, then "
                f"SKRIV {word(id)}."
            )
        raise Failure(
            f"{word(id)} has gone from your book."
            if id in world.known
            else "That spell isn't in your book."
        )
    have_book_open(turn)
    if SPELLS[id].is_mighty and id in world.memory:
        raise Failure("There is only one of that spell, and it is in your head already.")
    if not world.vigour:
        raise Failure("The letters swim. You can't memorise another thing until you have slept.")
    world.vigour -= 1
    world.memory.append(id)
    copies = world.memory[-numbers.SLOTS :].count(id)
    again = " again" if copies > 1 else ""
    words = [f"You memorise {word(id)}{again}."]
    if len(world.memory) > numbers.SLOTS:
        words.append(
            f"To make room, {word(world.memory.pop(0))} falls out of the back of your head."
        )
    if world.vigour <= 2:
        words.append(f"You could manage {world.vigour or 'no'} more before you sleep.")
    turn.say(" ".join(words))


def likely_target(world: World, spell: str) -> str:
    """Where there is only one thing that could be meant."""
    seen = in_view(world)
    if not SPELLS[spell].is_aimed or (spell == "haste" and world.room == "tower"):
        return "me"
    obvious = {
        "write": [one for one in seen if one in SPELL_ON],
        "sleep": ["hound", "cultist"],
        "charm": ["hound", "adventurer"],
        "summon": ["stranger"],
        "dispel": ["stairs"],
        "banish": ["warlock"],
    }
    found = [one for one in obvious.get(spell, ()) if one in seen]
    return found[0] if len(found) == 1 else ""


def check_ready(world: World, id: str) -> None:
    scroll = scroll_of(id)
    if id not in world.memory and (scroll not in in_view(world) or world.has(f"faded {scroll}")):
        if id in world.book:
            raise Failure(f"You don't have {word(id)} in your head. MEMORIZE it first.")
        if scroll in in_view(world):
            raise Failure(
                "The scroll is too faint to cast from again. Copy it into your book, with SKRIV."
            )
        raise Failure(
            "You say it, but it is only a noise. A spell must be in your head, or on a scroll in "
            "your hand."
        )
    if world.has(f"cycle {id}"):
        wait = counted(world.until[f"cycle {id}"] - world.turns, "turn")
        raise Failure(f"The air is still ringing from the last {word(id)}. It needs {wait} more.")


def cast(turn: Turn, act: Act) -> None:
    world, id, spell = turn.world, act.spell, SPELLS[act.spell]
    check_ready(world, id)
    target = (
        {"room": "stairs", "walls": "stairs"}.get(act.thing, act.thing)
        if world.room == "stair"
        else act.thing
    )
    if id == "write" and target in SPELL_ON:
        have_book_open(turn)
        hold(turn, target)
    _spend(turn, id)
    if spell.cycle:
        world.start(f"cycle {id}", spell.cycle)
    if world.room == "tower":
        duel(turn, id, target)
    elif id == "light":
        _light(turn)
    elif id in ("talk", "protection") or (id in _ON_YOU and target == "me"):
        world.start(f"{id} me", spell.turns)
        turn.say(_ON_YOU[id])
    elif not is_overruled(turn, Act(f"cast-{id}", target), target):
        _work(turn, id, target)
    if spell.is_mighty and world.outcome is None:
        turn.say(f"{word(id)} is gone for good. You can't even remember how it was spelt.")


def _spend(turn: Turn, id: str) -> None:
    world, scroll = turn.world, scroll_of(id)
    if id in world.memory:
        world.memory.remove(id)
    else:
        hold(turn, scroll)
        world.flags[f"faded {scroll}"] = world.flags[f"heard {id}"] = 1
        fate = "which burns away" if SPELLS[id].is_mighty else "whose ink fades almost to nothing"
        turn.say(f"(reading from {THINGS[scroll].the}, {fate})", Deed.NOTE)
    if SPELLS[id].is_mighty:
        world.flags[f"spent {id}"] = 1
        world.put(scroll, GONE)
        world.book = [one for one in world.book if one != id]


def _light(turn: Turn) -> None:
    if turn.world.has("light"):
        turn.say("Your light gets briefly brighter, to show willing.")
        return
    turn.say(
        "A bead of light squeezes out of the air, shakes itself, and takes up a position over "
        "your hat."
    )
    turn.achieve("light")
    describe(turn)


def _work(turn: Turn, id: str, target: str) -> None:
    world, thing = turn.world, THINGS[target]
    if id == "write" and target in SPELL_ON:
        spell = SPELL_ON[target]
        world.put(target, GONE)
        world.book.append(spell)
        world.known.append(spell)
        world.talk.spell, world.talk.it = spell, ""
        turn.say(
            "The word crawls off the scroll and into your book, and the scroll falls to dust. "
            "Now you can see what it means:"
        )
        turn.say(entry(spell), Deed.LISTED)
    elif id == "open" and (
        target == "book" or (thing.has("container") and not is_open(world, target))
    ):
        open_thing(turn, Act("open", target))
    elif id == "sleep" and target == "me":
        turn.say("It is like trying to tickle yourself. You will have to SLEEP the usual way.")
    else:
        name = "your own person" if target == "me" else thing.the
        turn.say(MISCAST[id].format(it=name, It=sentence_case(name)))


def recall(turn: Turn, act: Act) -> None:
    if act.spell not in turn.world.known:
        raise Failure("You won't know what it means until it is in your book.")
    turn.say(entry(act.spell))


def list_memory(turn: Turn, act: Act) -> None:
    world = turn.world
    held = [
        f"{word(id)} x{count}" if count > 1 else word(id)
        for id, count in Counter(world.memory).items()
    ]
    turn.say(
        f"In your head, oldest first: {listed(held)}. You can memorise {world.vigour or 'no'} "
        "more before you must sleep."
    )
    turn.say(f"In your book: {listed(f'{word(id)} ({SPELLS[id].name})' for id in world.book)}.")
