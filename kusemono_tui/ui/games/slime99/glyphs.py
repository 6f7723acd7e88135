"""What each thing looks like, as a cell of two characters by two."""

from dataclasses import replace
from functools import lru_cache

from ....rules.map.grid import FLOOR, UNKNOWN, WALL, Pos
from ....rules.slime99.ground import CURRENTS, GRATE, SLUDGE, ahead
from ....rules.slime99.items import TRAITS, Item, Sequence
from ....rules.slime99.state import BUD, STAIR, Slime
from ....rules.slime99.view import View
from ...text.inks import Ink, over
from ...widgets.map_widget import Picture
from ...widgets.scenery import BEACON, ground, scenery_of, stone
from . import inks

Cell = tuple[str, str, Ink]  # its upper half, its lower half, and their ink

SIGILS = {Sequence.HEALTH: "+", Sequence.ATTACK: "/", Sequence.ABILITY: "*"}
NEXT_MOVES = {"n": "↑", "e": "→", "s": "↓", "w": "←", BUD: "%", "": "z"}
YOU: Cell = ("@@", "@@", over(inks.YOU, BEACON))
TERRAIN = {WALL: ("##", "##"), FLOOR: ("  ", ". "), STAIR: (">>", ">>"), UNKNOWN: ("  ", "  ")}
GROUNDS = {
    SLUDGE: ("~~", "~~", inks.SLUDGE),
    GRATE: ("==", "==", inks.GRATE),
    **{
        symbol: (f"{NEXT_MOVES[way]} ", f" {NEXT_MOVES[way]}", inks.CURRENT)
        for symbol, way in CURRENTS.items()
    },
}

_TINT = (-1, 1, 0.2)
# Layers in the rock, at this scale, would look like remembered floor.
_SCENERY = replace(scenery_of(inks.MEMORY, _TINT), rock=(ground(0x08, 0xDC, _TINT),) * 2)
# Each is for near you, and then for where the light dims.
_PAVING = (ground(0x30, 0xFF, _TINT), ground(0x26, 0xF8, _TINT))
_BRICK = (stone("#182820", "#789888", "cyan"), stone("#102018", "#608878", "cyan"))
_OOZING = (stone("#98e030", "#406030", "cyan"), stone("#78b828", "#345028", "cyan"))


def slime_cell(slime: Slime, you: Pos | None = None) -> Cell:
    shades = inks.THREATS if you and ahead(slime.at, slime.next) == you else inks.SLIMES[slime.kind]
    next_move = "~" if slime.stuck else NEXT_MOVES[slime.next]
    return f"{slime.hp:02}", slime.letter + next_move, shades[sum(slime.at) % 2]


def pickup_cell(item: Item, is_sunken: bool = False) -> Cell:
    """Sludge shows where there is room, or else in place of the sigil."""
    below = f"{item.n:>2}" if item.n else f" {SIGILS[item.of]}" if item.of else "  "
    sigil = SIGILS[item.sequence]
    if is_sunken:
        sigil, below = (sigil, SLUDGE + below[1]) if below[0] == " " else (SLUDGE, below)
    return sigil + TRAITS[item.effect].letter, below, inks.SEQUENCES[item.sequence]


def locker_cell(sequence: Sequence, gives: int) -> Cell:
    return f"[{SIGILS[sequence]}", f"{gives:>2}", over(inks.SEQUENCES[sequence], inks.LOCKER)


def ground_cell(symbol: str, is_lit: bool = True) -> Cell:
    upper, lower, (lit, remembered) = GROUNDS[symbol]
    return upper, lower, lit if is_lit else remembered


def remembered_cell(symbol: str, ground: str, at: Pos) -> Cell:
    if ground in GROUNDS:
        return ground_cell(ground, is_lit=False)
    return *TERRAIN[symbol], inks.STAIR if symbol == STAIR else _SCENERY.span(symbol, *at)[1]


@lru_cache(maxsize=4096)
def lit_cell(symbol: str, ground: str, above: str, at: Pos, floor: int, is_far: bool) -> Cell:
    """Ooze runs down the walls, more of it the deeper you go, and drips from them."""
    if ground in GROUNDS:
        return ground_cell(ground)
    if symbol == WALL:
        return *TERRAIN[WALL], (_OOZING if _oozes(at, floor) else _BRICK)[is_far]
    paving = _PAVING[is_far]
    if symbol == FLOOR and above == WALL and _oozes((at[0], at[1] - 1), floor):
        return (" '", "' ")[at[0] % 2], TERRAIN[FLOOR][1], over(paving, inks.OOZE)
    return *TERRAIN[symbol], over(paving, inks.STAIR if symbol == STAIR else inks.FLOOR)


def _oozes(at: Pos, floor: int) -> bool:
    """In streaks of a few cells, and always in the same places."""
    x, y = at
    return (x * 7919 + (y + x) // 3 * 104_729 + floor * 31) ** 2 % 101 < 18 + 7 * floor


def in_miniature(view: View) -> Picture:
    """One character to a cell."""
    picture = Picture(view.map, _SCENERY)
    for y, row in enumerate(view.ground):
        for x, symbol in enumerate(row):
            if symbol in GROUNDS:
                # In ASCII, an arrow to the east would be a stair.
                picture.grids[x, y] = (symbol, ground_cell(symbol)[2])
    for pickup in view.pickups:
        picture.place(pickup.at, SIGILS[pickup.item.sequence], inks.SEQUENCES[pickup.item.sequence])
    for locker in view.lockers:
        picture.place(locker.at, "[", locker_cell(locker.sequence, 0)[2])
    for slime in view.known_slimes:
        picture.place(slime.at, slime.letter, inks.SLIMES[slime.kind][0])
    if view.stair:
        picture.place(view.stair, STAIR, inks.STAIR)
    picture.place(view.at, "@", YOU[2])
    return picture
