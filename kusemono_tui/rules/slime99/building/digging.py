"""A floor while it is being dug, and the tools that the kinds of sewer share."""

from collections.abc import Iterable
from itertools import product

from ...map.grid import Pos, neighbours, orthogonals
from ...map.paths import Exits, Steps
from ...rng import Rng
from ..commands import Way
from ..ground import FLOWING, GRATE, SLUDGE, ahead

WIDTH, HEIGHT = 33, 17


def box(left: int, top: int, width: int, height: int) -> list[Pos]:
    return list(product(range(left, left + width), range(top, top + height)))


def steps_from(start: Pos, cells: set[Pos]) -> dict[Pos, int]:
    return Steps(Exits(cells, orthogonals), [start]).within(WIDTH * HEIGHT)


def loops(rng: Rng, places: list[Pos], spare: int) -> list[tuple[Pos, Pos]]:
    """Enough pairs of neighbours on a grid to join them all, and a few more."""
    part = {place: {place} for place in places}
    pairs = [(one, other) for one in places for other in orthogonals(one)[1:3] if other in part]
    needed: list[tuple[Pos, Pos]] = []
    others: list[tuple[Pos, Pos]] = []
    for one, other in rng.shuffled(pairs):
        (others if other in part[one] else needed).append((one, other))
        joined = part[one] | part[other]
        part.update(dict.fromkeys(joined, joined))
    return needed + others[:spare]


class Dig:
    def __init__(self, rng: Rng) -> None:
        self.rng = rng
        self.open: set[Pos] = set()
        self.ground: dict[Pos, str] = {}
        self.source: dict[Pos, str] = {}  # the letters of its parts
        self.reserved: set[Pos] = set()  # where nothing else is put

    def pipe(self, start: Pos, end: Pos) -> None:
        (x, y), (to_x, to_y) = start, end
        self.open.update((along, y) for along in range(min(x, to_x), max(x, to_x) + 1))
        self.open.update((to_x, along) for along in range(min(y, to_y), max(y, to_y) + 1))

    def bare(self) -> list[Pos]:
        """Plain floor that is no part of a pipe, in a random order."""
        cells = sorted(self.open - self.ground.keys() - self.reserved)
        roomy = (at for at in cells if len(self.open.intersection(neighbours(at))) >= 5)
        return self.rng.shuffled(roomy)

    def lay(self, cells: Iterable[Pos], symbol: str) -> bool:
        """Unless it would cut the floor in two, for you or for the slimes. Say whether it lies."""
        new = [at for at in cells if at in self.open and at not in self.ground]
        shunned = {at for at, ground in self.ground.items() if ground in (SLUDGE, GRATE)}
        firm = self.open.difference(shunned, new)
        rim = sorted(firm.intersection(near for at in new for near in orthogonals(at)))
        steps = Steps(Exits(firm, orthogonals), rim[:1])
        if not rim or any(steps.at(at) is None for at in rim):
            return False
        self.ground |= dict.fromkeys(new, symbol)
        return True

    def current(self, start: Pos, way: Way, length: int) -> None:
        """It ends in a grate, if one can lie there."""
        at: Pos | None = start
        for _ in range(length):
            if at is None or at not in self.open or at in self.ground:
                return
            self.ground[at] = FLOWING[way]
            at = ahead(at, way)
        if at:
            self.lay([at], GRATE)

    def grates(self, count: int) -> None:
        for at in self.bare()[:count]:
            self.lay([at], GRATE)

    def pools(self, count: int, size: int) -> None:
        for centre in self.bare()[:count]:
            pool = [centre]
            for _ in range(2 * size):
                at = self.rng.choice(orthogonals(self.rng.choice(pool)))
                if at in self.open and at not in pool and at not in self.reserved:
                    pool.append(at)
            if not self.lay(pool[:size], SLUDGE):
                self.lay(pool[:2], SLUDGE)
