"""HINT."""

from ..asides import warn_of_dead_end
from ..events import Deed
from ..fate import dead_end
from ..scope import in_view
from ..state import Act, Failure, Turn, World
from ..story.hints import COMES_AFTER, HINTS, LOST_BOOK
from ..story.problems import PROBLEMS
from ..story.rooms import ROOMS


def hint(turn: Turn, act: Act) -> None:
    """Each asking gives a stronger one, for the same puzzle."""
    world = turn.world
    if dead_end(world):
        warn_of_dead_end(turn)
        return
    puzzles = _open_puzzles(world)
    if act.text:
        words = set(act.text.split())
        puzzles = {flag: one for flag, one in puzzles.items() if words & set(one[0].split())}
    if not puzzles:
        raise Failure("No open problem goes by that name. HINT alone takes the next problem.")
    flag, (_, *hints) = next(iter(puzzles.items()))
    given = max(1, min(world.count(f"hint {flag}"), len(hints)))
    more = " (HINT again for more.)" if given < len(hints) else ""
    turn.say(f"Hint {given} of {len(hints)}: {hints[given - 1]}{more}")
    if not _is_ripe(world, flag):
        turn.say(
            "(You haven't all that it takes yet. HINT alone has something that you can do.)",
            Deed.NOTE,
        )


def _open_puzzles(world: World) -> dict[str, tuple[str, ...]]:
    """The one in front of you comes first, if it can be done."""
    is_bookless = "book" not in in_view(world) and world.room not in ("cell", "tower")
    unsolved = [flag for flag in HINTS if not world.has(flag)]
    here = [flag for flag in unsolved if _is_here(world, flag) and _is_ripe(world, flag)]
    puzzles: dict[str, tuple[str, ...]] = {"book": _book_hints(world)} if is_bookless else {}
    return puzzles | {flag: HINTS[flag] for flag in (*here, *unsolved)}


def _book_hints(world: World) -> tuple[str, ...]:
    last = world.sightings.get("book", "")
    if last not in ROOMS:
        return LOST_BOOK
    name = ROOMS[last].name.removeprefix("The ")
    return ("book", f"You won't get far without your book. You last saw it in the {name}.")


def _is_here(world: World, flag: str) -> bool:
    if flag == "register":  # The game can be won without it, so it has to be asked for.
        return False
    if flag == "warlock":
        return world.room in ("lobby", "tower") and world.has("maze")
    return world.has("light") and (
        PROBLEMS[flag].met == world.room or (flag == "charm" and world.has("turned"))
    )


def _is_ripe(world: World, flag: str) -> bool:
    return world.has(COMES_AFTER[flag]) if flag in COMES_AFTER else True
