"""Which of an ink's colours this player and terminal get."""

from dataclasses import dataclass
from functools import cache

from rich.style import Style

from ...storage.config import Theme
from .contrast import legible
from .inks import Ink, basic_on_white

ASCII = str.maketrans("─━│╭╮╰╯█▀▄…·▸▲▼←↑→↓■", '-=|++++#"_~.>^v<^>v+')
ASCII |= str.maketrans("♣░╬¤⋅∞", "%|-{')")  # the living hive's ground
ASCII |= str.maketrans("○", "0")  # TORPG's rings


@dataclass(frozen=True, eq=False)
class Palette:
    theme: Theme
    sixteen: bool  # colours are all that the terminal has
    in_ascii: bool = False

    @property
    def needs_marks(self) -> bool:
        """Whether a shade alone would not be told apart, and a grid needs a mark of its own."""
        return self.sixteen or self.theme in (Theme.MONOCHROME, Theme.COLOUR_BLIND)


@cache
def style_of(ink: Ink, paper: Ink, palette: Palette) -> Style:
    style = Style.parse(f"{_words(paper, palette)} {_words(ink, palette)}".strip())
    return style if ink.remembered else legible(style)


def _words(ink: Ink, palette: Palette) -> str:
    theme = palette.theme
    if theme is Theme.MONOCHROME:
        return ink.mono
    if theme is Theme.COLOUR_BLIND:
        colours = ink.basic if palette.sixteen else ink.safe or ink.dark
        return f"{colours} {ink.mono.replace('dim', '')}"
    if not palette.sixteen:
        return ink.light if theme is Theme.LIGHT else ink.dark
    return basic_on_white(ink) if theme is Theme.LIGHT else ink.basic
