"""What a bot remembers of one level, and the ways through it."""

from collections import Counter
from collections.abc import Iterable

from ...rules.map.grid import UNKNOWN, WALL, Pos, neighbours, tile
from ...rules.map.paths import Exits, Steps
from ...rules.torpg import View


class Memory:
    def __init__(self) -> None:
        self.open: set[Pos] = set()
        self.edge: set[Pos] = set()  # of what is known
        self.errands: set[Pos] = set()
        self.judged: set[int] = set()  # modules
        self.has_shopped = False
        self.boss: Pos | None = None  # where it was last seen
        self.retreats = Counter[int]()  # by the boss's phase
        self.route: list[Pos] = []

    def update(self, view: View) -> None:
        if fresh := {at for at in view.sight - self.open if view.map[at[1]][at[0]] != WALL}:
            self.open |= fresh
        self.edge = {
            at
            for at in self.edge | fresh
            if any(tile(view.map, near) == UNKNOWN for near in neighbours(at))
        }
        if any(trap.at in self.route for trap in view.traps):
            self.route = []
        boss = next((one.at for one in view.monsters if one.traits.is_boss), None)
        self.boss = boss or (None if self.boss == view.you.at else self.boss)
        self.errands.update(pile.at for pile in view.piles)
        self.errands.discard(view.you.at)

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
