"""The list of lessons."""

from collections.abc import Awaitable, Callable, Sequence

from typing_extensions import override

from ...rules.text import plain
from ...storage.errors import StorageError
from ...storage.records import lessons_won
from ...storage.store import Store
from ..input.keymap import Stroke
from ..lessons import Lesson, lessons_of
from ..text.inks import BRIGHT, DIM, GOOD, TEXT
from ..text.lines import Line
from ..widgets.key_line import Hint
from .list_screen import ListScreen


class LessonsScreen(ListScreen):
    def __init__(
        self, game: str, store: Store, start_lesson: Callable[[Lesson], Awaitable[None]]
    ) -> None:
        super().__init__(["Lessons"])
        self._start_lesson = start_lesson
        self._lessons = lessons_of(game)
        try:
            self._won = lessons_won(store, game)
        except StorageError as error:
            self._won, self.notice = set(), f"Progress can't be kept for now. {plain(str(error))}"
        to_do = (n for n, lesson in enumerate(self._lessons) if lesson.id not in self._won)
        self.selection.index = next(to_do, 0)

    @override
    def hints(self) -> Sequence[Hint]:
        return Hint("{south} {north}", "choose"), Hint("enter", "begin"), Hint("{cancel}", "back")

    @override
    def count(self) -> int:
        return len(self._lessons)

    @override
    def columns(self) -> str:
        won = sum(lesson.id in self._won for lesson in self._lessons)
        return f"One idea each, a minute or so long. You have won {won} of {self.count()}."

    @override
    def row(self, index: int) -> Line:
        lesson = self._lessons[index]
        won = "won" if lesson.id in self._won else ""
        hive = f"{lesson.hive} hive" if lesson.hive else ""
        title = (f"{lesson.title:<32}", BRIGHT)
        return [(f"{index + 1:>2}  ", DIM), title, (f"{won:<8}", GOOD), (hive, DIM)]

    @override
    def detail(self) -> Line:
        return [(self._lessons[self.selection.index].goal, TEXT)]

    @override
    async def use(self, stroke: Stroke) -> None:
        if stroke.action == "confirm":
            await self._start_lesson(self._lessons[self.selection.index])
