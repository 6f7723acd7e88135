"""Bots for TORPG."""

from .. import Bots
from .delver import Delver
from .flailer import Flailer

BOTS: Bots = {
    "expert": lambda seed: Delver(equips=True),
    "brawler": lambda seed: Delver(equips=False),
    "random": Flailer,
}
