"""The end of a lesson, won or not."""

from collections.abc import Sequence
from typing import Any, ClassVar

from typing_extensions import override

from ....rules.contract import Outcome
from ....rules.text import plain
from ....storage.errors import StorageError
from ....storage.records import note_lesson_won
from ...game_ui import GameUI, Launcher
from ...input.keymap import Stroke
from ...lessons import Lesson, lessons_of
from ...session import RunSession
from ...text.inks import DANGER, GOOD, TEXT
from ...text.lines import Line
from ...widgets.key_line import Hint
from ..board_screen import BoardScreen, G, shared_openers


class LessonEnd(BoardScreen[G]):
    AFTER_THE_LAST: ClassVar[str] = "You are ready for a run."

    def __init__(
        self,
        game: GameUI[Any, Any],
        session: RunSession[Any, Any],
        board: G,
        launcher: Launcher,
        lesson: Lesson,
    ) -> None:
        super().__init__(board)
        self._game, self._launcher, self._lesson = game, launcher, lesson
        self.won = won = session.run.game.outcome is Outcome.WON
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
        onward = [Hint("enter", "next lesson" if self._next else "done")] if self.won else []
        return (
            *onward,
            Hint("{retry}", "retry"),
            *self.more_hints(),
            Hint("{resign}", "all lessons"),
        )

    def more_hints(self) -> Sequence[Hint]:
        return ()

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
    def prompt(self) -> Line:
        if self.won:
            return [("Lesson won. ", GOOD), (self.what_next(), TEXT)]
        return [("Not this time. ", DANGER), *self.keys.prose("Press `{retry}` to try again.")]

    def what_next(self) -> str:
        if self._next:
            return f"Next: {self._next[0].title}."
        return f"That was the last. {self.AFTER_THE_LAST}"
