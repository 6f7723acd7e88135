"""Items, puzzles, and whatever else a room may hold."""

from collections.abc import Iterator
from functools import cache, lru_cache

from msgspec import Struct

from .....rules.adventure.tables.items import Item, Kind
from .....rules.adventure.tables.spells import SPELLS
from ....text.inks import FAINT
from ....text.lines import Span, merged
from .artwork import artwork, loaded
from .layers import Form, beside, outlined
from .picture import Picture, ascii_rows, picture_of, plain_ink
from .pixels import Pixels, laid_over

_TINTED = "HLMD"  # the letters for highlight, light, middle and dark
_PIECES = "1234"  # the jigsaw's letters, in the order that they are filled in
_RIM = "G"
_SEAM, _EDGE_OF_GAP = "#121212", "#585858"


class Tint(Struct, frozen=True, forbid_unknown_fields=True):
    shades: tuple[str, str, str, str]
    ink: str


class Shine(Struct, frozen=True, forbid_unknown_fields=True):
    rarity: int  # the least that earns it
    glints: str
    colour: str
    glow: str = ""


class Tints(Struct, frozen=True, forbid_unknown_fields=True):
    metals: dict[str, Tint]  # by grade
    elements: dict[str, Tint]
    bases: dict[str, Tint]  # of gems, potions and puzzles
    shines: list[Shine]


@cache
def tints() -> Tints:
    return loaded("tints", Tints)


def item_picture(item: Item) -> Picture:
    shine = next((one for one in reversed(tints().shines) if one.rarity <= item.rarity), None)
    has_own_shape = item.kind is Kind.WEAPON or item.base == "pearl"  # which nobody cuts
    return _item(item.base if has_own_shape else item.kind, _tint_of(item), shine)


def _tint_of(item: Item) -> Tint | None:
    if item.is_gear:
        return tints().metals[item.metal]
    if item.kind in (Kind.SCROLL, Kind.BOOK):
        return tints().elements[SPELLS[item.base].element or "none"]
    return tints().bases[item.base] if item.base else None


@lru_cache(maxsize=256)
def _item(name: str, tint: Tint | None, shine: Shine | None) -> Picture:
    art = artwork("items", name)
    drawings = art.pixels(dict(zip(_TINTED, tint.shades, strict=True)) if tint else None)
    forms = [ascii_rows(form) for form in art.ascii]
    if shine:
        glints = artwork("overlays", shine.glints)
        drawings = [
            laid_over(outlined(drawing, shine.glow), glint)
            for drawing, glint in zip(drawings, glints.pixels({"Y": shine.colour}), strict=True)
        ]
        forms = [_glinting(rows, ascii_rows(glints.ascii[0])) for rows in forms]
    ink = plain_ink(tint.ink if tint else art.ink)
    return Picture(tuple(drawings), tuple(tuple([(row, ink)] for row in rows) for rows in forms))


def _glinting(rows: list[str], glints: list[str]) -> list[str]:
    """The item in the middle of the glints, which show only where it is blank."""
    rows = [""] * ((len(glints) - len(rows)) // 2) + rows + [""] * len(glints)
    return [
        "".join(
            glyph.strip() or glint
            for glyph, glint in zip(row.ljust(len(behind)), behind, strict=True)
        )
        for row, behind in zip(rows, glints, strict=False)
    ]


@cache
def puzzle_picture(puzzle: str, pieces: int) -> Picture:
    art, jigsaw = artwork("puzzles", puzzle), artwork("overlays", "jigsaw")
    held = _PIECES[:pieces]
    cuts = [tuple(map(tuple, drawing.split())) for drawing in jigsaw.drawings]
    glow = tints().bases[puzzle].shades[1]
    drawings = (
        _pieced(drawing, cut, held, glow) for drawing, cut in zip(art.pixels(), cuts, strict=True)
    )
    return Picture(tuple(drawings), (_pieced_in_ascii(puzzle, held),))


def _pieced(whole: Pixels, cut: Pixels, held: str, glow: str) -> Pixels:
    def colour(x: int, y: int) -> str:
        piece = cut[y][x]
        if held == _PIECES:
            return glow if piece == _RIM else whole[y][x]
        if piece not in _PIECES:
            return ""
        # Of two pieces that meet, the later has the line, so that it is one pixel thick.
        neighbours = beside(cut, x, y)
        is_seam = any(other in _PIECES and other < piece for other in neighbours)
        if piece in held:
            return _SEAM if is_seam else whole[y][x]
        return _EDGE_OF_GAP if is_seam or _RIM in neighbours else ""

    return tuple(tuple(colour(x, y) for x in range(len(row))) for y, row in enumerate(cut))


def _pieced_in_ascii(puzzle: str, held: str) -> Form:
    art = artwork("puzzles", puzzle)
    cut, outlines = map(ascii_rows, artwork("overlays", "jigsaw").ascii)
    ink = plain_ink(art.ink)

    def cells(row: str, pieces: str, outline: str) -> Iterator[Span]:
        for glyph, piece, faint in zip(row, pieces, outline, strict=True):
            yield (glyph, ink) if piece in held else (faint, FAINT)

    rows = zip(ascii_rows(art.ascii[0]), cut, outlines, strict=True)
    return tuple(merged(cells(*row)) for row in rows)


@cache
def feature_picture(name: str) -> Picture:
    return picture_of(artwork("features", name.replace("'", "")))
