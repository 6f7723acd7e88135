"""TORPG's colours. Every one repeats what a character already says."""

from ....rules.torpg.events import Deed
from ....rules.torpg.forms import Trick
from ....rules.torpg.state import Harm
from ...text.inks import BRIGHT, COOL, DANGER, DIM, FAINT, GOOD, WARNING, Ink

YOU = Ink("bold #ffffff", "bold #000000", "bold bright_white", "bold")
RAGING = Ink(
    "bold #ffffff on #af0000", "bold #ffffff on #d70000", "bold bright_white on red", "reverse"
)
WALL = Ink("#5f87af", "#5f87af", "bright_blue")
FLOOR = Ink("#87afaf", "#5f8787", "cyan", "bold")
MEMORY = Ink("#585858", "#b2b2b2", "bright_black", "dim", remembered=True)
STAIR = Ink("bold #5fffaf", "bold #00875f", "bold bright_green", "bold")
MODULE = Ink("bold #5fd7ff", "bold #005f87", "bold bright_cyan", "bold")
BITS = Ink("#d7d75f", "#878700", "yellow")
FABRICATOR = Ink("bold #ff87ff", "bold #af00af", "bold bright_magenta", "bold")
RING = Ink("bold #ffff00", "bold #af8700", "bold bright_yellow", "bold")
CURSOR = Ink("on #585858", "on #bcbcbc", "on cyan", "underline", rests=True)
FIGURES = Ink("#5fff5f", "#008700", "bright_green")
BUTTON = Ink("on #3a3a3a", "on #d0d0d0", "on blue", "reverse")

MONSTERS = {
    trick: Ink(f"bold {dark}", f"bold {light}", f"bold {basic}", "bold")
    for trick, (dark, light, basic) in {
        Trick.NONE: ("#ff875f", "#af5f00", "bright_red"),
        Trick.SHOOTS: ("#ff5f87", "#d7005f", "red"),
        Trick.DRAINS: ("#87afff", "#0000d7", "bright_blue"),
        Trick.PIERCES: ("#d7d7ff", "#5f5faf", "bright_white"),
        Trick.CORRODES: ("#afff00", "#5f8700", "bright_green"),
        Trick.BURSTS: ("#ffaf00", "#af8700", "yellow"),
        Trick.MENDS: ("#5fd75f", "#008700", "green"),
        Trick.STEALS: ("#d787ff", "#8700af", "bright_magenta"),
        Trick.HOWLS: ("#d7af87", "#875f00", "yellow"),
        Trick.DAMPENS: ("#afffff", "#008787", "cyan"),
    }.items()
}
MONSTERS |= {trick: MONSTERS[Trick.NONE] for trick in Trick if trick not in MONSTERS}

# From fresh to nearly gone.
FADES = {
    Harm.DEALT: (
        Ink("bold #ffff87", "bold #875f00", "bold bright_yellow", "bold"),
        Ink("#d7d75f", "#878700", "yellow"),
        Ink("#87875f", "#87875f", "bright_black", "dim"),
    ),
    Harm.TAKEN: (
        Ink("bold #ff5f5f", "bold #d70000", "bold bright_red", "reverse"),
        Ink("#d75f5f", "#d75f5f", "red", "reverse"),
        Ink("#875f5f", "#af8787", "bright_black", "dim"),
    ),
    Harm.STOPPED: (COOL, DIM, FAINT),
}

TONES: dict[str, Ink] = {
    **dict.fromkeys((Deed.BEGAN, Deed.CLIMBED), BRIGHT),
    **dict.fromkeys((Deed.KILLED, Deed.LEVELLED, Deed.RAGE_LEVEL, Deed.WON), GOOD),
    **dict.fromkeys((Deed.FOUND, Deed.PICKED_UP, Deed.PLACED, Deed.TRADED, Deed.BLOCKED), COOL),
    **dict.fromkeys((Deed.RINGS, Deed.RAGED), RING),
    **dict.fromkeys((Deed.OVERLOADED, Deed.TRAP_FOUND, Deed.DRAINED, Deed.ROBBED), WARNING),
    **dict.fromkeys((Deed.HURT, Deed.TRAP_SPRUNG, Deed.DIED), DANGER),
}
