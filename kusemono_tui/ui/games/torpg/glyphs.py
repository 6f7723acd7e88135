"""The view as a picture."""

from ....rules.map.grid import FLOOR, WALL, crow_flight, square
from ....rules.torpg.scenario import FABRICATOR, PILE, TRAP
from ....rules.torpg.state import DOWN, UP, Monster, stair_in
from ....rules.torpg.view import View
from ...text.inks import DANGER, INVERSE, over
from ...text.lines import Span
from ...widgets.map_widget import Picture
from . import inks

RING = "*"

_LIT = {WALL: (WALL, inks.WALL), FLOOR: (FLOOR, inks.FLOOR)}


def glyph_of(monster: Monster) -> Span:
    return monster.traits.letter, inks.MONSTERS[monster.traits.trick]


def picture_of(view: View) -> Picture:
    rows, you = view.map, view.you
    picture = Picture(rows, inks.MEMORY)
    grids = picture.grids = {(x, y): _LIT[t] for x, y in view.sight if (t := rows[y][x]) in _LIT}
    inner, outer = (you.ring * (you.ring + side) for side in (-1, 1))
    ring = (at for at in square(you.at, you.ring) if inner < crow_flight(at, you.at) <= outer)
    walled = {at: picture.at(at)[0] == WALL for at in ring if at in view.sight}
    grids |= {at: (WALL if is_wall else RING, inks.RING) for at, is_wall in walled.items()}
    grids |= {at: (stair, inks.STAIR) for stair in (UP, DOWN) if (at := stair_in(rows, stair))}
    grids |= {trap.at: (TRAP, DANGER) for trap in view.traps}
    grids |= {pile.at: (PILE, inks.BITS) for pile in view.piles}
    grids |= {one.at: (one.module.kind.icon, inks.MODULE) for one in view.modules}
    if view.fabricator:
        grids[view.fabricator] = (FABRICATOR, inks.FABRICATOR)
    for monster in view.monsters:
        picture.place(monster.at, *glyph_of(monster))
    met = over(inks.RING, INVERSE) if you.ring == 1 else inks.YOU
    picture.place(you.at, "@", inks.RAGING if you.raging else met)
    return picture
