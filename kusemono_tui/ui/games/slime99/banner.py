"""The top of the title screen."""

from textual.geometry import Region

from ....rules.slime99.game import Slime99
from ...text.inks import DIM, TEXT, Ink
from ...text.lettering import large
from ...text.lines import Line
from .cells import Cells

_OOZE = (
    Ink("#d7ffaf", "#5faf00", "bright_white"),
    Ink("#afff5f", "#00af00", "bright_green"),
    Ink("#87d700", "#008700", "bright_green"),
    Ink("#5faf00", "#005f00", "green"),
    Ink("#5f8700", "#005f00", "green"),
)
_PREMISE = (
    "1999. Fallout from the war has bred radioactive slime in the sewers.",
    "You are a precog. You know how every fight will go. Go anyway.",
)
_VIGNETTE = """
pickups = { 1 = "cleave 4" }
slimes = { d = { hp = 99 }, j = { hp = 7 } }
floor = [{ map = "#.1.@..d=#\\n#~~#.}}j.#" }]
"""


def banner() -> list[list[Line]]:
    letters = large("SLIME99")
    drips = "".join(
        "█▀ ▀ "[x * x % 7 % 5] if glyph != " " else " " for x, glyph in enumerate(letters[-1])
    )
    rows = [*zip(letters, _OOZE, strict=True), (drips, _OOZE[-1])]
    first, second = _PREMISE
    return [
        [[span] for span in rows],
        [[(first, TEXT)], [(second.center(len(first)), DIM)], []],
        [*Cells(Slime99.from_scenario(_VIGNETTE).view()).draw(Region(0, 0, 10, 2)), []],
    ]
