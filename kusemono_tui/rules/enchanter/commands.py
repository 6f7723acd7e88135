"""What the player can do. As JSON, these are the agent's commands."""

from ..contract import Tagged


class Type(Tagged, frozen=True, tag="type"):
    """A line, which may hold several commands. One that isn't understood is still accepted."""

    text: str


class Resign(Tagged, frozen=True, tag="resign"):
    pass


Command = Type | Resign
