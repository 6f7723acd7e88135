"""The top of the title screen."""

from ....rules.torpg.modules import Kind
from ...text.inks import DIM, Ink
from ...text.lettering import large
from ...text.lines import Line
from . import inks

_STEEL = (
    Ink("#d7ffff", "#00afd7", "bright_white"),
    Ink("#87d7ff", "#0087d7", "bright_cyan"),
    Ink("#5fafff", "#005fd7", "bright_cyan"),
    Ink("#5f87d7", "#005faf", "bright_blue"),
    Ink("#5f5faf", "#005f87", "blue"),
)


def banner() -> list[list[Line]]:
    return [
        [[], *([(row, ink)] for row, ink in zip(large("TORPG"), _STEEL, strict=True)), []],
        [[("Bolt on what you find. Get angry. Go down.", DIM)], []],
        [[("  ".join(kind.icon for kind in Kind), inks.MODULE)], []],
    ]
