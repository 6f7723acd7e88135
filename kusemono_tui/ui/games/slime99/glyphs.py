"""The view as cells of two characters by two."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from textual.geometry import Region, Size

from ....rules.map.grid import FLOOR, UNKNOWN, WALL, Pos, crow_flight, inside
from ....rules.slime99.items import TRAITS, Item, Sequence
from ....rules.slime99.slimes import ahead
from ....rules.slime99.state import BUD, STAIR, Slime
from ....rules.slime99.view import View
from ...text.inks import HERE, Ink, over
from ...text.lines import Line
from ...widgets.camera import Camera
from ...widgets.canvas import Canvas
from ...widgets.map_widget import Picture
from ...widgets.scenery import BEACON, ground, scenery_of, stone
from . import inks

Cell = tuple[str, str, Ink]  # its upper half, its lower half, and their ink

SIGILS = {Sequence.HEALTH: "+", Sequence.ATTACK: "/", Sequence.ABILITY: "*"}
NEXT_MOVES = {"n": "↑", "e": "→", "s": "↓", "w": "←", BUD: "%", "": "z"}

_TERRAIN = {WALL: ("##", "##"), FLOOR: ("  ", ". "), STAIR: (">>", ">>"), UNKNOWN: ("  ", "  ")}
_HALVES: tuple[Callable[[Cell], str], ...] = (itemgetter(0), itemgetter(1))
_TINT = (-1, 1, 0.6)
_SCENERY = scenery_of(inks.MEMORY, _TINT)
_NEAR = 10  # the squared distance at which the light dims
_LIT = [
    {WALL: wall, FLOOR: over(floor, inks.FLOOR), STAIR: over(floor, inks.STAIR)}
    for wall, floor in (
        (stone("#204040", "#80b0a8", "cyan"), ground(0x30, 0xFF, _TINT)),
        (stone("#081818", "#588880", "cyan"), ground(0x26, 0xF8, _TINT)),
    )
]
_YOU = over(inks.YOU, BEACON)


def slime_cell(slime: Slime, you: Pos | None = None) -> Cell:
    ink = inks.THREAT if you and ahead(slime.at, slime.next) == you else inks.SLIMES[slime.kind]
    return f"{slime.hp:02}", slime.kind.letter + NEXT_MOVES[slime.next], ink


def pickup_cell(item: Item) -> Cell:
    below = f"{item.n:>2}" if item.n else f" {SIGILS[item.of]}" if item.of else "  "
    return SIGILS[item.sequence] + TRAITS[item.effect].letter, below, inks.SEQUENCES[item.sequence]


def _remembered(symbol: str, place: Pos) -> Cell:
    return *_TERRAIN[symbol], inks.STAIR if symbol == STAIR else _SCENERY.span(symbol, *place)[1]


@lru_cache(maxsize=128)
def _remembered_row(row: str, y: int, columns: range) -> list[Cell]:
    return [_remembered(row[x] if 0 <= x < len(row) else UNKNOWN, (x, y)) for x in columns]


class Cells:
    """Remembered rows, and all that is drawn over them."""

    def __init__(self, view: View, foreseen: bool = False) -> None:
        self.rows = rows = view.map
        self._over: dict[Pos, Cell] = {
            (x, y): (*_TERRAIN[rows[y][x]], lit)
            for x, y in view.sight
            if (lit := _LIT[crow_flight((x, y), view.at) > _NEAR].get(rows[y][x]))
        }
        self._over |= {pickup.at: pickup_cell(pickup.item) for pickup in view.pickups}
        self._over |= {slime.at: slime_cell(slime, view.at) for slime in view.slimes}
        if foreseen:  # A slime with no move to make has yet to choose the one after.
            for slime in (slime for slime in view.slimes if not slime.next):
                self._over[slime.at] = (
                    f"{slime.hp:02}",
                    f"{slime.kind.letter}?",
                    self.at(slime.at)[2],
                )
        self._over[view.at] = ("@@", "@@", over(_YOU, HERE))

    def at(self, place: Pos) -> Cell:
        if cell := self._over.get(place):
            return cell
        symbol = self.rows[place[1]][place[0]] if inside(self.rows, place) else UNKNOWN
        return _remembered(symbol, place)

    def wash(self, place: Pos, wash: Ink) -> None:
        upper, lower, ink = self.at(place)
        self._over[place] = (upper, lower, over(inks.YOU if upper == "@@" else ink, wash))

    def mark(self, place: Pos, upper: str, wash: Ink) -> None:
        """On bare floor, so that it shows without colour."""
        if self.at(place)[:2] == _TERRAIN[FLOOR]:
            self._over[place] = (upper, *self.at(place)[1:])
        self.wash(place, wash)

    def draw(self, window: Region) -> list[Line]:
        lines: list[Line] = []
        columns, rows = window.column_range, self.rows
        shown = {
            y: list(_remembered_row(rows[y] if 0 <= y < len(rows) else "", y, columns))
            for y in window.line_range
        }
        for (x, y), cell in self._over.items():
            if y in shown and x in columns:
                shown[y][x - window.x] = cell
        for cells in shown.values():
            runs = [(ink, list(run)) for ink, run in groupby(cells, itemgetter(2))]
            lines += [[("".join(map(half, run)), ink) for ink, run in runs] for half in _HALVES]
        return lines


class CellMap(Canvas):
    def __init__(self, cells: Callable[[], Cells], camera: Camera) -> None:
        super().__init__(self._paint_map, id="map")
        self._cells, self._camera = cells, camera

    def _paint_map(self, size: Size) -> list[Line]:
        cells = self._cells()
        world = Size(len(cells.rows[0]), len(cells.rows))
        window = self._camera.window(world, Size(size.width // 2, size.height // 2))
        # A spare column or row shows half of the next cell.
        return cells.draw(window.grow((0, size.width % 2, size.height % 2, 0)))


def in_miniature(view: View) -> Picture:
    """One character to a cell."""
    picture = Picture(view.map, _SCENERY)
    for pickup in view.pickups:
        picture.place(pickup.at, SIGILS[pickup.item.sequence], inks.SEQUENCES[pickup.item.sequence])
    for slime in view.slimes:
        picture.place(slime.at, slime.kind.letter, inks.SLIMES[slime.kind])
    for y, row in enumerate(view.map):
        if STAIR in row:
            picture.place((row.index(STAIR), y), STAIR, inks.STAIR)
    picture.place(view.at, "@", _YOU)
    return picture
