"""`t`, in a game whose journeys follow a guide."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from typing_extensions import override

from ....rules.journeys.guide import Guide
from ....rules.journeys.guided import Travel
from ....rules.journeys.routes import path_of
from ....rules.journeys.routine import Halt
from ....rules.map.grid import Pos
from ....rules.text import counted
from ...text.inks import GOOD, HEADING, TEXT, WARNING
from ...text.lines import Line
from ..board_screen import G
from .travel import StairKeys, TravelCursor


class GuidedDestination(TravelCursor[G]):
    """It starts where travel was cut short, or else on the likeliest place."""

    def __init__(
        self,
        board: G,
        stair_keys: StairKeys,
        guide: Guide[Any, Any],
        then: Callable[[Pos], Awaitable[None]],
    ) -> None:
        self._guide, self._then, self._refusal = guide, then, ""
        self._names = {at: name for at, name in guide.places().items() if at != guide.you}
        super().__init__(board, stair_keys, [guide.destination, *self._names])

    @override
    def places(self) -> Mapping[Pos, str]:
        return dict.fromkeys(self._names, "next place")

    @override
    def move_to(self, grid: Pos) -> None:
        super().move_to(grid)
        try:
            self.board.trail, self._refusal = path_of(Travel(self._guide, self.at).route()), ""
        except Halt as halt:
            self.board.trail, self._refusal = (), str(halt)

    @override
    def can_go(self) -> bool:
        return bool(self.board.trail)

    @override
    async def go(self, goal: Pos) -> None:
        await self._then(goal)

    @override
    async def close(self) -> None:
        self.board.trail, self.board.cursor = (), None
        await super().close()

    @override
    def outlook(self) -> Line:
        trail, name = self.board.trail, self._names.get(self.at)
        line: Line = [(f"Travel to {name}: " if name else "Travel: ", HEADING)]
        if not trail:
            return [*line, (self._refusal, WARNING)]
        if trail[-1] != self.at:
            return [*line, ("you know of no way yet, and would look for one.", TEXT)]
        line.append((f"{counted(len(trail), 'step')}. ", GOOD))
        if self._guide.threat(trail):
            line.append(("With an enemy near, you take only one.", WARNING))
        return line
