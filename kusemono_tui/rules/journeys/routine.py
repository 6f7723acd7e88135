"""Something that the game does for you, turn after turn, until there is a decision to make."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic

from ..contract import C, Refused
from ..map.grid import Pos

INTERRUPTED = "You stop."
THERE_ALREADY = "You are there already."
NO_FLOOR = "You know of no floor there."
NO_WAY = "You know of no way there."


class Halt(Refused):
    """Why a routine won't start or go on, and the grids to look at. An arrival has no words."""

    def __init__(
        self, reason: str = "", grids: Iterable[Pos] = (), may_clear: bool = False
    ) -> None:
        super().__init__(reason)
        self.may_clear = may_clear  # so it is worth waiting
        self.grids = tuple(grids)


class Routine(ABC, Generic[C]):
    def __init__(self) -> None:
        self._halt: Halt | None = None  # raised as soon as the turn allows

    @abstractmethod
    def next_command(self) -> C:
        """Its guide or its memory must be shown the view after each. Raises `Halt`."""

    def interrupt(self) -> None:
        self._halt = self._halt or Halt(INTERRUPTED)

    def may_pause_after(self, command: C) -> bool:
        """Whether a key may stop it there, without leaving you to finish what it has begun."""
        return True

    def is_a_step(self, command: C) -> bool:
        """Steps are shown slowly enough to follow, and waits are not."""
        return True
