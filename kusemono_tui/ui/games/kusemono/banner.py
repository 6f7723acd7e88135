"""The top of the title screen."""

from textual.geometry import Region

from ....rules.kusemono.game import Kusemono
from ...text.inks import DIM, Ink
from ...text.lettering import large
from ...text.lines import Line
from ...widgets.map_widget import draw
from .glyphs import picture_of

_EMBERS = (
    Ink("#ffd7af", "#d78700", "bright_white"),
    Ink("#ffaf5f", "#d75f00", "bright_yellow"),
    Ink("#ff875f", "#d70000", "bright_red"),
    Ink("#d75f5f", "#af0000", "bright_red"),
    Ink("#af5f5f", "#870000", "red"),
)
_VIGNETTE = '''
[[floor]]
map = """
###################
##.....g...Q#######
#..@...#....#######
###################
"""
'''


def banner() -> list[list[Line]]:
    picture = picture_of(Kusemono.from_scenario(_VIGNETTE).view())
    return [
        [[], *([(row, ink)] for row, ink in zip(large("KUSEMONO"), _EMBERS, strict=True)), []],
        [[("Sneak into the hive. Stab the Queen.", DIM)], []],
        [*draw(picture, Region(0, 0, *picture.size)), []],
    ]
