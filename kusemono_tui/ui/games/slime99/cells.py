"""The map: a view as cells, and the widget that shows a window of them."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter

from textual.geometry import Region, Size

from ....rules.map.grid import FLOOR, UNKNOWN, WALL, Pos, crow_flight, inside, tile
from ....rules.slime99.ground import PLAIN, SLUDGE
from ....rules.slime99.prophecy import struck_cells
from ....rules.slime99.view import View
from ...page import Page
from ...text.inks import BRIGHT, CARD, HERE, Ink, over
from ...text.lines import Line, fitted, wrapped
from ...widgets.camera import Camera
from ...widgets.canvas import Canvas
from . import glyphs, inks
from .glyphs import Cell

_HALVES: tuple[Callable[[Cell], str], ...] = (itemgetter(0), itemgetter(1))
_NEAR = 10  # the squared distance at which the light dims
_CAPTION_ROWS = 5
_MIDDLING, _TALL = 28, 36  # rows, as in app.py


@lru_cache(maxsize=128)
def _remembered_row(row: str, ground: str, y: int, columns: range) -> list[Cell]:
    return [
        glyphs.remembered_cell(row[x], ground[x : x + 1], (x, y))
        if 0 <= x < len(row)
        else glyphs.remembered_cell(UNKNOWN, PLAIN, (x, y))
        for x in columns
    ]


class Cells:
    """Remembered rows, and all that is drawn over them."""

    def __init__(self, view: View, stains: Iterable[Pos] = ()) -> None:
        self.view, rows = view, view.map
        self.focus = view.at  # what a caption must not cover
        self._over: dict[Pos, Cell] = {
            (x, y): glyphs.lit_cell(
                rows[y][x],
                view.ground[y][x] if view.ground else PLAIN,
                rows[y - 1][x],
                (x, y),
                view.floor,
                crow_flight((x, y), view.at) > _NEAR,
            )
            for x, y in view.sight
            if rows[y][x] != UNKNOWN
        }
        for at in stains:
            if at in view.sight and self._is_bare(at):
                self._over[at] = (" ,", ";.", over(self.at(at)[2], inks.OOZE))
        for pickup in view.pickups:
            upper, lower, ink = glyphs.pickup_cell(pickup.item, view.ground_at(pickup.at) == SLUDGE)
            ink = over(ink, inks.KIT) if pickup.lot else ink
            self._over[pickup.at] = (upper, lower, _lying_on(self.at(pickup.at)[2], ink))
        for locker in view.lockers:
            gives = len(view.refill_from(locker))
            self._over[locker.at] = glyphs.locker_cell(locker.sequence, gives)
        self._figures = {slime.at: glyphs.slime_cell(slime, view.at) for slime in view.known_slimes}
        self._figures[view.at] = (*glyphs.YOU[:2], over(glyphs.YOU[2], HERE))
        self._over |= self._figures

    def at(self, place: Pos) -> Cell:
        if cell := self._over.get(place):
            return cell
        rows = self.view.map
        symbol = rows[place[1]][place[0]] if inside(rows, place) else UNKNOWN
        return glyphs.remembered_cell(symbol, self.view.ground_at(place), place)

    def wash(self, place: Pos, wash: Ink) -> None:
        upper, lower, ink = self.at(place)
        self._over[place] = (upper, lower, over(ink, wash))

    def point_at(self, place: Pos) -> None:
        """With the cursor. A figure loses its own colours, which would hide it."""
        if place in self._figures:
            self._over[place] = (*self.at(place)[:2], inks.YOU)
        self.wash(place, inks.CURSOR)
        self.focus = place

    def mark(self, place: Pos, upper: str, wash: Ink) -> None:
        """Anywhere but on a figure. Bare floor takes a glyph too, which shows without colour."""
        if place in self._figures:
            return
        if self._is_bare(place):
            self._over[place] = (upper, *self.at(place)[1:])
        self.wash(place, wash)

    def shade_blows(self, reach: int) -> None:
        """Where one would land if you stood there next turn, within a squared distance."""
        for at in struck_cells(self.view):
            if crow_flight(at, self.view.at) <= reach and tile(self.view.map, at) != WALL:
                self.mark(at, "!!", inks.STRUCK)

    def draw(self, window: Region) -> list[Line]:
        lines: list[Line] = []
        columns, rows, ground = window.column_range, self.view.map, self.view.ground
        shown = {
            y: list(_remembered_row(_row(rows, y), _row(ground, y), y, columns))
            for y in window.line_range
        }
        for (x, y), cell in self._over.items():
            if y in shown and x in columns:
                shown[y][x - window.x] = cell
        for cells in shown.values():
            runs = [(ink, list(run)) for ink, run in groupby(cells, itemgetter(2))]
            lines += [[("".join(map(half, run)), ink) for ink, run in runs] for half in _HALVES]
        return lines

    def has_room_above(self, window: Region, rows: int) -> bool:
        """Whether a caption hides less there than below."""

        def loss(first: int) -> tuple[bool, int, int]:
            hidden = range(first, first + rows)
            figures = sum(y in hidden for _, y in self._figures)
            return self.focus[1] in hidden, figures, -abs(self.focus[1] - first)

        return loss(window.y) < loss(window.bottom - rows)

    def _is_bare(self, at: Pos) -> bool:
        view = self.view
        is_floor = tile(view.map, at) == FLOOR and view.ground_at(at) == PLAIN
        return is_floor and not view.has_goods_at(at)


@cache
def _lying_on(ground: Ink, ink: Ink) -> Ink:
    """A pickup keeps the ground's shade, so that you see it is in sludge, but is never faint."""
    return replace(over(ground, over(BRIGHT, ink)), mono="bold", remembered=False)


def _row(rows: tuple[str, ...], y: int) -> str:
    return rows[y] if 0 <= y < len(rows) else ""


class CellMap(Canvas):
    """A caption covers its far edge. Making room for the words instead would move the map."""

    def __init__(
        self, cells: Callable[[], Cells], camera: Camera, caption: Callable[[], Line] = list
    ) -> None:
        super().__init__(self._paint_map, id="map")
        self._cells, self._camera, self._caption = cells, camera, caption

    def _paint_map(self, size: Size) -> list[Line]:
        cells = self._cells()
        world = Size(len(cells.view.map[0]), len(cells.view.map))
        window = self._camera.window(world, Size(size.width // 2, size.height // 2))
        # A spare column or row shows half of the next cell.
        lines = cells.draw(window.grow((0, size.width % 2, size.height % 2, 0)))[: size.height]
        caption = [
            [(text, over(ink, CARD)) for text, ink in fitted([(" ", CARD), *line], size.width)]
            for line in abridged(wrapped(self._caption(), size.width - 2))
        ]
        if cells.has_room_above(window, -(-len(caption) // 2)):
            return caption + lines[len(caption) :]
        return lines[: len(lines) - len(caption)] + caption


def abridged(lines: list[Line]) -> list[Line]:
    """Of a long prophecy, the start and the end: what you do, and what becomes of you."""
    if len(lines) <= _CAPTION_ROWS:
        return lines
    gap: Line = [("… the map and the panel show it all …", inks.OOZE)]
    return [*lines[:2], gap, *lines[3 - _CAPTION_ROWS :]]


def is_cramped(page: Page) -> bool:
    """Whether its words need a caption, since the pane of messages has no room for them."""
    return page.app.size.height < (_TALL if page.has_class("-advised") else _MIDDLING)
