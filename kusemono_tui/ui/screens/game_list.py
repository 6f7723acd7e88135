"""Choosing one of the games."""

from collections.abc import Awaitable, Callable, Mapping, Sequence

from typing_extensions import override

from ...rules.text import plain
from ...storage.errors import BadFile
from ..game_ui import ListedGame
from ..input.keymap import Stroke
from ..text.inks import BRIGHT, DIM, TEXT
from ..text.lines import Line
from ..widgets.key_line import Hint
from .list_screen import ListScreen


class GamesScreen(ListScreen):
    def __init__(
        self, others: Mapping[str, ListedGame], change_game: Callable[[str], Awaitable[None]]
    ) -> None:
        super().__init__(["Other games"])
        self._others, self._titles, self._change_game = others, list(others), change_game

    @override
    def hints(self) -> Sequence[Hint]:
        return Hint("{south} {north}", "choose"), Hint("enter", "open"), Hint("{cancel}", "back")

    @override
    def count(self) -> int:
        return len(self._titles)

    @override
    def row(self, index: int) -> Line:
        title, width = self._titles[index], max(map(len, self._titles)) + 3
        return [(title.ljust(width), BRIGHT), (self._others[title].about, TEXT)]

    @override
    def detail(self) -> Line:
        return [("Each game keeps its own runs and scores.", DIM)]

    @override
    async def use(self, stroke: Stroke) -> None:
        if stroke.action == "confirm":
            try:
                await self._change_game(self._titles[self.selection.index])
            except BadFile as error:
                self.notice = plain(str(error))
