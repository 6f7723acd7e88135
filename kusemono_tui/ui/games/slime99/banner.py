"""The top of the title screen."""

from textual.geometry import Region

from ....rules.slime99.game import Slime99
from ...text.inks import DIM, Ink
from ...text.lettering import large
from ...text.lines import Line
from .glyphs import Cells

_OOZE = (
    Ink("#d7ffaf", "#5faf00", "bright_white"),
    Ink("#afff5f", "#00af00", "bright_green"),
    Ink("#87d700", "#008700", "bright_green"),
    Ink("#5faf00", "#005f00", "green"),
    Ink("#5f8700", "#005f00", "green"),
)
_VIGNETTE = """
pickups = { 1 = "cleave 4" }
slimes = { d = { hp = 99 }, j = { hp = 7 } }
floor = [{ map = "#.1.@..d.#\\n#.#...j..#" }]
"""


def banner() -> list[list[Line]]:
    return [
        [[], *([(row, ink)] for row, ink in zip(large("SLIME99"), _OOZE, strict=True)), []],
        [[("You know how every fight will go. Go anyway.", DIM)], []],
        [*Cells(Slime99.from_scenario(_VIGNETTE).view()).draw(Region(0, 0, 10, 2)), []],
    ]
