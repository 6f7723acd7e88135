"""The end of a lesson, won or not."""

from collections.abc import Sequence

from ...rules.contract import Outcome
from ...rules.text import plain
from ...storage.errors import StorageError
from ...storage.records import note_lesson_won
from ..ink import DANGER, GOOD, TEXT
from ..keymap import Stroke
from ..lessons import lessons_of
from ..lines import Line, rule, wrapped
from ..page import Hint
from .mission import Mission
from .readable import Readable


class LessonEnd(Readable[Mission]):
    def __init__(self, play: Mission) -> None:
        super().__init__(play)
        shell, play.cursor = self.shell, None
        assert shell.lesson is not None
        self._lesson, self._won = shell.lesson, play.run.game.outcome is Outcome.WON
        lessons = lessons_of(shell.front.rules.id)
        self._next = lessons[lessons.index(self._lesson) + 1 :] if self._won else [self._lesson]
        try:
            if self._won:
                note_lesson_won(shell.store, shell.front.rules.id, self._lesson.id)
        except StorageError as error:
            play.notice = f"Your progress was not saved: {plain(str(error))}"

    def hints(self) -> Sequence[Hint]:
        onward = [Hint("enter", "next lesson" if self._next else "done")] if self._won else []
        why = Hint("{why}", "why you were seen", bool(self.play.view.detections))
        return *onward, Hint("{retry}", "retry"), why, Hint("{resign}", "all lessons")

    async def press(self, stroke: Stroke) -> None:
        self.play.notice = ""
        if stroke.action == "retry":
            await self.shell.study(self._lesson)
        elif stroke.key == "enter" and self._next:
            await self.shell.study(self._next[0])
        elif stroke.key in ("enter", "escape") or stroke.action == "resign":
            await self.shell.show_lessons()
        elif stroke.action == "save":
            await self.shell.leave()
        else:
            await self.open(stroke)

    def lower_panel(self, width: int, rows: int) -> list[Line]:
        if not self._won:
            text = "Press `{retry}` to try again, or `{why}` to learn why you were seen."
            return [rule(width, "Not this time", DANGER), *wrapped(self.keys.prose(text), width)]
        text = (
            f"Next: {self._next[0].title}." if self._next else "That was the last. The hive awaits."
        )
        return [rule(width, "Lesson won", GOOD), *wrapped([(text, TEXT)], width)]
