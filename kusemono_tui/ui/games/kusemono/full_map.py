"""`m`: the whole floor, as far as you know it."""

from ....rules.kusemono.living.ground import GROUND
from ....rules.kusemono.view import View
from ...screens.full_map import FullMapScreen
from ...text.inks import HEADING, TEXT
from ...text.lines import Line
from . import inks
from .glyphs import picture_of
from .layers.overlay import Overlay
from .living.ground import KNOT, sample


def full_map(view: View, overlay: Overlay) -> FullMapScreen:
    picture = picture_of(view)
    overlay.draw(picture, view)
    name: Line = [(f"  {view.floor_name}", TEXT)] if view.floor_name else []
    legend = (
        (picture.at(view.you.at), "you"),
        (("<", inks.STAIRWELL), "up"),
        ((">", inks.STAIRWELL), "down"),
        (("?", inks.FELT), "a felt ant"),
        (("&", inks.RED), "last known position"),
        (("#", picture.scenery.wall), "remembered"),
    )
    kinds = [
        (sample(one), GROUND[one].name) for one in GROUND if any(one in r for r in view.ground)
    ]
    kinds += [(KNOT, "your knot")] if view.knot else []
    heading = [(f"Floor {view.floor} of {view.floors}", HEADING), *name]
    return FullMapScreen(picture, view.you.at, heading, legend, kinds)
