"""The manual's colours. Without colour, weight, underline and inverse stand in for them."""

from functools import cache

from ....rules.kusemono.events import Kind
from ....rules.kusemono.state import Attitude
from ...text.inks import BRIGHT, COOL, DANGER, GOOD, WARNING, Ink, over
from ...widgets.scenery import BEACON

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
MEMORY = Ink("#626262", "#a8a8a8", "bright_black", "dim", remembered=True)
STAIR = Ink("bold #5fffaf", "bold #00875f", "bold bright_green", "bold")
FELT = Ink("bold #5fd7d7", "bold #008787", "bold bright_cyan", "bold")

# On the map an ant stands on a ground of its own, or it would look like a hole in the overlay.
ANTS = {
    attitude: over(ATTITUDES[attitude], Ink(f"on {dark}", f"on {light}", ""))
    for attitude, (dark, light) in {
        Attitude.UNINTERESTED: ("#303030", "#ffffff"),
        Attitude.CONCERNED: ("#101c54", "#d7ebff"),
        Attitude.ACTIVE: ("#48005f", "#ffd7ff"),
        Attitude.LOST: ("#2c2400", "#ffffaf"),
    }.items()
}
DAZED = Ink("on #005f5f italic", "on #afeeee italic", "on cyan", "italic")  # over an ant
STAIRWELL = over(STAIR, Ink("on #004c24", "on #d7ffd7", ""))

YOU = over(over(WHITE, BEACON), Ink("", "", "", "underline"))
YOU_NOTICED = Ink(
    "bold #ff0000 on #ffffff",
    "bold #d70000 on #ffff00",
    "bold bright_red on bright_white",
    RED.mono,
    safe="bold #ffffff on #d70000",  # which that theme reverses
    basic_light="bold red on bright_yellow",
)
YOU_VEILED = Ink(
    "italic #afd7ff on #1c3c5f", "italic #005f87 on #d7ebff", "bright_cyan on blue", "bold italic"
)
BREACH = Ink("bold #ffffff on #5f3c14", "bold #000000 on #ffd7af", "bright_white on black", "bold")
RELIC = Ink("bold #ffd787", "bold #875f00", "bold bright_yellow", "bold")

CURSOR = Ink(
    "on #d0d0d0 underline",
    "on #bcbcbc underline",
    "on white underline",
    "reverse blink",
    rests=True,
    basic_light="on bright_magenta underline",
)
REACH = Ink("on #101840", "on #d7d7ff", "")
REACH_EDGE = Ink("#808080", "#808080", "cyan")
BALL = Ink("bold #ffaf00", "bold #af5f00", "bold bright_yellow", "bold")
BURST = Ink("on #870000", "on #ffafaf", "on red", "underline")
UNSEEN = Ink("on #005f00", "on #afffaf", "on green", "underline", safe="on #005f87")
ROUTE = Ink("bold #5fffaf", "bold #00875f", "bold bright_green", "bold", safe="bold #87d7ff")
BLOCKER = Ink("reverse", "reverse", "reverse", "reverse")  # an ant that bars a journey
ONLOOKER = Ink("on #870000", "on #ffafaf", "reverse", "reverse")  # one that would see you arrive
IN_MIND = ("+", FELT)  # an ant that you know of, but neither see nor feel
ERRAND = Ink("bold #d7afff", "bold #8700af", "bold bright_cyan", "bold")  # where an ant is going

# Watched grids, by sight number. They share one hue, so that together they make one shape.
# Where a shade won't tell, the floor's dot becomes a mark too.
SHADES = {
    1: Ink("on #581018", "on #ffcccc", "on red", safe="on #584410", basic_light="on bright_red"),
    2: Ink("on #741020", "on #ffacac", "on red", safe="on #7c5408", basic_light="on bright_red"),
    3: Ink("on #9c1428", "on #ff8888", "on red", safe="on #a06000", basic_light="on bright_red"),
}
# Of the 16 colours, no blue can be read on red. This keeps other floor apart from your lines.
BLUE_ON_RED = Ink("", "", "bright_cyan", basic_light="bright_white")
MARKS = {1: ",", 2: ":", 3: "!"}
UNCERTAIN = Ink("on #44206c", "on #d4c4ff", "", safe="on #102858")
UNCERTAIN_MARK = "~"
WATCHED_GROUND = Ink("", "", "", "reverse")  # whose glyph says too much to give way to a mark


def _flash(colours: str, basic: str, mono: str = "reverse") -> Ink:
    """It is its own light, and so the same in each theme."""
    return Ink(f"bold {colours}", f"bold {colours}", basic, mono, basic_light=basic)


@cache
def ground_of(ink: Ink) -> Ink:
    """A flash's ground alone, which leaves the colour of a figure as it is."""
    dark, basic = (words[words.index("on ") :] for words in (ink.dark, ink.basic))
    return Ink(dark, dark, basic, ink.mono, basic_light=basic)


# The effects, each from its first frame to its last.
_GLINT = _flash("#000000 on #ffffd7", "black on bright_white")
_BLOOD = _flash("#ffffff on #d70000", "bright_white on red")
_STAIN = _flash("#ff8787 on #5f0000", "bright_red on black", "bold")
STAB = (_GLINT, _GLINT, _BLOOD, _BLOOD, _STAIN, _STAIN)
BITE = (_BLOOD, _BLOOD, _STAIN)
FIRE = (
    _GLINT,
    _flash("#870000 on #ffd75f", "black on bright_yellow"),
    _flash("#5f0000 on #ff8700", "black on yellow"),
    _flash("#ffd75f on #d75f00", "bright_yellow on red"),
    _flash("#ffaf00 on #870000", "bright_yellow on red", "bold"),
)
SWAP = (
    *[_flash("#000000 on #afffff", "black on bright_cyan")] * 2,
    *[_flash("#000000 on #00d7d7", "black on cyan")] * 2,
    *[_flash("#afffff on #008787", "bright_white on blue", "underline")] * 2,
)
SHOUT = (
    _flash("#ffffff on #af5fd7", "bright_white on magenta"),
    _flash("#ffffff on #5f0087", "bright_white on magenta", ""),
)
GOLD = (
    _GLINT,
    _flash("#442800 on #ffd700", "black on bright_yellow"),
    _flash("#ffd787 on #875f00", "black on yellow", "bold"),
)
REEK = (
    _flash("#1c3000 on #afd700", "black on bright_green"),
    _flash("#d7ff87 on #3c5f00", "black on green", ""),
)
NOISE = (
    _flash("#1c1c1c on #d7c49c", "black on white"),
    _flash("#eeeeee on #6c6450", "black on yellow", ""),
)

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
    **dict.fromkeys((Kind.ALARM, Kind.MUSTERED, Kind.CRACKLED), WARNING),
    **dict.fromkeys((Kind.UNSEALED, Kind.UNVEILED), WARNING),
    **dict.fromkeys((Kind.ROBBED, Kind.TOOK), RELIC),
    **dict.fromkeys((Kind.CUT, Kind.SEALED, Kind.DECOYED), GOOD),
    **dict.fromkeys((Kind.USED, Kind.CONFUSED, Kind.SPROUTED, Kind.LEAPT, Kind.VEILED), COOL),
}
