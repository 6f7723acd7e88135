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

NAMED = Ink("bold #ffaf5f", "bold #af5f00", "bold bright_yellow", "bold")
SET = Ink("bold #5fffaf", "bold #00875f", "bold bright_green", "bold", safe="bold #87d7ff")
FAMOUS = Ink("bold underline", "bold underline", "bold underline", "bold underline")

# The six hues go round in an order that keeps neighbours apart in 16 colours, even on white.
RARITIES = (
    TEXT,
    Ink("#87d787", "#005f00", "bright_green", "italic"),
    Ink("#5fd7d7", "#008787", "bright_cyan"),
    Ink("#5f87ff", "#0000d7", "bright_blue", "italic"),
    Ink("#d7d75f", "#878700", "bright_yellow"),
    Ink("#af87ff", "#5f00af", "bright_magenta", "italic"),
    Ink("#ff8787", "#af0000", "bright_red"),
    Ink("bold #00d75f", "bold #008700", "bold bright_green", "bold italic"),
    Ink("bold #00d7ff", "bold #0087af", "bold bright_cyan", "bold"),
    Ink("bold #8787ff", "bold #5f00ff", "bold bright_blue", "bold italic"),
    Ink("bold #ffd700", "bold #875f00", "bold bright_yellow", "bold"),
    Ink("bold #ff5fff", "bold #af00af", "bold bright_magenta", "bold italic"),
    Ink("bold #ff8700", "bold #d75f00", "bold bright_red", "bold"),
    Ink("bold #afff00", "bold #5f8700", "bold italic bright_green", "bold italic"),
    Ink("bold #afffff", "bold #005f87", "bold italic bright_cyan", "bold"),
    Ink("bold #ff5f87", "bold #d7005f", "bold italic bright_magenta", "bold italic"),
    Ink("bold #ffffff on #875f00", "bold #000000 on #ffd75f", "black on bright_yellow", "reverse"),
)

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
    **dict.fromkeys((Deed.GUARDED, Deed.SKILL, Deed.PRAYED), COOL),
    **dict.fromkeys((Deed.INTERRUPTED, Deed.LEARNED), GOOD),
    **dict.fromkeys((Deed.OMEN, Deed.TRAP), WARNING),
    **dict.fromkeys((Deed.ENTRANCE, Deed.PHASE), DANGER),
    Deed.THEME: HEADING,
    Deed.LEGEND: NAMED,
}
