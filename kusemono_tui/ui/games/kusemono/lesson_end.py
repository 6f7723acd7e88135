"""The end of a lesson, won or not."""

from collections.abc import Sequence

from textual.geometry import Size
from typing_extensions import override

from ....rules.kusemono import Command, View
from ....rules.text import plain
from ....storage.errors import StorageError
from ....storage.records import note_lesson_won
from ...game_ui import GameUI, Launcher
from ...input.keymap import Stroke
from ...lessons import Lesson, lessons_of
from ...screens.board_screen import BoardScreen, shared_openers
from ...text.inks import DANGER, GOOD, TEXT
from ...text.lines import Line, rule, wrapped
from ...widgets.key_line import Hint
from .board import Board
from .panel import panel


class LessonEnd(BoardScreen[Board]):
    def __init__(
        self,
        game: GameUI[View, Command],
        board: Board,
        launcher: Launcher,
        lesson: Lesson,
        won: bool,
    ) -> None:
        super().__init__(board)
        self._game, self._launcher, self._lesson, self._won = game, launcher, lesson, won
        board.cursor = None
        lessons = lessons_of(game.rules.id)
        self._next = lessons[lessons.index(lesson) + 1 :] if won else [lesson]
        try:
            if won:
                note_lesson_won(game.store, game.rules.id, lesson.id)
        except StorageError as error:
            self.show_notice(f"Your progress was not saved: {plain(str(error))}")

    @override
    def hints(self) -> Sequence[Hint]:
        onward = [Hint("enter", "next lesson" if self._next else "done")] if self._won else []
        why = Hint("{why}", "why you were seen", bool(self.board.view.detections))
        return *onward, Hint("{retry}", "retry"), why, Hint("{resign}", "all lessons")

    @override
    async def press(self, stroke: Stroke) -> None:
        self.show_notice("")
        if stroke.action == "retry":
            await self._launcher.start_lesson(self._lesson)
        elif stroke.key == "enter" and self._next:
            await self._launcher.start_lesson(self._next[0])
        elif stroke.key in ("enter", "escape") or stroke.action == "resign":
            await self._launcher.show_lessons()
        elif stroke.action == "save":
            await self.navigator.leave()
        else:
            await self.open(stroke.action, shared_openers(self._game, self.board))

    @override
    def panel(self, size: Size) -> list[Line]:
        return panel(self.board.session, self._verdict, size)

    def _verdict(self, width: int, rows: int) -> list[Line]:
        if not self._won:
            text = "Press `{retry}` to try again, or `{why}` to learn why you were seen."
            return [rule(width, "Not this time", DANGER), *wrapped(self.keys.prose(text), width)]
        text = (
            f"Next: {self._next[0].title}." if self._next else "That was the last. The hive awaits."
        )
        return [rule(width, "Lesson won", GOOD), *wrapped([(text, TEXT)], width)]
