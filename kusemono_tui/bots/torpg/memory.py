"""What a bot remembers of one level, and the ways through it."""

from collections.abc import Iterable

from ...rules.map.grid import UNKNOWN, WALL, Pos, distance, neighbours, tile
from ...rules.map.paths import Exits, Steps
from ...rules.torpg import View

_SOLID = (WALL, UNKNOWN)


class Memory:
    def __init__(self) -> None:
        self._rows: tuple[str, ...] = ()
        self.open: set[Pos] = set()
        self.edge: set[Pos] = set()  # of what is known
        self.errands: set[Pos] = set()
        self.judged: set[int] = set()  # modules
        self.has_shopped = False
        self.boss: Pos | None = None  # where it was last seen
        self.retreats = 0  # from the boss
        self.flights = 0
        self.route: list[Pos] = []

    def update(self, view: View) -> None:
        if view.map != self._rows:
            self._learn(view.map)
        # Someone else may have moved you.
        is_astray = self.route and distance(self.route[-1], view.you.at) != 1
        if is_astray or any(trap.at in self.route for trap in view.traps):
            self.route = []
        boss = next((one.at for one in view.monsters if one.traits.is_boss), None)
        self.boss = boss or (None if self.boss == view.you.at else self.boss)
        self.errands.update(pile.at for pile in view.piles)
        self.errands.discard(view.you.at)

    def _learn(self, rows: tuple[str, ...]) -> None:
        changed = [(y, row) for y, row in enumerate(rows) if self._rows[y : y + 1] != (row,)]
        known = {(x, y) for y, row in changed for x, one in enumerate(row) if one not in _SOLID}
        self.edge = {
            at
            for at in self.edge | (known - self.open)
            if any(tile(rows, near) == UNKNOWN for near in neighbours(at))
        }
        self._rows = rows
        self.open |= known

    def steps_from(self, view: View, cells: list[Pos], barred: Iterable[Pos] = ()) -> Steps:
        """Round the traps, and through no vault or gate that is still shut."""
        shut = {*barred, *(trap.at for trap in view.traps)}
        shut |= {door.at for door in view.doors if door.is_sealed}
        return Steps(Exits(self.open - shut | {view.you.at, *cells}), cells)

    def route_to(self, view: View, goals: Iterable[Pos]) -> list[Pos]:
        """To the nearest goal. The next step is last."""
        you = view.you.at
        if not (wanted := sorted(set(goals) - {you})):
            return []
        steps, route = self.steps_from(view, wanted), [you]
        while ways := steps.ways(route[-1]):
            route.append(ways[0])
        return route[:0:-1]
