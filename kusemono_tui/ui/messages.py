"""The log, as the latest few lines and as a screen."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from ..rules.contract import Event
from .ink import DIM, TEXT, Ink
from .lines import Line, wrapped
from .pager import Pager

Tones = Mapping[str, Ink]


def turn_lines(events: list[Event], tones: Tones | None, width: int) -> list[Line]:
    """One action's messages as a paragraph, dimmed if there are no tones."""
    line: Line = []
    for event, repeats in groupby(events):
        count = len(list(repeats))
        text = f"{event.text} (x{count}) " if count > 1 else f"{event.text} "
        line.append((text, DIM if tones is None else tones.get(event.kind, TEXT)))
    return wrapped(line, width)


def log_screen(log: Sequence[list[Event]], tones: Tones) -> Pager:
    def chapter(width: int) -> list[Line]:
        lines = [line for events in log for line in turn_lines(events, tones, width)]
        return lines or [[("Nothing has happened yet.", DIM)]]

    return Pager({"Message log": chapter}, opened_by="log", at_end=True)
