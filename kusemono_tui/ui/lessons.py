"""The lessons. Each is a scenario file in the package's lessons folder."""

from pathlib import Path
from typing import NamedTuple

from ..rules.formats.toml import Table

_FOLDER = Path(__file__).resolve().parent.parent / "lessons"


class Lesson(NamedTuple):
    id: str  # without the file's number, so that progress outlives a new order
    title: str
    goal: str
    source: bytes
    hive: str = ""  # if the file names one


def has_lessons(game: str) -> bool:
    return (_FOLDER / game).is_dir()


def lessons_of(game: str) -> list[Lesson]:
    lessons = []
    for path in sorted((_FOLDER / game).glob("*.toml")):
        file = Table.parse(source := path.read_bytes())
        title, goal, hive = (file.text(key) or "" for key in ("title", "goal", "hive"))
        lessons.append(Lesson(path.stem.partition("-")[2], title, goal, source, hive))
    return lessons
