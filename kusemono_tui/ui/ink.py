"""Colours, each chosen three times: for 256 colours or more, for 16, and for none.

Left to approximate, a 16-colour terminal draws dim grey as black and purple as blue. The full
colours all come from the 256-colour table, so ssh without COLORTERM looks the same as home.
"""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from rich.style import Style

Depth = Literal["full", "basic", "mono"]


@dataclass(frozen=True, eq=False)
class Ink:
    full: str
    basic: str
    mono: str = ""


@cache
def over(ink: Ink, wash: Ink) -> Ink:
    """An ink with a background or an attribute added."""
    return Ink(f"{ink.full} {wash.full}", f"{ink.basic} {wash.basic}", f"{ink.mono} {wash.mono}")


@cache
def style_of(ink: Ink, paper: Ink, depth: Depth) -> Style:
    return Style.parse(f"{getattr(paper, depth)} {getattr(ink, depth)}".strip())


# The same two greys are in styles/shell.tcss.
PAPER = Ink("on #080808", "on black")
CARD = Ink("on #1c1c1c", "on black")

TEXT = Ink("#c6c6c6", "white")
BRIGHT = Ink("bold #eeeeee", "bold bright_white", "bold")
DIM = Ink("#949494", "white")
FAINT = Ink("#6c6c6c", "bright_black", "dim")
RULE = Ink("#4e4e4e", "bright_black", "dim")
KEY = Ink("bold #ffaf5f", "bold bright_yellow", "bold")
HEADING = Ink("bold #d7af87", "bold yellow", "bold")
GOOD = Ink("#87d787", "bright_green")
COOL = Ink("#5fd7d7", "bright_cyan")
WARNING = Ink("#ffaf00", "bright_yellow", "bold")
DANGER = Ink("bold #ff5f5f", "bold bright_red", "bold")
INVERSE = Ink("reverse", "reverse", "reverse")
CHOSEN = Ink("on #3a3a3a", "on blue", "reverse")
