"""Enchanter, as the shell shows it."""

from collections.abc import Mapping
from typing import ClassVar, final

from typing_extensions import override

from ....rules import Difficulty
from ....rules.enchanter import Command, View
from ....rules.enchanter.game import RULES
from ...game_ui import GameUI, Launcher, ReplayMarks, Summary
from ...page import Page
from ...session import RunSession, Session
from ...text.lines import Chapter, Line
from .board import Board
from .keys import KEYS
from .play import Play


@final
class UI(GameUI[View, Command]):
    rules = RULES
    TITLE = "Enchanter"
    CREDIT = "After the design memo by Dave (PDL) and Marc (BLANK)"
    DIFFICULTIES: ClassVar = {Difficulty.NORMAL: ""}
    DAILY = "Today's maze"
    MARKS = ReplayMarks("puzzle", "score", stage="room", speed=1)
    KEYS = KEYS

    @override
    def banner(self) -> list[list[Line]]:
        from .banner import banner

        return banner()

    @override
    def board(self, session: Session[View]) -> Board:
        return Board(session)

    @override
    def play_screen(self, session: RunSession[View, Command], launcher: Launcher) -> Page:
        return Play(self, session, self.board(session))

    @override
    def help_chapters(self) -> Mapping[str, Chapter]:
        from .help import chapters

        return chapters(self.keys)

    @override
    def summary(self) -> Summary[View]:
        from .summary import SUMMARY

        return SUMMARY
