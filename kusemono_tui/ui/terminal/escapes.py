"""Changed cells, as the codes that draw them."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise

from rich.cells import get_character_cell_size
from rich.console import COLOR_SYSTEMS
from rich.style import Style

from ..text.inks import Ink
from ..text.lines import Line
from ..text.palette import Palette, style_of
from ..widgets.canvas import Canvas, Change

_SHORT_GAP = 6  # unchanged cells of one ink that cost less to send than to jump over


def escape_codes(
    changes: Iterable[tuple[Canvas, list[Change]]], palette: Palette, colours: str | None
) -> str:
    codes, pen = [], ""
    for canvas, rows in changes:
        (left, top), paper = canvas.region.offset, canvas.paper
        for y, old, new in rows:
            cursor = -1
            for x, text, ink in changed_stretches(old, new):
                if x != cursor:
                    codes.append(f"\x1b[{top + y + 1};{left + x + 1}H")
                if (wanted := switch_to(ink, paper, palette, colours)) != pen:
                    codes.append(pen := wanted)
                codes.append(text)
                cursor = x + len(text)
    return "".join(codes) + "\x1b[0m"


def changed_stretches(old: Line, new: Line) -> Iterator[tuple[int, str, Ink]]:
    """What to draw over one line to make it the other, each part with where it begins.

    Places are counted in characters, so a line with a wide or a combining one is drawn whole.
    """
    was = "".join([text for text, _ in old])
    is_simple = _has_one_cell_each(was) and _has_one_cell_each("".join([text for text, _ in new]))
    inks: list[Ink] = []
    for text, ink in old if is_simple else ():
        inks += [ink] * len(text)
    start = 0
    for text, ink in new:
        end = start + len(text)
        kept = inks[start:end].count(ink)
        if not kept:
            yield start, text, ink
        elif kept < len(text) or text != was[start:end]:
            xs = [x for x in range(start, end) if inks[x] is not ink or was[x] != text[x - start]]
            first = xs[0]
            for last, following in pairwise([*xs, end + _SHORT_GAP + 2]):
                if following - last > _SHORT_GAP + 1:
                    yield first, text[first - start : last + 1 - start], ink
                    first = following
        start = end


def _has_one_cell_each(text: str) -> bool:
    return text.isascii() or all(get_character_cell_size(one) == 1 for one in set(text))


@cache
def switch_to(ink: Ink, paper: Ink, palette: Palette, colours: str | None) -> str:
    system = COLOR_SYSTEMS.get(colours or "")
    style = style_of(ink, paper, palette)
    if system:  # A style keeps the codes of its first rendering, for whichever depth that was.
        glyph, ground = (one and one.downgrade(system) for one in (style.color, style.bgcolor))
        style += Style(color=glyph, bgcolor=ground)
    opening = style.render(" ", color_system=system).partition(" ")[0]
    return opening.replace("[", "[0;") or "\x1b[0m"
