"""What the player can do. As JSON, these are the agent's commands."""

from enum import StrEnum

from ..contract import Tagged
from ..map.grid import Pos
from .items import Operation, Sequence


class Way(StrEnum):
    N = "n"
    E = "e"
    S = "s"
    W = "w"


class Move(Tagged, frozen=True, tag="move", omit_defaults=True):
    """Step, or attack the slime that is in the way."""

    dir: Way
    take: bool = True  # or else leave the pickup or the locker that is there


class Wait(Tagged, frozen=True, tag="wait"):
    pass


class Descend(Tagged, frozen=True, tag="descend", omit_defaults=True):
    choice: int = 0  # among the view's `offer` of meta-abilities


class UseAbility(Tagged, frozen=True, tag="ability"):
    """The top one. Only a blink needs a place."""

    at: Pos | None = None


class UseMeta(Tagged, frozen=True, tag="meta"):
    operation: Operation
    sequence: Sequence


class Resign(Tagged, frozen=True, tag="resign"):
    pass


Command = Move | Wait | Descend | UseAbility | UseMeta | Resign
