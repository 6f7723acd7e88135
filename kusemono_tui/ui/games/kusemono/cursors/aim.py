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
from .....rules.kusemono.aids.deadly_round import deadly_round
from .....rules.kusemono.aids.foresight import Plan, forecast
from .....rules.kusemono.aids.memory import Memory
from .....rules.kusemono.ballistics import Flight, flight
from .....rules.kusemono.commands import Command, Swap, Zap
from .....rules.kusemono.events import Kind
from .....rules.kusemono.living.ground import is_warded
from .....rules.kusemono.living.knacks import ball_stuns, blink_reach
from .....rules.kusemono.living.relics import Device
from .....rules.kusemono.view import AntView
from .....rules.map.grid import UNKNOWN, WALL, Pos, distance, inside, square, tile
from ....input.keymap import Stroke
from ....screens.grid.cursor import CursorScreen
from ....text.inks import COOL, DANGER, GOOD, HEADING, TEXT, WARNING
from ....text.lines import Line, Span
from ....widgets.canvas import Canvas
from ....widgets.key_line import Hint
from ....widgets.map_widget import Picture
from .. import inks
from ..board import Board
from ..glyphs import is_living
from ..living.ground import BARE
from ..panel import only_felt, panel
from .forecast import answer_figure, consequences, foreshadow, looks, verdict


class Aim(CursorScreen[Board]):
    SHOWS_DANGER: ClassVar[bool] = True

    def __init__(
        self, board: Board, memory: Memory, then: Callable[[Command], Awaitable[object]]
    ) -> None:
        super().__init__(board)
        self._memory, self._then = memory, then

    @property
    @abstractmethod
    def verb(self) -> str: ...

    @abstractmethod
    def reach(self) -> list[Pos]: ...

    @abstractmethod
    def command(self) -> Command:
        """Raises `Refused` if the cursor is on no fair target."""

    def outlook(self) -> Plan | None:
        """The forecast for the grid under the cursor, if it is a fair target."""
        try:
            return forecast(self.board.known, self.command())
        except Refused:
            return None

    def move_on(self, targets: list[Pos]) -> None:
        after = targets.index(self.at) + 1 if self.at in targets else 0
        self.move_to(targets[after % len(targets)])

    def foretold(self, plan: Plan) -> Line:
        """The ants that you only feel count here too, as they will in the warning that follows."""
        threat = plan.damage < plan.life and deadly_round(self.board.known, self.command())
        risk: Line = [(f"It could kill you: {threat}. ", DANGER)]
        return (risk if threat else verdict(plan)) + consequences(plan, self.board.view)

    @override
    def panel(self, size: Size) -> list[Line]:
        if plan := self.outlook():
            return panel(self.board.session, partial(looks, plan, self.board.view), size)
        return super().panel(size)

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
            Hint("{confirm}", self.verb),
            Hint("{cancel}", "cancel"),
        )

    @override
    async def use(self, stroke: Stroke) -> None:
        if stroke.action != "confirm":
            advice = f"Press {{confirm}} to {self.verb}, or {{cancel}}."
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
        view, reach = self.board.view, self.reach()
        danger = watched(self.board.known) if self.SHOWS_DANGER else {}
        edge = max((distance(grid, view.you.at) for grid in reach), default=0)
        for grid in reach:
            if not inside(picture.rows, grid) or grid in danger:
                continue
            # The dots outline the reach on terminals that have no shade to give it.
            if distance(grid, view.you.at) == edge and picture.at(grid)[0] == UNKNOWN:
                picture.grids[grid] = ("·", inks.REACH_EDGE)
            picture.wash(grid, inks.REACH)
        if plan := self.outlook():
            foreshadow(picture, plan, view)
            for answer in plan.answers:
                is_onlooker = answer.number or answer.may_find_you
                if is_onlooker or (is_living(view) and answer.at in view.occupied):
                    picture.place(answer.at, *answer_figure(answer, view))
                if is_onlooker:
                    picture.wash(answer.at, inks.ONLOOKER)


class AimDevice(Aim):
    DEVICE: ClassVar[Device]
    VERB: ClassVar[str]
    REACH: ClassVar[int]

    def __init__(
        self, board: Board, memory: Memory, then: Callable[[Command], Awaitable[object]]
    ) -> None:
        devices.need_device(self.DEVICE, board.view.you.shield, board.view.assassin)
        super().__init__(board, memory, then)

    @property
    @override
    def verb(self) -> str:
        return self.VERB

    @override
    def reach(self) -> list[Pos]:
        return square(self.board.you, self.REACH)


class AimSwap(AimDevice):
    DEVICE, VERB, REACH = Device.SPELLBOOK, "swap", numbers.SWAP_REACH

    @override
    def command(self) -> Command:
        devices.need_swap_target(self.board.view.map, self.board.view.you.at, self.at)
        if is_warded(self.board.view.tiles, self.at):
            forecast(self.board.known, Swap(self.at))
        return Swap(self.at)

    @override
    def reach(self) -> list[Pos]:
        """With the blank page, where it can take you. Space finds the ants beyond that."""
        view = self.board.view
        if not (blink := blink_reach(view.relics)):
            return [at for at in super().reach() if not is_warded(view.tiles, at)]
        near = (at for at in view.sight if 0 < distance(at, view.you.at) <= blink)
        return [at for at in near if tile(view.map, at) != WALL]

    @override
    def next_target(self) -> None:
        view = self.board.view
        stairs = [stair.at for stair in view.stairs] if blink_reach(view.relics) else []
        ants = [at for at in self.board.targets() if not is_warded(view.tiles, at)]
        if targets := ants + [at for at in stairs if at in self.reach() and at not in ants]:
            self.move_on(targets)
        else:
            super().next_target()

    @override
    def prompt(self) -> Line:
        view = self.board.view
        try:
            self.command()
        except Refused as refusal:
            return [("Swap: ", HEADING), (str(refusal), WARNING)]
        arrival = self.outlook()
        if caste := self._memory.caste_at(self.at):
            deed = (f"trade places with the {caste.label}. ", TEXT)
        elif self.at in self.board.known.felt:
            deed = ("trade places with the ant that you feel. ", TEXT)
        elif arrival:
            deed = ("step through the blank page to this grid. ", TEXT)
        elif reach := blink_reach(view.relics):
            deed = (f"a miss. The page needs a free grid in sight, up to {reach} away.", WARNING)
        else:
            deed = ("you know of no ant here. A miss costs the turn and 1 shield.", TEXT)
        line: Line = [("Swap: ", HEADING), deed]
        if arrival:
            line += self.foretold(arrival)
            if self._memory.is_blind(self.at):
                line.append(("You can't see or feel all that may watch it.", WARNING))
        return line

    @override
    def outlook(self) -> Plan | None:
        """A miss has none."""
        plan = super().outlook()
        return None if plan is None or Kind.FIZZLED in plan.kinds else plan


class AimRod(AimDevice):
    DEVICE, VERB, REACH = Device.ROD, "fire", numbers.BALL_RANGE
    SHOWS_DANGER = False  # The burst needs the red to itself.

    @override
    def command(self) -> Command:
        return Zap(self.at)

    @override
    def outlook(self) -> Plan | None:
        return super().outlook() if is_living(self.board.view) else None

    @override
    def decorate(self, picture: Picture) -> None:
        super().decorate(picture)
        ball, plan = self._flight(), self.outlook()
        for grid in ball.path:
            if tile(picture.rows, grid) in (*BARE, UNKNOWN) and not (plan and grid in plan.ground):
                picture.mark(grid, "*", inks.BALL)
        for grid in ball.burst:
            if grid not in (self.board.you, plan and plan.end):
                picture.wash(grid, inks.BURST)

    @override
    def prompt(self) -> Line:
        view, line = self.board.view, [("Rod: ", HEADING), self._catch()]
        if plan := self.outlook():
            line.append((" You ride the ball to the @. " if plan.end != view.you.at else " ", COOL))
            line += self.foretold(plan)
        return line

    def _catch(self) -> Span:
        view, burst = self.board.view, self._flight().burst
        harm = [self._harm_to(ant) for ant in view.known_ants if ant.at in burst]
        harm += ["hits an ant that you feel" for at in only_felt(view) if at in burst]
        if not harm:
            where = "aimed at yourself, " if self.at == view.you.at else ""
            return f"{where}the burst catches no ant that you know of.", WARNING
        deeds = (
            f"{deed} (x{count})" if count > 1 else deed for deed, count in Counter(harm).items()
        )
        return f"the burst {', '.join(deeds)}.", GOOD

    def _harm_to(self, ant: AntView) -> str:
        if ball_stuns(self.board.view.relics):
            return f"stuns the {ant.caste.label}"
        left = ant.hp - numbers.BALL_DAMAGE
        return (
            f"leaves the {ant.caste.label} {left} HP"
            if left > 0
            else f"kills the {ant.caste.label}"
        )

    def _flight(self) -> Flight:
        view = self.board.view
        return flight(view.map, view.occupied, view.you.at, self.at)
