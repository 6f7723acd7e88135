"""What is about to happen: their marked attacks, your aim, and the way that you would walk."""

from collections.abc import Iterable

from .....rules.map.grid import FLOOR, UNKNOWN, WALL, Pos, tile
from .....rules.torpg.view import View
from ....text.inks import Ink, over
from ....widgets.map_widget import Picture
from .. import inks
from .stones import GROUNDS, OPEN_DOOR

NEXT, LATER, STEP, GLIMPSE = "x", "-", "·", "?"

_BARE = {FLOOR, OPEN_DOOR, NEXT, LATER, STEP, *(glyph for glyph, _ in GROUNDS.values())}


def stamp(picture: Picture, at: Pos, glyph: str, ink: Ink, wash: Ink | None = None) -> None:
    """The glyph hides only bare ground. Anything else that is there just takes the wash."""
    if tile(picture.rows, at) in (WALL, UNKNOWN):
        return
    if picture.at(at)[0] in _BARE and at not in picture.figures:
        picture.mark(at, glyph, over(ink, wash) if wash else ink)
    elif wash:
        picture.wash(at, wash)


def draw_strikes(picture: Picture, view: View) -> None:
    for strike in sorted(view.strikes, key=lambda strike: -strike.fuse):
        glyph, wash = (NEXT, inks.STRUCK_NEXT) if strike.fuse == 1 else (LATER, inks.STRUCK_LATER)
        for at in strike.cells:
            stamp(picture, at, glyph, inks.STRIKE, wash)


def draw_trail(picture: Picture, cells: Iterable[Pos], ink: Ink = inks.TRAIL) -> None:
    """A marked attack shows through it."""
    for at in cells:
        if picture.at(at)[0] not in (NEXT, LATER):
            stamp(picture, at, STEP, ink)
