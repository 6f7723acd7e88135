"""How the living hive's ground looks.

Several of the rules' symbols are the overlay's marks, so each kind has a glyph of its own here.
No ground is red or violet, which are the overlay's.
"""

from dataclasses import replace
from typing import NamedTuple

from .....rules.kusemono.living import ground as kinds
from .....rules.kusemono.view import View
from .....rules.map.grid import FLOOR, Pos, in_line, tile
from .....rules.text import counted
from ....text.inks import Ink, over
from ....text.lines import Span
from .. import inks

BARE = (FLOOR, kinds.PAVING)  # They do nothing, so a mark may take the place of their glyph.


class Look(NamedTuple):
    """Each pair of inks lies in a chequer."""

    glyph: str
    lit: tuple[Ink, Ink]
    remembered: tuple[Ink, Ink]


def _look(glyph: str, lit: Ink, remembered: Ink) -> Look:
    faint = replace(remembered, remembered=True)
    return Look(glyph, (lit, lit), (faint, faint))


def _beacon(glyph: str, ink: Ink) -> Look:
    """Like a stair, it is as bright out of sight."""
    return Look(glyph, (ink, ink), (ink, ink))


def _solid(colours: str, basic: str, mono: str) -> Ink:
    return Ink(colours, colours, basic, mono, basic_light=basic)


def _faint(dark: str, light: str, basic: str) -> Ink:
    return Ink(dark, light, basic, "dim", remembered=True)


LOOKS = {
    kinds.FUNGUS: Look(
        "♣",
        lit=(
            Ink("bold #afd75f on #324232", "bold #3c7800 on #d7f0b4", "bright_green"),
            Ink("bold #87d787 on #324232", "bold #00783c on #d7f0b4", "bright_green"),
        ),
        # You see into a thicket only from beside it, so this is how it mostly looks.
        remembered=(
            _faint("#5f9c3c on #1d261d", "#5f9c3c on #dcecc8", "green"),
            _faint("#3c8c5f on #1d261d", "#3c8c5f on #dcecc8", "green"),
        ),
    ),
    kinds.HUSKS: _look(
        '"',
        Ink("bold #e4c48c on #4c463a", "bold #875f00 on #f8ecd0", "bright_yellow"),
        Ink("#8c7850 on #201c18", "#b49c6c on #f0ece4", "yellow", "dim"),
    ),
    kinds.CRAWLWAY: _look(
        "^",
        Ink("bold #d7d7af on #1c1c1c", "bold #444444 on #d0d0c4", "bright_white"),
        Ink("#87876c on #121212", "#808074 on #dcdcd4", "white", "dim"),
    ),
    kinds.AMBER: _look(
        "░",
        _solid("#ffe487 on #d77800", "bright_yellow on black", ""),
        Ink("#d79c3c on #784400", "#af7800 on #f4d49c", "yellow", "dim"),
    ),
    kinds.MEMBRANE: _look(
        "/",
        Ink("bold #afffff on #005f5f", "bold #005f87 on #c4f0f0", "bright_cyan", "bold"),
        Ink("#5fafaf on #232d2d", "#5f9caf on #dcecec", "cyan", "dim"),
    ),
    kinds.SEAL: _beacon("╬", _solid("#00444c on #87d7d7", "black on bright_cyan", "bold")),
    kinds.GLAND: _beacon(
        "¤", _solid("bold #1c3000 on #afd700", "black on bright_green", "bold underline")
    ),
    kinds.CASKET: _beacon(
        "$", _solid("bold #442800 on #ffd700", "black on bright_yellow", "bold underline")
    ),
    kinds.PAVING: Look(
        "⋅",
        lit=(Ink("on #585442", "on #fff4c8", ""), Ink("on #33312a", "on #fffce8", "")),
        remembered=(
            _faint("#8c7c48 on #33312a", "#b4a46c on #e4e2dc", "yellow"),
            _faint("#8c7c48 on #1c1b16", "#b4a46c on #f4f0e0", "yellow"),
        ),
    ),
}
REMEMBERED = {
    symbol: tuple((look.glyph, ink) for ink in look.remembered) for symbol, look in LOOKS.items()
}
# These fill a grid of any size, as a wall does.
FILLING = "".join(look.glyph for symbol, look in LOOKS.items() if symbol not in BARE)
# The overview has no room for glyphs, and only tints its shapes.
IN_SMALL = {
    kinds.FUNGUS: Ink("#87d75f", "#5f9c3c", "bright_green"),
    kinds.HUSKS: Ink("#e4c48c", "#875f00", "bright_yellow"),
    kinds.CRAWLWAY: Ink("#d7d7af", "#444444", "white"),
    kinds.MEMBRANE: Ink("#5fafaf", "#5f87af", "bright_cyan"),
    kinds.AMBER: Ink("on #875000", "on #ffc878", ""),
    kinds.PAVING: Ink("#c8ac48", "#9c7800", "bright_white"),
}
KNOT = ("∞", Ink("bold #ff87af", "bold #d7005f", "bold bright_magenta", "bold"))


def lit(symbol: str, at: Pos, you: Pos) -> Span:
    look = LOOKS[symbol]
    ink = look.lit[sum(at) % 2]
    if symbol == kinds.PAVING:  # Your lines matter most in a vault.
        ink = over(ink, inks.LINE_FLOOR if in_line(at, you) else inks.FLOOR)
    return look.glyph, ink


def sample(symbol: str) -> Span:
    """For a legend."""
    return lit(symbol, (0, 0), (0, 0))


def places_of(view: View, symbols: str) -> list[Pos]:
    """Where you know of some kinds of ground."""
    return [
        (x, y)
        for symbol in symbols
        for y, row in enumerate(view.ground)
        if symbol in row
        for x, there in enumerate(row)
        if there == symbol
    ]


def known_fixtures(view: View) -> list[Pos]:
    """Caskets, and then glands."""
    return places_of(view, kinds.CASKET + kinds.GLAND)


def name_at(view: View, at: Pos) -> str:
    """Of the living hive's ground, or else empty."""
    ground = kinds.GROUND.get(tile(view.tiles, at))
    turns = next((seal.turns for seal in view.seals if seal.at == at), None)
    lasts = f" for {counted(turns, 'more turn')}" if turns else ""
    return f"{ground.name}{lasts}" if ground else ""
