"""The end screen. The story's last words need all the room, so the panel names the files."""

from collections.abc import Sequence

from textual.geometry import Size
from typing_extensions import override

from ....rules.enchanter import View
from ...input.keymap import Stroke
from ...screens.end import EndScreen
from ...text.lines import Line
from ...widgets.key_line import Hint
from .amusing import AmusingScreen
from .board import Board


class End(EndScreen[View, Board]):
    @override
    def hints(self) -> Sequence[Hint]:
        first, *rest = super().hints()
        return (first, Hint("a", "amusing"), *rest) if self.session.view.amusing else (first, *rest)

    @override
    async def press(self, stroke: Stroke) -> None:
        is_taken = stroke.action in ("resign", "save", "retry", "log")  # by a player's binding
        if stroke.key in ("a", "A") and self.session.view.amusing and not is_taken:
            await self.navigator.open_page(AmusingScreen(self.session.view.amusing))
        else:
            await super().press(stroke)

    @override
    def panel(self, size: Size) -> list[Line]:
        return [*super().panel(size), [], *super().footer(size.width)]

    @override
    def footer(self, width: int) -> list[Line]:
        return []
