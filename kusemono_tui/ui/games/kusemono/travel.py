"""`t`: choosing where to travel."""

from collections.abc import Awaitable, Callable, Sequence

from typing_extensions import override

from ....rules.contract import Refused
from ....rules.kusemono.aids.memory import Memory
from ....rules.kusemono.aids.wayfinding import Journey, need_peace
from ....rules.kusemono.state import DOWN, UP
from ....rules.map.grid import Pos, distance, tile
from ....rules.text import counted
from ...input.keymap import Stroke
from ...screens.cursor import CursorScreen
from ...text.inks import GOOD, HEADING, TEXT, WARNING
from ...text.lines import Line
from ...widgets.canvas import Canvas
from ...widgets.key_line import Hint
from ...widgets.map_widget import Picture
from .board import Board
from .glyphs import known_stairs, trace
from .keys import CLIMBS


class Destination(CursorScreen[Board]):
    """It starts on the nearest stair down that you know."""

    def __init__(
        self, board: Board, memory: Memory, then: Callable[[Journey], Awaitable[None]]
    ) -> None:
        need_peace(board.view)
        board.cursor = None
        super().__init__(board)
        self._memory, self._then = memory, then
        self._preview: tuple[Pos, list[Pos] | str] | None = None
        if downs := [at for at in self._stairs(DOWN) if at != board.view.you.at]:
            self.move_to(downs[0])

    @override
    def hints(self) -> Sequence[Hint]:
        return (
            Hint("{confirm}", "go"),
            Hint("{moves}", "choose a grid"),
            Hint("{climb_down}", "stair down", bool(self._stairs(DOWN))),
            Hint("{climb_up}", "stair up", bool(self._stairs(UP))),
            Hint("{cancel}", "cancel"),
        )

    @override
    async def use(self, stroke: Stroke) -> None:
        if stroke.action in CLIMBS:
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
            trace(picture, route)

    @override
    def prompt(self) -> Line:
        if self.at == self.board.view.you.at:
            return [("Travel: ", HEADING), ("move the cursor to where you want to go.", TEXT)]
        if isinstance(route := self._route(), str):
            return [("Travel: ", HEADING), (route, WARNING)]
        steps = counted(len(route), "step")
        return [("Travel: ", HEADING), (f"{steps}, ending no turn in sight.", GOOD)]

    def _stairs(self, symbol: str) -> list[Pos]:
        view = self.board.view
        stairs = (at for at in known_stairs(view) if tile(view.map, at) == symbol)
        return sorted(stairs, key=lambda at: distance(at, view.you.at))

    def _route(self) -> list[Pos] | str:
        """To the cursor, or why there is none."""
        if self._preview is None or self._preview[0] != self.at:
            try:
                self._preview = self.at, Journey(self.at, self._memory).route()
            except Refused as refusal:
                self._preview = self.at, str(refusal)
        return self._preview[1]
