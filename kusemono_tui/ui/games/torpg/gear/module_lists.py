"""What the screens that list modules share: columns of rows, green figures and a comparison."""

from abc import abstractmethod
from collections.abc import Awaitable, Callable, Hashable
from typing import ClassVar, NamedTuple

from textual.geometry import Size
from textual.screen import ModalScreen
from typing_extensions import override

from .....rules.torpg import Command, Slot
from .....rules.torpg.modules import Module
from ....input.keymap import Stroke
from ....screens.board_screen import BoardScreen
from ....text.inks import KEY, TEXT
from ....text.lines import Line, beside, clickable, fitted, spread, width_of, wrapped
from ....widgets.canvas import Canvas
from ....widgets.messages import turn_lines
from ....widgets.selection import Row, Selection, highlighted, window_on
from .. import inks
from ..board import Board
from ..module_words import card, icon_of
from .comparison import WEARING, comparison, wear_command

Act = Callable[[Command], Awaitable[bool]]

_OUTLOOK_ROWS = 5


class Entry(NamedTuple):
    line: Line
    module: Module | None = None
    slot: Slot | None = None
    note: str = ""  # at the right


def module_entry(module: Module, slot: Slot | None = None, note: str = "") -> Entry:
    active: Line = [(f" {module.active.name}", inks.POWER)] if module.active else []
    return Entry([icon_of(module), (module.name, TEXT), *active], module, slot, note)


class ModuleLists(BoardScreen[Board], ModalScreen[None]):
    """Columns of modules in place of the map."""

    SHOWS_LOG = SHOWS_ADVICE = False
    COLUMN: ClassVar[int] = 40  # at most

    def __init__(self, board: Board, act: Act) -> None:
        super().__init__(board)
        self.add_class("-modules")
        self.act, self.column = act, 0
        self.selection = Selection(
            lambda: len(self.columns()[self.column]),
            can_stop_on=lambda row: self.can_stop_on(self.columns()[self.column][row]),
        )
        self.selection.settle(1)
        board.session.fresh = False

    @abstractmethod
    def columns(self) -> list[list[Entry]]: ...

    @abstractmethod
    async def choose(self, entry: Entry) -> None: ...

    def can_stop_on(self, entry: Entry) -> bool:
        return entry.module is not None

    async def use(self, stroke: Stroke) -> None:
        """Any other key."""
        if stroke.action in ("cancel", "pick_up"):
            await self.navigator.close_page()

    async def wear(self, module: Module, action: str) -> bool:
        if module in self.board.view.you.worn:
            self.show_notice("You are wearing it.")
            return False
        return await self.act(wear_command(self.board.view, module, action))

    def outlook(self, module: Module, room: Size) -> list[Line]:
        """What choosing it would change."""
        return comparison(self.board.view, module, self.keys, room)

    @property
    def entry(self) -> Entry:
        return self.columns()[self.column][self.selection.index]

    @property
    def shown(self) -> Module | None:
        return self.entry.module

    @override
    async def press(self, stroke: Stroke) -> None:
        self._clear_news()
        if stroke.sideways or stroke.key == "tab":
            self.column = (self.column + 1) % len(self.columns())
        elif stroke.action == "confirm" or stroke.key == "space":
            await self.choose(self.entry)
        elif stroke.action in WEARING and self.shown:
            await self.wear(self.shown, stroke.action)
        elif not self.selection.press(stroke):
            await self.use(stroke)
        self.selection.settle(-1)  # The module that it was on may have gone.

    @override
    async def click(self, target: Hashable) -> None:
        if isinstance(target, Row):
            self._clear_news()
            self.column, self.selection.index = target.column, target.number
            await self.click_row()
        else:
            await super().click(target)

    async def click_row(self) -> None:
        """The first click on a module shows it, and only a second on the same one chooses it."""
        if self.selection.click(self.selection.index, self.entry.module):
            await self.choose(self.entry)

    @override
    async def wheel(self, way: int) -> None:
        self.selection.scroll(way)

    @override
    def map_widget(self) -> Canvas:
        return Canvas(self._paint_columns, id="map")

    @override
    def panel(self, size: Size) -> list[Line]:
        return self.board.panel(size, self._chosen_module)

    @override
    def footer(self, width: int) -> list[Line]:
        """What the last key did, or else the comparison. There is seldom room for both."""
        session = self.board.session
        news = turn_lines(session.log[-1], inks.TONES, width) if session.fresh else []
        room = Size(width, self.outlook_rows)
        lines = news or (self.outlook(self.shown, room) if self.shown else [])
        if session.notice:
            return super().footer(width)
        return (
            lines + wrapped(self.board.advice(self.keys), width)[: max(0, room.height - len(lines))]
        )

    @property
    def outlook_rows(self) -> int:
        return _OUTLOOK_ROWS

    def _clear_news(self) -> None:
        self.board.session.notice, self.board.session.fresh = "", False

    def _chosen_module(self, room: Size) -> list[Line]:
        lines = [[], *card(self.shown, room.width)] if self.shown else []
        return lines + self.board.monster_list(Size(room.width, room.height - len(lines)))

    def _paint_columns(self, size: Size) -> list[Line]:
        columns = self.columns()
        width, lines = min(self.COLUMN, size.width // len(columns)), list[Line]()
        for index, column in enumerate(columns):
            chosen = self.selection.index if index == self.column else -1
            rows = [
                clickable(_row(column[row], row == chosen, width), Row(row, index))
                for row in window_on(len(column), chosen, size.height)
            ]
            lines = beside(lines, index * width, rows)
        return lines


def _row(entry: Entry, is_chosen: bool, width: int) -> Line:
    left: Line = [("▸" if is_chosen else " ", KEY), *entry.line]
    room = width - 1 - (len(entry.note) + 1 if entry.note else 0)
    if width_of(left) > room and entry.module and left[-1][1] is inks.POWER:
        left.pop()  # The side bar names its active too.
    if width_of(left) > room:
        left = [*fitted(left, room - 1), ("…", left[-1][1])]
    line = fitted(spread(left, [(entry.note, inks.BITS)], width - 1), width)
    return highlighted(line) if is_chosen else line
