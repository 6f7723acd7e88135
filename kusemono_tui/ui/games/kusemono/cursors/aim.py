"""`r` and `z`: choosing a target, with a preview from what you know."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import ClassVar

from textual.geometry import Size
from typing_extensions import override

from .....rules.contract import Refused
from .....rules.kusemono import devices, numbers
from .....rules.kusemono.aids.danger import watched
from .....rules.kusemono.aids.foresight import Plan, swap_forecast
from .....rules.kusemono.aids.memory import Memory
from .....rules.kusemono.ballistics import Flight, flight
from .....rules.kusemono.commands import Command, Swap, Zap
from .....rules.kusemono.living.relics import Device
from .....rules.map.grid import FLOOR, UNKNOWN, distance, inside, square, tile
from ....input.keymap import Stroke
from ....screens.cursor import CursorScreen
from ....text.inks import GOOD, HEADING, TEXT, WARNING
from ....text.lines import Line
from ....widgets.canvas import Canvas
from ....widgets.key_line import Hint
from ....widgets.map_widget import Picture
from .. import inks
from ..board import Board
from ..panel import panel
from .forecast import answer_figure, looks, verdict


class Aim(CursorScreen[Board]):
    DEVICE: ClassVar[Device]
    VERB: ClassVar[str]
    REACH: ClassVar[int]
    SHOWS_DANGER: ClassVar[bool]

    def __init__(
        self, board: Board, memory: Memory, then: Callable[[Command], Awaitable[object]]
    ) -> None:
        devices.need_device(self.DEVICE, board.view.you.shield, board.view.assassin)
        super().__init__(board)
        self._memory, self._then = memory, then

    @abstractmethod
    def command(self) -> Command:
        """Raises `Refused` if the cursor is on no fair target."""

    @override
    def map_widget(self) -> Canvas:
        return self.board.map_widget(self.decorate, shaded=self.SHOWS_DANGER)

    @override
    def hints(self) -> Sequence[Hint]:
        view = self.board.view
        next_target = Hint("{next_target}", "next ant", bool(view.ants or view.felt))
        return (
            Hint("{moves}", "aim"),
            next_target,
            Hint("{confirm}", self.VERB),
            Hint("{cancel}", "cancel"),
        )

    @override
    async def use(self, stroke: Stroke) -> None:
        if stroke.action != "confirm":
            advice = f"Press {{confirm}} to {self.VERB}, or {{cancel}}."
            self.show_notice(f"'{stroke.key}' does nothing while you aim. {advice}")
            return
        try:
            command = self.command()
        except Refused as refusal:
            self.show_notice(str(refusal))
            return
        # The next shot starts from you again, so that the same keys always aim the same way.
        self.board.cursor = None
        await self.close()
        await self._then(command)

    def decorate(self, picture: Picture) -> None:
        you = self.board.view.you.at
        danger = watched(self.board.known) if self.SHOWS_DANGER else {}
        for grid in square(you, self.REACH):
            if not inside(picture.rows, grid) or grid in danger:
                continue
            # The dots outline the reach on terminals that have no shade to give it.
            if distance(grid, you) == self.REACH and picture.at(grid)[0] == UNKNOWN:
                picture.grids[grid] = ("·", inks.REACH_EDGE)
            picture.wash(grid, inks.REACH)


class AimSwap(Aim):
    DEVICE, VERB, REACH = Device.SPELLBOOK, "swap", numbers.SWAP_REACH
    SHOWS_DANGER = True

    @override
    def command(self) -> Command:
        devices.need_swap_target(self.board.view.map, self.board.view.you.at, self.at)
        return Swap(self.at)

    @override
    def prompt(self) -> Line:
        view = self.board.view
        try:
            self.command()
        except Refused as refusal:
            return [("Swap: ", HEADING), (str(refusal), WARNING)]
        if caste := self._memory.caste_at(self.at):
            deed = (f"trade places with the {caste.label}. ", TEXT)
        elif self.at in self.board.known.felt:
            deed = ("trade places with the ant that you feel. ", TEXT)
        else:
            deed = ("you know of no ant here. A miss costs the turn and 1 shield.", TEXT)
        line: Line = [("Swap: ", HEADING), deed]
        if arrival := self._arrival():
            line += verdict(arrival, view)
            if self._memory.is_blind(self.at):
                line.append(("You can't see or feel all that may watch it.", WARNING))
        return line

    @override
    def decorate(self, picture: Picture) -> None:
        super().decorate(picture)
        for answer in arrival.answers if (arrival := self._arrival()) else ():
            if answer.number or answer.may_find_you:
                picture.place(answer.at, *answer_figure(answer))
                picture.wash(answer.at, inks.ONLOOKER)

    @override
    def panel(self, size: Size) -> list[Line]:
        if arrival := self._arrival():
            return panel(self.board.session, partial(looks, arrival), size)
        return super().panel(size)

    def _arrival(self) -> Plan | None:
        """If there is an ant in reach under the cursor."""
        known = self.board.known
        is_fair = self.at in known.occupied and distance(self.at, known.you.at) <= self.REACH
        return swap_forecast(known, self.at) if is_fair else None


class AimRod(Aim):
    DEVICE, VERB, REACH = Device.ROD, "fire", numbers.BALL_RANGE
    SHOWS_DANGER = False  # The burst needs the red to itself.

    @override
    def command(self) -> Command:
        return Zap(self.at)

    @override
    def decorate(self, picture: Picture) -> None:
        super().decorate(picture)
        ball = self._flight()
        for grid in ball.path:
            if tile(picture.rows, grid) in (FLOOR, UNKNOWN):
                picture.mark(grid, "*", inks.BALL)
        for grid in ball.burst:
            if grid != self.board.view.you.at:
                picture.wash(grid, inks.BURST)

    @override
    def prompt(self) -> Line:
        view, burst = self.board.view, self._flight().burst
        harm = [
            f"kills the {ant.caste.label}"
            if ant.hp <= numbers.BALL_DAMAGE
            else f"leaves the {ant.caste.label} {ant.hp - numbers.BALL_DAMAGE} HP"
            for ant in view.ants
            if ant.at in burst
        ]
        harm += ["hits an ant that you feel" for at in view.felt if at in burst]
        if not harm:
            where = "aimed at yourself, " if self.at == view.you.at else ""
            return [
                ("Rod: ", HEADING),
                (f"{where}the burst catches no ant that you know of.", WARNING),
            ]
        deeds = (
            f"{deed} (x{count})" if count > 1 else deed for deed, count in Counter(harm).items()
        )
        return [("Rod: ", HEADING), (f"the burst {', '.join(deeds)}.", GOOD)]

    def _flight(self) -> Flight:
        view = self.board.view
        return flight(view.map, view.occupied, view.you.at, self.at)
