"""What lies under a map's lit grids: remembered ground, and the rock that you know nothing of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import sin

from ...rules.map.grid import UNKNOWN, WALL
from ..text.inks import Ink
from ..text.lines import Span

Tint = tuple[float, float, float]  # how far red, green and blue lean from grey, from -1 to 1

_MOST_TINT = 0.145  # Rich gives a 256-colour terminal the plain grey for any saturation below 0.15.
_LAYERS = (0, 0, 1, 1, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 1, 1, 1, 1)  # downwards, a row each


@dataclass(frozen=True, eq=False)
class Scenery:
    floor: Ink
    wall: Ink
    rock: tuple[Ink, Ink]  # which lies in wavy layers
    # How a glyph fills a grid that is two rows high, by the grid's width.
    sprites: Mapping[int, Mapping[str, tuple[str, str]]] = field(default_factory=dict)
    # A game's own kinds of ground, by symbol. Each has two spans, which lie in a chequer.
    ground: Mapping[str, Sequence[Span]] = field(default_factory=dict)
    filling: str = ""  # the glyphs that fill a large grid, as a wall does

    def span(self, symbol: str, x: int, y: int) -> Span:
        if symbol == UNKNOWN:
            return symbol, self.rock[_layer(x, y)]
        if symbol in self.ground:
            return self.ground[symbol][(x + y) % 2]
        return symbol, self.wall if symbol == WALL else self.floor


def tinted(grey: int, tint: Tint) -> str:
    """A grey of the 256-colour table, with as much of a tint as still rounds to it."""
    most = _MOST_TINT * min(grey, 255 - grey)
    return "#" + bytes(grey + int(most * lean) for lean in tint).hex()


def ground(dark: int, light: int, tint: Tint) -> Ink:
    """From a grey for each theme. Sixteen colours have none to spare."""
    return Ink(f"on {tinted(dark, tint)}", f"on {tinted(light, tint)}", "")


# Under you, in each game. Nothing else has this ground, so that the eye finds you first.
BEACON = Ink("on #0087d7", "on #5fd7ff", "on bright_blue", basic_light="on bright_cyan")


def stone(grain: str, shade: str, basic: str) -> Ink:
    """A solid wall in the light, from the colours of its `#` and its ground, and one of the 16."""
    colours = f"{grain} on {shade}"
    return Ink(colours, colours, f"black on {basic}", basic_light="black on white")


def scenery_of(memory: Ink, tint: Tint) -> Scenery:
    """Quiet greys, lightly tinted. `memory` is for a terminal that has no greys."""

    def remembered(dark: tuple[int, int], light: tuple[int, int]) -> Ink:
        """From the greys of the glyph and of its ground."""
        on_dark, on_light = (
            f"{tinted(glyph, tint)} on {tinted(under, tint)}" for glyph, under in (dark, light)
        )
        return replace(memory, dark=on_dark, light=on_light)

    return Scenery(
        floor=remembered((0x62, 0x1C), (0xA8, 0xF0)),
        wall=remembered((0x26, 0x44), (0xA0, 0xC0)),
        rock=(ground(0x08, 0xDC, tint), ground(0x11, 0xD8, tint)),
    )


@lru_cache(maxsize=512)
def backdrop(scenery: Scenery, row: str, y: int, left: int, width: int) -> tuple[Span, ...]:
    """A span for each grid of one row of a window. A step changes few rows."""
    symbols = (" " * -left + row)[max(0, left) :][:width].ljust(width)
    if not scenery.ground.keys().isdisjoint(symbols):
        return tuple([scenery.span(symbol, x, y) for x, symbol in enumerate(symbols, left)])
    floor, wall = scenery.floor, scenery.wall
    return tuple(
        [
            unknown if symbol == UNKNOWN else (symbol, wall if symbol == WALL else floor)
            for symbol, unknown in zip(symbols, _rock_row(scenery, y, left, width), strict=True)
        ]
    )


@lru_cache(maxsize=256)
def _rock_row(scenery: Scenery, y: int, left: int, width: int) -> list[Span]:
    return [scenery.span(UNKNOWN, x, y) for x in range(left, left + width)]


def _layer(x: int, y: int) -> int:
    depth = y + x / 11 + 1.7 * sin(x / 6.3 + y / 5) + 0.7 * sin(x / 2.9 - y / 3)
    return _LAYERS[int(depth // 1) % len(_LAYERS)]
