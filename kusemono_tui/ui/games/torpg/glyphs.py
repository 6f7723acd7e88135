"""The view as a picture."""

from dataclasses import replace
from string import ascii_letters

from textual.geometry import Size

from ....rules.map.grid import FLOOR, WALL, Pos, crow_flight, square
from ....rules.torpg.scenario import FABRICATOR, PILE, TRAP
from ....rules.torpg.state import DOWN, UP, Monster, stair_in
from ....rules.torpg.view import View
from ...text.inks import DANGER, INVERSE, PAPER, over
from ...text.lines import Line, Span
from ...widgets.map_widget import Picture
from ...widgets.overview import YOU, overview
from ...widgets.scenery import BEACON, ground, scenery_of, stone
from . import inks

RING = "*"

_TINT = (-1, -0.2, 1)
_FRAMED = {4: {letter: (f"╭{letter}─╮", "╰──╯") for letter in ascii_letters}}
_SCENERY = replace(scenery_of(inks.MEMORY, _TINT), sprites=_FRAMED)
_NEAR = 20  # the squared distance at which the light dims
_LIT = [
    {WALL: (WALL, wall), FLOOR: (FLOOR, over(floor, inks.FLOOR))}
    for wall, floor in (
        (stone("#20344c", "#80a8d0", "cyan"), ground(0x30, 0xFF, _TINT)),
        (stone("#081018", "#587ca4", "cyan"), ground(0x26, 0xF8, _TINT)),
    )
]
_FLOOR_GROUND = ground(0x26, 0xF8, _TINT)
_YOU = over(inks.YOU, BEACON)


def glyph_of(monster: Monster) -> Span:
    return monster.traits.letter, inks.MONSTERS[monster.traits.trick]


def picture_of(view: View) -> Picture:
    rows, you = view.map, view.you
    picture = Picture(rows, _SCENERY)
    picture.grids = {
        (x, y): lit
        for x, y in view.sight
        if (lit := _LIT[crow_flight((x, y), you.at) > _NEAR].get(rows[y][x]))
    }
    inner, outer = (you.ring * (you.ring + side) for side in (-1, 1))
    ring = (at for at in square(you.at, you.ring) if inner < crow_flight(at, you.at) <= outer)
    for at in view.sight.intersection(ring):
        if picture.at(at)[0] == WALL:
            picture.grids[at] = (WALL, inks.RING)
        else:
            picture.mark(at, RING, inks.RING)
    things = _stairs(view)
    things |= {trap.at: (TRAP, DANGER) for trap in view.traps}
    things |= {pile.at: (PILE, inks.BITS) for pile in view.piles}
    things |= {one.at: (one.module.kind.icon, inks.MODULE) for one in view.modules}
    if view.fabricator:
        things[view.fabricator] = (FABRICATOR, inks.FABRICATOR)
    for at, (glyph, ink) in things.items():
        picture.grids[at] = (glyph, over(_FLOOR_GROUND, ink))
    for monster in view.monsters:
        letter, ink = glyph_of(monster)
        picture.place(monster.at, letter, over(PAPER, ink))
    met = over(inks.RING, INVERSE) if you.ring == 1 else _YOU
    picture.place(you.at, "@", inks.RAGING if you.raging else met)
    return picture


def in_small(view: View, room: Size, in_ascii: bool) -> list[Line]:
    marks = _stairs(view) | {monster.at: glyph_of(monster) for monster in view.monsters}
    marks = {at: (glyph, over(PAPER, ink)) for at, (glyph, ink) in marks.items()}
    marks[view.you.at] = (YOU, _YOU)
    return overview(view.map, over(PAPER, inks.WALL), marks, view.you.at, room, in_ascii)


def _stairs(view: View) -> dict[Pos, Span]:
    return {at: (stair, inks.STAIR) for stair in (UP, DOWN) if (at := stair_in(view.map, stair))}
