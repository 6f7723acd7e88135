"""The rules of kusemono, after Oohara Yuuma's 2011 design. docs/agent.md shows how to use them."""

from ..map.grid import Direction
from .castes import Caste
from .commands import Climb, Command, Move, Potion, Quaff, Resign, Swap, ToggleMode, Wait, Zap
from .game import Kusemono
from .state import Attitude, Mode
from .view import View

__all__ = [
    "Attitude",
    "Caste",
    "Climb",
    "Command",
    "Direction",
    "Kusemono",
    "Mode",
    "Move",
    "Potion",
    "Quaff",
    "Resign",
    "Swap",
    "ToggleMode",
    "View",
    "Wait",
    "Zap",
]
