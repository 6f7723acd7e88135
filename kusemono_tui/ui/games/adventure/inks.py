"""Adventure Time's colours. Every one repeats what a character already says."""

from ....rules.adventure.events import Deed
from ....rules.adventure.tables.bonuses import Element
from ...text.inks import BRIGHT, COOL, DANGER, DIM, GOOD, HEADING, TEXT, WARNING, Ink


def _block(colour: str, basic: str, text: str = "#000000") -> Ink:
    style = f"bold {text} on {colour}"
    glyph = "black" if text == "#000000" else "bright_white"
    return Ink(style, style, f"{glyph} on {basic}", "reverse")


BLOCKS = {
    "C": _block("#ffffff", "bright_white"),
    "c": _block("#ffd7d7", "white"),
    "X": _block("#ffaf00", "bright_yellow"),
    "M": _block("#d70000", "bright_red", "#ffffff"),
    "N": _block("#005fff", "bright_blue", "#ffffff"),
    "<": _block("#ff5fd7", "bright_magenta"),
    ">": _block("#d75f00", "yellow"),
    "O": _block("#00d7af", "bright_cyan"),
}
BORDERS = {
    "": Ink("#d7d700", "#878700", "bright_yellow", basic_light="black on bright_yellow"),
    "<": Ink("#ff5fd7", "#d700af", "bright_magenta"),
    ">": Ink("#d75f00", "#d75f00", "yellow", basic_light="black on yellow"),
}
DOOR = _block("#875fd7", "magenta", "#ffffff")
DOORWAY = Ink("#af87ff", "#875fd7", "bright_magenta")
LOCKED = _block("#afd7ff", "bright_cyan")
CORRIDOR = Ink("#00af00", "#008700", "green", basic_light="black on green")
HERE = Ink(
    "bold #ffffff on #585858",
    "bold #000000 on #bcbcbc",
    "black on white",
    "bold underline",
    basic_light="bright_white on black",
)
MANA = Ink("#5f87ff", "#005fd7", "bright_blue")
GOLD = Ink("#ffd75f", "#875f00", "bright_yellow")

_MAGIC = (
    GOOD,
    Ink("#5fafff", "#005fd7", "bright_blue"),
    Ink("#d787ff", "#8700af", "bright_magenta"),
    Ink("#ffd75f", "#875f00", "bright_yellow"),
    Ink("bold #ff875f", "bold #d75f00", "bold bright_red", "bold"),
    Ink("bold #afffff", "bold #008787", "bold bright_cyan", "bold"),
)
RARITIES = (TEXT, *(ink for ink in _MAGIC for _ in range(3)))

ELEMENTS = {
    Element.ACID: Ink("#afd700", "#5f8700", "bright_green"),
    Element.COLD: Ink("#87d7ff", "#0087af", "bright_cyan"),
    Element.FIRE: Ink("#ff875f", "#d75f00", "bright_red"),
    Element.FORCE: Ink("#d7d7af", "#5f5f00", "white"),
    Element.LIGHTNING: Ink("#ffff5f", "#878700", "bright_yellow"),
    Element.NECROTIC: Ink("#87af87", "#5f875f", "green"),
    Element.PSYCHIC: Ink("#d787ff", "#8700af", "bright_magenta"),
    Element.RADIANT: Ink("#ffffd7", "#af8700", "bright_white"),
    Element.THUNDER: Ink("#afafff", "#5f5faf", "bright_blue"),
}

TONES: dict[str, Ink] = {
    **dict.fromkeys((Deed.BEGAN, Deed.CREATED, Deed.LOOKED), BRIGHT),
    Deed.ENTERED: HEADING,
    **dict.fromkeys((Deed.MISSED, Deed.DODGED, Deed.RESISTED, Deed.ENCOUNTER), DIM),
    **dict.fromkeys((Deed.KILLED, Deed.LEVELLED, Deed.HEALED, Deed.WON, Deed.RESTED), GOOD),
    **dict.fromkeys((Deed.LOOTED, Deed.OPENED, Deed.GOT, Deed.TRADED), GOLD),
    **dict.fromkeys((Deed.CAST, Deed.BLESSED, Deed.PORTAL, Deed.TELEPORTED), COOL),
    **dict.fromkeys(
        (Deed.ALLY_HURT, Deed.AFFLICTED, Deed.TRICK, Deed.KEY_BROKE, Deed.REVIVED), WARNING
    ),
    **dict.fromkeys((Deed.HURT, Deed.FELL, Deed.DIED, Deed.AMBUSHED), DANGER),
}
