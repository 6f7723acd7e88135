"""The rage gauge, the rings, and the RAGE."""

from ..contract import Refused
from . import numbers
from .body import MOST_LEVELS, You
from .events import Deed
from .state import Turn


def is_ripe(you: You) -> bool:
    return 100 * you.rage >= numbers.RAGE_PERCENT * you.gauge


def might(you: You) -> int:
    """The percentage of your damage that you deal, with any overcharge."""
    percent = 100 + numbers.RAGE_LEVEL_PERCENT * (you.rage_level - 1)
    percent = percent * (100 + you.surge) // 100
    return percent * numbers.RAGE_TIMES if you.raging else percent


def feed(turn: Turn) -> None:
    you = turn.you
    you.rage += numbers.RIPE_RAGE_PER_KILL if is_ripe(you) else numbers.RAGE_PER_KILL
    if you.rage >= you.gauge:
        you.rage, you.rage_level = 0, min(you.rage_level + 1, MOST_LEVELS)
        turn.tell(Deed.RAGE_LEVEL, f"Your anger sets hard: rage level {you.rage_level}.")


def close_in(turn: Turn) -> None:
    """Once for each action rather than each turn, or the slow could never meet them."""
    you = turn.you
    if is_ripe(you) and not you.ring:
        turn.tell(Deed.RINGS, "Yellow rings gather around you. Anger is all in the timing.")
    you.ring = (you.ring - 1 if you.ring > 1 else numbers.RINGS) if is_ripe(you) else 0


def let_loose(turn: Turn) -> bool:
    """Say whether it worked. If so it takes no time."""
    you = turn.you
    if not is_ripe(you):
        raise Refused("You are not angry enough.")
    if you.ring != 1:
        you.ring = 1  # so that they start again from the outside
        turn.tell(Deed.MISTIMED, "You roar too soon, and the rings scatter.")
        return False
    you.rage, you.ring, you.raging = 0, 0, numbers.RAGE_TURNS
    turn.tell(Deed.RAGED, "RAGE!")
    return True


def burn_down(turn: Turn) -> None:
    if turn.you.raging:
        turn.you.raging -= 1
        if not turn.you.raging:
            turn.tell(Deed.CALMED, "Your RAGE burns out.")
