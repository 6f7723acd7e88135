"""What the player can do. As JSON, these are the agent's commands."""

from enum import StrEnum

from msgspec import Struct

from ..grid import Direction, Pos


class Potion(StrEnum):
    HEALING = "healing"
    SPEED = "speed"


class _Command(Struct, frozen=True, tag_field="do", forbid_unknown_fields=True):
    pass


class Move(_Command, frozen=True, tag="move"):
    """Step, or attack the ant that is in the way."""

    dir: Direction


class Wait(_Command, frozen=True, tag="wait"):
    pass


class ToggleMode(_Command, frozen=True, tag="toggle_mode"):
    pass


class Climb(_Command, frozen=True, tag="climb"):
    """Take the stair underfoot, or attack the ant at its far end."""


class Quaff(_Command, frozen=True, tag="quaff"):
    potion: Potion


class Swap(_Command, frozen=True, tag="swap"):
    at: Pos


class Zap(_Command, frozen=True, tag="zap"):
    at: Pos


class Resign(_Command, frozen=True, tag="resign"):
    pass


Command = Move | Wait | ToggleMode | Climb | Quaff | Swap | Zap | Resign
