"""How each kind of floor looks: its stone, and the light on it."""

from dataclasses import replace
from functools import cache
from string import ascii_letters
from typing import NamedTuple

from ....rules.kusemono import numbers
from ....rules.kusemono.hive import LAST_FLOOR
from ....rules.kusemono.hive.layouts import STYLES
from ....rules.kusemono.state import DOWN, UP
from ....rules.map.grid import FLOOR, WALL, Pos, crow_flight, in_line, square
from ...text.inks import Ink, over
from ...text.lines import Span
from ...widgets.scenery import Scenery, Tint, ground, scenery_of, stone
from . import inks
from .living.ground import FILLING, REMEMBERED


class Stone(NamedTuple):
    """Each colour is near enough to the 256-colour table to round to its like."""

    shades: str  # of a wall's ground, from near to far
    grain: str  # of its `#`
    basic: str  # its ground in 16 colours; not a bright one, which the Linux console lacks
    tint: Tint  # of the floor, and of all that is out of sight


STONES = {
    "tunnels": Stone("#c8a078 #a88058 #866848", "#5a4028 #2c2014 #1c1408", "yellow", (1, 0, -1)),
    "gallery": Stone("#a8b0d0 #8088af #606890", "#484868 #282848 #080818", "cyan", (-1, -0.5, 1)),
    "nursery": Stone("#c8a048 #a88028 #8c6c14", "#584000 #2c2000 #1c1400", "yellow", (1, 0.6, -1)),
    "cavern": Stone("#80c090 #589870 #3c7858", "#1c5030 #102818 #000800", "green", (-1, 1, -0.3)),
    "barracks": Stone("#90b4b8 #688c94 #4c7078", "#304850 #182428 #000408", "cyan", (-1, 0.4, 1)),
    "royal": Stone("#d8a8d8 #b080b8 #886090", "#683870 #402048 #180820", "magenta", (0.4, -1, 1)),
}

# Light falls off in only three bands, since each edge that moves has to be sent again.
_BANDS = (13, 42)  # the squared distances at which the first two end
_FLOOR_GREYS = ((0x3A, 0xFF), (0x30, 0xFA), (0x26, 0xF4))

_SPRITES = {
    3: {
        **{ant: (f"\\{ant}/", "/ \\") for ant in (*ascii_letters, "?")},
        **{stair: (stair * 3, stair * 3) for stair in (UP, DOWN)},
    }
}


class Look(NamedTuple):
    scenery: Scenery
    wall: Ink  # in the best light
    name: Ink
    outline: Ink  # its shape in the overview
    light: dict[Pos, tuple[Span, Span]]  # a wall and a floor, by where they lie from you


@cache
def look_of(floor_name: str) -> Look:
    """A scenario's floor looks like tunnels, unless it has the name of one of the hive's."""
    return _look(STONES[kind_of(floor_name)])


def kind_of(floor_name: str) -> str:
    """A view tells a floor's kind only by its name."""
    if floor_name == LAST_FLOOR:
        return "royal"
    return next((kind for kind, style in STYLES.items() if floor_name in style.names), "tunnels")


@cache
def _look(kind: Stone) -> Look:
    shades = kind.shades.split()
    walls = [stone(*pair, kind.basic) for pair in zip(kind.grain.split(), shades, strict=True)]
    floors = [ground(*greys, kind.tint) for greys in _FLOOR_GREYS]
    light = {}
    for offset in square((0, 0), numbers.SIGHT):
        band = sum(crow_flight((0, 0), offset) > end for end in _BANDS)
        dot = inks.LINE_FLOOR if in_line((0, 0), offset) else inks.FLOOR
        light[offset] = (WALL, walls[band]), (FLOOR, over(floors[band], dot))
    near, middle, far = shades
    plain = scenery_of(inks.MEMORY, kind.tint)
    scenery = replace(plain, sprites=_SPRITES, ground=REMEMBERED, filling=FILLING)
    outline = over(scenery.rock[1], Ink(far, middle, kind.basic))
    return Look(scenery, walls[0], Ink(near, far, kind.basic), outline, light)
