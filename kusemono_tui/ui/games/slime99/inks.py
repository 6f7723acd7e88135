"""Slime99's colours. Every one repeats what a character already says."""

from ....rules.slime99.events import Deed
from ....rules.slime99.items import Effect, Kind, Sequence
from ...text.inks import BRIGHT, COOL, DANGER, DIM, GOOD, WARNING, Ink

YOU = Ink("bold #ffffff", "bold #000000", "bold bright_white", "bold")
FLOOR = Ink("#5f875f", "#5f875f", "green")
OOZE = Ink("#87d700", "#008700", "bright_green")
MEMORY = Ink("#444444", "#bcbcbc", "bright_black", "dim", remembered=True)
STAIR = Ink("bold #5fffaf", "bold #00875f", "bold bright_green", "bold")
CURSOR = Ink("on #585858", "on #bcbcbc", "on cyan", "underline", rests=True)
REACH = Ink("on #444444", "on #d0d0d0", "")
TRAIL = Ink("bold #87d7ff on #303848", "#005f87 on #afd7ff", "bright_cyan")
POINTED_OUT = Ink("underline", "underline", "underline", "underline")
STRUCK = Ink("#ff8787 on #5f0000", "#af0000 on #ffd7d7", "bright_red", "bold")
KIT = Ink("on #005f00", "on #d7ffd7", "")
LOCKER = Ink("bold on #4e4e4e", "bold on #d0d0d0", "bold", "bold")
HURT = Ink("on #d70000", "on #ff8787", "on red")
SPLASH = Ink("bold #000000 on #d7ff87", "bold #000000 on #afff5f", "black on green")

# In the light, and then as you remember it.
SLUDGE = (
    Ink("#afaf00 on #5f5f00", "#5f5f00 on #d7d787", "yellow"),
    Ink("#878700 on #262626", "#878700 on #e4e4e4", "yellow", "dim"),
)
GRATE = (
    Ink("bold #bcbcbc on #000000", "bold #303030 on #bcbcbc", "bold white"),
    Ink("#808080 on #080808", "#6c6c6c on #dadada", "bright_black", "dim"),
)
CURRENT = (
    Ink("#5fd7d7 on #005f5f", "#005f87 on #afffff", "bright_cyan"),
    Ink("#008787 on #1c1c1c", "#008787 on #eeeeee", "cyan", "dim"),
)

_HUES = {
    Kind.DIVIDER: ("#87ff00", "#5fd700", "green"),
    Kind.SWAPPER: ("#5fffd7", "#00d7af", "cyan"),
    Kind.MIXER: ("#ffaf5f", "#d7875f", "yellow"),
    Kind.JUMPER: ("#d7afff", "#af87ff", "magenta"),
    Kind.BOUNCER: ("#ffff5f", "#d7d700", "yellow"),
    Kind.EXACTER: ("#d7ffd7", "#afd7af", "white"),
    Kind.SOURCE: ("#ff87d7", "#ff5faf", "magenta"),
}
# Each is a solid blob, in two shades that lie in a chequer, so that neighbours don't run together.
SLIMES = {
    kind: tuple(
        Ink(f"bold #000000 on {shade}", f"bold #000000 on {shade}", f"black on {basic}", "bold")
        for shade in shades
    )
    for kind, (*shades, basic) in _HUES.items()
}
THREATS = tuple(
    Ink(f"bold #ffffff on {red}", f"bold #ffffff on {red}", "bold bright_white on red", "reverse")
    for red in ("#d70000", "#af0000")
)

SEQUENCES = {Sequence.HEALTH: GOOD, Sequence.ATTACK: WARNING, Sequence.ABILITY: COOL}

TONES: dict[str, Ink] = {
    **dict.fromkeys((Deed.BEGAN, Deed.DESCENDED, Deed.ROSE), BRIGHT),
    **dict.fromkeys((Deed.KILLED, Deed.DRAINED, Deed.WON, Deed.GAINED, Deed.STAGGERED), GOOD),
    **dict.fromkeys((Deed.PICKED_UP, Deed.REFILLED, Deed.META, Deed.READY, Deed.RINSED), COOL),
    **dict.fromkeys((Effect.DODGE, Effect.PARRY, Effect.RIPOSTE, Effect.COOLDOWN), WARNING),
    **dict.fromkeys((Deed.FOULED, Deed.HEALED, Deed.REGREW, Deed.REVERSED), WARNING),
    **dict.fromkeys((Deed.CROSSED, Deed.SPOILED), DIM),
    Effect.DEATH: DANGER,
}
