"""Slime99's colours. Every one repeats what a character already says."""

from ....rules.slime99.events import Deed
from ....rules.slime99.items import Effect, Kind, Sequence
from ...text.inks import BRIGHT, COOL, DANGER, GOOD, WARNING, Ink

YOU = Ink("bold #ffffff", "bold #000000", "bold bright_white", "bold")
WALL = Ink("#5f8787", "#5f8787", "cyan")
FLOOR = Ink("#5f875f", "#5f875f", "green")
MEMORY = Ink("#444444", "#bcbcbc", "bright_black", "dim", remembered=True)
STAIR = Ink("bold #5fffaf", "bold #00875f", "bold bright_green", "bold")
CURSOR = Ink("on #585858", "on #bcbcbc", "on cyan", "underline", rests=True)
REACH = Ink("on #262626", "on #e4e4e4", "")

SLIMES = {
    kind: Ink(f"bold {dark} on #080808", f"bold {light} on #e4e4e4", f"bold {basic}", "bold")
    for kind, (dark, light, basic) in {
        Kind.DIVIDER: ("#87ff00", "#005f00", "bright_green"),
        Kind.SWAPPER: ("#5fd7ff", "#005f87", "bright_cyan"),
        Kind.MIXER: ("#ffaf5f", "#af5f00", "yellow"),
        Kind.JUMPER: ("#d787ff", "#8700af", "bright_magenta"),
        Kind.BOUNCER: ("#ffff5f", "#5f5f00", "bright_yellow"),
        Kind.EXACTER: ("#87afff", "#0000d7", "bright_blue"),
        Kind.SOURCE: ("#ff5f87", "#d7005f", "bright_red"),
    }.items()
}
THREAT = Ink(
    "bold #ffffff on #af0000", "bold #ffffff on #d70000", "bold bright_white on red", "reverse"
)

SEQUENCES = {Sequence.HEALTH: GOOD, Sequence.ATTACK: WARNING, Sequence.ABILITY: COOL}

TONES: dict[str, Ink] = {
    **dict.fromkeys((Deed.BEGAN, Deed.DESCENDED), BRIGHT),
    **dict.fromkeys((Deed.KILLED, Deed.WON, Deed.GAINED), GOOD),
    **dict.fromkeys((Deed.PICKED_UP, Deed.META), COOL),
    **dict.fromkeys((Effect.DODGE, Effect.PARRY, Effect.RIPOSTE, Effect.COOLDOWN), WARNING),
    Effect.DEATH: DANGER,
}
