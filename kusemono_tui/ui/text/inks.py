"""Colours, each chosen for every kind of terminal and eye.

Left to approximate, a 16-colour terminal draws dim grey as black and purple as blue. The full
colours keep to the 256-colour table or near it, so ssh without COLORTERM looks like home.
Where a glyph would sink into its ground, the palette lifts it: see contrast.py.
"""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cache

# Of the 16 colours, no green, cyan or yellow can be read on white, so others stand in for them.
_GLYPHS_ON_WHITE = {
    **dict.fromkeys(("white", "bright_white", "yellow"), "black"),
    **dict.fromkeys(("green", "bright_green", "bright_blue"), "blue"),
    **dict.fromkeys(("cyan", "bright_cyan"), "bright_blue"),
    **dict.fromkeys(("bright_red", "bright_yellow"), "red"),
    "bright_magenta": "magenta",
}


@dataclass(frozen=True, eq=False)
class Ink:
    dark: str
    light: str
    basic: str  # of the 16 colours, on a dark ground
    mono: str = ""
    safe: str = ""  # in place of `dark`, where red against green or blue against purple matters
    rests: bool = False  # a screen reader's cursor goes here
    target: Hashable = None  # what a click here means
    basic_light: str = ""  # in place of what the palette makes of `basic` on a light ground
    remembered: bool = False  # terrain out of sight, which alone may be fainter than 3:1
    precedence: int = 0  # of several places to rest on a page, the highest is taken


@cache
def over(ink: Ink, wash: Ink) -> Ink:
    """An ink with a background or an attribute added. A new ground must not swallow memory."""
    is_new_ground = "on" in wash.dark.split()
    return Ink(
        f"{ink.dark} {wash.dark}",
        f"{ink.light} {wash.light}",
        f"{ink.basic} {wash.basic}",
        f"{ink.mono} {wash.mono}",
        f"{ink.safe or ink.dark} {wash.safe or wash.dark}",
        ink.rests or wash.rests,
        ink.target,
        f"{basic_on_white(ink)} {basic_on_white(wash)}",
        ink.remembered and not is_new_ground,
        max((one.precedence for one in (ink, wash) if one.rests), default=0),
    )


def basic_on_white(ink: Ink) -> str:
    """Its 16 colours in the light theme."""
    if ink.basic_light:
        return ink.basic_light
    words = ink.basic.split()
    if "on" not in words:
        return " ".join(_GLYPHS_ON_WHITE.get(word, word) for word in words)
    return " ".join(words).replace("on black", "on bright_white").replace("on blue", "on white")


@cache
def button(ink: Ink, target: Hashable) -> Ink:
    return replace(ink, target=target)


# The same two grounds are in styles/shell.tcss.
PAPER = Ink("on #080808", "on #ffffff", "on black")
CARD = Ink("on #1c1c1c", "on #eeeeee", "on black")

TEXT = Ink("#c6c6c6", "#303030", "white")
BRIGHT = Ink("bold #eeeeee", "bold #080808", "bold bright_white", "bold")
DIM = Ink("#949494", "#626262", "white")
FAINT = Ink("#767676", "#808080", "bright_black", "dim")
RULE = Ink("#626262", "#949494", "bright_black", "dim")
BORDER = Ink("#af875f", "#875f00", "yellow")
KEY = Ink("bold #ffaf5f", "bold #af5f00", "bold bright_yellow", "bold")
HEADING = Ink("bold #d7af87", "bold #875f00", "bold yellow", "bold")
GOOD = Ink("#87d787", "#005f00", "bright_green", safe="#87d7ff")
COOL = Ink("#5fd7d7", "#005f87", "bright_cyan")
WARNING = Ink("#ffaf00", "#af5f00", "bright_yellow", "bold", safe="#ffff5f")
DANGER = Ink("bold #ff5f5f", "bold #d70000", "bold bright_red", "bold", safe="bold #ff5f00")
INVERSE = Ink("reverse", "reverse", "reverse", "reverse")
CHOSEN = Ink("on #3a3a3a", "on #d0d0d0", "on blue", "reverse", rests=True)
CHOSEN_TAB = replace(CHOSEN, precedence=-3)
HERE = Ink("", "", "", rests=True)
IDLE = replace(HERE, precedence=-2)  # until there is something to read
LATEST = replace(HERE, precedence=-1)
TYPING = replace(HERE, precedence=1)
