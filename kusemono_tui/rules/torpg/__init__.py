"""The rules of TORPG, after the readme of Tern Overgul RPG."""

from ..map.grid import Direction
from .body import You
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
from .forms import Form, Trick
from .game import Torpg
from .modules import Figures, Kind, Module, Slot
from .state import Blow, Harm, Lying, Monster, Pile, Snare, Trap
from .view import View

__all__ = [
    "Ascend",
    "Blow",
    "Buy",
    "Command",
    "Descend",
    "Direction",
    "Drop",
    "Figures",
    "Fire",
    "Form",
    "Harm",
    "Kind",
    "Lying",
    "Module",
    "Monster",
    "Move",
    "PickUp",
    "Pile",
    "Place",
    "Rage",
    "Resign",
    "Rest",
    "Sell",
    "Slot",
    "Snare",
    "Torpg",
    "Trap",
    "Trick",
    "View",
    "Wait",
    "You",
]
