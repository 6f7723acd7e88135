"""The log, as the latest few lines and as a screen."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, groupby

from textual.geometry import Size

from ..rules.contract import Event
from .ink import DIM, KEY, TEXT, Ink
from .lines import Line, Span, wrapped
from .pager import Pager

Tones = Mapping[str, Ink]


def turn_lines(events: list[Event], tones: Tones | None, width: int) -> list[Line]:
    """One action's messages as a paragraph, dimmed if there are no tones."""
    return list(_paragraph(_sentences(events, tones), width))


def last_that_fit(events: list[Event], tones: Tones, more: str, size: Size) -> list[Line]:
    """`more`, and then as many whole messages from the end of a busy turn as there is room for."""
    sentences = _sentences(events, tones)
    lengths = accumulate(len(text) for text, _ in reversed(sentences))
    for count in range(sum(length <= size.area for length in lengths), 0, -1):
        if len(lines := _paragraph(((more, KEY), *sentences[-count:]), size.width)) <= size.height:
            return list(lines)
    first, *rest = _paragraph(sentences[-1:], size.width - len(more))[-size.height :]
    return [[(more, KEY), *first], *rest]


def _sentences(events: list[Event], tones: Tones | None) -> tuple[Span, ...]:
    counts = ((event, len(list(repeats))) for event, repeats in groupby(events))
    return tuple(
        (
            f"{event.text} (x{count}) " if count > 1 else f"{event.text} ",
            DIM if tones is None else tones.get(event.kind, TEXT),
        )
        for event, count in counts
    )


@lru_cache(maxsize=64)
def _paragraph(sentences: tuple[Span, ...], width: int) -> list[Line]:
    return wrapped(list(sentences), width)


def log_screen(log: Sequence[list[Event]], tones: Tones) -> Pager:
    def chapter(width: int) -> list[Line]:
        lines = [line for events in log for line in turn_lines(events, tones, width)]
        return lines or [[("Nothing has happened yet.", DIM)]]

    return Pager({"Message log": chapter}, opened_by="log", at_end=True)
