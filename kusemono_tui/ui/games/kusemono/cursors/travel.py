"""`t`: choosing where to travel."""

from collections.abc import Awaitable, Callable, Mapping

from typing_extensions import override

from .....rules.contract import Refused
from .....rules.kusemono.aids.memory import Memory
from .....rules.kusemono.aids.routes import Route, need_peace
from .....rules.kusemono.aids.routine import subject
from .....rules.kusemono.aids.wayfinding import Journey
from .....rules.kusemono.living.ground import CASKET, GLAND
from .....rules.kusemono.state import DOWN, UP
from .....rules.map.grid import Pos, distance, tile
from .....rules.text import counted
from ....screens.grid.travel import TravelCursor, stairs_by_nearness
from ....text.inks import GOOD, HEADING, TEXT, WARNING
from ....text.lines import Line, Span
from ....widgets.canvas import Canvas
from ....widgets.map_widget import Picture
from ..board import Board
from ..glyphs import point_out, trace
from ..living.ground import known_fixtures, name_at
from ..living.panel import muster_line

_STAIR_KEYS = {"climb_down": DOWN, "climb_up": UP}
_PLACES = {
    DOWN: " to the stair down",
    UP: " to the stair up",
    CASKET: " to the casket",
    GLAND: " to the gland",
}


class Destination(TravelCursor[Board]):
    """It starts where travel was cut short, on a stair down, or where explore was going."""

    def __init__(
        self, board: Board, memory: Memory, then: Callable[[Journey], Awaitable[None]]
    ) -> None:
        need_peace(board.view)
        starts = (memory.destination, *stairs_by_nearness(board, DOWN), memory.heading)
        super().__init__(board, _STAIR_KEYS, starts)
        self._memory, self._then = memory, then
        self._preview: tuple[Pos, Route | str] | None = None

    @override
    def places(self) -> Mapping[Pos, str]:
        view = self.board.view
        return {at: name_at(view, at).split()[-1] for at in known_fixtures(view)}

    @override
    def can_go(self) -> bool:
        return not isinstance(self._route(), str)

    @override
    async def go(self, goal: Pos) -> None:
        await self._then(Journey(goal, self._memory))

    @override
    def map_widget(self) -> Canvas:
        return self.board.map_widget(self._decorate)

    def _decorate(self, picture: Picture) -> None:
        if not isinstance(route := self._route(), str):
            trace(picture, route.path)
            point_out(picture, route.blockers or route.passers)

    @override
    def outlook(self) -> Line:
        if isinstance(route := self._route(), str):
            return [("Travel: ", HEADING), (route, WARNING)]
        view = self.board.view
        place = _PLACES.get(tile(view.tiles, self.at), "")
        line = [(f"Travel{place}: ", HEADING), self._prospect(route)]
        if distance(route.end, self.at) > 1 and not route.blockers:
            line.append((" You know of no way yet, and would look for one.", TEXT))
        if muster := muster_line(view.stair_at(self.at)):
            line += [(" ", TEXT), *muster]
        return line

    def _prospect(self, route: Route) -> Span:
        steps = counted(len(route.path), "step")
        if route.blockers:
            barred = f"{subject(self._memory, route.blockers)} watches the way."
            if not route.path:
                return f"{barred} You are on the last safe grid.", WARNING
            return f"{barred} You would go {steps}, to the last safe grid.", WARNING
        if route.passers:
            return f"{steps}. {subject(self._memory, route.passers)} must pass first.", WARNING
        return f"{steps}, ending no turn in sight.", GOOD

    def _route(self) -> Route | str:
        """To the cursor, or why there is none."""
        if self._preview is None or self._preview[0] != self.at:
            try:
                self._preview = self.at, Journey(self.at, self._memory).route()
            except Refused as refusal:
                self._preview = self.at, str(refusal)
        return self._preview[1]
