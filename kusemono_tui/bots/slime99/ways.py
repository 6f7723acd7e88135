"""Finding the way, for every bot that looks for one."""

from ...rules.map.grid import UNKNOWN, WALL, Pos, orthogonals, tile
from ...rules.map.paths import Exits, Steps
from ...rules.slime99.ground import SLUDGE
from ...rules.slime99.items import Kind
from ...rules.slime99.state import STAIR, Slime
from ...rules.slime99.view import View


class Chart:
    """One floor, as far as it has been seen."""

    def __init__(self) -> None:
        self.frontier: list[Pos] = []
        self.stair: Pos | None = None
        self.source: Slime | None = None  # as it was last seen
        self._open: set[Pos] = set()
        self._sludge: set[Pos] = set()
        self._exits = self._dry_exits = Exits(self._open)
        self._rows: tuple[str, ...] = ()
        self._steps: dict[tuple[bool, tuple[Pos, ...]], Steps] = {}

    @property
    def way_on(self) -> list[Pos]:
        return [self.source.at] if self.source else [self.stair] if self.stair else self.frontier

    def update(self, view: View) -> None:
        self.source = next((s for s in view.slimes if s.kind is Kind.SOURCE), self.source)
        if (rows := view.map) == self._rows:
            return
        before = self._rows or [""] * len(rows)
        new = [
            (x, y)
            for y, row in enumerate(rows)
            if row != before[y]
            for x, symbol in enumerate(row)
            if symbol not in (WALL, UNKNOWN) and (x, y) not in self._open
        ]
        self._rows, self._steps = rows, {}
        self._open.update(new)
        self._sludge.update(at for at in new if view.ground_at(at) == SLUDGE)
        self._exits = Exits(self._open, orthogonals)
        self._dry_exits = Exits(self._open - self._sludge, orthogonals)
        self.stair = next((at for at in new if tile(rows, at) == STAIR), self.stair)
        self.frontier = [
            at
            for at in (*self.frontier, *new)
            if UNKNOWN in [tile(rows, near) for near in orthogonals(at)]
        ]

    def steps_to(self, goals: list[Pos], is_dry: bool = False) -> Steps:
        if (key := (is_dry, tuple(goals))) not in self._steps:
            self._steps[key] = Steps(self._dry_exits if is_dry else self._exits, goals)
        return self._steps[key]

    def avoiding(self, cells: set[Pos], steps: Steps) -> Steps:
        """To the same goals, by other cells than these, and not through sludge."""
        return Steps(Exits(self._open - self._sludge - cells, orthogonals), steps.within(0))

    def first_in_reach(self, you: Pos, *choices: list[Pos]) -> Steps:
        """To the first lot of goals to which a way is known; failing all, to where you are.

        It goes round sludge if it can.
        """
        fields = (self.steps_to(goals, dry) for goals in choices if goals for dry in (True, False))
        return next((steps for steps in fields if steps.at(you) is not None), self.steps_to([you]))
