"""What you have done, before the ants answer it."""

from typing import NamedTuple

from ..contract import Event


class Deed(NamedTuple):
    events: list[Event]
    ends_turn: bool = True
    is_quick: bool = False
    hastens: bool = False
    is_still: bool = False  # nothing but a wait
