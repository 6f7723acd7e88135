"""The end screen, with the conducts and a timeline added."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.geometry import Size
from typing_extensions import override

from ....rules.contract import Outcome
from ....rules.kusemono import HiveKind, View
from ....rules.kusemono.conducts import conducts
from ...screens.end import EndScreen, figure
from ...text.inks import COOL, DIM, GOOD
from ...text.lines import Line, beside, indented, rule, wrapped
from ...widgets.canvas import Canvas
from .board import Board
from .timeline import chart, moments

_TIMELINE_ROWS = 7
_WORD_ROWS = 3
_GAP = 2


class End(EndScreen[View, Board]):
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
        relics = ", ".join(relic.label for relic in view.relics)
        lines = [
            *self.result_lines(width),
            *(wrapped([("Relics: ", DIM), (f"{relics}.", COOL)], width) if relics else []),
            *wrapped([("Conducts: ", DIM), (". ".join(kept or ["none"]) + ".", GOOD)], width),
        ]
        # The verdict says what the large word does, so that is what gives way.
        return lines if len(lines) <= size.height else lines[_WORD_ROWS:]

    @override
    def figure_lines(self, figures: Mapping[str, str], width: int) -> list[Line]:
        """In two columns for the living hive, which has more to show."""
        if self.board.view.hive is HiveKind.CLASSIC:
            return super().figure_lines(figures, width)
        left, right = list(figures.items())[::2], list(figures.items())[1::2]
        first = max(len(label) + 1 + len(value) for label, value in left)
        second = max(len(label) + 1 + len(value) for label, value in right)
        gap = min(_GAP, width - first - second)
        if gap < 1:
            return super().figure_lines(figures, width)
        return beside(
            [figure(*one, width - second - gap) for one in left],
            width - second,
            [figure(*one, second) for one in right],
        )

    def _paint_timeline(self, size: Size) -> list[Line]:
        width, replay = size.width - 2, self.files.replay
        lines = chart(moments(replay), width, _TIMELINE_ROWS) if replay else []
        return indented([rule(width, "Timeline, by floor", DIM), *lines], 1)
