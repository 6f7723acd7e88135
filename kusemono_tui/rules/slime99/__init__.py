"""The rules of Slime99, after its author's plan for the 2020 Seven Day Roguelike Challenge."""

from .commands import Command, Descend, Move, Resign, UseAbility, UseMeta, Wait, Way
from .game import Slime99
from .view import View

__all__ = [
    "Command",
    "Descend",
    "Move",
    "Resign",
    "Slime99",
    "UseAbility",
    "UseMeta",
    "View",
    "Wait",
    "Way",
]
