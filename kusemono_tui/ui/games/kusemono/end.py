"""The end screen, with the conducts and a timeline added."""

from textual.app import ComposeResult
from textual.geometry import Size
from typing_extensions import override

from ....rules.contract import Outcome
from ....rules.kusemono import View
from ....rules.kusemono.conducts import conducts
from ...screens.end import EndScreen
from ...text.inks import DIM, GOOD
from ...text.lines import Line, indented, rule, wrapped
from ...widgets.canvas import Canvas
from .board import Board
from .timeline import Moment, chart, moments

_TIMELINE_ROWS = 7


class End(EndScreen[View, Board]):
    _story: list[Moment] | None = None

    @override
    def map_widget(self) -> Canvas:
        return self.board.map_widget(shaded=False, shows_all=True)

    @override
    def beside_messages(self) -> None:
        """The map itself shows the whole floor."""

    @override
    def extras(self) -> ComposeResult:
        yield Canvas(self._paint_timeline, id="timeline")

    @override
    def panel(self, size: Size) -> list[Line]:
        view, width = self.board.view, size.width
        kept = conducts(view.tally, self.session.run.game.outcome is Outcome.WON)
        return [
            *self.result_lines(width),
            *wrapped([("Conducts: ", DIM), (". ".join(kept or ["none"]) + ".", GOOD)], width),
        ]

    def _paint_timeline(self, size: Size) -> list[Line]:
        if self._story is None and self.files.replay:
            self._story = list(moments(self.files.replay))
        width = size.width - 2
        lines = chart(self._story, width, _TIMELINE_ROWS) if self._story else []
        return indented([rule(width, "Timeline, by floor", DIM), *lines], 1)
