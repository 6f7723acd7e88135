"""The manual's colours. Without colour, weight, underline and inverse stand in for them."""

from ....rules.kusemono.events import Kind
from ....rules.kusemono.state import Attitude
from ...text.inks import BRIGHT, COOL, DANGER, GOOD, WARNING, Ink

# On a light ground, what the manual calls white is black.
ATTITUDES = {
    Attitude.UNINTERESTED: Ink("bold #eeeeee", "bold #080808", "bold bright_white"),
    Attitude.CONCERNED: Ink(
        "bold #5f87ff", "bold #005fd7", "bold bright_blue", "underline", safe="bold #5fafff"
    ),
    Attitude.ACTIVE: Ink(
        "bold #d75fff", "bold #af00d7", "bold bright_magenta", "bold reverse", safe="bold #ff87d7"
    ),
    Attitude.LOST: Ink("bold #ffd75f", "bold #af5f00", "bold bright_yellow", "bold underline"),
}
WHITE = Ink("bold #ffffff", "bold #000000", "bold bright_white", "bold")
RED = Ink("bold #ff0000", "bold #d70000", "bold bright_red", "bold reverse", safe="bold #ff5f00")
LINE_FLOOR = Ink("bold #eeeeee", "bold #080808", "bright_white", "bold")
FLOOR = Ink("bold #5f87ff", "bold #0087ff", "bright_blue")
MEMORY = Ink("#626262", "#a8a8a8", "bright_black", "dim")
STAIR = Ink("bold #5fffaf", "bold #00875f", "bold bright_green", "bold")
FELT = Ink("bold #5fd7d7", "bold #008787", "bold bright_cyan", "bold")

# One for each depth, in turn. None is near an attitude's colour.
WALLS = tuple(
    Ink(dark, light, "yellow")
    for dark, light in (
        ("#af875f", "#875f00"),
        ("#87875f", "#5f5f00"),
        ("#af8787", "#875f5f"),
        ("#5f875f", "#5f875f"),
        ("#af5f00", "#870000"),
        ("#af5f5f", "#af5f5f"),
    )
)

CURSOR = Ink("on #585858 underline", "on #bcbcbc underline", "on cyan", "reverse blink", rests=True)
REACH = Ink("on #262626", "on #e4e4e4", "")
REACH_EDGE = Ink("#808080", "#808080", "cyan")
BALL = Ink("bold #ffaf00", "bold #af5f00", "bold bright_yellow", "bold")
BURST = Ink("on #5f0000", "on #ffafaf", "on red", "underline")
UNSEEN = Ink("on #005f00", "on #afffaf", "on green", "underline", safe="on #005f87")
ROUTE = Ink("bold #5fffaf", "bold #00875f", "bold bright_green", "bold", safe="bold #87d7ff")
BLOCKER = Ink("on #875f00", "on #ffd75f", "reverse", "reverse")  # an ant that bars a journey
ONLOOKER = Ink("on #5f0000", "on #ffafaf", "reverse", "reverse")  # one that would see you arrive
ERRAND = Ink("bold #d7afff", "bold #8700af", "bold bright_cyan", "bold")  # where an ant is going

# Watched grids, by sight number. Where a shade won't tell, the floor's dot becomes a mark too.
SHADES = {
    1: Ink("on #262626", "on #eeeeee", ""),
    2: Ink("on #443a00", "on #ffd787", "", safe="on #4e4e4e"),
    3: Ink("on #5f0000", "on #ffafaf", "on red", safe="on #875f00"),
}
MARKS = {1: ",", 2: ":", 3: "!"}

SIGHT_NUMBERS = {
    0: GOOD,
    1: Ink("#87af87", "#5f875f", "green", safe="#bcbcbc"),
    2: Ink("#ffaf00", "#af5f00", "bright_yellow", "underline", safe="#ffff5f"),
    3: DANGER,
}

# Picked out in the help and in a scenario's advice.
WORDS = {
    **{attitude.value: ink for attitude, ink in ATTITUDES.items()},
    "white": LINE_FLOOR,
    "blue": FLOOR,
    "red": RED,
    "&": RED,
    "?": FELT,
    "@": WHITE,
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
