"""Bots for Slime99."""

from .. import Bots
from .precog import Precog
from .simple import Brawler, Flailer

BOTS: Bots = {"expert": lambda seed: Precog(), "brawler": lambda seed: Brawler(), "random": Flailer}
