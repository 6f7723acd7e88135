"""The kinds of ant."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from . import numbers


class Caste(StrEnum):
    WORKER = "worker"
    SOLDIER = "soldier"
    SENTRY = "sentry"
    GUARD = "guard"
    QUEEN = "queen"
    CRIER = "crier"
    LURKER = "lurker"
    TRAILER = "trailer"
    DIGGER = "digger"
    SPITTER = "spitter"
    BLOATER = "bloater"

    @property
    def label(self) -> str:
        return "Queen" if self is Caste.QUEEN else self.value

    @property
    def plural(self) -> str:
        return "sentries" if self is Caste.SENTRY else f"{self.label}s"

    @property
    def one(self) -> str:
        return "the Queen" if self is Caste.QUEEN else f"a {self.value}"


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
    warning: str = ""  # for the log, when you first see one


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
        f"No noise lures it more than {numbers.GUARD_STEPS} steps from the Queen, and two of them "
        "will kill you in a fair fight. Pick off the outer ones first. A swap takes you in among "
        "them, but the rest still look: count their lines first.",
    ),
    Caste.QUEEN: Traits(
        "Q",
        Habit.STAND,
        "The mother of the hive, and the reason that you came. She keeps still unless she is "
        "hunting. Don't fight her: if she sees you, hide until she is lost. One stab will do.",
    ),
    Caste.CRIER: Traits(
        "c",
        Habit.WANDER,
        "All lungs and no jaws. Its shout carries twice as far as any other, and can set a third "
        "of a floor hunting. When two ants are in reach, stab the crier first.",
        "Its shout carries twice as far.",
    ),
    Caste.LURKER: Traits(
        "l",
        Habit.HOLD_POST,
        "It waits just round a corner, and one bite takes a whole shield. A felt ant that never "
        "moves beside a doorway is a lurker. Turn the corner with a step to spare, and stab it.",
        "They wait round corners and bite hard: search first.",
    ),
    Caste.TRAILER: Traits(
        "r",
        Habit.WANDER,
        f"From the last known position it follows the next {numbers.TRAIL_LENGTH} grids that you "
        "trod. Hiding close by won't do: run further, break the trail with a swap, or lead it "
        "round a corner to your knife.",
        "It follows your trail from the last known position.",
    ),
    Caste.DIGGER: Traits(
        "d",
        Habit.WANDER,
        "When it hunts, it tunnels straight for the last known position, a turn to each wall. Its "
        "holes let in sight and other ants. Get well away from that spot, or wait beside the hole.",
        "When it hunts, it tunnels through walls.",
    ),
    Caste.SPITTER: Traits(
        "p",
        Habit.WANDER,
        f"Once active, it spits up to {numbers.SPIT_RANGE} grids along a row, column or diagonal, "
        "even after a step, and a hit stops you running. Put a wall or another ant between you, "
        "or kill it with the rod.",
        "Once active, it attacks from afar along its lines.",
    ),
    Caste.BLOATER: Traits(
        "b",
        Habit.WANDER,
        f"Swollen with gas. However it dies, it bursts, and ants within {numbers.NOISE_STEPS} "
        "steps come to see. Let it pass, unless you want them here while you slip round behind.",
        "It bursts noisily when killed.",
    ),
}

BY_SYMBOL = {traits.symbol: caste for caste, traits in TRAITS.items()}
BULKY = frozenset({Caste.SOLDIER, Caste.SENTRY, Caste.GUARD, Caste.QUEEN})


def habit_of(caste: Caste, is_posted: bool) -> Habit:
    """An ant of any caste may be posted, to guard a vault or the throne."""
    return Habit.HOLD_POST if is_posted and caste is not Caste.QUEEN else TRAITS[caste].habit
