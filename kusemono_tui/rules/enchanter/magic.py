"""Memorising, casting and copying."""

from collections import Counter

from ..text import counted, listed
from . import numbers
from .ambience import is_darkened, ways_by_air
from .clock import pass_a_turn
from .events import Deed
from .handling import have_book_open, hold, is_overruled, open_thing
from .looking import describe, entry
from .puzzles.adventurer import is_hostile
from .puzzles.duel import duel, round_of
from .puzzles.prowlers import scatter
from .scope import check_present, in_view, is_open
from .sleeping import is_in_danger
from .state import GONE, Act, Failure, Turn, World
from .story.replies import MISCAST
from .story.spells import SPELLS, scroll_of
from .story.things import SPELL_ON, THINGS
from .wording import worded

_LOW_VIGOUR = 2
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
                f"You can memorise only from your book. Copy it in first: SKRIV {word(id)}."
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
        oldest = world.memory.pop(0)
        which = f"an older {word(id)}" if oldest == id else word(oldest)
        words.append(f"To make room, {which} falls out of the back of your head.")
    if reserves := _reserves(world, "You"):
        words.append(f"{reserves}.")
    turn.say(" ".join(words))


def likely_target(world: World, spell: str) -> str:
    """Where there is only one thing that could be meant."""
    seen = [one for one in in_view(world) if one != "hound" or round_of(world) == "hound"]
    if not SPELLS[spell].is_aimed or (spell == "haste" and world.room == "tower"):
        return "me"
    obvious = {
        "write": [one for one in seen if one in SPELL_ON],
        "sleep": ["hound" if "hound" in seen else "warlock", "cultist"],
        "charm": ["hound", "adventurer"],
        "summon": ["stranger"],
        "dispel": ["stairs"],
        "banish": ["warlock"],
    }
    found = [one for one in obvious.get(spell, ()) if one in seen]
    return found[0] if len(found) == 1 else ""


def _is_to_hand(world: World, id: str) -> bool:
    scroll = scroll_of(id)
    return id in world.memory or (scroll in in_view(world) and not world.has(f"faded {scroll}"))


def _check_memorising_is_safe(world: World, id: str) -> None:
    """Casting from your book memorises first, but never at a price that you haven't chosen."""
    lacking = f"You don't have {word(id)} in your head"
    if world.room == "tower":
        raise Failure(f"{lacking}, and he is not going to wait while you look it up.")
    if "book" not in in_view(world):
        raise Failure(f"{lacking}, and your book isn't here.")
    if not world.vigour:
        raise Failure(f"{lacking}, and you can't memorise another thing until you have slept.")
    if len(world.memory) >= numbers.SLOTS:
        raise Failure(
            f"{lacking}, which is full. FORGET one, or MEMORIZE it if you can spare "
            f"{word(world.memory[0])}."
        )
    if is_in_danger(world):
        raise Failure(
            f"{lacking}, and this is a bad moment for reading. MEMORIZE it if you can spare a turn."
        )


def check_ready(world: World, id: str) -> None:
    if id == "fly" and world.has("cycle fly") and world.has("fly me"):
        raise Failure("You are flying already. Give a direction, FLY AROUND, or LAND.")
    if world.has(f"cycle {id}"):
        wait = counted(world.until[f"cycle {id}"] - world.turns, "turn")
        raise Failure(f"The air is still ringing from the last {word(id)}. It needs {wait} more.")
    if _is_to_hand(world, id):
        return
    if id in world.book:
        _check_memorising_is_safe(world, id)
    elif scroll_of(id) in in_view(world):
        raise Failure(
            "The scroll is too faint to cast from again. Copy it into your book, with SKRIV."
        )
    else:
        raise Failure(
            "You say it, but it is only a noise. A spell must be in your head or your book, or on "
            "a scroll in your hand."
        )


def _is_wasted(world: World, id: str, target: str) -> bool:
    """Plainly so. Dispel does work on the door, so that mistake is yours to make."""
    if id == "summon":
        return target not in ("stranger", "glass") or world.places["stranger"] != world.room
    if id == "dispel":
        return target != "stairs" and (target != "door" or world.has("door"))
    return not (target == "warlock" and round_of(world) == "opening")


def _meant(world: World, id: str, thing: str) -> str:
    """A spell that is aimed at a part of an illusion finds the whole of it."""
    is_surroundings = thing in ("room", "walls", "floor") or thing.startswith(f"{world.room} ")
    if world.room == "stair" and is_surroundings:
        return "stairs"
    return "door" if id == "dispel" and thing.startswith("threshold ") else thing


def cast(turn: Turn, act: Act) -> None:
    world, id, spell = turn.world, act.spell, SPELLS[act.spell]
    check_ready(world, id)
    target = _meant(world, id, act.thing)
    if spell.is_aimed:
        check_present(target)
    if spell.is_mighty and _is_wasted(world, id, target):
        doubt = "He is watching for it." if target == "warlock" else "This doesn't feel like it."
        turn.think_twice(
            f"waste {id} {target}", f"{word(id)} is in gold, and you get one go. {doubt}"
        )
    if (id, target) == ("charm", "adventurer") and not is_hostile(world):
        turn.think_twice("charm", "He likes you already. You might keep that for when he doesn't.")
    if id == "write" and target in SPELL_ON:
        have_book_open(turn)
        hold(turn, target)
    if not (_is_to_hand(world, id) or _memorise_first(turn, id, target)):
        turn.is_free = True
        return
    _spend(turn, id)
    if spell.cycle and world.room != "tower":
        world.start(f"cycle {id}", spell.cycle)
    if world.room == "tower":
        duel(turn, id, target)
    elif id == "light":
        _light(turn)
    elif id in ("talk", "protection") or (id in _ON_YOU and target == "me"):
        world.start(f"{id} me", spell.turns)
        turn.say(_ON_YOU[id])
        if id == "fly":
            world.seat = None
            for words in ways_by_air(world):
                turn.say(words)
    elif not is_overruled(turn, Act(f"cast-{id}", target), target):
        _work(turn, id, target)


def _memorise_first(turn: Turn, id: str, target: str) -> bool:
    """It takes its own turn. Say whether the casting can go ahead after that."""
    world, was_seen = turn.world, target in in_view(turn.world)
    have_book_open(turn)
    world.vigour -= 1
    world.memory.append(id)
    turn.say(f"(first memorising {word(id)}{_reserves(world, '; you')})", Deed.NOTE)
    pass_a_turn(turn)
    is_gone = was_seen and target not in in_view(world)
    if not (turn.is_alarmed or is_gone):
        return True
    turn.is_alarmed = True
    if id in world.memory and not world.death:
        turn.say(f"(That puts you off. {word(id)} is in your head, but not yet cast.)", Deed.NOTE)
    return False


def _reserves(world: World, you: str) -> str:
    is_low = world.vigour <= _LOW_VIGOUR
    return f"{you} could manage {world.vigour or 'no'} more before you sleep" if is_low else ""


def _spend(turn: Turn, id: str) -> None:
    world, scroll = turn.world, scroll_of(id)
    if id in world.memory:
        world.memory.remove(id)
        if SPELLS[id].is_mighty:
            turn.say(f"({word(id)} is gone for good, even as you say it)", Deed.NOTE)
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
    world = turn.world
    if is_darkened(world):
        world.flags[f"relit {world.room}"] = 1
        turn.say("Your light takes a deep breath. The dark leaves, and won't try this room again.")
        scatter(turn)
        describe(turn)
        return
    if world.has("light"):
        if not scatter(turn):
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
        turn.say(worded(MISCAST[id], target))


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
