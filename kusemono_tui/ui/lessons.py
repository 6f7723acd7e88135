"""The list of lessons. Each is a scenario file in the package's lessons folder."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..rules.formats.toml import Table
from ..rules.text import plain
from ..storage.errors import StorageError
from ..storage.records import lessons_won
from .chooser import Chooser
from .ink import BRIGHT, DIM, GOOD, TEXT
from .keymap import Stroke
from .lines import Line
from .page import Hint

_FOLDER = Path(__file__).resolve().parent.parent / "lessons"


class Lesson(NamedTuple):
    id: str  # without the file's number, so that progress outlives a new order
    title: str
    goal: str
    source: bytes


def has_lessons(game: str) -> bool:
    return (_FOLDER / game).is_dir()


def lessons_of(game: str) -> list[Lesson]:
    lessons = []
    for path in sorted((_FOLDER / game).glob("*.toml")):
        file = Table.parse(source := path.read_bytes())
        title, goal = (file.text(key) or "" for key in ("title", "goal"))
        lessons.append(Lesson(path.stem.partition("-")[2], title, goal, source))
    return lessons


class Lessons(Chooser):
    def __init__(self) -> None:
        super().__init__(["Lessons"])
        game = self.shell.front.rules.id
        self._lessons = lessons_of(game)
        try:
            self._won = lessons_won(self.shell.store, game)
        except StorageError as error:
            self._won, self.notice = set(), f"Progress can't be kept for now. {plain(str(error))}"
        to_do = (n for n, lesson in enumerate(self._lessons) if lesson.id not in self._won)
        self.chosen = next(to_do, 0)

    def hints(self) -> Sequence[Hint]:
        return Hint("{south} {north}", "choose"), Hint("enter", "begin"), Hint("{cancel}", "back")

    def count(self) -> int:
        return len(self._lessons)

    def columns(self) -> str:
        won = sum(lesson.id in self._won for lesson in self._lessons)
        return f"One idea each, a minute or so long. You have won {won} of {self.count()}."

    def row(self, index: int) -> Line:
        lesson = self._lessons[index]
        won = "won" * (lesson.id in self._won)
        return [(f"{index + 1:>2}  ", DIM), (f"{lesson.title:<32}", BRIGHT), (won, GOOD)]

    def detail(self) -> Line:
        return [(self._lessons[self.chosen].goal, TEXT)]

    async def use(self, stroke: Stroke) -> None:
        if stroke.action == "confirm":
            await self.shell.study(self._lessons[self.chosen])
