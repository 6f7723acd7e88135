"""Bots for TORPG."""

from .. import Bots
from .delver import Delver
from .flailer import Flailer
from .styles import BRAWLER, EXPERT, NO_ACTIVES, STAIR_DANCER

BOTS: Bots = {
    "expert": lambda seed: Delver(EXPERT),
    "no-actives": lambda seed: Delver(NO_ACTIVES),
    "stair-dancer": lambda seed: Delver(STAIR_DANCER),
    "brawler": lambda seed: Delver(BRAWLER),
    "random": Flailer,
}
