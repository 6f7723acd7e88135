"""A floor's terrain, where what stops a step and what stops sight may differ."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from ..map.grid import WALL, Pos, inside, square
from ..map.sight import field_of_view
from ..map.terrain import Terrain
from .living.ground import CRAWLWAY, FUNGUS, GROUND, for_sight, for_steps

_ROOMY_EXITS = 7


class HiveTerrain(Terrain):
    """`sight` has the grids on which an ant would be seen; `glimpse` adds the face of a thicket."""

    def __init__(self, rows: tuple[str, ...]) -> None:
        self._rows, self.walls = rows, for_steps(rows)
        super().__init__(self.walls)
        self.glimpse = self.sight
        self.ground: dict[str, frozenset[Pos]] = {}
        if self.walls == rows:
            return
        self.ground = {
            symbol: grids for symbol in GROUND if (grids := frozenset(places_of(rows, symbol)))
        }
        opaque, fungus = for_sight(rows), self.ground.get(FUNGUS, frozenset())

        @lru_cache(maxsize=256)
        def glimpse(origin: Pos, radius: int) -> frozenset[Pos]:
            if origin in fungus:
                return frozenset(at for at in square(origin, 1) if inside(rows, at))
            return field_of_view(opaque, origin, radius)

        @lru_cache(maxsize=256)
        def sight(origin: Pos, radius: int) -> frozenset[Pos]:
            return glimpse(origin, radius) - fungus.difference(square(origin, 1))

        self.glimpse, self.sight = glimpse, sight if fungus else glimpse

    def is_roomy(self, at: Pos) -> bool:
        """Whether an ant that stands there can be walked round."""
        return len(self.exits[at]) >= _ROOMY_EXITS

    def may_linger(self, at: Pos) -> bool:
        """A floor with ground may hold a muster, which one idler in a tunnel would jam."""
        return not self.ground or self.is_roomy(at)

    @cached_property
    def for_the_bulky(self) -> Terrain:
        if CRAWLWAY not in self.ground:
            return self
        return Terrain(for_steps(tuple(row.replace(CRAWLWAY, WALL) for row in self._rows)))


@lru_cache(maxsize=12)
def terrain_of(rows: tuple[str, ...]) -> HiveTerrain:
    return HiveTerrain(rows)


def places_of(rows: tuple[str, ...], symbol: str) -> Iterable[Pos]:
    for y, row in enumerate(rows):
        if symbol in row:
            yield from ((x, y) for x, there in enumerate(row) if there == symbol)
