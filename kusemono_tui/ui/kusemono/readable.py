"""The keys that only look at things, which work in play, at the end and in a replay."""

from collections.abc import Callable

from ...rules.contract import Refused
from ..keymap import Stroke
from ..messages import log_screen
from ..page import Page
from .scene import HiveBoard, S


class Readable(HiveBoard[S]):
    def openers(self) -> dict[str, Callable[[], Page]]:
        """By action. Each may raise `Refused`."""
        from .full_map import FullMap
        from .help import help_screen
        from .why import Why
        from .words import description_screen

        play = self.play
        return {
            "map": lambda: FullMap(play.view),
            "log": lambda: log_screen(play.source.log, self.TONES),
            "why": lambda: Why(play),
            "describe": lambda: description_screen(play.known),
            "help": lambda: help_screen(self.shell),
        }

    async def open(self, stroke: Stroke) -> bool:
        """Say whether the key was one of these."""
        shell = self.shell
        if stroke.action == "overlay":
            shell.overlay = not shell.overlay
            self.play.notice = f"The danger overlay is {'on' if shell.overlay else 'off'}."
            return True
        if opener := self.openers().get(stroke.action):
            try:
                page = opener()
            except Refused as refusal:
                self.play.notice = str(refusal)
            else:
                await shell.open_page(page)
        return opener is not None
