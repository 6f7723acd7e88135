"""The panel beside the map, with your figures."""

from textual.geometry import Size

from ..text.inks import CARD
from ..text.lines import Line, indented
from .canvas import Canvas, Painter


class SidePanel(Canvas):
    """It keeps a margin round what a game paints in it."""

    def __init__(self, painter: Painter, right_margin: int = 1) -> None:
        def within_margins(size: Size) -> list[Line]:
            return indented(painter(Size(size.width - 1 - right_margin, size.height)), 1)

        super().__init__(within_margins, id="panel", paper=CARD)
