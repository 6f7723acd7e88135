"""The rage's circles, and how they flash."""

from .....rules.map.grid import WALL, Pos, crow_flight, square
from .....rules.torpg.view import View
from ....widgets.map_widget import Picture
from .. import inks
from .marks import LATER, NEXT, stamp

RING = "○"

# Two flashes a second, which is too slow to bring on a seizure. They end, since an idle game has
# no timer, and each key starts them again.
FRAME_SECONDS = 0.25
FLASHES = (True, False) * 20  # whether each frame is the bright one


def draw(picture: Picture, view: View, is_bright: bool) -> None:
    """A marked attack shows through them."""
    for at in _circle(view):
        glyph = picture.at(at)[0]
        if glyph == WALL:
            picture.wash(at, inks.FLASH if is_bright else inks.EMBERS)
        elif glyph not in (NEXT, LATER):
            stamp(picture, at, RING, inks.FLASH if is_bright else inks.RING)


def _circle(view: View) -> frozenset[Pos]:
    you, radius = view.you.at, view.you.ring
    inner, outer = (radius * (radius + side) for side in (-1, 1))
    return view.sight.intersection(
        at for at in square(you, radius) if inner < crow_flight(at, you) <= outer
    )
