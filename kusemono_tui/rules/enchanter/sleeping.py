"""Tiring, sleeping and dreaming."""

from . import numbers
from .events import Deed
from .fate import is_terror_loose
from .looking import entry
from .puzzles.adventurer import is_hostile
from .puzzles.prowlers import is_out_of_their_reach, is_prowled
from .state import GONE, Act, Failure, Turn, World
from .story.dreams import DREAMS, FIRST_DREAM
from .story.rooms import BEDROOMS

_YAWNS = {
    numbers.WEARY: "You yawn. It has been a long day, and you should think about finding a bed.",
    numbers.SPENT: (
        "You can hardly keep your eyes open. If you don't get to a bed soon, you will sleep "
        "where you fall."
    ),
}


def is_in_danger(world: World) -> bool:
    """Whether a turn that you spend here might be one too many."""
    is_with_foe = (
        world.places["adventurer"] == world.room
        and is_hostile(world)
        and not world.has("asleep adventurer")
    )
    is_hunted = is_prowled(world, world.room) and not is_out_of_their_reach(world)
    is_nearly_eaten = world.flags.get("eyed", 0) >= numbers.LAWN_TURNS - 2
    return is_with_foe or is_hunted or is_nearly_eaten or is_terror_loose(world)


def _is_too_exciting(world: World) -> bool:
    is_with_foe = world.places["adventurer"] == world.room and not world.has("charm")
    is_hunted = is_prowled(world, world.room) or is_terror_loose(world) or is_with_foe
    is_watched = world.room == "lawn" and not world.has("toothless")
    return world.room in ("cell", "tower") or is_hunted or is_watched


def _is_safe(world: World) -> bool:
    return world.room in BEDROOMS or world.has("protection me")


def sleep(turn: Turn, act: Act) -> None:
    world = turn.world
    if _is_too_exciting(world):
        raise Failure("You have never felt less like it.")
    if (
        world.vigour == numbers.VIGOUR
        and world.awake < numbers.WEARY
        and (world.has("dream") or not world.has("light"))
    ):
        raise Failure("You have only just got up.")
    if not _is_safe(world):
        turn.think_twice(
            "sleep",
            "Things go through the pockets of people who sleep on floors. A bed would be safer, "
            "or Protection.",
        )
    settling = "drift down" if world.has("fly me") else "settle down"
    turn.say(f"You {settling}, and the day's spells trickle out of your ear.")
    _dream(turn)


def recline(turn: Turn, act: Act) -> None:
    turn.is_free = True
    turn.say("It is comfortable, and safe. You could SLEEP here.")


def yawn(turn: Turn, act: Act) -> None:
    turn.say(
        "It nearly takes the top off your head. It is the kind that other people catch."
        if turn.world.awake >= numbers.WEARY
        else "You manage a small one, as at a lecture. Your heart isn't in it."
    )


def tire(turn: Turn) -> None:
    world = turn.world
    if world.has("slain"):
        return
    world.awake += 1
    if world.awake in _YAWNS:
        turn.alarm(_YAWNS[world.awake])
    elif world.awake >= numbers.COLLAPSE and not _is_too_exciting(world):
        turn.alarm("Your knees have had enough. You are asleep before the rest of you arrives.")
        _dream(turn)


def _dream(turn: Turn) -> None:
    world, is_safe = turn.world, _is_safe(turn.world)
    if not world.has("dream") and world.has("light") and world.holder("book") != GONE:
        turn.say(FIRST_DREAM)
        turn.say(entry("charm"), Deed.LISTED)
        world.book.append("charm")
        world.known.append("charm")
        turn.achieve("dream")
    else:
        turn.say(next(dream for flag, dream in DREAMS.items() if not world.has(flag)))
    world.memory, world.vigour, world.awake = [], numbers.VIGOUR, 0
    world.until.clear()
    if world.seat and not world.seat.how.startswith("lying"):
        world.seat = None
    world.clear("wounds")
    if not is_safe and world.holder("book") in ("you", world.here):
        world.put("book", "midden")
        turn.alarm(
            "You wake with an empty head and a light pocket. Your spell book has gone! Small, "
            "greasy footprints lead away, smelling of old cabbage."
        )
    else:
        turn.say("You wake rested, with an empty head.")
