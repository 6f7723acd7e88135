"""The end of a lesson, with the verdict in the panel and a way to learn why you were seen."""

from collections.abc import Sequence

from textual.geometry import Size
from typing_extensions import override

from ...screens.grid.lesson_end import LessonEnd
from ...text.inks import DANGER, GOOD, TEXT
from ...text.lines import Line, rule, wrapped
from ...widgets.key_line import Hint
from .board import Board
from .panel import panel


class HiveLessonEnd(LessonEnd[Board]):
    AFTER_THE_LAST = "The hive awaits."

    @override
    def more_hints(self) -> Sequence[Hint]:
        return [Hint("{why}", "why you were seen", bool(self.board.view.detections))]

    @override
    def prompt(self) -> Line:
        return []

    @override
    def panel(self, size: Size) -> list[Line]:
        return panel(self.board.session, self._verdict, size)

    def _verdict(self, width: int, rows: int) -> list[Line]:
        if self.won:
            return [rule(width, "Lesson won", GOOD), *wrapped([(self.what_next(), TEXT)], width)]
        text = "Press `{retry}` to try again, or `{why}` to learn why you were seen."
        return [rule(width, "Not this time", DANGER), *wrapped(self.keys.prose(text), width)]
