"""Adventure Time, as the shell shows it."""

from collections.abc import Mapping
from typing import ClassVar, final

from typing_extensions import override

from ....rules import Difficulty
from ....rules.adventure import Command, View
from ....rules.adventure.game import RULES
from ....rules.adventure.numbers import MIGHT
from ....storage.run import Run
from ...game_ui import Environment, GameUI, Launcher, ReplayMarks, Summary
from ...input.keymap import Keymap
from ...page import Page
from ...session import RunSession, Session
from ...text.lines import Chapter, Line
from .board import Board
from .keys import COMPASS, KEYS
from .play import Play
from .preferences import Preferences


@final
class UI(GameUI[View, Command]):
    rules = RULES
    TITLE = "Adventure Time"
    CREDIT = "After the manual of the game of that name"
    DIFFICULTIES: ClassVar = {
        one: f"Monsters have {MIGHT[one]}% of their health and damage" for one in Difficulty
    }
    DAILY = "Today's dungeon"
    MARKS = ReplayMarks("kill", "kills")
    KEYS = KEYS
    KEYS_APART = USES_MOUSE = True

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        self._preferences = Preferences(self.store, self.rules.id, on_change=self._choose_keys)
        self._choose_keys()

    @override
    def banner(self) -> list[list[Line]]:
        from .banner import banner

        return banner()

    @override
    def board(self, session: Session[View]) -> Board:
        return Board(session, self._preferences, lambda: self.keys, self.environment.palette)

    @override
    def play_screen(self, session: RunSession[View, Command], launcher: Launcher) -> Page:
        if session.view.created:
            return Play(self, session, self.board(session))
        return self.creation_screen(launcher, session.run)

    @override
    def help_chapters(self) -> Mapping[str, Chapter]:
        from .help import chapters

        return chapters(self.keys)

    @override
    def summary(self) -> Summary[View]:
        from .summary import SUMMARY

        return SUMMARY

    @override
    def creation_screen(self, launcher: Launcher, run: Run[View, Command] | None = None) -> Page:
        from .creation import Creation

        return Creation(self, self._preferences, launcher, run)

    def _choose_keys(self) -> None:
        usual = {**KEYS, **COMPASS} if self._preferences.on["compass"] else KEYS
        self.keys = Keymap(usual, self.config.keys, self.KEYS_APART)
