"""Adventure Time, as the shell shows it."""

from ...rules.adventure.game import RULES
from ...rules.adventure.numbers import MIGHT
from ...rules.contract import Difficulty
from ...storage.run import Run
from ..front import Front, late
from ..ink import DIM, Ink
from ..lettering import large, small
from ..lines import Line
from ..page import Page
from . import inks
from .keys import KEYS
from .play_screen import AdventureScreen
from .scene import Quest

_HOARD = (
    Ink("#ffffaf", "#d7af00", "bright_white"),
    Ink("#ffd75f", "#d78700", "bright_yellow"),
    Ink("#ffaf00", "#af8700", "bright_yellow"),
    Ink("#ff8700", "#d75f00", "yellow"),
    Ink("#d75f00", "#af5f00", "red"),
)
_creation = late(__package__, "creation", "Creation")


def _banner() -> list[list[Line]]:
    return [
        [[], *([(row, ink)] for row, ink in zip(large("ADVENTURE"), _HOARD, strict=True))],
        [[], *([(row, inks.GOLD)] for row in small("TIME"))],
        [[("Thirty levels down, a dragon is lying on your next sword.", DIM)], []],
    ]


def _play(run: Run) -> Page:
    page: Page = AdventureScreen(Quest(run)) if run.view.created else _creation(run)
    return page


FRONT = Front(
    rules=RULES,
    title="Adventure Time",
    banner=_banner,
    credit="After the manual of the game of that name",
    difficulties={
        one: f"Monsters have {MIGHT[one]}% of their health and damage" for one in Difficulty
    },
    daily="Today's dungeon",
    keys=KEYS,
    play=_play,
    watch=late(__package__, "after", "AdventureReplay"),
    morgue=late(__package__, "after", "morgue"),
    help=late(__package__, "help", "help_screen"),
    create=_creation,
    mouse=True,
    keys_apart=True,
)
