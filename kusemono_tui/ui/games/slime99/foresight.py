"""`f`, and aiming a blink: the screen as it will be, before you choose."""

from collections.abc import Awaitable, Callable, Sequence
from functools import cache, partial

from textual.geometry import Size
from textual.screen import ModalScreen
from typing_extensions import override

from ....rules.contract import Refused
from ....rules.map.grid import square
from ....rules.slime99 import Command, Move, UseAbility, UseMeta, Wait, Way, numbers
from ....rules.slime99.aids.plans import Foreseen, Plan
from ....rules.slime99.ground import ahead
from ....rules.slime99.items import BLOWS, Effect
from ....rules.slime99.prophecy import Prophecy, foresee
from ....rules.slime99.view import View
from ...input.keymap import Stroke
from ...screens.board_screen import BoardScreen
from ...screens.grid.cursor import CursorScreen
from ...text.inks import BRIGHT, DANGER, DIM, HEADING, TEXT, WARNING
from ...text.lines import Line, wrapped
from ...widgets.canvas import Canvas
from ...widgets.key_line import Hint
from . import inks
from .board import Board, demands
from .cells import CellMap, Cells, abridged, is_cramped
from .dialogs import Act, MetaDialog
from .glyphs import NEXT_MOVES

WHICH_WAY = "Cross without taking: which way?"

_PLAN_WIDTH = 48
_EVERYWHERE = 10**6
_OTHERS: dict[str, Command] = {"wait": Wait(), "ability": UseAbility()}


def move_for(stroke: Stroke, take: bool = True) -> Move | None:
    return next((Move(way, take) for way in Way if way.value == stroke.direction), None)


def can_blink(view: View) -> bool:
    return bool(view.ability) and view.ability[0].effect is Effect.BLINK


def foretold(future: Prophecy) -> Line:
    line: Line = [(f"{e.text} ", inks.TONES.get(e.kind, TEXT)) for e in future.events if e.text]
    if future.after is None:
        risk = ", and it may kill you" if future.may_kill else ""
        return [*line, (f"Chance decides the rest{risk}.", DANGER if risk else WARNING)]
    return line


def _word_for(move: Foreseen) -> str:
    match move.command:
        case Move(way):
            is_attack = move.before.slime_at(ahead(move.before.at, way) or move.before.at)
            return f"{move.before.attack[0].effect if is_attack else ''}{NEXT_MOVES[way]}"
        case UseMeta(operation):
            return operation
        case UseAbility():
            return str(move.before.ability[0])
    return "wait"


class Foresee(BoardScreen[Board], ModalScreen[None]):
    """Each key adds a move to the plan."""

    SHOWS_LOG = False

    def __init__(
        self, board: Board, then: Callable[[Plan], Awaitable[None]], plan: Plan | None = None
    ) -> None:
        super().__init__(board)
        self._then, self._plan = then, plan or Plan(board.view)
        self._is_crossing = False

    @override
    def map_widget(self) -> Canvas:
        return CellMap(self._cells, self.board.camera, self._caption)

    @override
    def panel(self, size: Size) -> list[Line]:
        return self.board.panel_of(self._plan.view, size)

    @override
    def footer(self, width: int) -> list[Line]:
        told = [] if is_cramped(self) else abridged(wrapped(self._last_turn(), width))
        return told[: 4 if self.has_class("-middling") else None] + super().footer(width)

    @override
    def prompt(self) -> Line:
        moves = self._plan.moves
        if not moves:
            return [
                ("Foresee: ", HEADING),
                *self.keys.prose("a direction, `{wait}` or `{ability}`?"),
            ]
        blows = sum(event.kind in BLOWS for move in moves for event in move.future.events)
        cost: Line = [(f" Blows taken: {blows}.", WARNING if blows else DIM)]
        if moves[-1].future.may_kill:
            cost = [(" You die." if moves[-1].future.outcome else " You may die.", DANGER)]
        words = " ".join(map(_word_for, moves))
        words = words if len(words) <= _PLAN_WIDTH else f"…{words[1 - _PLAN_WIDTH :]}"
        return [("Foreseen: ", HEADING), (f"{words}.", BRIGHT), *cost]

    @override
    def hints(self) -> Sequence[Hint]:
        view, has_moves = self._plan.view, bool(self._plan.moves)
        return (
            Hint("{confirm}", "do it", has_moves),
            Hint("u", "undo", has_moves),
            Hint("{west}{south}{north}{east}", "add a move"),
            Hint("{wait}", "wait"),
            Hint("{ability}", "ability", bool(view.ability)),
            Hint("{meta}", "meta", bool(view.metas)),
            Hint("{cross}", "cross"),
            Hint("{cancel}", "cancel"),
        )

    @override
    async def press(self, stroke: Stroke) -> None:
        self.show_notice("")
        take, self._is_crossing = not self._is_crossing, stroke.action == "cross"
        try:
            await self._use(stroke, take)
        except Refused as refusal:
            self.show_notice(str(refusal))

    async def _use(self, stroke: Stroke, take: bool) -> None:
        action, plan = stroke.action, self._plan
        if action in ("cancel", "foresee", "confirm"):
            self.board.look_at_you()
            await self.navigator.close_page()
            if action == "confirm":
                await self._then(plan)
        elif action == "meta":
            plan.need_room()
            await self.navigator.open_page(MetaDialog(plan.view, self._add))
        elif action == "ability" and can_blink(plan.view):
            plan.need_room()
            await self.navigator.open_page(AimBlink(self.board, plan.view, self._add))
        elif action == "cross":
            self.show_notice(WHICH_WAY)
        elif command := move_for(stroke, take) or _OTHERS.get(action):
            await self._add(command)
        elif stroke.key in ("u", "backspace"):
            plan.take_back()
            self._keep_in_view()

    async def _add(self, command: Command) -> None:
        try:
            self._plan.add(command)
        except Refused as refusal:
            self.show_notice(str(refusal))
        self._keep_in_view()

    def _keep_in_view(self) -> None:
        at = self._plan.view.at
        self.board.camera.follow(at, [at])

    def _last_turn(self) -> Line:
        return foretold(self._plan.moves[-1].future) if self._plan.moves else []

    def _caption(self) -> Line:
        return (self._last_turn() if is_cramped(self) else []) or demands(self._plan.view)

    def _cells(self) -> Cells:
        cells = self.board.cells_of(self._plan.view)
        for move in self._plan.moves:
            cells.mark(move.before.at, "··", inks.TRAIL)
        cells.shade_blows(_EVERYWHERE)
        return cells


class AimBlink(CursorScreen[Board]):
    SHOWS_LOG = False

    def __init__(self, board: Board, view: View, then: Act) -> None:
        """`view` may be a foreseen one."""
        board.cursor = view.at
        super().__init__(board)
        self._view, self._then = view, then
        self._future_of = cache(partial(_prophecy_or_refusal, view))
        self._landings = [
            at
            for at in square(view.at, numbers.BLINK_REACH)
            if at in view.sight and isinstance(self._future_of(UseAbility(at)), Prophecy)
        ]

    @property
    def _future(self) -> Prophecy | str:
        return self._future_of(UseAbility(self.at))

    @property
    def _after(self) -> View:
        return (isinstance(self._future, Prophecy) and self._future.after) or self._view

    @override
    def hints(self) -> Sequence[Hint]:
        return Hint("{confirm}", "blink"), Hint("{moves}", "aim"), Hint("{cancel}", "cancel")

    @override
    async def use(self, stroke: Stroke) -> None:
        if stroke.action in ("confirm", "ability") and (at := self.at) in self._landings:
            await self.close()
            await self._then(UseAbility(at))

    @override
    async def close(self) -> None:
        self.board.cursor = None
        await super().close()

    @override
    def map_widget(self) -> Canvas:
        return CellMap(self._cells, self.board.camera, self._caption)

    @override
    def panel(self, size: Size) -> list[Line]:
        return self.board.panel_of(self._after, size)

    @override
    def prompt(self) -> Line:
        if self.at == self._view.at:
            return [("Blink: ", HEADING), ("move the cursor to a marked cell.", TEXT)]
        if isinstance(self._future, str):
            return [(self._future, WARNING)]
        return [] if self._caption() else [("Foreseen: ", HEADING), *foretold(self._future)]

    def _caption(self) -> Line:
        told = foretold(self._future) if isinstance(self._future, Prophecy) else []
        return told if is_cramped(self) and len(told) > 1 else []

    def _cells(self) -> Cells:
        cells = self.board.cells_of(self._after)
        for at in self._landings:
            cells.mark(at, "··", inks.REACH)
        cells.shade_blows(_EVERYWHERE)
        cells.point_at(self.at)
        return cells


def _prophecy_or_refusal(view: View, command: Command) -> Prophecy | str:
    try:
        return foresee(view, command)
    except Refused as refusal:
        return str(refusal)
