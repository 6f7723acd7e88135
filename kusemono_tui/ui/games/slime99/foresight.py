"""`f`, and aiming a blink: the screen as it will be, before you choose."""

from collections.abc import Awaitable, Callable, Sequence
from functools import cache, partial

from textual.geometry import Size
from textual.screen import ModalScreen
from typing_extensions import override

from ....rules.contract import Refused
from ....rules.map.grid import square
from ....rules.slime99 import Command, Move, UseAbility, Wait, Way, numbers
from ....rules.slime99.items import Effect
from ....rules.slime99.prophecy import Prophecy, foresee
from ....rules.slime99.view import View
from ...input.keymap import Keymap, Stroke
from ...screens.board_screen import BoardScreen
from ...screens.cursor import CursorScreen
from ...text.inks import COOL, DANGER, HEADING, TEXT, WARNING
from ...text.lines import Line, wrapped
from ...widgets.canvas import Canvas
from ...widgets.key_line import Hint
from . import inks
from .board import Board
from .glyphs import CellMap, Cells
from .panel import panel

_ROWS = 5  # as in styles/slime99.tcss

Act = Callable[[Command], Awaitable[object]]


def move_for(stroke: Stroke) -> Move | None:
    return next((Move(way) for way in Way if way.value == stroke.direction), None)


def can_blink(view: View) -> bool:
    return bool(view.ability) and view.ability[0].effect is Effect.BLINK


def prophecy_or_refusal(view: View, command: Command) -> Prophecy | str:
    try:
        return foresee(view, command)
    except Refused as refusal:
        return str(refusal)


def foretold(future: Prophecy | str) -> Line:
    if isinstance(future, str):
        return [(future, WARNING)]
    line: Line = [(f"{e.text} ", inks.TONES.get(e.kind, TEXT)) for e in future.events if e.text]
    if future.after is None:
        risk = ", and it may kill you" if future.may_kill else ""
        return [*line, (f"Chance decides the rest{risk}.", DANGER if risk else WARNING)]
    return line or [("Nothing strikes you.", TEXT)]


class Preview:
    """What a screen needs in order to show the future of `command`."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.command: Command | None = None
        self.future_of = cache(partial(prophecy_or_refusal, board.view))

    @property
    def _after(self) -> View | None:
        future = self.command and self.future_of(self.command)
        return future.after if isinstance(future, Prophecy) else None

    def cells(self) -> Cells:
        return Cells(self._after or self._board.view, foreseen=self._after is not None)

    def panel(self, size: Size) -> list[Line]:
        if after := self._after:
            return panel(after, ("FORESEEN", COOL), size)
        return self._board.panel(size)

    def prompt(self, keys: Keymap) -> Line:
        if self.command is None:
            return [("Foresee: ", HEADING), *keys.prose("a direction, `{wait}` or `{ability}`?")]
        return [("Foreseen: ", HEADING), *foretold(self.future_of(self.command))]


def _abridged(lines: list[Line]) -> list[Line]:
    """Of a long prophecy, the start and the end: what you do, and what becomes of you."""
    if len(lines) <= _ROWS:
        return lines
    return [*lines[:2], [("… the map and the panel show it all …", COOL)], *lines[3 - _ROWS :]]


class Foresee(BoardScreen[Board], ModalScreen[None]):
    SHOWS_LOG = False

    def __init__(self, board: Board, then: Act) -> None:
        super().__init__(board)
        self.add_class("-wordy")
        self._then, self._preview = then, Preview(board)

    @override
    def map_widget(self) -> Canvas:
        return CellMap(self._preview.cells, self.board.camera)

    @override
    def panel(self, size: Size) -> list[Line]:
        return self._preview.panel(size)

    @override
    def footer(self, width: int) -> list[Line]:
        return _abridged(wrapped(self._preview.prompt(self.keys), width))

    @override
    def hints(self) -> Sequence[Hint]:
        return (
            Hint("{confirm}", "do it", self._preview.command is not None),
            Hint("{west}{south}{north}{east}", "move or attack"),
            Hint("{wait}", "wait"),
            Hint("{ability}", "ability", bool(self.board.view.ability)),
            Hint("{cancel}", "cancel"),
        )

    @override
    async def press(self, stroke: Stroke) -> None:
        action = stroke.action
        if action in ("cancel", "foresee"):
            await self.navigator.close_page()
        elif action == "ability" and can_blink(self.board.view):
            await self.navigator.close_page()
            await self.navigator.open_page(AimBlink(self.board, self._then))
        elif action == "confirm" and self._preview.command is not None:
            await self.navigator.close_page()
            await self._then(self._preview.command)
        else:
            others: dict[str, Command] = {"wait": Wait(), "ability": UseAbility()}
            self._preview.command = move_for(stroke) or others.get(action) or self._preview.command


class AimBlink(CursorScreen[Board]):
    SHOWS_LOG = False

    def __init__(self, board: Board, then: Act) -> None:
        board.cursor = None
        super().__init__(board)
        self.add_class("-wordy")
        self._then, self._preview = then, Preview(board)
        self._landings = [
            at
            for at in square(board.you, numbers.BLINK_REACH)
            if not isinstance(self._preview.future_of(UseAbility(at)), str)
        ]
        self._preview.command = UseAbility(self.at)

    @override
    def hints(self) -> Sequence[Hint]:
        return Hint("{confirm}", "blink"), Hint("{moves}", "aim"), Hint("{cancel}", "cancel")

    @override
    async def press(self, stroke: Stroke) -> None:
        await super().press(stroke)
        self._preview.command = UseAbility(self.at)

    @override
    async def use(self, stroke: Stroke) -> None:
        if stroke.action in ("confirm", "ability") and (at := self.at) in self._landings:
            await self.close()
            await self._then(UseAbility(at))

    @override
    def map_widget(self) -> Canvas:
        return CellMap(self._cells, self.board.camera)

    @override
    def panel(self, size: Size) -> list[Line]:
        return self._preview.panel(size)

    @override
    def prompt(self) -> Line:
        return self._preview.prompt(self.keys)

    @override
    def footer(self, width: int) -> list[Line]:
        return _abridged(super().footer(width))

    def _cells(self) -> Cells:
        cells = self._preview.cells()
        for at in self._landings:
            cells.mark(at, "··", inks.REACH)
        cells.wash(self.at, inks.CURSOR)
        return cells
