"""Colours, each chosen for every kind of terminal and eye.

Left to approximate, a 16-colour terminal draws dim grey as black and purple as blue. The full
colours keep to the 256-colour table or near it, so ssh without COLORTERM looks like home.
"""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cache


@dataclass(frozen=True, eq=False)
class Ink:
    dark: str
    light: str
    basic: str  # of the 16 colours, on a dark ground
    mono: str = ""
    safe: str = ""  # in place of `dark`, where red against green or blue against purple matters
    rests: bool = False  # a screen reader's cursor goes here
    target: Hashable = None  # what a click here means


@cache
def over(ink: Ink, wash: Ink) -> Ink:
    """An ink with a background or an attribute added."""
    return Ink(
        f"{ink.dark} {wash.dark}",
        f"{ink.light} {wash.light}",
        f"{ink.basic} {wash.basic}",
        f"{ink.mono} {wash.mono}",
        f"{ink.safe or ink.dark} {wash.safe or wash.dark}",
        ink.rests or wash.rests,
        ink.target,
    )


@cache
def button(ink: Ink, target: Hashable) -> Ink:
    return replace(ink, target=target)


# The same two grounds are in styles/shell.tcss.
PAPER = Ink("on #080808", "on #ffffff", "on black")
CARD = Ink("on #1c1c1c", "on #eeeeee", "on black")

TEXT = Ink("#c6c6c6", "#303030", "white")
BRIGHT = Ink("bold #eeeeee", "bold #080808", "bold bright_white", "bold")
DIM = Ink("#949494", "#626262", "white")
FAINT = Ink("#6c6c6c", "#8a8a8a", "bright_black", "dim")
RULE = Ink("#4e4e4e", "#b2b2b2", "bright_black", "dim")
BORDER = Ink("#af875f", "#875f00", "yellow")
KEY = Ink("bold #ffaf5f", "bold #af5f00", "bold bright_yellow", "bold")
HEADING = Ink("bold #d7af87", "bold #875f00", "bold yellow", "bold")
GOOD = Ink("#87d787", "#005f00", "bright_green", safe="#87d7ff")
COOL = Ink("#5fd7d7", "#005f87", "bright_cyan")
WARNING = Ink("#ffaf00", "#af5f00", "bright_yellow", "bold", safe="#ffff5f")
DANGER = Ink("bold #ff5f5f", "bold #d70000", "bold bright_red", "bold", safe="bold #ff5f00")
INVERSE = Ink("reverse", "reverse", "reverse", "reverse")
CHOSEN = Ink("on #3a3a3a", "on #d0d0d0", "on blue", "reverse", rests=True)
HERE = Ink("", "", "", rests=True)
