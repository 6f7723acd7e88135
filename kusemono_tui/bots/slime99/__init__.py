"""Bots for Slime99."""

from .. import Bots
from .precog import Precog
from .simple import Brawler, Flailer

BOTS: Bots = {
    "expert": lambda seed: Precog(),
    "no-metas": lambda seed: Precog(uses_metas=False),
    "hoarder": lambda seed: Precog(hoards=True),
    "brawler": lambda seed: Brawler(),
    "random": Flailer,
}
