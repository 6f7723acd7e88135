"""HINT."""

from ..asides import warn_of_dead_end
from ..fate import dead_end
from ..scope import in_view
from ..state import Act, Failure, Turn
from ..story.hints import HINTS, LOST_BOOK


def hint(turn: Turn, act: Act) -> None:
    """Each asking gives a stronger one, for the same puzzle."""
    world = turn.world
    if dead_end(world):
        warn_of_dead_end(turn)
        return
    is_bookless = "book" not in in_view(world) and world.room not in ("cell", "tower")
    puzzles = {"book": LOST_BOOK} if is_bookless else {}
    puzzles |= {flag: hints for flag, hints in HINTS.items() if not world.has(flag)}
    if act.text:
        puzzles = {
            flag: one
            for flag, one in puzzles.items()
            if set(act.text.split()) & set(one[0].split())
        }
    if not puzzles:
        raise Failure("No open problem goes by that name. HINT alone takes the next problem.")
    flag, (_, *hints) = next(iter(puzzles.items()))
    given = max(1, min(world.count(f"hint {flag}"), len(hints)))
    more = " (HINT again for more.)" if given < len(hints) else ""
    turn.say(f"Hint {given} of {len(hints)}: {hints[given - 1]}{more}")
