"""AMUSING, after a win."""

from collections.abc import Sequence

from typing_extensions import override

from ...input.keymap import Stroke
from ...screens.text_screen import TextScreen
from ...text.inks import BRIGHT, TEXT
from ...text.lines import Line, indented, wrapped


class AmusingScreen(TextScreen):
    """Its first letter opens it, so the rest of the word and its Enter must not close it."""

    def __init__(self, things: Sequence[str]) -> None:
        def chapter(width: int) -> list[Line]:
            lines = [line for thing in things for line in wrapped([(thing, TEXT)], width - 2)]
            return [[("Have you tried:", BRIGHT)], *indented(lines, 2)]

        super().__init__({"For your amusement": chapter}, opened_by="cancel")
        self._rest = [*"musing", "enter"]

    @override
    async def press(self, stroke: Stroke) -> None:
        is_spelling = self._rest[:1] == [stroke.key.lower()]
        self._rest = self._rest[1:] if is_spelling else []
        if not is_spelling:
            await super().press(stroke)
