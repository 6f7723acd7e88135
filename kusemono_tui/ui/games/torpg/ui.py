"""TORPG, as the shell shows it."""

from collections.abc import Mapping
from typing import ClassVar, final

from typing_extensions import override

from ....rules import Difficulty
from ....rules.torpg import Command, View
from ....rules.torpg.game import RULES
from ...game_ui import GameUI, Launcher, ReplayMarks, Summary
from ...page import Page
from ...session import RunSession, Session
from ...text.lines import Chapter, Line
from .board import Board
from .keys import GIVING_WAY, KEYS
from .play import Play


@final
class UI(GameUI[View, Command]):
    rules = RULES
    TITLE = "TORPG"
    CREDIT = "After the readme of Tern Overgul RPG"
    DIFFICULTIES: ClassVar = {
        Difficulty.EASY: "Fewer monsters, and weaker",
        Difficulty.NORMAL: "The dungeon as it was meant to be",
        Difficulty.HARD: "More monsters, and they hit harder",
    }
    DAILY = "Today's dungeon"
    MARKS = ReplayMarks("kill", "kills")
    KEYS = KEYS
    BORROWED = tuple(GIVING_WAY)
    USES_MOUSE = True

    @override
    def banner(self) -> list[list[Line]]:
        from .banner import banner

        return banner()

    @override
    def board(self, session: Session[View]) -> Board:
        return Board(session, self.environment, self.keys)

    @override
    def play_screen(self, session: RunSession[View, Command], launcher: Launcher) -> Page:
        return Play(self, session, self.board(session), launcher)

    @override
    def help_chapters(self) -> Mapping[str, Chapter]:
        from .help import chapters

        return chapters(self.keys)

    @override
    def summary(self) -> Summary[View]:
        from .summary import SUMMARY

        return SUMMARY
