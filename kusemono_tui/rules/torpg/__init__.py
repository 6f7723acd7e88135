"""The rules of TORPG, after the readme of Tern Overgul RPG."""

from ..map.grid import Direction
from .commands import (
    Ascend,
    Buy,
    Command,
    Descend,
    Drop,
    Fire,
    Move,
    PickUp,
    Place,
    Rage,
    Resign,
    Rest,
    Sell,
    Wait,
)
from .game import Torpg
from .modules import Slot
from .view import View

__all__ = [
    "Ascend",
    "Buy",
    "Command",
    "Descend",
    "Direction",
    "Drop",
    "Fire",
    "Move",
    "PickUp",
    "Place",
    "Rage",
    "Resign",
    "Rest",
    "Sell",
    "Slot",
    "Torpg",
    "View",
    "Wait",
]
