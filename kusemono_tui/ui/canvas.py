"""A widget that paints lines, and sends the terminal only those that changed."""

from collections.abc import Callable

from rich.segment import Segment
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from .ink import PAPER, TEXT, Depth, Ink, style_of
from .lines import Line

Painter = Callable[[Size], list[Line]]


class Canvas(Widget):
    """It takes its size from CSS, but no border or padding: the painter owns every cell."""

    def __init__(self, painter: Painter, *, id: str, paper: Ink = PAPER) -> None:
        super().__init__(id=id)
        self._painter, self._paper = painter, paper
        self._painted_size = Size(0, 0)
        self._lines: list[Line | None] = []
        self._strips: list[Strip] = []

    def redraw(self) -> None:
        if self._painted_size.area and (changed := self._paint(self._painted_size)):
            self.refresh(*(Region(0, y, self._painted_size.width, 1) for y in changed))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._painter(Size(width, viewport.height)))

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual's own version restyles each line for borders and filters, which is slow.
        size = self.size
        if size != self._painted_size:
            self._painted_size = size
            self._lines = [None] * size.height
            self._strips = [Strip.blank(size.width)] * size.height
            self._paint(size)
        strips = self._strips[crop.y : crop.bottom]
        if crop.width == size.width:
            return strips
        return [strip.crop(crop.x, crop.right) for strip in strips]

    def _paint(self, size: Size) -> list[int]:
        lines, depth, paper = self._painter(size), self._depth(), self._paper
        changed = []
        for y in range(size.height):
            line = lines[y] if y < len(lines) else []
            if line != self._lines[y]:
                strip = Strip(
                    [Segment(text, style_of(ink, paper, depth)) for text, ink in line if text]
                )
                self._strips[y] = strip.adjust_cell_length(size.width, style_of(TEXT, paper, depth))
                self._lines[y] = line
                changed.append(y)
        return changed

    def _depth(self) -> Depth:
        if self.app.no_color:
            return "mono"
        # A screenshot is in full colour, whatever terminal it was taken from.
        basic = self.app.console.color_system == "standard" and not self.app.is_headless
        return "basic" if basic else "full"
