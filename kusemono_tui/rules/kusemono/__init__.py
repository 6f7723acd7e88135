"""The rules of kusemono, after Oohara Yuuma's 2011 design. docs/agent.md shows how to use them."""

from ..map.grid import Direction
from .castes import Caste
from .commands import Climb, Command, Move, Potion, Quaff, Resign, Swap, ToggleMode, Wait, Zap
from .game import Kusemono
from .state import Attitude, Detection, Look, Mode, Tally
from .view import AntView, StairView, View, YouView

__all__ = [
    "AntView",
    "Attitude",
    "Caste",
    "Climb",
    "Command",
    "Detection",
    "Direction",
    "Kusemono",
    "Look",
    "Mode",
    "Move",
    "Potion",
    "Quaff",
    "Resign",
    "StairView",
    "Swap",
    "Tally",
    "ToggleMode",
    "View",
    "Wait",
    "YouView",
    "Zap",
]
