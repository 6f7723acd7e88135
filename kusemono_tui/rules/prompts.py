"""A scenario's advice, given as you play."""

from collections.abc import Container, Iterable, Mapping, Sequence

from msgspec import Struct

from .formats.toml import Table
from .map.grid import Pos
from .text import plain

MAX_PROMPTS = 100
MARKS = "123456789"  # on a map, for a prompt's `on`

Place = tuple[int, Pos]  # a floor, and a grid of it


class Prompt(Struct, frozen=True):
    """It is given once: on a cue, on some grids, or else at the start."""

    text: str
    when: str | None = None
    grids: tuple[Place, ...] = ()


def read_prompts(
    file: Table, cues: Sequence[str], marks: Mapping[int, Iterable[Place]]
) -> list[Prompt]:
    tables, prompts = file.tables("prompt"), []
    if len(tables) > MAX_PROMPTS:
        file.fail(f"there are {len(tables)} prompts, and the limit is {MAX_PROMPTS}")
    for table in tables:
        table.allow("text", "when", "on")
        text = " ".join(plain(table.text("text") or "").split())
        if not text:
            table.fail("'text' is missing or empty", "text")
        mark = table.number("on", 1, len(MARKS))
        if mark is not None and mark not in marks:
            table.fail(f"no map has a {mark}", "on")
        prompts.append(Prompt(text, table.choice("when", cues), tuple(marks[mark]) if mark else ()))
    return prompts


def take_due(prompts: list[Prompt], cues: Container[str], place: Place) -> str:
    """Remove those that fall due, and give the text of the last in the file, if there is one."""
    due = [
        prompt
        for prompt in prompts
        if (not prompt.grids or place in prompt.grids)
        and (prompt.when is None or prompt.when in cues)
    ]
    for prompt in due:
        prompts.remove(prompt)
    return due[-1].text if due else ""
