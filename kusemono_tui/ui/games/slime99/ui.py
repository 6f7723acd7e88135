"""Slime99, as the shell shows it."""

from collections.abc import Mapping
from typing import ClassVar, final

from typing_extensions import override

from ....rules import Difficulty
from ....rules.slime99 import Command, View
from ....rules.slime99.game import RULES
from ...game_ui import GameUI, Launcher, ReplayMarks, Summary
from ...page import Page
from ...session import RunSession, Session
from ...text.lines import Chapter, Line
from .board import Board
from .keys import BORROWED, KEYS
from .play import Play


@final
class UI(GameUI[View, Command]):
    rules = RULES
    TITLE = "Slime99"
    CREDIT = "After the plan for the 2020 Seven Day Roguelike of that name"
    DIFFICULTIES: ClassVar = {
        Difficulty.EASY: "Fewer slimes",
        Difficulty.NORMAL: "The sewers as they were meant to be",
        Difficulty.HARD: "More slimes",
    }
    DAILY = "Today's sewer"
    MARKS = ReplayMarks("kill", "kills")
    KEYS = KEYS
    BORROWED = BORROWED

    @override
    def banner(self) -> list[list[Line]]:
        from .banner import banner

        return banner()

    @override
    def board(self, session: Session[View]) -> Board:
        return Board(session, self.environment)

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
