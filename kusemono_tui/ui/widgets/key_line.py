"""The line at the foot of each screen, which names the keys that matter there."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ..input.keymap import NO_KEY, Keymap
from ..text.inks import CARD, DIM, FAINT, KEY
from ..text.lines import Line, clickable, spread, width_of
from .canvas import Canvas, Painter


class Hint(NamedTuple):
    key: str  # may name actions, as in "{north} {south}"
    does: str
    possible: bool = True


class KeyLine(Canvas):
    def __init__(self, painter: Painter) -> None:
        super().__init__(painter, id="keys", paper=CARD)


def hint_line(hint: Hint, keys: Keymap) -> Line:
    """A hint for a single key is also a button."""
    key, does = (KEY, DIM) if hint.possible else (FAINT, FAINT)
    name = keys.fill(hint.key)
    line = [(f" {name}", key), (f" {hint.does} ", does)]
    if " " in name:
        return line
    return clickable(line, keys.stroke("escape" if name == "esc" else name))


def hints_line(hints: Iterable[Hint], keys: Keymap) -> Line:
    return [span for hint in hints for span in hint_line(hint, keys)]


@lru_cache(maxsize=32)
def hints_that_fit(hints: tuple[Hint, ...], keys: Keymap, width: int) -> Line:
    """The last is always shown, at the right."""
    *others, last = (hint_line(hint, keys) for hint in hints if keys.fill(hint.key) != NO_KEY)
    line: Line = []
    room = width - width_of(last)
    for hint in others:
        room -= width_of(hint)
        if room < 0:
            break
        line += hint
    return spread(line, last, width)
