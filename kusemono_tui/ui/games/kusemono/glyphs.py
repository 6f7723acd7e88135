"""The view, in the manual's symbols."""

from collections.abc import Iterable

from typing_extensions import override

from ....rules.kusemono.castes import TRAITS
from ....rules.kusemono.living.ground import CASKET, SOLID
from ....rules.kusemono.numbers import SIGHT
from ....rules.kusemono.senses import ANT_SIGHT, diagram
from ....rules.kusemono.state import DOWN, UP, HiveKind, Mode
from ....rules.kusemono.view import AntView, View
from ....rules.map.grid import WALL, Pos, tile
from ...text.inks import FAINT, Ink, over
from ...text.lines import Line, Span
from ...widgets.map_widget import Picture
from . import inks
from .living import ground
from .stones import look_of


def ant_glyph(ant: AntView) -> Span:
    return TRAITS[ant.caste].symbol, inks.ATTITUDES[ant.attitude]


def is_living(view: View) -> bool:
    return view.hive is HiveKind.LIVING


def your_ink(view: View) -> Ink:
    if view.you.veil:
        return inks.YOU_VEILED
    return inks.YOU_NOTICED if view.you.noticed else inks.YOU


def wall_ink(floor_name: str = "") -> Ink:
    return look_of(floor_name).wall


def known_stairs(view: View) -> list[Pos]:
    return [
        (x, y)
        for y, row in enumerate(view.map)
        if UP in row or DOWN in row
        for x, symbol in enumerate(row)
        if symbol in (UP, DOWN)
    ]


class _Hive(Picture):
    @override
    def wash(self, grid: Pos, wash: Ink) -> None:
        """A device's reach covers half the screen, and would flatten each wall and figure."""
        if wash is not inks.REACH or not (grid in self.figures or tile(self.rows, grid) in SOLID):
            super().wash(grid, wash)


def remembered(view: View) -> Picture:
    """The floor as you know it, with no light and no figure on it."""
    return _Hive(view.tiles, look_of(view.floor_name).scenery)


def picture_of(view: View) -> Picture:
    rows, you, picture = view.tiles, view.you, remembered(view)
    (you_x, you_y), light = you.at, look_of(view.floor_name).light
    furthest = light[SIGHT, 1]  # A replay may come from rules that saw further.
    picture.grids = {
        (x, y): light.get((x - you_x, y - you_y), furthest)[rows[y][x] != WALL]
        for x, y in view.sight
    }
    for x, y in view.sight if view.ground else ():
        if rows[y][x] in ground.LOOKS:
            picture.grids[x, y] = ground.lit(rows[y][x], (x, y), you.at)
    for x, y in known_stairs(view):
        picture.grids[x, y] = (rows[y][x], inks.STAIRWELL)
    # As a figure, a casket that is off the screen is marked on its edge.
    picture.figures.update(ground.places_of(view, CASKET))
    if view.knot and tile(view.map, view.knot) not in (UP, DOWN):
        picture.mark(view.knot, *ground.KNOT)
    if view.last_known is not None:
        picture.place(
            view.last_known, "&", inks.RED if view.last_known in view.sight else inks.WHITE
        )
    for at in view.felt:
        picture.place(at, "?", inks.FELT)
    for ant in view.known_ants:
        ink = inks.ANTS[ant.attitude]
        is_dazed = ant.confused and is_living(view)
        picture.place(ant.at, TRAITS[ant.caste].symbol, over(ink, inks.DAZED) if is_dazed else ink)
    symbol = "@" if you.mode is Mode.SEARCHING else str(you.steps_left)
    picture.place(you.at, symbol, your_ink(view))
    return picture


def sight_diagram(gap: str) -> list[Line]:
    span = range(-ANT_SIGHT, ANT_SIGHT + 1)

    def grid(at: Pos) -> Span:
        if number := diagram((0, 0), at):
            return f"{number}{gap}", inks.SIGHT_NUMBERS[number]
        return (f"w{gap}", inks.WHITE) if at == (0, 0) else (f".{gap}", FAINT)

    return [[grid((x, y)) for x in span] for y in span]


def trace(picture: Picture, way: Iterable[Pos]) -> None:
    for grid in way:
        symbol = tile(picture.rows, grid)
        if symbol in ground.BARE:
            picture.mark(grid, "*", inks.ROUTE)
        elif symbol in ground.LOOKS:
            picture.mark(grid, ground.LOOKS[symbol].glyph, inks.ROUTE)


def point_out(picture: Picture, ants: Iterable[Pos]) -> None:
    """One that is out of sight is drawn where you last knew it to be."""
    for at in ants:
        if at not in picture.figures:
            picture.place(at, *inks.IN_MIND)
        picture.wash(at, inks.BLOCKER)
