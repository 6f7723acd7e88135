"""A monster's picture: its family's art, as its variant and its rank change it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from operator import ne

from msgspec import Struct

from .....rules.adventure.tables.bestiary import SPECIES
from .....rules.adventure.tables.families import WYRM
from ....text.lines import Line, merged
from .artwork import CLEAR, Artwork, artwork, loaded
from .marks import Body, Cell, Place, placed
from .picture import Picture, ascii_rows, picture_of, plain_ink
from .pixels import Pixels

PLAIN = "{}"
ASCII_SIZES = (16, 8), (32, 14)

_HIDE, _EYE, _ASCII_EYES = "0123456", "e", "oO"


class Mark(Struct, frozen=True, forbid_unknown_fields=True):
    at: Place
    drawings: list[str] = []  # one for each of a family's, or none
    ascii: list[list[str]] = []  # likewise, in quoted rows, as blanks at their ends matter


class Look(Struct, frozen=True, forbid_unknown_fields=True):
    """What a variant or a rank does to any family."""

    ink: str  # of its marks in ASCII
    marks: list[Mark]
    colours: dict[str, str]  # of its marks
    recolours: dict[str, str] = {}  # of the family's letters
    eye: str = ""  # in ASCII


def monster_picture(kind: str, is_boss: bool = False, phase: int = 0) -> Picture:
    family = SPECIES[kind].family
    if family is WYRM:
        return _unchanged(f"{family.name} {phase}")
    return variant_picture(family.name, kind.replace(family.name, PLAIN), is_boss, phase)


def wyrm_entrance() -> Picture:
    return _unchanged(f"{WYRM.name} entrance")


@lru_cache(maxsize=128)
def variant_picture(family: str, pattern: str, is_boss: bool = False, phase: int = 0) -> Picture:
    """The pattern is a variant's name, such as "frost {}". Only a boss has phases."""
    art = artwork("monsters", family)
    looks = [] if pattern == PLAIN else [look(pattern.format("").strip())]
    if is_boss:
        looks.append(look(f"boss-{phase}"))
    return Picture(
        tuple(_drawing(art, looks, size) for size in range(len(art.drawings))),
        tuple(_ascii_form(art, looks, size) for size in range(len(art.ascii))),
    )


@cache
def look(name: str) -> Look:
    return loaded(f"variants/{name}", Look)


@cache
def _unchanged(name: str) -> Picture:
    return picture_of(artwork("monsters", name))


def _drawing(art: Artwork, looks: Sequence[Look], size: int) -> Pixels:
    marks = [
        (mark.at, mark.drawings[size].split(), one.colours)
        for one in looks
        for mark in one.marks
        if mark.drawings
    ]
    rows = art.drawings[size].split()
    for place, mark, _ in marks:
        if place == "head":
            rows = _stooped(rows, len(mark) - 1 - _drawn_body(rows).brow)
        elif place == "side":
            rows = _stepped_aside(rows, len(mark[0]) // 2)
    body = _drawn_body(rows)
    own = art.colours | {letter: to for one in looks for letter, to in one.recolours.items()}
    canvas = {(x, y): own[rows[y][x]] for x, y in body.solid}
    for place, mark, colours in marks:
        canvas |= {cell: colours[one] for cell, one in placed(mark, place, body) if one != CLEAR}
    return tuple(
        tuple(canvas.get((x, y), "") for x in range(body.width)) for y in range(body.height)
    )


def _drawn_body(rows: Sequence[str]) -> Body:
    solid = _cells_of(rows, "".join(set("".join(rows)) - {CLEAR}))
    return Body(len(rows[0]), len(rows), solid, _cells_of(rows, _HIDE), _cells_of(rows, _EYE))


def _cells_of(rows: Sequence[str], letters: str) -> frozenset[Cell]:
    return frozenset(
        (x, y) for y, row in enumerate(rows) for x, one in enumerate(row) if one in letters
    )


def _stooped(rows: list[str], by: int) -> list[str]:
    """Room for a crown, won by dropping the rows of the lower half that are least missed."""
    lower = range(len(rows) // 2, len(rows) - 1)
    dropped = sorted(lower, key=lambda y: sum(map(ne, rows[y], rows[y - 1])))[: max(0, by)]
    kept = [row for y, row in enumerate(rows) if y not in dropped]
    return [CLEAR * len(rows[0])] * len(dropped) + kept


def _stepped_aside(rows: list[str], at_most: int) -> list[str]:
    by = min(at_most, *(len(row) - len(row.lstrip(CLEAR)) for row in rows))
    return [row[by:] + CLEAR * by for row in rows]


def _ascii_form(art: Artwork, looks: Sequence[Look], size: int) -> tuple[Line, ...]:
    width, height = ASCII_SIZES[size]
    marks = [
        (mark.at, mark.ascii[size], one.ink) for one in looks for mark in one.marks if mark.ascii
    ]
    rows = ascii_rows(art.ascii[size])
    indent = 0 if any(place == "side" for place, _, _ in marks) else (width - len(rows[0])) // 2
    rows = [""] * (height - len(rows)) + [" " * indent + row for row in rows]
    # Line art is hollow, so all between a row's ends counts as the body.
    solid = frozenset(
        (x, y)
        for y, row in enumerate(rows)
        for x in range(len(row) - len(row.lstrip()), len(row.rstrip()))
    )
    body = Body(width, height, solid, solid, _cells_of(rows, _ASCII_EYES))
    ink = next((one.ink for one in looks if "2" in one.recolours), art.ink)
    canvas = {(x, y): (rows[y][x], ink) for x, y in solid}
    for one in looks:
        if one.eye:
            canvas |= dict.fromkeys(body.eyes, (one.eye, one.ink))
    for place, mark, its_ink in marks:
        canvas |= {cell: (one, its_ink) for cell, one in placed(mark, place, body) if one != " "}
    return _lines(canvas, ink)


def _lines(canvas: dict[Cell, tuple[str, str]], ink: str) -> tuple[Line, ...]:
    """With no margin, so as to fit the smallest room."""
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*canvas, strict=True))
    cells = ([canvas.get((x, y), (" ", ink)) for x in columns] for y in rows)
    return tuple(merged((glyph, plain_ink(name)) for glyph, name in row) for row in cells)
