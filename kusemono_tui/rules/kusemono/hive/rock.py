"""A floor while it is being dug."""

from collections.abc import Container, Iterable

from ...map.grid import Pos, neighbours
from ...map.rings import Bits
from ...rng import Rng

# One row less than the full map has room for, so that 80x24 never scrolls up or down.
WIDTH = 78
HEIGHT = 20


def box(left: int, top: int, right: int, bottom: int) -> list[Pos]:
    return [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]


def oval(centre: Pos, across: int, down: int) -> list[Pos]:
    cx, cy = centre
    wide, tall = (2 * across + 1) ** 2, (2 * down + 1) ** 2
    return [
        (x, y)
        for x, y in box(cx - across, cy - down, cx + across, cy + down)
        if 4 * ((x - cx) ** 2 * tall + (y - cy) ** 2 * wide) <= wide * tall
    ]


INTERIOR = frozenset(box(1, 1, WIDTH - 2, HEIGHT - 2))


class Rock:
    """Sets have no order to rely on, so every choice here is made from a sorted list."""

    def __init__(self, rng: Rng) -> None:
        self.rng = rng
        self.open: set[Pos] = set()
        self.drawn: set[Pos] = set()  # set pieces, which later digging must not spoil

    def dig(self, grids: Iterable[Pos]) -> None:
        self.open.update(INTERIOR.intersection(grids) - self.drawn)

    def fill(self, grids: Iterable[Pos]) -> None:
        self.open.difference_update(grids)

    def room_at(self, at: Pos) -> int:
        """How many of a grid's neighbours are open. From 7 up, what stands there blocks no way."""
        return len(self.open.intersection(neighbours(at)))

    def tunnel(self, start: Pos, end: Pos) -> None:
        """A winding way, one grid wide, with no diagonal squeezes."""
        x, y = start
        while (x, y) != end:
            dx, dy = end[0] - x, end[1] - y
            across = self.rng.below(abs(dx) + abs(dy)) < abs(dx)
            for _ in range(min(self.rng.between(2, 4), abs(dx if across else dy))):
                if across:
                    x += 1 if dx > 0 else -1
                else:
                    y += 1 if dy > 0 else -1
                self.dig([(x, y)])

    def bore(self, starts: list[Pos], goals: Container[Pos]) -> bool:
        """Dig the shortest way from any start to any goal, if the set pieces leave one."""
        came_from: dict[Pos, Pos | None] = dict.fromkeys(starts)
        queue = list(starts)
        for x, y in queue:
            for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                if near in came_from or near not in INTERIOR or near in self.drawn:
                    continue
                came_from[near] = (x, y)
                queue.append(near)
                if near in goals:
                    back: Pos | None = near
                    while back is not None:
                        self.dig([back])
                        back = came_from[back]
                    return True
        return False

    def join_up(self) -> bool:
        """Make every open grid reachable, or say that it can't be done."""
        while True:
            part = set(Bits(WIDTH, self.open).reachable(min(self.open - self.drawn)))
            rest = self.open.difference(part)
            if not rest:
                return True
            if not self.bore(sorted(part - self.drawn), rest):
                return False
