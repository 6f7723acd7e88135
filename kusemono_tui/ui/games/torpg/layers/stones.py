"""How each kind of level looks: its walls, and your lamp on them."""

from dataclasses import replace
from enum import Enum, auto
from functools import cache
from string import ascii_letters
from typing import NamedTuple

from .....rules.map.grid import FLOOR, WALL, Pos, crow_flight, square
from .....rules.torpg import numbers
from .....rules.torpg.places import Ground, Theme
from ....text.inks import Ink, over
from ....text.lines import Span
from ....widgets.scenery import Scenery, Tint, ground, scenery_of, stone
from .. import inks


class Stone(NamedTuple):
    """Each colour is near enough to the 256-colour table to round to its like."""

    shades: str  # of a wall's ground, from near to far
    grain: str  # of its `#`
    basic: str  # its ground in 16 colours; not a bright one, which the Linux console lacks
    tint: Tint  # of the floor, and of all that is out of sight


class Lamp(Enum):
    STEADY = auto()
    FAILING = auto()  # with no energy
    RAGING = auto()


_STONES = {
    Theme.SCRAPYARD: Stone(
        "#88b0d8 #6088b0 #406890", "#284060 #102030 #000810", "cyan", (-1, -0.2, 1)
    ),
    Theme.FOUNDRY: Stone(
        "#d09870 #b07850 #8c5c38", "#583018 #301808 #100400", "yellow", (1, 0, -1)
    ),
    Theme.CAVES: Stone("#b8e0e0 #88b8b8 #589090", "#406868 #204040 #001010", "cyan", (-1, 1, 1)),
    Theme.VATS: Stone("#88c080 #609858 #407840", "#205020 #102810 #000800", "green", (-0.6, 1, -1)),
    Theme.ARCHIVE: Stone(
        "#d0b860 #a89040 #887020", "#584800 #302400 #140c00", "yellow", (1, 0.7, -1)
    ),
    Theme.CORE: Stone(
        "#b898d8 #9070b8 #705498", "#482868 #281040 #080010", "magenta", (0.4, -1, 1)
    ),
}
_RAGE = Stone("#f08870 #d06050 #b04038", "#701810 #400808 #100000", "red", (1, -0.6, -0.8))

# Light falls off in only three bands, since each edge that moves has to be sent again.
_BANDS = (8, 20)  # the squared distances at which the first two end
_FLOOR_GREYS = ((0x3A, 0xFF), (0x30, 0xFA), (0x26, 0xF4))
_FRAMED = {4: {letter: (f"╭{letter}─╮", "╰──╯") for letter in ascii_letters if letter != "x"}}

OPEN_DOOR = "'"
# In the light. Their scenario symbols would be taken for modules.
GROUNDS: dict[Ground, Span] = {
    Ground.SCRAP: (
        ";",
        Ink("bold #d7af87 on #4e3a26", "bold #875f00 on #d7d7af", "yellow", "bold"),
    ),
    Ground.CONDUIT: (
        ":",
        Ink("bold #ffff5f on #3a3a00", "bold #878700 on #ffffaf", "bright_yellow", "bold"),
    ),
    Ground.COOLANT: (
        ",",
        Ink("#87d7ff on #004070", "#005faf on #afd7ff", "bright_cyan on blue", "bold"),
    ),
}


class Look(NamedTuple):
    scenery: Scenery
    name: Ink
    outline: Ink  # its shape in the overview
    underfoot: Ink  # the ground under a monster, and under a stair that is out of sight


@cache
def look_of(theme: Theme) -> Look:
    kind = _STONES[theme]
    near, middle, far = kind.shades.split()
    scenery = replace(scenery_of(inks.MEMORY, kind.tint), sprites=_FRAMED)
    outline = over(scenery.rock[1], Ink(far, middle, kind.basic))
    return Look(scenery, Ink(near, far, kind.basic), outline, ground(0x26, 0xF4, kind.tint))


@cache
def light_of(theme: Theme, lamp: Lamp) -> dict[Pos, dict[str, Span]]:
    """A wall and a floor, by where they lie from you."""
    kind = _RAGE if lamp is Lamp.RAGING else _STONES[theme]
    pairs = zip(kind.grain.split(), kind.shades.split(), _FLOOR_GREYS, strict=True)
    bands = [
        {
            WALL: (WALL, stone(grain, shade, kind.basic)),
            FLOOR: (FLOOR, over(ground(*greys, kind.tint), inks.FLOOR)),
        }
        for grain, shade, greys in pairs
    ]
    ends = (0, 2) if lamp is Lamp.FAILING else _BANDS
    return {
        offset: bands[sum(crow_flight((0, 0), offset) > end for end in ends)]
        for offset in square((0, 0), numbers.MOST_SIGHT)
    }
