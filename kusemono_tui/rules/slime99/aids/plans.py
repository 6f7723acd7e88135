"""Foresight over several moves: each is foreseen from the future that the last one leaves."""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from ...contract import Event, Refused
from ...map.grid import UNKNOWN, crow_flight, tile
from ..commands import Command, Move
from ..events import Deed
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

    def rest(self, done: int, view: View) -> "Plan":
        """The moves after the first few, foreseen afresh from how those really turned out.

        It ends before any that can't be made now.
        """
        met = {slime.id for slime in view.known_slimes}
        expected = self.moves[done].before.slimes
        in_mind = [one for one in expected if one.id not in met and one.at not in view.sight]
        slimes = sorted((*view.slimes, *in_mind), key=lambda slime: slime.id)
        plan = Plan(replace(view, slimes=tuple(slimes)))
        with suppress(Refused):
            for move in self.moves[done:]:
                plan.add(move.command)
        return plan

    def story(self, start: int = 0) -> list[list[Event]]:
        """What happens to you, which a slime that merely comes into sight doesn't alter."""
        return [
            [event for event in move.future.events if event.kind != Deed.BUDDED]
            for move in self.moves[start:]
        ]

    def surprise(self, done: int, view: View) -> str:
        """What upset the moves after the first few."""
        expected = {slime.id: slime for slime in self.moves[done].before.known_slimes}
        for slime in sorted(view.slimes, key=lambda slime: crow_flight(slime.at, view.at)):
            if slime != expected.get(slime.id):
                return slime.one
        return "something"
