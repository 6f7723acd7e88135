"""TORPG's colours. Every one repeats what a character already says."""

from ....rules.torpg.events import Deed
from ....rules.torpg.forms import Trick
from ....rules.torpg.places import Doorway
from ....rules.torpg.state import Harm
from ...text.inks import BRIGHT, COOL, DANGER, DIM, FAINT, GOOD, WARNING, Ink

YOU = Ink("bold #ffffff", "bold #000000", "bold bright_white", "bold")
# Not on red, which is for a marked cell.
RAGING = Ink("bold #000000 on #ff8700", "bold #000000 on #ff8700", "black on magenta", "reverse")
WALL = Ink("#5f87af", "#5f87af", "bright_blue")
FLOOR = Ink("#87afaf", "#5f8787", "cyan", "bold")
MEMORY = Ink("#585858", "#b2b2b2", "bright_black", "dim", remembered=True)
STAIR = Ink("bold #5fffaf", "bold #00875f", "bold bright_green", "bold")
MODULE = Ink("bold #5fd7ff", "bold #005f87", "bold bright_cyan", "bold")
BITS = Ink("#d7d75f", "#878700", "yellow")
FABRICATOR = Ink("bold #ff87ff", "bold #af00af", "bold bright_magenta", "bold")
RING = Ink("bold #ffff00", "bold #af8700", "bold bright_yellow", "bold")
FLASH = Ink("bold #ffff00 on #878700", "bold #000000 on #ffd700", "black on yellow", "bold reverse")
EMBERS = Ink("#d7af00", "#af8700", "yellow")
CURSOR = Ink("on #585858", "on #bcbcbc", "on cyan", "underline", rests=True)
FIGURES = Ink("#5fff5f", "#008700", "bright_green")
BUTTON = Ink("on #3a3a3a", "on #d0d0d0", "on blue", "reverse")
POWER = Ink("bold #87ffd7", "bold #00875f", "bold bright_cyan", "bold")
BOSS = Ink(
    "bold #ffffff on #870087",
    "bold #ffffff on #870087",
    "bold bright_white on magenta",
    "bold reverse",
)

# Grounds, for what is about to happen on a cell.
STRUCK_NEXT = Ink("on #af0000", "on #ff8787", "on red", "reverse", safe="on #af5f00")
STRUCK_LATER = Ink("on #875f00", "on #ffd787", "on yellow", "underline", safe="on #5f5f00")
STRIKE = Ink("#ffd7d7", "#870000", "bright_white")
AIMED = Ink("on #005f5f", "on #87ffd7", "on green", "underline")
IN_REACH = Ink("#5fd7af", "#00875f", "bright_green", "bold")
TRAIL = Ink("bold #87d787", "bold #008700", "bold bright_green", "bold")
POINTED_OUT = Ink("on #5f5f00", "on #ffff87", "on magenta", "underline")
MARKED = Ink("underline", "underline", "underline", "underline")
DAZED = Ink("on #005f87", "on #afd7ff", "on blue", "dim")
HEALTH = Ink("on #5f0000", "on #ffd7d7", "", safe="on #5f3700")  # behind a monster's name

DOORS = {
    Doorway.DOOR: Ink("bold #ffd7af on #5f3700", "bold #5f3700 on #ffd7af", "bold yellow", "bold"),
    Doorway.VAULT: Ink(
        "bold #000000 on #d7af00", "bold #000000 on #ffd75f", "black on yellow", "reverse"
    ),
    Doorway.GATE: BOSS,
}
OPEN_DOOR = Ink("bold #d7af87", "bold #875f00", "yellow", "bold")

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
        Trick.CHARGES: ("#ff5f5f", "#d70000", "bright_red"),
        Trick.SLAMS: ("#ffaf87", "#af5f5f", "red"),
        Trick.LOBS: ("#d7d700", "#878700", "bright_yellow"),
        Trick.BEAMS: ("#ff87d7", "#af0087", "magenta"),
        Trick.REPAIRS: ("#87ffaf", "#00875f", "bright_green"),
        Trick.GUARDS: ("#5fd7ff", "#0087af", "bright_cyan"),
        Trick.JAMS: ("#af87ff", "#5f00d7", "bright_magenta"),
        Trick.PLATED: ("#ffd787", "#875f00", "yellow"),
        Trick.BREEDS: ("#afff87", "#5f8700", "green"),
    }.items()
}
MONSTERS |= {trick: MONSTERS[Trick.NONE] for trick in Trick if trick not in MONSTERS}


def _glow(bright: str, dull: str, light: str, basic: str) -> tuple[Ink, Ink]:
    """A flash at its height, and as it fades."""
    return (
        Ink(
            f"bold #000000 on {bright}", f"bold #ffffff on {light}", f"black on {basic}", "reverse"
        ),
        Ink(f"bold {bright} on {dull}", f"bold {light}", f"bold bright_{basic}", "bold"),
    )


PLASMA = _glow("#87ffff", "#005f87", "#0087af", "cyan")
FIRE = _glow("#ffaf00", "#870000", "#d75f00", "red")
SPARK = _glow("#ffff87", "#5f5f00", "#878700", "yellow")
RIME = _glow("#d7ffff", "#005faf", "#005fd7", "blue")
LIFE = _glow("#87ff87", "#005f00", "#008700", "green")
VOID = _glow("#ff87ff", "#5f005f", "#af00af", "magenta")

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
    **dict.fromkeys((Deed.BEGAN, Deed.CLIMBED, Deed.OPENED, Deed.SIGHTED), BRIGHT),
    **dict.fromkeys((Deed.KILLED, Deed.LEVELLED, Deed.RAGE_LEVEL, Deed.WON), GOOD),
    **dict.fromkeys((Deed.FOUND, Deed.PICKED_UP, Deed.PLACED, Deed.TRADED, Deed.BLOCKED), COOL),
    **dict.fromkeys((Deed.BOSS_KILLED, Deed.UPGRADED, Deed.MISSED, Deed.DAZED), GOOD),
    **dict.fromkeys((Deed.MARKED, Deed.SUMMONED, Deed.MENDED), WARNING),
    Deed.ACTIVATED: POWER,
    Deed.PHASE: FABRICATOR,
    **dict.fromkeys((Deed.RINGS, Deed.RAGED), RING),
    **dict.fromkeys((Deed.OVERLOADED, Deed.TRAP_FOUND, Deed.DRAINED, Deed.ROBBED), WARNING),
    **dict.fromkeys((Deed.HURT, Deed.TRAP_SPRUNG, Deed.DIED), DANGER),
}
