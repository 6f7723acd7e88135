"""What each character has to say."""

from .beasts import CANARY, RAVEN, TURTLE
from .people import ADVENTURER, CULTIST, DWARVES

SPEAKERS = {
    "dwarves": DWARVES,
    "cultist": CULTIST,
    "adventurer": ADVENTURER,
    "raven": RAVEN,
    "turtle": TURTLE,
    "canary": CANARY,
}
