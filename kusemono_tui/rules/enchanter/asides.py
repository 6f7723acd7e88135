"""The verbs that are about the game rather than in it."""

from ..text import counted
from . import numbers
from .events import Deed
from .fate import dead_end, is_bookless
from .state import Act, Turn, World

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
