"""The pane with the latest messages, and the wording of a turn as a paragraph."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import accumulate, groupby

from textual.geometry import Size

from ...rules.contract import Event
from ..text.inks import DIM, KEY, LATEST, TEXT, Ink, over
from ..text.lines import Line, Span, indented, wrapped
from .canvas import Canvas, Painter

Tones = Mapping[str, Ink]


class MessagePane(Canvas):
    """A heading, and below it as many lines as there is room for."""

    def __init__(self, heading: Painter, body: Painter, most_width: int) -> None:
        def paint(size: Size) -> list[Line]:
            width = min(size.width - 2, most_width)
            top = heading(Size(width, size.height))
            lines = body(Size(width, size.height - len(top)))
            return indented(top + _resting_on_the_last(lines), 1)

        super().__init__(paint, id="messages")


def _resting_on_the_last(lines: list[Line]) -> list[Line]:
    """For a screen reader, on a page with no map or list to rest on."""
    last = max((y for y, line in enumerate(lines) if line), default=None)
    return [
        [(text, over(ink, LATEST)) for text, ink in line] if y == last else line
        for y, line in enumerate(lines)
    ]


def latest_lines(
    newest_first: Iterable[list[Event]], tones: Tones | None, more: str, size: Size
) -> list[Line]:
    """Only the newest turn is in `tones`. The rest are dimmed."""
    lines: list[Line] = []
    for events in newest_first:
        turn, room = turn_lines(events, tones, size.width), size.height - len(lines)
        if len(turn) > room and not lines:
            return _last_that_fit(events, tones, "" if tones is None else more, size)
        if len(turn) > room:
            return _whole_messages(_sentences(events, tones), "", Size(size.width, room)) + lines
        lines, tones = turn + lines, None
        if len(lines) == size.height:
            break
    return lines


def turn_lines(events: list[Event], tones: Tones | None, width: int) -> list[Line]:
    """One action's messages as a paragraph, dimmed if there are no tones."""
    return list(_paragraph(_sentences(events, tones), width))


def _last_that_fit(events: list[Event], tones: Tones | None, more: str, size: Size) -> list[Line]:
    """The end of a busy turn. Only a message that fills the pane by itself is cut."""
    sentences = _sentences(events, tones)
    if lines := _whole_messages(sentences, more, size):
        return lines
    first, *rest = _paragraph(sentences[-1:], size.width - len(more))[-size.height :]
    return [[(more, KEY), *first], *rest]


def _whole_messages(sentences: tuple[Span, ...], more: str, size: Size) -> list[Line]:
    """`more`, and then as many of the last as there is room for."""
    lengths = accumulate(len(text) for text, _ in reversed(sentences))
    for count in range(sum(length <= size.area for length in lengths), 0, -1):
        if len(lines := _paragraph(((more, KEY), *sentences[-count:]), size.width)) <= size.height:
            return list(lines)
    return []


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
