"""The whole floor in small, beside the messages of a large terminal."""

from textual.geometry import Size

from .....rules.kusemono.view import View
from .....rules.map.grid import Pos, tile
from ....text.inks import DIM
from ....text.lines import Line, Span, centred, rule
from ....widgets import overview as small
from .. import inks
from ..glyphs import ant_glyph, known_stairs, your_ink
from ..living import ground
from ..stones import look_of


def overview(view: View, size: Size, in_ascii: bool) -> list[Line]:
    look, width = look_of(view.floor_name), size.width - 1
    marks: dict[Pos, Span] = {at: (tile(view.map, at), inks.STAIRWELL) for at in known_stairs(view)}
    marks |= {at: ground.sample(tile(view.tiles, at)) for at in ground.known_fixtures(view)}
    marks |= {view.knot: ground.KNOT} if view.knot else {}
    marks |= dict.fromkeys(view.felt, ("?", inks.FELT))
    marks |= {ant.at: ant_glyph(ant) for ant in view.known_ants}
    marks[view.you.at] = (small.YOU, your_ink(view))
    room = Size(width, size.height - 2)
    washes = {at: ink for one, ink in ground.IN_SMALL.items() for at in ground.places_of(view, one)}
    floor = small.overview(view.map, look.outline, marks, view.you.at, room, in_ascii, washes)
    return [rule(width, "This floor", DIM), [], *centred(floor, width)]
