"""Drawing a grid map."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple

from textual.geometry import Offset, Region, Size
from typing_extensions import override

from ...rules.map.grid import WALL, Pos, Rows, inside
from ..text.inks import INVERSE, Ink, over
from ..text.lines import Line, Span
from .camera import PLAIN, Camera, Zoom
from .canvas import Canvas
from .scenery import Scenery, backdrop


@dataclass
class Picture:
    """Remembered rows, in a scenery or else in one ink, and all that is drawn over them."""

    rows: Rows
    memory: Scenery | Ink
    grids: dict[Pos, Span] = field(default_factory=dict)
    figures: set[Pos] = field(default_factory=set)  # never covered, and marked when off screen

    @property
    def size(self) -> Size:
        return Size(len(self.rows[0]), len(self.rows))

    @property
    def scenery(self) -> Scenery:
        return self.memory if isinstance(self.memory, Scenery) else _all_in(self.memory)

    def at(self, grid: Pos) -> Span:
        return self.grids.get(grid) or self.scenery.span(self.rows[grid[1]][grid[0]], *grid)

    def wash(self, grid: Pos, wash: Ink) -> None:
        if inside(self.rows, grid):
            glyph, ink = self.at(grid)
            self.grids[grid] = (glyph, over(ink, wash))

    def mark(self, grid: Pos, glyph: str, ink: Ink) -> None:
        """Draw a glyph on the ground that is there, unless a figure stands on it."""
        if inside(self.rows, grid) and grid not in self.figures:
            self.grids[grid] = (glyph, over(self.at(grid)[1], ink))

    def place(self, grid: Pos, glyph: str, ink: Ink) -> None:
        self.grids[grid] = (glyph, ink)
        self.figures.add(grid)


@cache
def _all_in(ink: Ink) -> Scenery:
    return Scenery(ink, ink, (ink, ink))


class Spot(NamedTuple):
    """A click on a map."""

    grid: Pos


class MapWidget(Canvas):
    def __init__(
        self, picture: Callable[[], Picture], camera: Camera, shows_all: bool = False
    ) -> None:
        """If it `shows_all`, it zooms in no further than leaves room for all the known ground."""
        super().__init__(lambda size: self.lines_of(picture(), size), id="map")
        self._camera, self._shows_all = camera, shows_all
        self.window, self.zoom = Region(), PLAIN  # as it was last drawn

    @override
    def target_at(self, at: Offset) -> Hashable:
        window, zoom = self.window, self.zoom
        return Spot((window.x + at.x // zoom.width, window.y + at.y // zoom.height))

    def lines_of(self, picture: Picture, size: Size) -> list[Line]:
        self.zoom = zoom = self._camera.zoom(size, picture.rows if self._shows_all else ())
        self.window = self._camera.window(picture.size, zoom.room(size))
        # The cells that are left over show a part of the next grid.
        spare = (size.width % zoom.width > 0, size.height % zoom.height > 0)
        return draw(picture, self.window, zoom, spare)


def draw(
    picture: Picture, window: Region, zoom: Zoom = PLAIN, spare: tuple[int, int] = (0, 0)
) -> list[Line]:
    """`spare` is how many more columns and rows to draw, beyond those that hold the edge marks."""
    left, top, _, bottom = window.corners
    width, bottom = window.width + spare[0], bottom + spare[1]
    drawn_over: dict[int, list[tuple[int, Span]]] = defaultdict(list)
    for (x, y), span in (picture.grids | _edge_marks(picture, window)).items():
        if 0 <= x - left < width:
            drawn_over[y].append((x - left, span))
    rows, scenery, lines = picture.rows, picture.scenery, []
    for y in range(top, bottom):
        row = rows[y] if 0 <= y < len(rows) else ""
        if y not in drawn_over:
            lines += _bare_lines(scenery, row, y, left, width, zoom)
            continue
        spans = list(backdrop(scenery, row, y, left, width))
        for x, span in drawn_over[y]:
            spans[x] = span
        lines += _lines(spans, zoom, scenery)
    return lines


@lru_cache(maxsize=256)
def _bare_lines(
    scenery: Scenery, row: str, y: int, left: int, width: int, zoom: Zoom
) -> list[Line]:
    return _lines(backdrop(scenery, row, y, left, width), zoom, scenery)


def _lines(spans: Iterable[Span], zoom: Zoom, scenery: Scenery) -> list[Line]:
    line = _merged(spans)
    if zoom.width == 1:
        return [line]
    return [[(text.translate(cells), ink) for text, ink in line] for cells in _cells(zoom, scenery)]


def _merged(spans: Iterable[Span]) -> Line:
    """Runs of one ink become one span, since each span costs an escape sequence."""
    line: Line = []
    text, ink = "", None
    for glyph, glyph_ink in spans:
        if glyph_ink is ink:
            text += glyph
        else:
            if ink is not None:
                line.append((text, ink))
            text, ink = glyph, glyph_ink
    return line if ink is None else [*line, (text, ink)]


class _Cells(dict[int, str]):
    """For `str.translate`: what each glyph puts in one row of its grid."""

    def __init__(self, zoom: Zoom, row: int, scenery: Scenery) -> None:
        sprites = scenery.sprites.get(zoom.width, {}) if zoom.height > 1 else {}
        super().__init__({ord(glyph): rows[row] for glyph, rows in sprites.items()})
        for glyph in WALL + scenery.filling:
            self.setdefault(ord(glyph), glyph * zoom.width)
        self._width, self._row = zoom.width, row

    def __missing__(self, glyph: int) -> str:
        self[glyph] = f"{chr(glyph) if self._row == 0 else '':^{self._width}}"
        return self[glyph]


@cache
def _cells(zoom: Zoom, scenery: Scenery) -> list[_Cells]:
    return [_Cells(zoom, row, scenery) for row in range(zoom.height)]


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
