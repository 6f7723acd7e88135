"""TORPG, as the shell shows it."""

from ...rules.contract import Difficulty
from ...rules.torpg.game import RULES
from ...rules.torpg.modules import Kind
from ..front import Front, late
from ..ink import DIM, Ink
from ..lettering import large
from ..lines import Line
from . import inks
from .keys import KEYS
from .play_screen import DungeonScreen
from .scene import Delve

_STEEL = (
    Ink("#d7ffff", "#00afd7", "bright_white"),
    Ink("#87d7ff", "#0087d7", "bright_cyan"),
    Ink("#5fafff", "#005fd7", "bright_cyan"),
    Ink("#5f87d7", "#005faf", "bright_blue"),
    Ink("#5f5faf", "#005f87", "blue"),
)


def _banner() -> list[list[Line]]:
    return [
        [[], *([(row, ink)] for row, ink in zip(large("TORPG"), _STEEL, strict=True)), []],
        [[("Bolt on what you find. Get angry. Go down.", DIM)], []],
        [[("  ".join(kind.icon for kind in Kind), inks.MODULE)], []],
    ]


FRONT = Front(
    rules=RULES,
    title="TORPG",
    banner=_banner,
    credit="After the readme of Tern Overgul RPG",
    difficulties={
        Difficulty.EASY: "Fewer monsters, and weaker",
        Difficulty.NORMAL: "The dungeon as it was meant to be",
        Difficulty.HARD: "More monsters, and they hit harder",
    },
    daily="Today's dungeon",
    keys=KEYS,
    play=lambda run: DungeonScreen(Delve(run)),
    watch=late(__package__, "after", "DungeonReplay"),
    morgue=late(__package__, "after", "morgue"),
    help=late(__package__, "help", "help_screen"),
    mouse=True,
)
