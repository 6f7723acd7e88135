"""Walking distances on a whole map at once: a set of grids is the bits of one integer."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import cache

from .grid import COMPASS, Pos


class Bits:
    """The open grids of a map. A spare row and column keep a shift from wrapping round."""

    def __init__(self, width: int, open_grids: Iterable[Pos]) -> None:
        self.stride = stride = width + 1
        places = [(y + 1) * stride + x + 1 for x, y in open_grids]
        digits = bytearray(b"0" * (max(places, default=0) + 1))
        for place in places:
            digits[place] = 49  # "1"
        self.open = int(digits[::-1], 2)

    def place(self, at: Pos) -> int:
        return (at[1] + 1) * self.stride + at[0] + 1

    def grown(self, grids: int) -> int:
        """With their open neighbours."""
        wide = grids | grids << 1 | grids >> 1
        return grids | (wide | wide << self.stride | wide >> self.stride) & self.open

    def reachable(self, start: Pos) -> list[Pos]:
        part = 1 << self.place(start)
        while (larger := self.grown(part)) != part:
            part = larger
        stride, digits = self.stride, f"{part >> self.stride + 1:b}"[::-1]
        return [(n % stride, n // stride) for n, digit in enumerate(digits) if digit == "1"]

    def roomy(self, grids: Iterable[Pos]) -> list[Pos]:
        """Those with at most one wall beside them."""
        one = two = 0  # grids with at least that many
        for dx, dy in COMPASS:
            shift = dy * self.stride + dx
            walled = ~(self.open >> shift if shift > 0 else self.open << -shift)
            one, two = one | walled, two | one & walled
        digits = f"{self.open & ~two:b}"[::-1]
        return [at for at in grids if digits[(place := self.place(at)) : place + 1] == "1"]


class Rings:
    """Steps from the nearest of some goals. The search spreads only as far as it is asked about."""

    def __init__(self, bits: Bits, *goals: Pos) -> None:
        self._bits, self._goal = bits, goals[0]
        self._within = [sum(1 << bits.place(goal) for goal in goals)]  # by number of steps
        self._ways: dict[Pos, list[Pos]] = {}

    def at(self, grid: Pos, limit: int = 1 << 30) -> int | None:
        """None where there is no way, or none within `limit` steps."""
        within, bit = self._within, 1 << self._bits.place(grid)
        while not within[-1] & bit:
            if len(within) > limit or (larger := self._bits.grown(within[-1])) == within[-1]:
                return None
            within.append(larger)
        steps = bisect_left(within, 1, key=bit.__and__)
        return steps if steps <= limit else None

    def ways(self, grid: Pos) -> list[Pos]:
        """The neighbours of `grid` that are a step nearer, the straightest to the goal first."""
        ways = self._ways.get(grid)
        if ways is None:
            steps = self.at(grid)
            ways = self._ways[grid] = self._beside(grid, self._within[steps - 1]) if steps else []
        return ways

    def sidesteps(self, grid: Pos) -> list[Pos]:
        """The neighbours of `grid` that are no nearer and no further."""
        steps = self.at(grid)
        return self._beside(grid, self._within[steps] ^ self._within[steps - 1]) if steps else []

    def _beside(self, grid: Pos, among: int) -> list[Pos]:
        (x, y), stride = grid, self._bits.stride
        among >>= y * stride + x
        nine = among & 7 | (among >> stride & 7) << 3 | (among >> 2 * stride & 7) << 6
        offsets = _offsets(nine)
        if len(offsets) > 1:
            gx, gy = self._goal[0] - x, self._goal[1] - y
            offsets = sorted(offsets, key=lambda way: (way[0] - gx) ** 2 + (way[1] - gy) ** 2)
        return [(x + dx, y + dy) for dx, dy in offsets]


@cache
def _offsets(nine: int) -> list[Pos]:
    return [(dx, dy) for dx, dy in COMPASS if nine >> 3 * dy + dx + 4 & 1]
