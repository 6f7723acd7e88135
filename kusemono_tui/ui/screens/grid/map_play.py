"""Playing on a grid: the keys, journeys and lessons that all such games share."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from typing import final

from typing_extensions import override

from ....rules.journeys.routine import Halt
from ....rules.map.grid import Pos
from ...game_ui import GameUI, Launcher
from ...input.keymap import Stroke
from ...lessons import Lesson
from ...page import Page
from ...session import C, RunSession, V
from ...widgets.key_line import Hint
from ...widgets.map_widget import Spot
from ..board_screen import G
from ..play import PlayScreen
from .autopilot import Autopilot


class MapPlayScreen(PlayScreen[V, C, G]):
    def __init__(
        self, game: GameUI[V, C], session: RunSession[V, C], board: G, launcher: Launcher
    ) -> None:
        super().__init__(game, session, board)
        self.launcher = launcher
        self.autopilot = Autopilot[C](self, self.act, self.show_halt)

    @property
    def is_on_autopilot(self) -> bool:
        return self.autopilot.is_under_way

    @abstractmethod
    def step_for(self, stroke: Stroke) -> C | None:
        """The command, if the key is a step or needs no more than that."""

    @abstractmethod
    async def use(self, stroke: Stroke) -> bool:
        """Say whether the key was one of the game's own."""

    @abstractmethod
    def play_hints(self) -> Sequence[Hint]:
        """For when the next move is the player's."""

    async def click_grid(self, grid: Pos) -> None:
        """In a game that uses the mouse."""

    @final
    @override
    def hints(self) -> Sequence[Hint]:
        return [Hint("any key", "stops")] if self.is_on_autopilot else self.play_hints()

    @override
    async def press(self, stroke: Stroke) -> None:
        if self.is_on_autopilot:
            await self.autopilot.interrupt(stroke.key)
            return
        self._clear_notice()
        lesson, action = self.session.lesson, stroke.action
        if (command := self.step_for(stroke)) is not None:
            await self.act(command)
        elif action == "next_target":
            self.board.next_target()
        elif action == "cancel":
            self.board.cursor = None
        elif action == "save":
            await self.navigator.leave()
        elif lesson and action == "retry":
            await self.launcher.start_lesson(lesson)
        elif lesson and action == "resign":
            await self.launcher.show_lessons()
        elif not (await self.use(stroke) or await self.open(action, self.openers())):
            self.show_notice(f"'{stroke.key}' does nothing here. Press {{help}} for the keys.")

    @override
    async def click(self, target: Hashable) -> None:
        if self.is_on_autopilot:
            await self.autopilot.interrupt()
        elif isinstance(target, Spot):
            self._clear_notice()
            await self.click_grid(target.grid)
        else:
            await super().click(target)

    @override
    def after_acting(self, command: C, before: V) -> None:
        super().after_acting(command, before)
        self.board.pointed_out = ()

    def show_halt(self, halt: Halt) -> None:
        self.show_notice(str(halt))
        self.board.pointed_out = halt.grids
        self.hold_back("there is a choice to make", firmly=False)

    @final
    @override
    def end_screen(self) -> Page:
        lesson = self.session.lesson
        return self.lesson_end(lesson) if lesson else self.run_end()

    def run_end(self) -> Page:
        return super().end_screen()

    def lesson_end(self, lesson: Lesson) -> Page:
        from .lesson_end import LessonEnd

        return LessonEnd(self.game, self.session, self.board, self.launcher, lesson)

    def _clear_notice(self) -> None:
        self.show_notice("")
        self.board.pointed_out = ()
