"""Dying, and knowing when the game can no longer be won."""

from collections import Counter
from functools import partial

from msgspec.structs import replace

from .events import Deed
from .looking import arrive
from .scope import route
from .state import GONE, Turn, World
from .story.depths import COLOURS
from .story.rooms import DEN, ROOMS, START
from .story.spells import SPELLS, scroll_of

_MAZE = frozenset(COLOURS)
_BEYOND = (*DEN[1:], "stair", "round", "lawn")  # further than you can dash past the prowlers
# Each spell that gets you there: the puzzle that yields its scroll, and the room it must last to.
_MEANS = {"protection": ("door", "gnawed"), "haste": ("chest", "bones"), "fly": ("raven", "lawn")}
# The spells that the last fight takes, in order.
DUEL = ("light", "protection", "sleep", "haste", "banish")


def die(turn: Turn, cause: str, how: str, leaves_a_body: bool = True) -> None:
    world = turn.world
    turn.alarm(how)
    if world.has("resurrect me") and leaves_a_body:
        world.clear("resurrect me", "stalked", "wounds")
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
    is_hunted = world.has("stalked") and not world.has("protection me")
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
    is_gone = partial(_is_lost, world)
    if world.has("warlock"):
        return None
    is_shut_in = world.room in _MAZE and route(world, world.room, "red", _MAZE) is None
    needs_drawing = not world.has("terror woken") or is_terror_loose(world) or is_shut_in
    losses = {
        "the scroll in the egg is ruined": world.has("egg ruined"),
        "the mirror is broken, with the Adventurer on the other side": world.has("mirror broken")
        and not world.has("summon"),
        "the Adventurer is dead, and you needed him": is_gone("adventurer")
        and not world.has("door"),
        "the turtle is dead, and you needed him": is_gone("turtle") and not world.has("gears"),
        "the knife is lost, and you needed it": is_gone("knife") and not world.has("knot"),
        "the pencil is lost, and you needed it": is_gone("pencil") and needs_drawing,
        "the map is lost, and you needed it": is_gone("map") and needs_drawing,
    }
    return next((why for why, is_so in losses.items() if is_so), None) or _missing_spell(world)


def _is_lost(world: World, thing: str) -> bool:
    """Destroyed, or left where you no longer have the means to go."""
    place = world.holder(thing)
    if place == world.places["terror"] and world.has("terror woken") and not is_terror_loose(world):
        return True
    if place in _MAZE and route(world, "red", place, _MAZE) is None:
        return GONE in (world.holder("pencil"), world.holder("map"))
    if place.partition(" ")[0] not in _BEYOND or world.room in _BEYOND:
        return place == GONE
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


def _casts_to_come(world: World) -> Counter[str]:
    duel = DUEL[max(0, world.flags.get("duel", 0)) :]
    can_charm = not _is_lost(world, "book") or world.memory.count("charm") > (
        not world.has("charm")
    )
    for_the_hound = "charm" if can_charm else "sleep"

    def unless(done: str, spell: str) -> tuple[str, ...]:
        return () if world.has(done) else (spell,)

    needs = {
        "light": ("light",),
        "knife": unless("resurrect me", "resurrect"),
        "cultist": ("sleep",),
        "egg": ("open",),
        "chest": ("open",),
        "summon": ("summon",),
        "charm": unless("door", "charm"),
        "gears": unless("talk me", "talk") + unless("haste turtle", "haste"),
        "stair": ("dispel",),
        "rabbits": unless("fly me", "fly"),
        "warlock": tuple(for_the_hound if one == "sleep" else one for one in duel),
    }
    return Counter(
        spell for flag, spells in needs.items() if not world.has(flag) for spell in spells
    )


def _missing_spell(world: World) -> str | None:
    has_book = not _is_lost(world, "book")
    for id, casts in _casts_to_come(world).items():
        spell, scroll = SPELLS[id], scroll_of(id)
        on_scroll = scroll in world.places and not _is_lost(world, scroll)
        if has_book and (id in world.book or on_scroll or id == "charm"):
            continue
        in_hand = world.memory.count(id) + (on_scroll and not world.has(f"faded {scroll}"))
        if in_hand >= casts:
            continue
        if world.has(f"spent {id}"):
            return f"{spell.word.upper()} could be cast only once, and it was needed elsewhere"
        return "a scroll that you needed is lost" if has_book else "your spell book is lost"
    return None
