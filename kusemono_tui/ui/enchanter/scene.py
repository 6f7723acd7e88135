"""The board that the game's screens share: a status line, the transcript and the panel."""

from collections.abc import Callable
from typing import TypeVar

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.geometry import Size

from ...rules.enchanter import View
from ..board import Board
from ..canvas import Canvas
from ..ink import BRIGHT, CARD, DANGER, DIM, HEADING, WARNING
from ..lines import Line, cut, indented, spread, width_of
from ..page import Page
from ..pager import Pager
from ..play import Play, Scene
from .panel import panel
from .transcript import TONES, last_lines, passage

_TEXT_WIDTH = 90


class Story(Play[View]):
    """A run as it is being played."""


S = TypeVar("S", bound=Scene[View])


class StoryBoard(Board[S]):
    TONES = TONES

    def __init__(self, play: S) -> None:
        super().__init__(play)
        self.add_class("-story")
        self.scrolled = 0  # lines back from the end
        self.text_size = Size(54, 20)  # as it was last drawn

    def compose(self) -> ComposeResult:
        yield Canvas(self._paint_status, id="heading", paper=CARD)
        with Vertical():
            yield Canvas(self._paint_panel, id="panel", paper=CARD)
            yield Canvas(self._paint_story, id="messages")
        yield self.key_line()

    def panel(self, size: Size) -> list[Line]:
        return panel(self.play.view, size)

    def openers(self) -> dict[str, Callable[[], Page]]:
        def chapter(width: int) -> list[Line]:
            return [
                line for events in self.play.source.log for line in passage(tuple(events), width)
            ]

        return super().openers() | {
            "log": lambda: Pager({"Transcript": chapter}, "log", at_end=True)
        }

    def _paint_status(self, size: Size) -> list[Line]:
        view = self.play.view
        right: Line = [("Can't be won  " * bool(view.dead_end), DANGER)]
        right.append((f"{view.condition.capitalize()}  " * (view.condition != "fresh"), WARNING))
        right += [
            ("Score ", DIM),
            (f"{view.score}  ", BRIGHT),
            ("Time ", DIM),
            (f"{view.turn} ", BRIGHT),
        ]
        room = cut(view.room, size.width - width_of(right) - 2)
        return [spread([(f" {room}", HEADING)], right, size.width)]

    def _paint_story(self, size: Size) -> list[Line]:
        width, source = min(size.width - 2, _TEXT_WIDTH), self.play.source
        footer = self.footer(width)
        if source.trouble:
            footer.insert(0, [(cut(f"Not saved: {source.trouble}", width), DANGER)])
        rows = max(1, size.height - len(footer))
        self.text_size = Size(width, rows)
        lines = last_lines(source.log, width, rows + self.scrolled)
        self.scrolled = max(0, len(lines) - rows)
        return indented([*lines[:rows], *footer], 1)
