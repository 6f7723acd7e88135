"""The kinds of ant."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Caste(StrEnum):
    WORKER = "worker"
    SOLDIER = "soldier"
    SENTRY = "sentry"
    GUARD = "guard"
    QUEEN = "queen"

    @property
    def label(self) -> str:
        return "Queen" if self is Caste.QUEEN else self.value


class Habit(Enum):
    """What an ant does while it is uninterested."""

    WANDER = auto()
    PATROL = auto()
    HOLD_POST = auto()
    ATTEND_QUEEN = auto()
    STAND = auto()


class Traits(NamedTuple):
    symbol: str
    habit: Habit
    description: str


TRAITS = {
    Caste.WORKER: Traits(
        "w",
        Habit.WANDER,
        "It drifts from chamber to chamber, lingers, and now and then takes a stair. Its bite is "
        "feeble but its shout is as loud as any. Stab one whenever your shield needs filling.",
    ),
    Caste.SOLDIER: Traits(
        "s",
        Habit.PATROL,
        "It marches round the same loop for ever. Feel it pass from behind a wall, learn the way "
        "it goes, and wait for it round a corner. Face to face it takes a long time to kill.",
    ),
    Caste.SENTRY: Traits(
        "t",
        Habit.HOLD_POST,
        "It stands watch, often over a stair, and goes back to its post once it calms down. Come "
        "at it off its lines, or let it glimpse you and stab it when it walks over to look.",
    ),
    Caste.GUARD: Traits(
        "g",
        Habit.ATTEND_QUEEN,
        "It leaves the Queen only to see about a disturbance, and two of them will kill you in a "
        "fair fight. Draw them off one at a time, or swap with one and strike before the rest "
        "look.",
    ),
    Caste.QUEEN: Traits(
        "Q",
        Habit.STAND,
        "The mother of the hive, and the reason that you came. She keeps still until something "
        "disturbs her. Don't fight her: if she sees you, hide until she is lost. One stab will do.",
    ),
}
