"""A modal cursor over the hive, for examining, aiming, planning and travelling."""

from ..cursor import Pointing
from ..keymap import Stroke
from .mission import Mission
from .scene import HiveBoard


class CursorScreen(Pointing[Mission], HiveBoard[Mission]):
    async def press(self, stroke: Stroke) -> None:
        if stroke.action == "overlay":
            self.shell.overlay = not self.shell.overlay
        else:
            await super().press(stroke)
