"""The view as a picture."""

from functools import lru_cache

from textual.geometry import Size

from .....rules.map.grid import FLOOR, Pos, Rows, with_tile
from .....rules.torpg.aids.targets import strikes_on
from .....rules.torpg.forms import Form
from .....rules.torpg.places import DOORWAYS
from .....rules.torpg.scenario import FABRICATOR, PILE, TRAP
from .....rules.torpg.state import DOWN, UP, Door, Patch, stair_in
from .....rules.torpg.view import View
from ....text.inks import DANGER, INVERSE, PAPER, over
from ....text.lines import Line, Span
from ....widgets.map_widget import Picture
from ....widgets.overview import YOU, overview
from ....widgets.scenery import BEACON
from .. import inks
from . import marks
from .stones import GROUNDS, OPEN_DOOR, Lamp, light_of, look_of

SHUT = {kind: symbol for symbol, kind in DOORWAYS.items()}

_YOU = over(inks.YOU, BEACON)
_LIT_GROUND = {span[0]: span for span in GROUNDS.values()}


def glyph_of(form: Form) -> Span:
    return form.letter, inks.BOSS if form.is_boss else inks.MONSTERS[form.trick]


def door_glyph(door: Door) -> Span:
    return (OPEN_DOOR, inks.OPEN_DOOR) if door.is_open else (SHUT[door.kind], inks.DOORS[door.kind])


def picture_of(view: View) -> Picture:
    you, look = view.you, look_of(view.theme)
    picture = Picture(_with_ground(view.map, view.ground), look.scenery)
    _light(picture, view)
    things = {door.at: door_glyph(door) for door in view.doors} | _stairs(view)
    things |= {trap.at: (TRAP, DANGER) for trap in view.traps}
    things |= {pile.at: (PILE, inks.BITS) for pile in view.piles}
    things |= {
        one.at: (one.module.kind.icon, inks.POWER if one.module.active else inks.MODULE)
        for one in view.modules
    }
    if view.fabricator:
        things[view.fabricator] = (FABRICATOR, inks.FABRICATOR)
    for at, (glyph, ink) in things.items():
        _, ground = picture.grids.get(at, (FLOOR, look.underfoot))
        picture.grids[at] = (glyph, over(ground, ink))
    for monster in view.monsters:
        letter, ink = glyph_of(monster.traits)
        ink = over(look.underfoot, ink)
        picture.place(monster.at, letter, over(ink, inks.DAZED) if monster.dazed else ink)
    met = over(inks.RING, INVERSE) if you.ring == 1 else _YOU
    if you.ring == 1 and strikes_on(view, you.at):
        met = inks.RING  # Reversed, it would hide the mark.
    picture.place(you.at, "@", inks.RAGING if you.raging else met)
    marks.draw_strikes(picture, view)
    return picture


def in_small(view: View, room: Size, in_ascii: bool) -> list[Line]:
    spots = _stairs(view) | {door.at: door_glyph(door) for door in view.doors if door.is_sealed}
    spots |= {view.fabricator: (FABRICATOR, inks.FABRICATOR)} if view.fabricator else {}
    spots |= {monster.at: glyph_of(monster.traits) for monster in view.monsters}
    spots = {at: (glyph, over(PAPER, ink)) for at, (glyph, ink) in spots.items()}
    spots[view.you.at] = (YOU, _YOU)
    return overview(view.map, look_of(view.theme).outline, spots, view.you.at, room, in_ascii)


@lru_cache(maxsize=4)
def _with_ground(rows: tuple[str, ...], ground: tuple[Patch, ...]) -> Rows:
    drawn = list(rows)
    for patch in ground:
        x, y = patch.at
        if drawn[y][x] == FLOOR:
            drawn[y] = with_tile(drawn[y], x, GROUNDS[patch.kind][0])
    return drawn


def _light(picture: Picture, view: View) -> None:
    you, rows = view.you, picture.rows
    lamp = Lamp.RAGING if you.raging else Lamp.STEADY if you.energy else Lamp.FAILING
    light, (you_x, you_y) = light_of(view.theme, lamp), you.at
    for x, y in view.sight:
        if band := light.get((x - you_x, y - you_y)):
            symbol = rows[y][x]
            picture.grids[x, y] = band.get(symbol) or _LIT_GROUND.get(symbol) or band[FLOOR]


def _stairs(view: View) -> dict[Pos, Span]:
    return {at: (stair, inks.STAIR) for stair in (UP, DOWN) if (at := stair_in(view.map, stair))}
