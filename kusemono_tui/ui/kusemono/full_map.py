"""`m`: the whole floor, as far as you know it."""

from ...rules.kusemono.aids.danger import watched
from ...rules.kusemono.view import View
from ..app import Shell
from ..full_map import FullMap
from ..ink import HEADING, TEXT
from ..lines import Line
from . import inks
from .glyphs import picture_of, shade


def full_map(view: View, shell: Shell) -> FullMap:
    picture = picture_of(view)
    if shell.overlay:
        shade(picture, watched(view), shell.palette.needs_marks)
    name: Line = [(f"  {view.floor_name}", TEXT)] if view.floor_name else []
    legend = (
        (picture.at(view.you.at), "you"),
        (("<", inks.STAIR), "up"),
        ((">", inks.STAIR), "down"),
        (("?", inks.FELT), "a felt ant"),
        (("&", inks.RED), "last known position"),
        (("#", inks.MEMORY), "remembered"),
    )
    return FullMap(
        picture, view.you.at, [(f"Floor {view.floor} of {view.floors}", HEADING), *name], legend
    )
