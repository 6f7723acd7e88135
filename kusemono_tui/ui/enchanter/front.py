"""Enchanter, as the shell shows it."""

from ...rules.contract import Difficulty
from ...rules.enchanter.game import RULES
from ..front import Front, late
from ..ink import BRIGHT, DIM, KEY, Ink
from ..lettering import large
from ..lines import Line
from .keys import KEYS
from .play_screen import StoryScreen
from .scene import Story

_DUSK = (
    Ink("#ffd7ff", "#af5fd7", "bright_white"),
    Ink("#d7afff", "#875fd7", "bright_magenta"),
    Ink("#af87ff", "#8700d7", "bright_magenta"),
    Ink("#875fd7", "#5f00af", "magenta"),
    Ink("#5f5faf", "#5f0087", "blue"),
)


def _banner() -> list[list[Line]]:
    return [
        [[], *([(row, ink)] for row, ink in zip(large("ENCHANTER"), _DUSK, strict=True)), []],
        [[("Only the greatest could face the Warlock. They sent you.", DIM)], []],
        [[("> ", KEY), ("open book", BRIGHT)], []],
    ]


FRONT = Front(
    rules=RULES,
    title="Enchanter",
    banner=_banner,
    credit="After the design memo by Dave (PDL) and Marc (BLANK)",
    difficulties={Difficulty.NORMAL: ""},
    daily="Today's maze",
    keys=KEYS,
    play=lambda run: StoryScreen(Story(run)),
    watch=late(__package__, "after", "StoryReplay"),
    morgue=late(__package__, "after", "morgue"),
    help=late(__package__, "help", "help_screen"),
)
