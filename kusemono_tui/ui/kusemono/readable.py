"""The keys that only look at things, which work in play, at the end and in a replay."""

from collections.abc import Callable

from ..keymap import Stroke
from ..page import Page
from .scene import HiveBoard, S


class Readable(HiveBoard[S]):
    def openers(self) -> dict[str, Callable[[], Page]]:
        from .full_map import full_map
        from .why import Why
        from .words import description_screen

        play = self.play
        return super().openers() | {
            "map": lambda: full_map(play.view, self.shell),
            "why": lambda: Why(play),
            "describe": lambda: description_screen(play.known),
        }

    async def open(self, stroke: Stroke) -> bool:
        shell = self.shell
        if stroke.action == "overlay":
            shell.overlay = not shell.overlay
            self.play.notice = f"The danger overlay is {'on' if shell.overlay else 'off'}."
        return stroke.action == "overlay" or await super().open(stroke)
