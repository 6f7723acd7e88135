"""Foresight over several moves: each is foreseen from the future that the last one leaves."""

from typing import NamedTuple

from ...contract import Refused
from ...map.grid import UNKNOWN, tile
from ..commands import Command, Move
from ..ground import ahead
from ..prophecy import Prophecy, foresee
from ..view import View

MOST_MOVES = 12


class Foreseen(NamedTuple):
    command: Command
    before: View
    future: Prophecy


class Plan:
    def __init__(self, view: View) -> None:
        self._start = view
        self.moves: list[Foreseen] = []

    @property
    def view(self) -> View:
        """As far on as is certain."""
        if not self.moves:
            return self._start
        return self.moves[-1].future.after or self.moves[-1].before

    def need_room(self) -> None:
        """Raises `Refused` if no more can be foreseen."""
        if self.moves and self.moves[-1].future.outcome:
            raise Refused("The run ends there.")
        if self.moves and self.moves[-1].future.after is None:
            raise Refused("You can't foresee past chance.")
        if len(self.moves) >= MOST_MOVES:
            raise Refused(f"You foresee at most {MOST_MOVES} moves.")

    def add(self, command: Command) -> None:
        """Raises `Refused`."""
        self.need_room()
        view = self.view
        to = ahead(view.at, command.dir) if isinstance(command, Move) else None
        if to and tile(view.map, to) == UNKNOWN:
            raise Refused("You can't foresee ground that you have yet to see.")
        self.moves.append(Foreseen(command, view, foresee(view, command)))

    def take_back(self) -> None:
        del self.moves[-1:]
