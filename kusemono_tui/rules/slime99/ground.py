"""Sludge, grates and currents. They lie on floor, in rows of their own beside the map's."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from ..map.grid import UNKNOWN, Pos, orthogonals
from ..map.paths import Exits, Steps
from ..map.terrain import terrain_of
from . import numbers
from .commands import Way

PLAIN = " "
SLUDGE = "~"
GRATE = "="
CURRENTS = {"^": Way.N, "}": Way.E, "v": Way.S, "{": Way.W}
FLOWING = {way: symbol for symbol, way in CURRENTS.items()}
SYMBOLS = SLUDGE + GRATE + "".join(CURRENTS)

_WAYS = {way.value: index for index, way in enumerate(Way)}


class Lore(NamedTuple):
    name: str
    to_slimes: str
    to_you: str


_CURRENT = Lore(
    "current",
    "A slime that is shoved into it is swept downstream, as far as you see.",
    "Your step downstream takes no time, and each cell rinses a miss off the top of your attacks.",
)
LORE = {
    GRATE: Lore(
        "grate",
        "A slime that is shoved onto it drains away. None steps on one by choice.",
        "You cross it freely.",
    ),
    SLUDGE: Lore(
        "sludge",
        f"A slime that is shoved into it is stuck for {numbers.MIRED_TURNS} turns. "
        f"One that oozes in loses {numbers.WADING_TURNS} turn.",
        "Wading in puts a miss on top of your attacks.",
    ),
    **dict.fromkeys(CURRENTS, _CURRENT),
}


def ahead(at: Pos, way: str) -> Pos | None:
    return orthogonals(at)[_WAYS[way]] if way in _WAYS else None


def ground_at(ground: tuple[str, ...], at: Pos) -> str:
    """A floor that has none may have no rows of it."""
    x, y = at
    return ground[y][x] if 0 <= y < len(ground) and 0 <= x < len(ground[y]) else PLAIN


@lru_cache(maxsize=256)
def known_ground(ground: str, known: str) -> str:
    """Of one row."""
    pairs = zip(ground, known, strict=True)
    return "".join([PLAIN if seen == UNKNOWN else symbol for symbol, seen in pairs])


class Haunt:
    """Where slimes go on one map, which is anywhere but onto a grate."""

    def __init__(self, rows: tuple[str, ...], ground: tuple[str, ...]) -> None:
        grates = {(x, y) for y, row in enumerate(ground) if GRATE in row for x in _grates_in(row)}
        self.open = terrain_of(rows).open - grates
        exits = Exits(self.open, orthogonals)

        @lru_cache(maxsize=256)
        def scent(you: Pos) -> dict[Pos, int]:
            return Steps(exits, [you]).within(numbers.SMELL)

        self.scent, self._ground = scent, ground

    @cached_property
    def firm(self) -> list[Pos]:
        return sorted(at for at in self.open if ground_at(self._ground, at) != SLUDGE)


def _grates_in(row: str) -> list[int]:
    return [x for x, symbol in enumerate(row) if symbol == GRATE]


haunt_of = lru_cache(maxsize=8)(Haunt)
