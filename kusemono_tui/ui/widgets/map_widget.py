"""Drawing a grid map."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from textual.geometry import Offset, Region, Size
from typing_extensions import override

from ...rules.map.grid import WALL, Pos, Rows, inside
from ..text.inks import INVERSE, Ink, over
from ..text.lines import Line, Span
from .camera import Camera
from .canvas import Canvas

# From here up, a generated floor fits with square grids, which make diagonals true.
_ROOM_FOR_SQUARES = 156


@dataclass
class Picture:
    """Remembered rows in one ink, and all that is drawn over them."""

    rows: Rows
    memory: Ink
    grids: dict[Pos, Span] = field(default_factory=dict)
    figures: set[Pos] = field(default_factory=set)  # never covered, and marked when off screen

    @property
    def size(self) -> Size:
        return Size(len(self.rows[0]), len(self.rows))

    def at(self, grid: Pos) -> Span:
        return self.grids.get(grid) or (self.rows[grid[1]][grid[0]], self.memory)

    def wash(self, grid: Pos, wash: Ink) -> None:
        if inside(self.rows, grid):
            glyph, ink = self.at(grid)
            self.grids[grid] = (glyph, over(ink, wash))

    def place(self, grid: Pos, glyph: str, ink: Ink) -> None:
        self.grids[grid] = (glyph, ink)
        self.figures.add(grid)


class Spot(NamedTuple):
    """A click on a map."""

    grid: Pos


class MapWidget(Canvas):
    def __init__(self, picture: Callable[[], Picture], camera: Camera) -> None:
        super().__init__(lambda size: self.lines_of(picture(), size), id="map")
        self._camera = camera
        self.window, self._grid_width = Region(), 1  # as it was last drawn

    def has_room_for_squares(self, width: int, picture: Picture) -> bool:
        return width >= max(_ROOM_FOR_SQUARES, 2 * picture.size.width)

    @override
    def target_at(self, at: Offset) -> Hashable:
        return Spot((self.window.x + at.x // self._grid_width, self.window.y + at.y))

    def lines_of(self, picture: Picture, size: Size) -> list[Line]:
        squares = self.has_room_for_squares(size.width, picture)
        room = Size(size.width // 2, size.height) if squares else size
        self.window, self._grid_width = self._camera.window(picture.size, room), 2 if squares else 1
        lines = draw(picture, self.window)
        return [_widened(line) for line in lines] if squares else lines


def draw(picture: Picture, window: Region) -> list[Line]:
    left, top, right, bottom = window.corners
    drawn_over: dict[int, list[tuple[int, Span]]] = {}
    for (x, y), span in (picture.grids | _edge_marks(picture, window)).items():
        if left <= x < right:
            drawn_over.setdefault(y, []).append((x - left, span))
    lines = []
    for y in range(top, bottom):
        row = picture.rows[y] if 0 <= y < len(picture.rows) else ""
        row = (" " * -left + row)[max(0, left) :][: window.width].ljust(window.width)
        lines.append(_merged(row, picture.memory, sorted(drawn_over.get(y, ()))))
    return lines


def _merged(row: str, memory: Ink, grids: list[tuple[int, Span]]) -> Line:
    """Runs of one ink become one span, since each span costs an escape sequence."""
    line: Line = []
    text, ink, done = "", memory, 0
    for x, (glyph, glyph_ink) in grids:
        if x > done:
            if ink is not memory:
                line.append((text, ink))
                text, ink = "", memory
            text += row[done:x]
        if glyph_ink is not ink:
            line.append((text, ink))
            text, ink = "", glyph_ink
        text += glyph
        done = x + 1
    return [*line, (text, ink), (row[done:], memory)]


def _edge_marks(picture: Picture, window: Region) -> dict[Pos, Span]:
    left, top, right, bottom = window.corners
    marks: dict[Pos, Span] = {}
    for figure in sorted(picture.figures):
        x, y = max(left, min(figure[0], right - 1)), max(top, min(figure[1], bottom - 1))
        if (x, y) == figure:
            continue
        for shift in (0, 1, -1, 2, -2, 3, -3):
            spot = (x + shift, y) if y != figure[1] else (x, y + shift)
            if window.contains(*spot) and spot not in picture.figures and spot not in marks:
                glyph, ink = picture.at(figure)
                marks[spot] = (glyph, over(ink, INVERSE))
                break
    return marks


def _widened(line: Line) -> Line:
    return [(" ".join(text + " ")[:-1].replace(f"{WALL} ", WALL * 2), ink) for text, ink in line]
