"""`t`: choosing where to travel."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from typing_extensions import override

from ....rules.map.grid import Pos, distance, step
from ...board import MapBoard
from ...input.keymap import Stroke
from ...text.inks import HEADING, TEXT
from ...text.lines import Line
from ...widgets.key_line import Hint
from ..board_screen import G
from .cursor import CursorScreen

StairKeys = Mapping[str, str]  # the map's symbol for each action that takes a stair

_STRIDE = 7  # of the cursor, for a capital letter
_WAYS = {">": "down", "<": "up"}


def stairs_by_nearness(board: MapBoard[Any], symbol: str) -> list[Pos]:
    stairs = [
        (x, y) for y, row in enumerate(board.view.map) for x, one in enumerate(row) if one == symbol
    ]
    return sorted(stairs, key=lambda at: distance(at, board.you))


def no_stair(symbol: str) -> str:
    return f"You know of no stair {_WAYS[symbol]} on this floor."


class TravelCursor(CursorScreen[G]):
    def __init__(self, board: G, stair_keys: StairKeys, starts: Sequence[Pos | None]) -> None:
        """It begins on the first of `starts` that is somewhere else."""
        board.cursor = None
        super().__init__(board)
        self._stair_keys = stair_keys
        if start := next((at for at in starts if at and at != board.you), None):
            self.move_to(start)

    @abstractmethod
    def places(self) -> Mapping[Pos, str]:
        """Those that the cursor jumps between, each with a word for the line of keys."""

    @abstractmethod
    def can_go(self) -> bool: ...

    @abstractmethod
    async def go(self, goal: Pos) -> None: ...

    @abstractmethod
    def outlook(self) -> Line:
        """What travel to the cursor would be like."""

    @override
    def hints(self) -> Sequence[Hint]:
        places = self.places()
        onward = (
            [Hint("{next_target}", places[self.board.after_cursor(list(places))])] if places else []
        )
        stairs = (
            Hint(f"{{{action}}}", f"stair {_WAYS[symbol]}", bool(self._stairs(symbol)))
            for action, symbol in self._stair_keys.items()
        )
        moves = Hint("{moves}", "move (capitals jump)")
        return Hint("{confirm}", "go"), *onward, moves, *stairs, Hint("{cancel}", "cancel")

    @override
    def next_target(self) -> None:
        if places := list(self.places()):
            self.move_to(self.board.after_cursor(places))
        else:
            super().next_target()

    @override
    async def use(self, stroke: Stroke) -> None:
        if way := self.keys.shifted_direction(stroke):
            for _ in range(_STRIDE):
                self.move_to(step(self.at, way))
        elif symbol := self._stair_keys.get(stroke.action):
            if stairs := self._stairs(symbol):
                self.move_to(self.board.after_cursor(stairs))
            else:
                self.show_notice(no_stair(symbol))
        elif stroke.action not in ("confirm", "travel", "wait"):
            self.show_notice(f"'{stroke.key}' does nothing here. Press {{confirm}} to go.")
        elif self.can_go():
            goal, self.board.cursor = self.at, None
            await self.close()
            await self.go(goal)

    @override
    def prompt(self) -> Line:
        if self.at == self.board.you:
            return [("Travel: ", HEADING), ("move the cursor to where you want to go.", TEXT)]
        return self.outlook()

    def _stairs(self, symbol: str) -> list[Pos]:
        return stairs_by_nearness(self.board, symbol)
