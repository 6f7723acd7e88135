"""The log, as the latest few lines and as a screen."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby

from ..rules.contract import Event
from .ink import DIM, TEXT, Ink
from .lines import Line, wrapped
from .pager import Pager

Tones = Mapping[str, Ink]


def turn_lines(events: list[Event], tones: Tones | None, width: int) -> list[Line]:
    """One action's messages as a paragraph, dimmed if there are no tones."""
    inks = tuple(DIM if tones is None else tones.get(event.kind, TEXT) for event in events)
    return list(_paragraph(tuple(zip(events, inks, strict=True)), width))


@lru_cache(maxsize=64)
def _paragraph(events: tuple[tuple[Event, Ink], ...], width: int) -> list[Line]:
    line: Line = []
    for (event, ink), repeats in groupby(events):
        count = len(list(repeats))
        text = f"{event.text} (x{count}) " if count > 1 else f"{event.text} "
        line.append((text, ink))
    return wrapped(line, width)


def log_screen(log: Sequence[list[Event]], tones: Tones) -> Pager:
    def chapter(width: int) -> list[Line]:
        lines = [line for events in log for line in turn_lines(events, tones, width)]
        return lines or [[("Nothing has happened yet.", DIM)]]

    return Pager({"Message log": chapter}, opened_by="log", at_end=True)
