"""The kinds of ground, by their symbols in a floor's rows."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ...map.grid import FLOOR, WALL, Pos, tile
from . import numbers

FUNGUS = "%"
HUSKS = ","
CRAWLWAY = ":"
AMBER = "|"
MEMBRANE = "/"
SEAL = "-"
GLAND = "!"
CASKET = "$"
PAVING = ";"


class Ground(NamedTuple):
    name: str
    is_solid: bool
    is_opaque: bool
    description: str
    warning: str = ""  # for the log, when you first see it


GROUND = {
    FUNGUS: Ground(
        "fungus",
        is_solid=False,
        is_opaque=True,
        description="It blocks sight but not steps. Whoever stands in it sees only the eight "
        "grids around, and is seen only from them. Search, and you still feel what is near.",
        warning="You see fungus. It blocks sight, and hides whoever stands in it.",
    ),
    HUSKS: Ground(
        "dry husks",
        is_solid=False,
        is_opaque=False,
        description="Search across them in silence. Run onto them, and every ant within "
        f"{numbers.CRACKLE_STEPS} steps hunts from that grid.",
        warning="You see dry husks. Running on them sets the ants nearby hunting.",
    ),
    CRAWLWAY: Ground(
        "crawlway",
        is_solid=False,
        is_opaque=False,
        description="Too tight for soldiers, sentries, guards and the Queen, who must go round. "
        "They can still look down it, and bite at its mouth.",
        warning="You see a crawlway. Soldiers, sentries and guards don't fit in it.",
    ),
    AMBER: Ground(
        "amber",
        is_solid=True,
        is_opaque=False,
        description="It stops steps, spit and the mana ball, but not sight. An ant that finds "
        "you through it has to go round, and so does its shout.",
        warning="You see amber. It is as solid as a wall, but ants see through it.",
    ),
    MEMBRANE: Ground(
        "membrane",
        is_solid=False,
        is_opaque=False,
        description="While you are hunted it clenches shut as you step off it, and is a wall "
        f"for {numbers.MEMBRANE_TURNS} turns. Lead the hunt through, and leave it behind.",
        warning="You see a membrane. While you are hunted, it shuts behind you.",
    ),
    SEAL: Ground(
        "seal",
        is_solid=True,
        is_opaque=True,
        description="A clenched membrane or a daub of resin. It is a wall until it gives way.",
    ),
    GLAND: Ground(
        "alarm gland",
        is_solid=True,
        is_opaque=False,
        description="Move into it to cut it. The alarm falls to half, rounded down, "
        f"and the ants within {numbers.GLAND_STEPS} steps come to see.",
        warning="You see an alarm gland. Move into it to cut it, and halve the alarm.",
    ),
    CASKET: Ground(
        "casket",
        is_solid=True,
        is_opaque=False,
        description=f"Move into it to rob it, and choose one of {numbers.RELICS_OFFERED} relics. "
        "That ends your turn as a stab does, so mind who watches the grid that you stand on.",
        warning="You see a casket. Move into it to rob it of a relic.",
    ),
    PAVING: Ground(
        "paving",
        is_solid=False,
        is_opaque=False,
        description="The floor of a vault or a throne room. No wanderer makes for it, and no "
        "hunter is mustered on it. While a casket is shut, you can't swap with an ant on it.",
    ),
}

SYMBOLS = "".join(GROUND)
FIXTURES = (GLAND, CASKET)  # moving into one is an action, and nothing else shifts it
BREAKABLE = (WALL, AMBER, SEAL)
SOLID = WALL + "".join(symbol for symbol, ground in GROUND.items() if ground.is_solid)

_FOR_STEPS = str.maketrans({symbol: WALL if symbol in SOLID else FLOOR for symbol in GROUND})
_FOR_SIGHT = str.maketrans({s: WALL if ground.is_opaque else FLOOR for s, ground in GROUND.items()})


def is_warded(known: Sequence[str], at: Pos) -> bool:
    """Against swaps, or the guard beside a casket would be the way into every vault."""
    return tile(known, at) == PAVING and any(CASKET in row for row in known)


@lru_cache(maxsize=16)
def for_steps(rows: tuple[str, ...]) -> tuple[str, ...]:
    """In the manual's symbols, with a wall for all that can't be walked on."""
    return tuple("\n".join(rows).translate(_FOR_STEPS).split("\n"))


def for_sight(rows: tuple[str, ...]) -> tuple[str, ...]:
    """In the manual's symbols, with a wall for all that can't be seen through."""
    return tuple("\n".join(rows).translate(_FOR_SIGHT).split("\n"))
