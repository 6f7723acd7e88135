"""A dialog with something to read, and nothing to choose."""

from collections.abc import Sequence

from typing_extensions import override

from ..input.keymap import Stroke
from ..widgets.key_line import Hint
from .dialog import Dialog


class Note(Dialog):
    @override
    def hints(self) -> Sequence[Hint]:
        return (Hint("{cancel}", "close"),)

    @override
    async def press(self, stroke: Stroke) -> None:
        if stroke.action in ("cancel", "confirm", "wait") or stroke.key == "space":
            await self.navigator.close_page()
