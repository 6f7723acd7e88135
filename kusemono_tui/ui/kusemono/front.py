"""Kusemono, as the shell shows it."""

from textual.geometry import Region

from ...rules.contract import Difficulty
from ...rules.kusemono.game import RULES, Kusemono
from ..front import Front, late
from ..ink import DIM, Ink
from ..lettering import large
from ..lines import Line
from ..map_widget import draw
from .glyphs import picture_of
from .keys import KEYS
from .mission import Mission
from .play_screen import PlayScreen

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


def _banner() -> list[list[Line]]:
    picture = picture_of(Kusemono.from_scenario(_VIGNETTE).view())
    return [
        [[], *([(row, ink)] for row, ink in zip(large("KUSEMONO"), _EMBERS, strict=True)), []],
        [[("Sneak into the hive. Stab the Queen.", DIM)], []],
        [*draw(picture, Region(0, 0, *picture.size)), []],
    ]


FRONT = Front(
    rules=RULES,
    title="Kusemono",
    banner=_banner,
    credit="After the 2011 design by Oohara Yuuma",
    difficulties={
        Difficulty.EASY: "Fewer ants, and more HP and shield: room for a few mistakes",
        Difficulty.NORMAL: "The hive as it was meant to be",
        Difficulty.HARD: "More ants and more guards, and you have half the HP",
    },
    daily="Today's hive",
    keys=KEYS,
    play=lambda run: PlayScreen(Mission(run)),
    watch=late(__package__, "replay_screen", "ReplayScreen"),
    morgue=late(__package__, "morgue", "morgue"),
    help=late(__package__, "help", "help_screen"),
)
