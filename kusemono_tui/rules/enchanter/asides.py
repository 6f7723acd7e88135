"""The verbs that are about the game rather than in it."""

from ..text import counted
from . import numbers
from .events import Deed
from .fate import dead_end, is_bookless
from .scope import in_view
from .state import Act, Failure, Turn, World
from .story.hints import HINTS, LOST_BOOK

_RANKS = ("Probationer", "Dabbler", "Hedge Wizard", "Journeyman", "Nuisance to Evil", "Enchanter")
BEST = sum(numbers.POINTS.values())


def rank(score: int) -> str:
    return _RANKS[score * (len(_RANKS) - 1) // BEST]


def condition(world: World) -> str:
    tiredness = ("fresh", "weary", "exhausted")[
        (world.awake >= numbers.WEARY) + (world.awake >= numbers.SPENT)
    ]
    if world.death:
        return "dead"
    return f"{tiredness}, wounded" if world.has("wounds") else tiredness


def score(turn: Turn, act: Act) -> None:
    world = turn.world
    turn.say(
        f"You have {world.score} of {BEST} points, in {counted(world.turns, 'turn')}. That ranks "
        f"you as: {rank(world.score)}."
    )


def diagnose(turn: Turn, act: Act) -> None:
    turn.say(f"You are {condition(turn.world)}.")


def warn_of_dead_end(turn: Turn) -> None:
    if why := dead_end(turn.world):
        turn.say(
            f"The game can no longer be won: {why}. Type REWIND to go back to just before that, "
            "or UNDO.",
            Deed.DEAD_END,
        )
    elif is_bookless(turn.world):
        turn.alarm(
            "You will not see your spell book again. What is in your head might just be enough, "
            "if you waste nothing and never sleep. REWIND goes back to before you lost it."
        )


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
