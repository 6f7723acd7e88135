"""A widget that paints lines, and tells which of them changed."""

from collections.abc import Callable, Hashable, Iterator
from functools import cached_property
from typing import NamedTuple, Protocol, cast

from rich.segment import Segment
from textual.geometry import Offset, Region, Size
from textual.strip import Strip
from textual.widget import Widget
from typing_extensions import override

from ..text.inks import PAPER, Ink
from ..text.lines import Line, fitted, width_of
from ..text.palette import ASCII, Palette, style_of

Painter = Callable[[Size], list[Line]]


class Change(NamedTuple):
    y: int
    old: Line  # empty if it was never drawn
    new: Line


class _HasPalette(Protocol):
    palette: Palette


class Canvas(Widget):
    """It takes its size from CSS, but no border or padding: the painter owns every cell."""

    def __init__(self, painter: Painter, *, id: str, paper: Ink = PAPER) -> None:
        super().__init__(id=id)
        self._painter, self.paper = painter, paper
        self.origin, self._painted_size = Offset(), Size(0, 0)
        self._lines: list[Line] = []
        self._shown: dict[int, Line] = {}  # each row, as it was last handed out for drawing

    @cached_property
    def palette(self) -> Palette:
        return cast(_HasPalette, self.app).palette

    def resting_places(self) -> Iterator[tuple[int, Offset]]:
        """The precedence of each span whose ink says so, and where on the screen it begins."""
        for y, line in reversed(list(enumerate(self._lines))):
            for index, (text, ink) in enumerate(line):
                if ink.rests and text:
                    yield ink.precedence, self.region.offset + Offset(width_of(line[:index]), y)

    def target_at(self, at: Offset) -> Hashable:
        """What a click means, by what the player last saw there. `at` is within the canvas."""
        left = at.x
        for span in self._lines[at.y] if at.y < len(self._lines) else ():
            if (left := left - width_of([span])) < 0:
                return span[1].target
        return None

    def repaint(self, region: Region) -> list[Change]:
        """Paint afresh, and say which rows changed. `region` is where it now lies."""
        if not region.area:  # A smaller terminal has hidden it.
            self._painted_size = Size(0, 0)
        if not self._painted_size.area:
            return []
        self.origin = region.offset
        before, self._lines = self._lines, self._painted()
        changed = [y for y, line in enumerate(self._lines) if line != before[y]]
        return [Change(y, self._shown.pop(y, []), self.row(y)) for y in changed]

    def row(self, y: int) -> Line:
        """Exactly as wide as the canvas."""
        line = fitted(self._lines[y], self._painted_size.width)
        if self.palette.in_ascii:
            line = [(text.translate(ASCII), ink) for text, ink in line]
        self._shown[y] = line
        return line

    @override
    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._painter(Size(width, viewport.height)))

    @override
    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual's own version restyles each line for borders and filters, which is slow.
        size, palette = self.size, self.palette
        if size != self._painted_size:
            self._painted_size, self._shown = size, {}
            self._lines = self._painted()
        strips = [
            Strip(
                [Segment(text, style_of(ink, self.paper, palette)) for text, ink in self.row(y)],
                size.width,
            )
            for y in range(crop.y, min(crop.bottom, size.height))
        ]
        if crop.width == size.width:
            return strips
        return [strip.crop(crop.x, crop.right) for strip in strips]

    def _painted(self) -> list[Line]:
        height = self._painted_size.height
        lines = self._painter(self._painted_size)[:height]
        return lines + [[] for _ in range(height - len(lines))]
