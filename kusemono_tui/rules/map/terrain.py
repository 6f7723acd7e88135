"""A map, with the answers that depend on nothing but its walls kept for next time."""

from functools import lru_cache

from .grid import WALL, Pos
from .paths import Exits, Steps
from .rings import Bits, Rings
from .sight import field_of_view

_HAUNTS_PER_PART = 20


class Terrain:
    def __init__(self, rows: tuple[str, ...]) -> None:
        self.open = frozenset(
            (x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol != WALL
        )
        self.exits = exits = Exits(self.open)
        self._bits = bits = Bits(len(rows[0]), self.open)
        self._haunts: dict[Pos, list[Pos]] = {}

        @lru_cache(maxsize=256)
        def sight(origin: Pos, radius: int) -> frozenset[Pos]:
            return field_of_view(rows, origin, radius)

        @lru_cache(maxsize=400)
        def steps_to(goal: Pos) -> Rings:
            return Rings(bits, goal)

        @lru_cache(maxsize=64)
        def around(centre: Pos, steps: int) -> list[Pos]:
            """The grids up to so many steps away, nearest first."""
            return list(Steps(exits, [centre]).within(steps))

        self.sight, self.steps_to, self.around = sight, steps_to, around

    def haunts(self, at: Pos) -> list[Pos]:
        """A few roomy grids, spread over the part of the map that can be reached from `at`.

        Wanderers share these goals so that they can share the searches that lead to them.
        """
        if at not in self._haunts:
            part = sorted(self._bits.reachable(at))
            roomy = self._bits.roomy(part)
            grids = roomy if len(roomy) >= _HAUNTS_PER_PART else part
            count = min(len(grids), _HAUNTS_PER_PART)
            haunts = [grids[(2 * n + 1) * len(grids) // (2 * count)] for n in range(count)]
            self._haunts.update(dict.fromkeys(part, haunts))
        return self._haunts[at]


@lru_cache(maxsize=12)
def terrain_of(rows: tuple[str, ...]) -> Terrain:
    return Terrain(rows)
