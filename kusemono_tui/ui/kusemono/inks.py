"""The manual's colours. Without colour, weight, underline and inverse stand in for them."""

from ...rules.kusemono.events import Kind
from ...rules.kusemono.state import Attitude
from ..ink import BRIGHT, COOL, DANGER, GOOD, WARNING, Ink

ATTITUDES = {
    Attitude.UNINTERESTED: Ink("bold #eeeeee", "bold bright_white"),
    Attitude.CONCERNED: Ink("bold #5f87ff", "bold bright_blue", "underline"),
    Attitude.ACTIVE: Ink("bold #d75fff", "bold bright_magenta", "bold reverse"),
    Attitude.LOST: Ink("bold #ffd75f", "bold bright_yellow", "bold underline"),
}
WHITE = Ink("bold #ffffff", "bold bright_white", "bold")
RED = Ink("bold #ff0000", "bold bright_red", "bold reverse")
LINE_FLOOR = Ink("bold #eeeeee", "bright_white", "bold")
FLOOR = Ink("bold #5f87ff", "bright_blue")
MEMORY = Ink("#626262", "bright_black", "dim")
STAIR = Ink("bold #5fffaf", "bold bright_green", "bold")
FELT = Ink("bold #5fd7d7", "bold bright_cyan", "bold")

# One for each depth, in turn. None is near an attitude's colour.
WALLS = tuple(
    Ink(colour, "yellow")
    for colour in ("#af875f", "#87875f", "#af8787", "#5f875f", "#af5f00", "#af5f5f")
)

CURSOR = Ink("on #444444 underline", "on cyan", "reverse blink")
REACH = Ink("on #262626", "")
REACH_EDGE = Ink("#808080", "cyan")
BALL = Ink("bold #ffaf00", "bold bright_yellow", "bold")
BURST = Ink("on #5f0000", "on red", "underline")

SIGHT_NUMBERS = {
    0: GOOD,
    1: Ink("#87af87", "green"),
    2: Ink("#ffaf00", "bright_yellow", "underline"),
    3: DANGER,
}

TONES: dict[str, Ink] = {
    Kind.BEGAN: BRIGHT,
    Kind.CLIMBED: BRIGHT,
    Kind.STABBED: GOOD,
    Kind.KILLED: GOOD,
    Kind.WON: GOOD,
    Kind.HUNT_ENDED: GOOD,
    Kind.RECHARGED: COOL,
    Kind.QUAFFED: COOL,
    Kind.SWAPPED: COOL,
    Kind.MET: WARNING,
    Kind.DUG: WARNING,
    Kind.HURT: DANGER,
    Kind.DIED: DANGER,
    Kind.CONCERNED: ATTITUDES[Attitude.CONCERNED],
    Kind.NOTICED: ATTITUDES[Attitude.ACTIVE],
    Kind.FOLLOWED: ATTITUDES[Attitude.ACTIVE],
    Kind.LOST: ATTITUDES[Attitude.LOST],
}
