"""A widget that paints lines, and sends the terminal only those that changed."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from rich.segment import Segment
from textual.geometry import Offset, Region, Size
from textual.strip import Strip
from textual.widget import Widget

from .ink import PAPER, TEXT, Ink
from .lines import Line, width_of
from .palette import ASCII, style_of

if TYPE_CHECKING:
    from .app import Shell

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

    @property
    def resting_place(self) -> Offset | None:
        """On the screen: where the last span whose ink says so begins."""
        for y, line in reversed(list(enumerate(self._lines))):
            for index, (text, ink) in enumerate(line or ()):
                if ink.rests and text and line:
                    return self.region.offset + Offset(width_of(line[:index]), y)
        return None

    def _paint(self, size: Size) -> list[int]:
        shell = cast("Shell", self.app)
        lines, palette, paper = self._painter(size), shell.palette, self._paper
        changed = []
        for y in range(size.height):
            line = lines[y] if y < len(lines) else []
            if line != self._lines[y]:
                self._lines[y] = line
                if shell.in_ascii:
                    line = [(text.translate(ASCII), ink) for text, ink in line]
                strip = Strip(
                    [Segment(text, style_of(ink, paper, palette)) for text, ink in line if text]
                )
                blank = style_of(TEXT, paper, palette)
                self._strips[y] = strip.adjust_cell_length(size.width, blank)
                changed.append(y)
        return changed
