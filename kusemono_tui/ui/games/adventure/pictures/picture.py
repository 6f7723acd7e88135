"""A picture in all its forms, and the choice of one for the room and the terminal at hand."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby, zip_longest

from textual.geometry import Size

from .....storage.config import Theme
from ....text.inks import TEXT, Ink
from ....text.lines import Line, Span, width_of
from ....text.palette import Palette
from .artwork import Artwork
from .pixels import Pixels, doubled


@dataclass(frozen=True, eq=False)
class Picture:
    drawings: tuple[Pixels, ...]  # the smallest first
    ascii: tuple[tuple[Line, ...], ...]  # likewise


def picture_of(art: Artwork) -> Picture:
    ink = plain_ink(art.ink)
    forms = (tuple([(row, ink)] for row in ascii_rows(form)) for form in art.ascii)
    return Picture(tuple(art.pixels()), tuple(forms))


def ascii_rows(form: str) -> list[str]:
    rows = form.rstrip("\n").split("\n")
    return [row.ljust(max(map(len, rows))) for row in rows]


@cache
def plain_ink(basic: str) -> Ink:
    return Ink(basic, "#303030", basic)


def has_colours(palette: Palette) -> bool:
    return not (palette.in_ascii or palette.sixteen or palette.theme is Theme.MONOCHROME)


@lru_cache(maxsize=64)
def drawn(picture: Picture, room: Size, palette: Palette) -> tuple[Line, ...]:
    """The largest form that fits the room, or nothing. All its lines are equally wide."""
    if not has_colours(palette):
        forms = [one for one in picture.ascii if len(one) <= room.height]
        return next((one for one in reversed(forms) if width_of(one[0]) <= room.width), ())

    def fits(pixels: Pixels, times: int = 1) -> bool:
        return times * len(pixels[0]) <= room.width and times * len(pixels) <= 2 * room.height

    best = next((one for one in reversed(picture.drawings) if fits(one)), None)
    if best is None:
        return ()
    return half_blocks(doubled(best) if best is picture.drawings[-1] and fits(best, 2) else best)


def half_blocks(pixels: Pixels) -> tuple[Line, ...]:
    """Each cell holds two pixels, one above the other."""
    return tuple(
        [
            (glyph * len(list(cells)), ink)
            for (glyph, ink), cells in groupby(map(_cell, zip_longest(upper, lower, fillvalue="")))
        ]
        for upper, lower in zip_longest(pixels[::2], pixels[1::2], fillvalue=())
    )


@cache
def _cell(pair: tuple[str, str]) -> Span:
    upper, lower = pair
    if not (upper or lower):
        return " ", TEXT
    if upper == lower:
        glyph, style = " ", f"on {upper}"
    elif upper and lower:
        glyph, style = "▀", f"{upper} on {lower}"
    else:
        glyph, style = "▀" if upper else "▄", upper or lower
    # Two shades of one picture must not be pushed apart as a letter and its ground are.
    return glyph, Ink(style, style, "", remembered=True)
