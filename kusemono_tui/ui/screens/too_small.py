"""The notice that stands in for the game while the terminal is too small to show it."""

from textual.app import ComposeResult
from textual.geometry import Size
from typing_extensions import override

from ..input.keymap import Stroke
from ..page import Page
from ..text.inks import TEXT, WARNING
from ..text.lines import Line, centred, wrapped
from ..widgets.canvas import Canvas

NEEDED = Size(80, 24)


def is_too_small(size: Size) -> bool:
    return size.width < NEEDED.width or size.height < NEEDED.height


class TooSmallScreen(Page):
    @override
    def compose(self) -> ComposeResult:
        yield Canvas(self._paint, id="text")

    @override
    async def press(self, stroke: Stroke) -> None:
        """A key must not act on a game that the player can't see."""

    def _paint(self, size: Size) -> list[Line]:
        needs = f"The game needs {NEEDED.width}x{NEEDED.height}."
        advice = f"This terminal is {size.width}x{size.height}. Enlarge it, or leave with ctrl+q."
        lines = wrapped([(needs, WARNING)], size.width) + wrapped([(advice, TEXT)], size.width)
        return [[] for _ in range((size.height - len(lines)) // 2)] + centred(lines, size.width)
