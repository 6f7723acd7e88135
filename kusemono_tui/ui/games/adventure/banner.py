"""The top of the title screen."""

from ...text.inks import DIM, Ink
from ...text.lettering import large, small
from ...text.lines import Line
from . import inks

_HOARD = (
    Ink("#ffffaf", "#d7af00", "bright_white"),
    Ink("#ffd75f", "#d78700", "bright_yellow"),
    Ink("#ffaf00", "#af8700", "bright_yellow"),
    Ink("#ff8700", "#d75f00", "yellow"),
    Ink("#d75f00", "#af5f00", "red"),
)


def banner() -> list[list[Line]]:
    return [
        [[], *([(row, ink)] for row, ink in zip(large("ADVENTURE"), _HOARD, strict=True))],
        [[], *([(row, inks.GOLD)] for row in small("TIME"))],
        [[("Thirty levels down, a dragon is lying on your next sword.", DIM)], []],
    ]
