"""Bots for Enchanter."""

from .. import Bots
from .babbler import Babbler
from .graduate import Graduate

BOTS: Bots = {"expert": lambda seed: Graduate(), "random": Babbler}
