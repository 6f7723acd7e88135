"""The end screen. The story's last words need all the room, so the panel names the files."""

from textual.geometry import Size
from typing_extensions import override

from ....rules.enchanter import View
from ...screens.end import EndScreen
from ...text.lines import Line
from .board import Board


class End(EndScreen[View, Board]):
    @override
    def panel(self, size: Size) -> list[Line]:
        return [*super().panel(size), [], *super().footer(size.width)]

    @override
    def footer(self, width: int) -> list[Line]:
        return []
