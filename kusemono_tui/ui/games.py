"""Choosing one of the games."""

from collections.abc import Sequence

from ..rules.text import plain
from ..storage.errors import BadFile
from .chooser import Chooser
from .ink import BRIGHT, DIM, TEXT
from .keymap import Stroke
from .lines import Line
from .page import Hint


class Games(Chooser):
    def __init__(self) -> None:
        super().__init__(["Other games"])
        self._titles = [title for title in self.shell.games if title != self.shell.front.title]

    def hints(self) -> Sequence[Hint]:
        return Hint("{south} {north}", "choose"), Hint("enter", "open"), Hint("{cancel}", "back")

    def count(self) -> int:
        return len(self._titles)

    def columns(self) -> str:
        return ""

    def row(self, index: int) -> Line:
        title, width = self._titles[index], max(map(len, self._titles)) + 3
        return [(title.ljust(width), BRIGHT), (self.shell.games[title].about, TEXT)]

    def detail(self) -> Line:
        return [("Each game keeps its own runs and scores.", DIM)]

    async def use(self, stroke: Stroke) -> None:
        if stroke.action == "confirm":
            try:
                await self.shell.change_game(self._titles[self.chosen])
            except BadFile as error:
                self.notice = plain(str(error))
