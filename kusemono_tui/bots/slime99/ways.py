"""Finding the way, for every bot that looks for one."""

from ...rules.map.grid import UNKNOWN, WALL, Pos, orthogonals, tile
from ...rules.map.paths import Exits, Steps
from ...rules.slime99.items import Kind
from ...rules.slime99.state import STAIR, Slime
from ...rules.slime99.view import View


class Chart:
    """One floor, as far as it has been seen."""

    def __init__(self) -> None:
        self.exits = Exits(set())
        self.frontier: list[Pos] = []
        self.stair: Pos | None = None
        self.source: Slime | None = None  # as it was last seen
        self._open: set[Pos] = set()
        self._rows: tuple[str, ...] = ()
        self._steps: dict[tuple[Pos, ...], Steps] = {}

    @property
    def way_on(self) -> list[Pos]:
        return [self.source.at] if self.source else [self.stair] if self.stair else self.frontier

    def update(self, view: View) -> None:
        self.source = next((s for s in view.slimes if s.kind is Kind.SOURCE), self.source)
        if (rows := view.map) == self._rows:
            return
        cells = [
            (x, y)
            for y, row in enumerate(rows)
            for x, at in enumerate(row)
            if at not in (WALL, UNKNOWN)
        ]
        self._rows, self._steps, self._open = rows, {}, set(cells)
        self.exits = Exits(self._open, orthogonals)
        self.stair = next(
            ((row.index(STAIR), y) for y, row in enumerate(rows) if STAIR in row), None
        )
        self.frontier = [
            at for at in cells if any(tile(rows, near) == UNKNOWN for near in orthogonals(at))
        ]

    def steps_to(self, goals: list[Pos]) -> Steps:
        if (key := tuple(goals)) not in self._steps:
            self._steps[key] = Steps(self.exits, goals)
        return self._steps[key]

    def avoiding(self, cells: set[Pos], steps: Steps) -> Steps:
        """To the same goals, by other cells than these."""
        return Steps(Exits(self._open - cells, orthogonals), steps.within(0))

    def first_in_reach(self, you: Pos, *choices: list[Pos]) -> Steps:
        """To the first lot of goals to which a way is known; failing all, to where you are."""
        fields = (self.steps_to(goals) for goals in choices if goals)
        return next((steps for steps in fields if steps.at(you) is not None), self.steps_to([you]))
