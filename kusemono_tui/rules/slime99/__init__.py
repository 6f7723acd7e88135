"""The rules of Slime99, after its author's plan for the 2020 Seven Day Roguelike Challenge."""

from .commands import Command, Descend, Move, Resign, UseAbility, UseMeta, Wait, Way
from .game import Slime99
from .items import Effect, Item, Kind, Meta, Operation, Part, Sequence
from .state import Locker, Pickup, Slime
from .view import View

__all__ = [
    "Command",
    "Descend",
    "Effect",
    "Item",
    "Kind",
    "Locker",
    "Meta",
    "Move",
    "Operation",
    "Part",
    "Pickup",
    "Resign",
    "Sequence",
    "Slime",
    "Slime99",
    "UseAbility",
    "UseMeta",
    "View",
    "Wait",
    "Way",
]
