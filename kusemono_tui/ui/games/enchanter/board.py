"""The story on screen, in play or in a replay: a status line, the transcript and the panel."""

from typing import final

from textual.geometry import Size
from typing_extensions import override

from ....rules.enchanter import View
from ...board import GameBoard
from ...session import Session
from ...text.inks import BRIGHT, CARD, DANGER, DIM, HEADING, WARNING
from ...text.lines import Line, cut, spread, width_of
from ...widgets.canvas import Canvas
from .panel import panel
from .transcript import TONES, last_lines, passage


@final
class Board(GameBoard[View]):
    STYLE = "-enchanter"
    TONES = TONES
    LOG_TITLE = "Transcript"
    LOG_WIDTH = 90

    def __init__(self, session: Session[View]) -> None:
        super().__init__(session)
        self.scrolled = 0  # lines back from the end
        self.text_size = Size(54, 20)  # as it was last drawn

    @override
    def map_widget(self) -> Canvas:
        return Canvas(self._paint_status, id="heading", paper=CARD)

    @override
    def panel(self, size: Size) -> list[Line]:
        # Its widget is pushed down by the status line, so its last row lies over the line of keys.
        rows = size.height - 1
        return panel(self.view, Size(size.width, rows))[:rows]

    @override
    def update(self, before: View) -> None:
        self.scrolled = 0

    @override
    def log_heading(self, size: Size) -> list[Line]:
        return []

    @override
    def latest_messages(self, size: Size, more: str) -> list[Line]:
        self.text_size = size
        lines = last_lines(self.session.log, size.width, size.height + self.scrolled)
        self.scrolled = max(0, len(lines) - size.height)
        return lines[: size.height]

    @override
    def whole_log(self, width: int) -> list[Line]:
        return [line for events in self.session.log for line in passage(tuple(events), width)]

    def _paint_status(self, size: Size) -> list[Line]:
        view = self.view
        right: Line = [("Can't be won  ", DANGER)] if view.dead_end else []
        if view.condition != "fresh":
            right.append((f"{view.condition.capitalize()}  ", WARNING))
        right += [("Score ", DIM), (f"{view.score}  ", BRIGHT)]
        right += [("Time ", DIM), (f"{view.turn} ", BRIGHT)]
        room = cut(view.room, size.width - width_of(right) - 2)
        return [spread([(f" {room}", HEADING)], right, size.width)]
