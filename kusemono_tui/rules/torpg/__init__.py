"""The rules of TORPG, after the readme of Tern Overgul RPG."""

from ..map.grid import Direction
from .actives.table import Ability, Active, Aiming, Traits
from .body import You
from .commands import (
    Activate,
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
    Upgrade,
    Wait,
    Wear,
)
from .forms import Form, Pattern, Phase, Trick
from .game import Torpg
from .modules import Figures, Kind, Module, Slot
from .places import Doorway, Ground, Theme
from .state import Blow, Door, Flash, Harm, Lying, Monster, Patch, Pile, Snare, Strike, Trap, Wound
from .view import View

__all__ = [
    "Ability",
    "Activate",
    "Active",
    "Aiming",
    "Ascend",
    "Blow",
    "Buy",
    "Command",
    "Descend",
    "Direction",
    "Door",
    "Doorway",
    "Drop",
    "Figures",
    "Fire",
    "Flash",
    "Form",
    "Ground",
    "Harm",
    "Kind",
    "Lying",
    "Module",
    "Monster",
    "Move",
    "Patch",
    "Pattern",
    "Phase",
    "PickUp",
    "Pile",
    "Place",
    "Rage",
    "Resign",
    "Rest",
    "Sell",
    "Slot",
    "Snare",
    "Strike",
    "Theme",
    "Torpg",
    "Traits",
    "Trap",
    "Trick",
    "Upgrade",
    "View",
    "Wait",
    "Wear",
    "Wound",
    "You",
]
