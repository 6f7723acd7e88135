"""The story so far, on the screen and as a file."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from ....rules.contract import Event
from ....rules.enchanter.events import Deed
from ...text.inks import BRIGHT, COOL, DANGER, DIM, GOOD, HEADING, KEY, TEXT, WARNING, Ink
from ...text.lines import Line, in_ascii, indented, wrapped
from .maps import inked

TONES: dict[str, Ink] = {
    Deed.TYPED: KEY,
    Deed.ROOM: HEADING,
    Deed.BEGAN: BRIGHT,
    Deed.LISTED: COOL,
    **dict.fromkeys((Deed.EXITS, Deed.NOTE), DIM),
    **dict.fromkeys((Deed.WARNED, Deed.ASKED), WARNING),
    **dict.fromkeys((Deed.SCORED, Deed.WON, Deed.SAVED, Deed.RESTORED), GOOD),
    **dict.fromkeys((Deed.DIED, Deed.DEAD_END), DANGER),
}

_FILE_WIDTH = 79
_SET_APART = (Deed.TYPED, Deed.ROOM, Deed.BEGAN, Deed.DIED, Deed.DEAD_END, Deed.WON)


@lru_cache(maxsize=256)
def passage(events: tuple[Event, ...], width: int) -> list[Line]:
    """One line that was typed, and all that came of it."""
    lines: list[Line] = []
    before = ""
    for event in events:
        is_answer = before in (Deed.TYPED, Deed.NOTE)
        if event.kind in _SET_APART and not is_answer:
            lines.append([])
        line = [(event.text, TONES.get(event.kind, TEXT))]
        if event.kind == Deed.MAP:
            lines.append(inked(event.text[:width]))
        elif event.kind == Deed.LISTED:
            first, *rest = wrapped(line, width - 4) or [[]]
            lines += [*indented([first], 2), *indented(rest, 4)]
        else:
            lines += wrapped(line, width)
        before = event.kind
    return lines


def last_lines(log: Sequence[list[Event]], width: int, count: int) -> list[Line]:
    lines: list[Line] = []
    for events in reversed(log):
        if len(lines) >= count:
            break
        lines = passage(tuple(events), width) + lines
    return lines[-count:]


def as_text(log: Iterable[list[Event]]) -> list[str]:
    return in_ascii([line for events in log for line in passage(tuple(events), _FILE_WIDTH)])
