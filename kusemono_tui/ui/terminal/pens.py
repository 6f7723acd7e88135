"""Inks as a terminal knows them, and the shortest code from one to another."""

from functools import cache
from typing import NamedTuple

from rich.color import Color
from rich.console import COLOR_SYSTEMS

from ..text.inks import Ink
from ..text.palette import Palette, style_of


class Pen(NamedTuple):
    """The parameters of an SGR code. An empty one is the terminal's own."""

    attributes: str = ""
    ground: str = ""
    glyph: str = ""


class Pens(dict[Ink, Pen]):
    """On one paper. Inks that differ may come to the same pen, with few colours above all."""

    def __init__(self, paper: Ink, palette: Palette, colours: str | None) -> None:
        self._paper, self._palette = paper, palette
        self._system = COLOR_SYSTEMS.get(colours or "")

    def __missing__(self, ink: Ink) -> Pen:
        style = style_of(ink, self._paper, self._palette)
        opening = style.without_color.render(" ", color_system=self._system).partition(" ")[0]
        attributes = opening.removeprefix("\x1b[").removesuffix("m")
        self[ink] = Pen(attributes, self._code(style.bgcolor, False), self._code(style.color, True))
        return self[ink]

    def _code(self, colour: Color | None, is_glyph: bool) -> str:
        if colour is None or self._system is None:
            return ""
        return ";".join(colour.downgrade(self._system).get_ansi_codes(is_glyph))


@cache
def pens_for(paper: Ink, palette: Palette, colours: str | None) -> Pens:
    return Pens(paper, palette, colours)


@cache
def switch(old: Pen, new: Pen) -> str:
    """Only a reset takes something off, since every terminal knows that."""
    if old == new:
        return ""
    loses_something = old.attributes not in ("", new.attributes) or any(
        was and not wanted for was, wanted in zip(old, new, strict=True)
    )
    if loses_something:
        return "\x1b[" + ";".join(["0", *filter(None, new)]) + "m"
    changed = (wanted for was, wanted in zip(old, new, strict=True) if was != wanted)
    return "\x1b[" + ";".join(changed) + "m"
