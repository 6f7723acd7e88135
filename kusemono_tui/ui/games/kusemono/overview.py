"""The whole floor in small, beside the messages of a large terminal."""

from textual.geometry import Size

from ....rules.kusemono.state import UP
from ....rules.kusemono.view import View
from ....rules.map.grid import Pos, tile
from ...text.inks import CARD, DIM, over
from ...text.lines import Line, Span, centred, rule
from ...widgets import overview as small
from . import inks
from .glyphs import known_stairs, your_ink
from .looks import look_of


def overview(view: View, size: Size, in_ascii: bool) -> list[Line]:
    look, width = look_of(view.floor_name), size.width - 1
    marks: dict[Pos, Span] = {
        at: (small.UP if tile(view.map, at) == UP else small.DOWN, inks.STAIR)
        for at in known_stairs(view)
    }
    marks |= dict.fromkeys(view.felt, (small.FIGURE, inks.FELT))
    marks |= {ant.at: (small.FIGURE, inks.ATTITUDES[ant.attitude]) for ant in view.ants}
    marks[view.you.at] = (small.YOU, your_ink(view))
    room = Size(width, size.height - 2)
    floor = small.overview(view.map, over(CARD, look.name), marks, view.you.at, room, in_ascii)
    return [rule(width, "This floor", DIM), [], *centred(floor, width)]
