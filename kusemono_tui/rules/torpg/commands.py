"""What the player can do. As JSON, these are the agent's commands. A module goes by its id."""

from ..contract import Tagged
from ..map.grid import Direction, Pos
from .modules import Slot


class Move(Tagged, frozen=True, tag="move"):
    """Step, or attack the monster that is in the way."""

    dir: Direction


class Wait(Tagged, frozen=True, tag="wait"):
    pass


class Rest(Tagged, frozen=True, tag="rest"):
    """Wait until you are whole, or disturbed."""


class Fire(Tagged, frozen=True, tag="fire"):
    at: Pos


class Activate(Tagged, frozen=True, tag="activate"):
    module: int
    at: Pos | None = None  # if its active is aimed


class Rage(Tagged, frozen=True, tag="rage"):
    pass


class Descend(Tagged, frozen=True, tag="descend"):
    pass


class Ascend(Tagged, frozen=True, tag="ascend"):
    pass


class PickUp(Tagged, frozen=True, tag="pick_up"):
    module: int | None = None  # or else the one on top


class Place(Tagged, frozen=True, tag="place"):
    module: int
    slot: Slot
    swap: int | None = None  # one in that slot, which goes where this one was


class Wear(Tagged, frozen=True, tag="wear"):
    """From the floor, the inventory or a fabricator. The one that it replaces goes there."""

    module: int | None = None  # or else the one on top
    swap: int | None = None  # or else the cheapest, if the slot is full


class Upgrade(Tagged, frozen=True, tag="upgrade"):
    module: int


class Drop(Tagged, frozen=True, tag="drop"):
    module: int


class Buy(Tagged, frozen=True, tag="buy"):
    module: int


class Sell(Tagged, frozen=True, tag="sell"):
    module: int


class Resign(Tagged, frozen=True, tag="resign"):
    pass


Command = (
    Move
    | Wait
    | Rest
    | Fire
    | Rage
    | Descend
    | Ascend
    | PickUp
    | Place
    | Drop
    | Buy
    | Sell
    | Resign
    | Activate
    | Wear
    | Upgrade
)
