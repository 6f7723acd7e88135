"""Slime99, as the shell shows it."""

from textual.geometry import Region

from ...rules.contract import Difficulty
from ...rules.slime99.game import RULES, Slime99
from ..front import Front, late
from ..ink import DIM, Ink
from ..lettering import large
from ..lines import Line
from .cells import Cells
from .keys import KEYS
from .play_screen import SewerScreen
from .scene import Descent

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


def _banner() -> list[list[Line]]:
    return [
        [[], *([(row, ink)] for row, ink in zip(large("SLIME99"), _OOZE, strict=True)), []],
        [[("You know how every fight will go. Go anyway.", DIM)], []],
        [*Cells(Slime99.from_scenario(_VIGNETTE).view()).draw(Region(0, 0, 10, 2)), []],
    ]


FRONT = Front(
    rules=RULES,
    title="Slime99",
    banner=_banner,
    credit="After the plan for the 2020 Seven Day Roguelike of that name",
    difficulties={
        Difficulty.EASY: "Fewer slimes",
        Difficulty.NORMAL: "The sewers as they were meant to be",
        Difficulty.HARD: "More slimes",
    },
    daily="Today's sewer",
    keys=KEYS,
    play=lambda run: SewerScreen(Descent(run)),
    watch=late(__package__, "after", "SewerReplay"),
    morgue=late(__package__, "after", "morgue"),
    help=late(__package__, "help", "help_screen"),
)
