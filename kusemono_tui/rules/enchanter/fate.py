"""Dying, and knowing when the game can no longer be won."""

from functools import partial

from msgspec.structs import replace

from .events import Deed
from .knowledge.prospects import Means, can_finish
from .looking import arrive
from .scope import route
from .state import GONE, Turn, World
from .story.depths import COLOURS
from .story.problems import ROUNDS, SOLUTIONS
from .story.rooms import DEN, ROOMS, START
from .story.spells import SPELLS, scroll_of
from .story.things import SPELL_ON

_MAZE = frozenset(COLOURS)
_BEYOND = (*DEN[1:], "stair", "round", "lawn")  # further than you can dash past the prowlers
# Each spell that gets you there: the puzzle that yields its scroll, and the room it must last to.
_MEANS = {"protection": ("door", "gnawed"), "haste": ("chest", "bones"), "fly": ("raven", "lawn")}
# What makes a step needless, besides its own flag.
_AS_GOOD = {
    "knife": ("slain",),
    "rabbits": ("toothless", "fly me"),
    "den": ("rabbits", "protection me", "haste me"),
}
_NEEDED = {
    "book",
    *map(scroll_of, SPELLS),
    *(one for ways in SOLUTIONS.values() for way in ways for one in (way.needs, way.spends) if one),
}
# The problem that each one-use spell is for.
MIGHTY_USES = {"summon": "summon", "dispel": "stair", "banish": "warlock"}


def die(turn: Turn, cause: str, how: str, leaves_a_body: bool = True) -> None:
    world = turn.world
    turn.alarm(how)
    if world.has("resurrect me") and leaves_a_body:
        world.clear("resurrect me", "stalked", "wounds", "eyed", "fly me")
        turn.say(
            "Some time later the spell remembers you. You sit up, in one piece, where you began."
        )
        arrive(turn, START)
        return
    if world.has("resurrect me"):
        turn.say("Your resurrection arrives on time, and can find nothing to work with.")
    world.death = cause
    turn.say(
        "You have died. You can UNDO a move, REWIND to before the trouble began, RESTORE a save, "
        "or RESIGN.",
        Deed.DIED,
    )


def is_terror_loose(world: World) -> bool:
    lair = world.places["terror"]
    goal = world.room if world.room in _MAZE else "red"
    return world.has("terror woken") and any(
        route(world, lair, one, _MAZE) is not None for one in (goal, "red")
    )


def is_in_trouble(world: World) -> bool:
    """REWIND goes back to the last moment at which this was false."""
    is_hunted = world.flags.get("stalked", 0) > 0 or world.flags.get("eyed", 0) > 1
    is_cornered = world.room in ("cell", "tower") or is_hunted or is_terror_loose(world)
    # A way back that hangs on a spell which is running out is no place to be rewound to.
    fleeting = {f"{spell} me" for spell in _MEANS}
    later = replace(world, until={k: end for k, end in world.until.items() if k not in fleeting})
    return bool(world.death or is_cornered or is_bookless(later) or dead_end(later))


def is_bookless(world: World) -> bool:
    """The spells in your head may still be enough, but whether they last can't be known."""
    return not world.has("warlock") and _is_lost(world, "book")


def dead_end(world: World) -> str | None:
    """Why the game can't be won, if it can't."""
    if world.has("warlock"):
        return None
    is_shut_in = world.room in _MAZE and route(world, world.room, "red", _MAZE) is None
    if not world.has("terror woken") or is_terror_loose(world) or is_shut_in:
        for thing in ("pencil", "map"):
            if _is_lost(world, thing):
                return f"the {thing} is lost, and you needed it"
    return None if can_finish(_means(world)) else _why_not(world)


def _is_lost(world: World, thing: str) -> bool:
    """Destroyed, or left where you no longer have the means to go."""
    place = world.holder(thing)
    if place == world.places["terror"] and world.has("terror woken") and not is_terror_loose(world):
        return True
    if place in _MAZE and route(world, "red", place, _MAZE) is None:
        return GONE in (world.holder("pencil"), world.holder("map"))
    if place.partition(" ")[0] not in _BEYOND or world.room in _BEYOND:
        return place == GONE
    if world.has("rabbits") and world.has("toothless"):  # by the tradesmen's door, on foot
        return False
    return not any(_gets_you_beyond(world, spell) for spell in _MEANS)


def _gets_you_beyond(world: World, spell: str) -> bool:
    def is_near(thing: str) -> bool:
        return world.holder(thing).partition(" ")[0] not in (GONE, *_BEYOND)

    (puzzle, room), scroll = _MEANS[spell], scroll_of(spell)
    if spell == "fly" and not world.has("rabbits"):
        return False
    if spell in world.memory or (is_near("book") and (spell in world.book or is_near(scroll))):
        return True
    if is_near(scroll) and world.has(puzzle) and not world.has(f"faded {scroll}"):
        return True
    if not world.has(f"{spell} me"):
        return False
    ways = route(world, world.room, room, frozenset(ROOMS)) or []
    return world.turns + len(ways) < world.until[f"{spell} me"]


def _means(world: World) -> Means:
    done = {step for step in SOLUTIONS if world.has(step)}
    done |= {step for step, facts in _AS_GOOD.items() if any(map(world.has, facts))}
    done |= {*ROUNDS[: world.flags.get("duel", 0)], *(["den"] if world.room in _BEYOND else [])}
    lost = {one for one in _NEEDED if one not in world.places or _is_lost(world, one)}
    lost |= {"glass"} if world.has("mirror broken") else set()
    scrolls = [scroll for scroll in SPELL_ON if scroll not in lost]
    return Means(
        ("light", *ROUNDS, *(() if world.room in ("lobby", "tower") else ("stair", "rabbits"))),
        frozenset(done),
        frozenset(lost),
        frozenset(() if "book" in lost else (*world.book, "charm")),  # a dream gives Charm
        tuple(sorted(world.memory)),
        frozenset(scroll for scroll in scrolls if world.has(f"faded {scroll}")),
        frozenset(scroll for scroll in scrolls if world.has(f"moved {scroll}")),
    )


def _why_not(world: World) -> str:
    is_gone = partial(_is_lost, world)
    losses = {
        "the scroll in the egg is ruined": world.has("egg ruined"),
        "the mirror is broken, with the Adventurer on the other side": world.has("mirror broken")
        and not world.has("summon"),
        "the Adventurer is dead, and you needed him": is_gone("adventurer")
        and not world.has("door"),
        "the turtle is dead, and you needed him": is_gone("turtle") and not world.has("gears"),
        "the knife is lost, and you needed it": is_gone("knife") and not world.has("knot"),
        **{
            f"{SPELLS[spell].word.upper()} could be cast only once, and it was needed elsewhere": (
                world.has(f"spent {spell}") and not world.has(step)
            )
            for spell, step in MIGHTY_USES.items()
        },
        "your spell book is lost": is_gone("book"),
    }
    usual = "a scroll that you needed is lost"
    return next((why for why, is_so in losses.items() if is_so), usual)
