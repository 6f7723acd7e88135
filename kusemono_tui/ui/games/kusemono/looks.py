"""How each kind of floor looks: its stone, and the light on it."""

from dataclasses import dataclass, replace
from functools import cache
from string import ascii_letters
from typing import NamedTuple

from ....rules.kusemono import numbers
from ....rules.map.grid import FLOOR, WALL, Pos, crow_flight, in_line, square
from ...text.inks import Ink, over
from ...text.lines import Span
from ...widgets.scenery import Scenery, Tint, ground, rock, tinted
from . import inks


class Stone(NamedTuple):
    """Each colour is on the 256-colour table, or near enough to round to its like."""

    shades: tuple[str, str, str]  # of a wall's ground, from near to far
    grain: tuple[str, str, str]  # of its `#`
    basic: str  # its ground in 16 colours
    tint: Tint  # of the floor, and of all that is out of sight


_EARTH = Stone(
    ("#c8a070", "#a88058", "#866848"), ("#5a4028", "#382818", "#1c1408"), "yellow", (1, 0, -1)
)
# By the last word of a floor's name, which is all that a view tells of its kind.
STONES = {
    "tunnels": _EARTH,
    "gallery": Stone(
        ("#a8b0d0", "#8088af", "#606890"), ("#484868", "#282848", "#080818"), "white", (-1, -0.5, 1)
    ),
    "nursery": Stone(
        ("#e0b858", "#b89028", "#8c6c14"), ("#705000", "#483000", "#1c1400"), "yellow", (1, 0.6, -1)
    ),
    "cavern": Stone(
        ("#80c090", "#589870", "#3c7858"), ("#1c5030", "#102818", "#000800"), "green", (-1, 1, -0.3)
    ),
    "barracks": Stone(
        ("#90b4b8", "#688c94", "#4c7078"), ("#304850", "#182428", "#000408"), "cyan", (-1, 0.4, 1)
    ),
    "royal": Stone(
        ("#8858b8", "#683898", "#502878"), ("#ffd787", "#d7af5f", "#af875f"), "magenta", (0.4, -1, 1)
    ),
}

# Light falls off in only three bands, since each edge that moves has to be sent again.
_BANDS = (13, 42)  # the squared distances at which the first two end
_FLOOR_GREYS = ((0x3A, 0xFF), (0x30, 0xFA), (0x26, 0xF4))

_SPRITES = {3: {letter: (f"\\{letter}/", "/ \\") for letter in ascii_letters}}


@dataclass(frozen=True)
class Look:
    scenery: Scenery
    wall: Ink  # in the best light
    name: Ink  # for its name, and its shape in the overview
    light: dict[Pos, tuple[Span, Span]]  # a wall and a floor, by where they lie from you


@cache
def look_of(floor_name: str) -> Look:
    """A scenario's floor is of earth, unless it has the name of one of the hive's."""
    return _look(STONES.get(kind_of(floor_name), _EARTH))


def kind_of(floor_name: str) -> str:
    from ....rules.kusemono.hive import LAST_FLOOR
    from ....rules.kusemono.hive.layouts import STYLES

    if floor_name == LAST_FLOOR:
        return "royal"
    return next((kind for kind, style in STYLES.items() if floor_name in style.names), "")


@cache
def _look(stone: Stone) -> Look:
    walls = [
        Ink(both := f"{grain} on {shade}", both, basic := f"black on {stone.basic}", basic_light=basic)
        for shade, grain in zip(stone.shades, stone.grain, strict=True)
    ]
    floors = [ground(*greys, stone.tint) for greys in _FLOOR_GREYS]
    light = {}
    for offset in square((0, 0), numbers.SIGHT):
        band = sum(crow_flight((0, 0), offset) > end for end in _BANDS)
        dot = inks.LINE_FLOOR if in_line((0, 0), offset) else inks.FLOOR
        light[offset] = (WALL, walls[band]), (FLOOR, over(floors[band], dot))
    name = Ink(stone.shades[1], stone.shades[2], stone.basic)
    return Look(_scenery(stone), walls[0], name, light)


def _scenery(stone: Stone) -> Scenery:
    def remembered(dark: tuple[int, int], light: tuple[int, int]) -> Ink:
        """From the greys of the glyph and of its ground."""
        on_dark, on_light = (
            f"{tinted(glyph, stone.tint)} on {tinted(under, stone.tint)}"
            for glyph, under in (dark, light)
        )
        return replace(inks.MEMORY, dark=on_dark, light=on_light)

    floor, wall = remembered((0x62, 0x1C), (0x9E, 0xEE)), remembered((0x26, 0x44), (0x9E, 0xBC))
    return Scenery(floor, wall, rock(stone.tint), _SPRITES)
