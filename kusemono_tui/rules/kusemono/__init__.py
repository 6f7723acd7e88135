"""The rules of kusemono, after Oohara Yuuma's 2011 design. docs/agent.md shows how to use them."""

from ..map.grid import Direction
from .castes import Caste, Habit
from .commands import (
    Climb,
    Command,
    Move,
    Potion,
    Quaff,
    Resign,
    Swap,
    Take,
    ToggleMode,
    Use,
    Wait,
    Zap,
)
from .game import Kusemono
from .living.assassins import Assassin
from .living.relics import Relic
from .state import Attitude, Detection, HiveKind, Look, Mode, Tally
from .view import AntView, SealView, StairView, View, YouView

__all__ = [
    "AntView",
    "Assassin",
    "Attitude",
    "Caste",
    "Climb",
    "Command",
    "Detection",
    "Direction",
    "Habit",
    "HiveKind",
    "Kusemono",
    "Look",
    "Mode",
    "Move",
    "Potion",
    "Quaff",
    "Relic",
    "Resign",
    "SealView",
    "StairView",
    "Swap",
    "Take",
    "Tally",
    "ToggleMode",
    "Use",
    "View",
    "Wait",
    "YouView",
    "Zap",
]
