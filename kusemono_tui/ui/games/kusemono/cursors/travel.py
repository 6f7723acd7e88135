"""`t`: choosing where to travel."""

from collections.abc import Awaitable, Callable, Sequence

from typing_extensions import override

from .....rules.contract import Refused
from .....rules.kusemono.aids.memory import Memory
from .....rules.kusemono.aids.routes import Route, need_peace
from .....rules.kusemono.aids.routine import subject
from .....rules.kusemono.aids.wayfinding import Journey
from .....rules.kusemono.living.ground import CASKET, GLAND
from .....rules.kusemono.state import DOWN, UP
from .....rules.map.grid import Pos, distance, step, tile
from .....rules.text import counted
from ....input.keymap import Stroke
from ....screens.cursor import CursorScreen
from ....text.inks import GOOD, HEADING, TEXT, WARNING
from ....text.lines import Line, Span
from ....widgets.canvas import Canvas
from ....widgets.key_line import Hint
from ....widgets.map_widget import Picture
from ..board import Board
from ..glyphs import known_stairs, point_out, trace
from ..keys import CLIMBS
from ..living.ground import known_fixtures, name_at
from ..living.panel import muster_line

_STRIDE = 7  # of the cursor, for a capital letter
_PLACES = {
    DOWN: " to the stair down",
    UP: " to the stair up",
    CASKET: " to the casket",
    GLAND: " to the gland",
}


class Destination(CursorScreen[Board]):
    """It starts where travel was cut short, on a stair down, or where explore was going."""

    def __init__(
        self, board: Board, memory: Memory, then: Callable[[Journey], Awaitable[None]]
    ) -> None:
        need_peace(board.view)
        board.cursor = None
        super().__init__(board)
        self._memory, self._then = memory, then
        self._preview: tuple[Pos, Route | str] | None = None
        places = (memory.destination, *self._stairs(DOWN), memory.heading)
        if start := next((at for at in places if at and at != board.view.you.at), None):
            self.move_to(start)

    @override
    def hints(self) -> Sequence[Hint]:
        prize = self._next_fixture()
        return (
            Hint("{confirm}", "go"),
            *(
                [Hint("{next_target}", name_at(self.board.view, prize).split()[-1])]
                if prize
                else []
            ),
            Hint("{moves}", "move (capitals jump)"),
            Hint("{climb_down}", "stair down", bool(self._stairs(DOWN))),
            Hint("{climb_up}", "stair up", bool(self._stairs(UP))),
            Hint("{cancel}", "cancel"),
        )

    @override
    def next_target(self) -> None:
        if prize := self._next_fixture():
            self.move_to(prize)
        else:
            super().next_target()

    def _next_fixture(self) -> Pos | None:
        places = known_fixtures(self.board.view)
        after = places.index(self.at) + 1 if self.at in places else 0
        return places[after % len(places)] if places else None

    @override
    async def use(self, stroke: Stroke) -> None:
        if not stroke.action and (way := self.keys.stroke(stroke.key.lower()).direction):
            for _ in range(_STRIDE):
                self.move_to(step(self.at, way))
        elif stroke.action in CLIMBS:
            up = stroke.action == "climb_up"
            if stairs := self._stairs(UP if up else DOWN):
                after = stairs.index(self.at) + 1 if self.at in stairs else 0
                self.move_to(stairs[after % len(stairs)])
            else:
                self.show_notice(f"You know of no stair {'up' if up else 'down'} on this floor.")
        elif stroke.action not in ("confirm", "travel", "wait"):
            self.show_notice(f"'{stroke.key}' does nothing here. Press {{confirm}} to go.")
        elif not isinstance(self._route(), str):
            journey, self.board.cursor = Journey(self.at, self._memory), None
            await self.close()
            await self._then(journey)

    @override
    def map_widget(self) -> Canvas:
        return self.board.map_widget(self._decorate)

    def _decorate(self, picture: Picture) -> None:
        if not isinstance(route := self._route(), str):
            trace(picture, route.path)
            point_out(picture, route.blockers or route.passers)

    @override
    def prompt(self) -> Line:
        if self.at == self.board.view.you.at:
            return [("Travel: ", HEADING), ("move the cursor to where you want to go.", TEXT)]
        if isinstance(route := self._route(), str):
            return [("Travel: ", HEADING), (route, WARNING)]
        view = self.board.view
        place = _PLACES.get(tile(view.tiles, self.at), "")
        line = [(f"Travel{place}: ", HEADING), self._outlook(route)]
        if distance(route.end, self.at) > 1 and not route.blockers:
            line.append((" You know of no way yet, and would look for one.", TEXT))
        if muster := muster_line(view.stair_at(self.at)):
            line += [(" ", TEXT), *muster]
        return line

    def _outlook(self, route: Route) -> Span:
        steps = counted(len(route.path), "step")
        if route.blockers:
            barred = f"{subject(self._memory, route.blockers)} watches the way."
            if not route.path:
                return f"{barred} You are on the last safe grid.", WARNING
            return f"{barred} You would go {steps}, to the last safe grid.", WARNING
        if route.passers:
            return f"{steps}. {subject(self._memory, route.passers)} must pass first.", WARNING
        return f"{steps}, ending no turn in sight.", GOOD

    def _stairs(self, symbol: str) -> list[Pos]:
        view = self.board.view
        stairs = (at for at in known_stairs(view) if tile(view.map, at) == symbol)
        return sorted(stairs, key=lambda at: distance(at, view.you.at))

    def _route(self) -> Route | str:
        """To the cursor, or why there is none."""
        if self._preview is None or self._preview[0] != self.at:
            try:
                self._preview = self.at, Journey(self.at, self._memory).route()
            except Refused as refusal:
                self._preview = self.at, str(refusal)
        return self._preview[1]
