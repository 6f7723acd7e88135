"""The message log, from as far back as the run keeps it."""

from typing import Any

from ..board import GameBoard
from ..text.inks import DIM
from ..text.lines import Line
from .text_screen import TextScreen


class MessageLogScreen(TextScreen):
    def __init__(self, board: GameBoard[Any]) -> None:
        def chapter(width: int) -> list[Line]:
            return board.whole_log(width) or [[("Nothing has happened yet.", DIM)]]

        super().__init__({board.LOG_TITLE: chapter}, opened_by="log", at_end=True)
