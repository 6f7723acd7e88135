"""How the run ended, beside the map as it was at that moment."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.geometry import Size

from ...rules.contract import Outcome
from ...rules.kusemono.conducts import conducts
from ..canvas import Canvas
from ..ending import Ending
from ..ink import DIM, GOOD
from ..lines import Line, indented, rule, wrapped
from ..page import Hint
from .mission import Mission
from .morgue import figures
from .readable import Readable
from .timeline import Moment, chart, moments

_VERDICTS = {
    Outcome.WON: "You win. The Queen is dead.",
    Outcome.DIED: "You died. The Queen lives.",
    Outcome.RESIGNED: "You resigned. The Queen lives.",
}
_TIMELINE_ROWS = 7


class EndScreen(Ending[Mission], Readable[Mission]):
    SHADED = ADVISED = False

    _story: list[Moment] | None = None

    def hints(self) -> Sequence[Hint]:
        hints = super().hints()
        return *hints[:2], Hint("{why}", "why", bool(self.play.view.detections)), *hints[2:]

    def extras(self) -> ComposeResult:
        yield Canvas(self._paint_timeline, id="timeline")

    def panel(self, size: Size) -> list[Line]:
        view, width = self.play.view, size.width
        kept = conducts(view.tally, self.play.run.game.outcome is Outcome.WON)
        return [
            *self.reckoning(_VERDICTS, figures(view), view.title, width),
            *wrapped([("Conducts: ", DIM), (". ".join(kept or ["none"]) + ".", GOOD)], width),
        ]

    def _paint_timeline(self, size: Size) -> list[Line]:
        if self._story is None and self.kept.replay:
            self._story = list(moments(self.kept.replay))
        width = size.width - 2
        lines = chart(self._story, width, _TIMELINE_ROWS) if self._story else []
        return indented([rule(width, "Timeline, by floor", DIM), *lines], 1)
