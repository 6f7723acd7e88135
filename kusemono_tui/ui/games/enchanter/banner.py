"""The top of the title screen."""

from ...text.inks import BRIGHT, DIM, KEY, Ink
from ...text.lettering import large
from ...text.lines import Line

_DUSK = (
    Ink("#ffd7ff", "#af5fd7", "bright_white"),
    Ink("#d7afff", "#875fd7", "bright_magenta"),
    Ink("#af87ff", "#8700d7", "bright_magenta"),
    Ink("#875fd7", "#5f00af", "magenta"),
    Ink("#5f5faf", "#5f0087", "blue"),
)


def banner() -> list[list[Line]]:
    return [
        [[], *([(row, ink)] for row, ink in zip(large("ENCHANTER"), _DUSK, strict=True)), []],
        [[("Only the greatest could face the Warlock. They sent you.", DIM)], []],
        [[("> ", KEY), ("open book", BRIGHT)], []],
    ]
