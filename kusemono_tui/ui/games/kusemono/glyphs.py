"""The view, in the manual's symbols."""

from collections.abc import Iterable

from ....rules.kusemono.castes import TRAITS
from ....rules.kusemono.senses import ANT_SIGHT, diagram
from ....rules.kusemono.state import DOWN, UP, Mode
from ....rules.kusemono.view import AntView, View
from ....rules.map.grid import FLOOR, WALL, Pos, in_line, tile
from ...text.inks import FAINT, Ink
from ...text.lines import Line, Span
from ...widgets.map_widget import Picture
from . import inks


def ant_glyph(ant: AntView) -> Span:
    return TRAITS[ant.caste].symbol, inks.ATTITUDES[ant.attitude]


def wall_ink(floor: int) -> Ink:
    return inks.WALLS[(floor - 1) % len(inks.WALLS)]


def known_stairs(view: View) -> list[Pos]:
    return [
        (x, y)
        for y, row in enumerate(view.map)
        if UP in row or DOWN in row
        for x, symbol in enumerate(row)
        if symbol in (UP, DOWN)
    ]


def picture_of(view: View) -> Picture:
    rows, you = view.map, view.you
    wall, on_line, off_line = (
        (WALL, wall_ink(view.floor)),
        (FLOOR, inks.LINE_FLOOR),
        (FLOOR, inks.FLOOR),
    )
    picture = Picture(rows, inks.MEMORY)
    picture.grids = {
        at: wall if rows[at[1]][at[0]] == WALL else on_line if in_line(at, you.at) else off_line
        for at in view.sight
    }
    for x, y in known_stairs(view):
        picture.grids[x, y] = (rows[y][x], inks.STAIR)
    if view.last_known is not None:
        picture.place(
            view.last_known, "&", inks.RED if view.last_known in view.sight else inks.WHITE
        )
    for at in view.felt:
        picture.place(at, "?", inks.FELT)
    for ant in view.ants:
        picture.place(ant.at, *ant_glyph(ant))
    symbol = "@" if you.mode is Mode.SEARCHING else str(you.steps_left)
    picture.place(you.at, symbol, inks.RED if you.noticed else inks.WHITE)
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
        if grid not in picture.figures and tile(picture.rows, grid) == FLOOR:
            picture.grids[grid] = ("*", inks.ROUTE)
