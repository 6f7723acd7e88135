"""Changed rows, as the codes that draw them."""

from collections.abc import Iterable
from functools import cache

from rich.console import COLOR_SYSTEMS
from rich.style import Style

from ..text.inks import Ink
from ..text.palette import Palette, style_of
from ..widgets.canvas import Canvas


def escape_codes(
    changes: Iterable[tuple[Canvas, list[int]]], palette: Palette, colours: str | None
) -> str:
    codes = []
    for canvas, rows in changes:
        (left, top), paper = canvas.region.offset, canvas.paper
        for y in rows:
            codes.append(f"\x1b[{top + y + 1};{left + 1}H")
            codes += [switch_to(ink, paper, palette, colours) + text for text, ink in canvas.row(y)]
    return "".join(codes) + "\x1b[0m"


@cache
def switch_to(ink: Ink, paper: Ink, palette: Palette, colours: str | None) -> str:
    system = COLOR_SYSTEMS.get(colours or "")
    style = style_of(ink, paper, palette)
    if system:  # A style keeps the codes of its first rendering, for whichever depth that was.
        glyph, ground = (one and one.downgrade(system) for one in (style.color, style.bgcolor))
        style += Style(color=glyph, bgcolor=ground)
    opening = style.render(" ", color_system=system).partition(" ")[0]
    return opening.replace("[", "[0;") or "\x1b[0m"
