"""Kusemono, as the shell shows it."""

from collections.abc import Mapping
from typing import ClassVar, final

from typing_extensions import override

from ....rules.contract import Difficulty, Edition
from ....rules.kusemono import Assassin, Command, View
from ....rules.kusemono.game import RULES
from ...game_ui import EditionText, Environment, GameUI, Launcher, ReplayMarks, Summary
from ...page import Page
from ...session import RunSession, Session
from ...text.lines import Chapter, Line
from .board import Board
from .keys import KEYS
from .layers.overlay import Overlay
from .play import Play


@final
class UI(GameUI[View, Command]):
    rules = RULES
    TITLE = "Kusemono"
    CREDIT = "After the 2011 design by Oohara Yuuma"
    DIFFICULTIES: ClassVar = {
        Difficulty.EASY: "Fewer ants, and more HP and shield: room for a few mistakes",
        Difficulty.NORMAL: "The hive as it was meant to be",
        Difficulty.HARD: "More ants and more guards, and you have half the HP",
    }
    DAILY = "Today's hive"
    EDITIONS: ClassVar = {
        Edition.CLASSIC: EditionText(
            "classic hive",
            "The game of the manual, and the one to learn first: run, search and stab",
            "living adds an alarm and relics",
            DAILY,
        ),
        Edition.LIVING: EditionText(
            "living hive",
            "Four assassins, vaults to rob of relics, and an alarm that musters hunters",
            "classic has no alarm or relics",
            "Today's living hive",
        ),
    }
    EDITION_LABEL = "Hive"
    MARKS = ReplayMarks("detection", "detections")
    KEYS = KEYS

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        self._overlay = Overlay(self.config.overlay, environment.palette.needs_marks)

    @override
    def banner(self) -> list[list[Line]]:
        from .banner import banner

        return banner(self._overlay, is_tall=False)

    @override
    def tall_banner(self) -> list[list[Line]]:
        from .banner import banner

        return banner(self._overlay, is_tall=True)

    @override
    def board(self, session: Session[View]) -> Board:
        return Board(session, self._overlay, self.environment)

    @override
    def play_screen(self, session: RunSession[View, Command], launcher: Launcher) -> Page:
        return Play(self, session, self.board(session), launcher)

    @override
    def help_chapters(self) -> Mapping[str, Chapter]:
        from .help import chapters

        return chapters(self.keys, self.environment, self.choice.rules.edition is Edition.LIVING)

    @override
    def summary(self) -> Summary[View]:
        from .summary import SUMMARY

        return SUMMARY

    @override
    def creation_screen(self, launcher: Launcher) -> Page | None:
        from .assassins import AssassinsScreen

        async def begin(name: str, hero: str) -> None:
            self.choice.choose(Edition.LIVING, hero)
            await launcher.play(self.new_run(name, launcher.difficulty))

        if (last := self.choice.hero) is None:
            return None
        return AssassinsScreen(launcher.usual_name, Assassin(last), launcher.difficulty, begin)
