"""What the player can do. As JSON, these are the agent's commands."""

from enum import StrEnum

from ..contract import Tagged
from ..map.grid import Direction, Pos
from .living.relics import Relic


class Potion(StrEnum):
    HEALING = "healing"
    SPEED = "speed"


class Move(Tagged, frozen=True, tag="move"):
    """Step, or attack the ant that is in the way."""

    dir: Direction


class Wait(Tagged, frozen=True, tag="wait"):
    pass


class ToggleMode(Tagged, frozen=True, tag="toggle_mode"):
    pass


class Climb(Tagged, frozen=True, tag="climb"):
    """Take the stair underfoot, or attack the ant at its far end."""


class Quaff(Tagged, frozen=True, tag="quaff"):
    potion: Potion


class Swap(Tagged, frozen=True, tag="swap"):
    at: Pos


class Zap(Tagged, frozen=True, tag="zap"):
    at: Pos


class Use(Tagged, frozen=True, tag="use"):
    """Use one of the living hive's tools. The red thread needs no grid."""

    relic: Relic
    at: Pos | None = None


class Take(Tagged, frozen=True, tag="take"):
    """Choose from a robbed casket. With no relic, leave them all."""

    relic: Relic | None = None
    drop: Relic | None = None


class Resign(Tagged, frozen=True, tag="resign"):
    pass


Command = Move | Wait | ToggleMode | Climb | Quaff | Swap | Zap | Resign | Use | Take
