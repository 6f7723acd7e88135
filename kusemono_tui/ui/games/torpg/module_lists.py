"""What the screens that list modules share: columns of rows, green figures and a comparison."""

from abc import abstractmethod
from collections.abc import Awaitable, Callable, Hashable
from typing import NamedTuple

from textual.geometry import Size
from textual.screen import ModalScreen
from typing_extensions import override

from ....rules.torpg import Command, Slot
from ....rules.torpg.modules import ROOM, Figures, Module
from ....rules.torpg.view import View
from ...input.keymap import Stroke
from ...screens.board_screen import BoardScreen
from ...text.inks import DANGER, DIM, GOOD, KEY, TEXT
from ...text.lines import Line, beside, clickable, cut, fitted, spread, wrapped
from ...widgets.canvas import Canvas
from ...widgets.messages import turn_lines
from ...widgets.selection import Row, Selection, highlighted, window_on
from . import inks
from .board import Board
from .panel import module_lines

Act = Callable[[Command], Awaitable[bool]]

_COLUMN = 40
_LESS_IS_BETTER = ("weight", "cost")


class Entry(NamedTuple):
    line: Line
    module: Module | None = None
    slot: Slot | None = None
    note: str = ""  # at the right


def module_entry(module: Module, slot: Slot | None = None, note: str = "") -> Entry:
    return Entry([(f"{module.kind.icon} ", inks.MODULE), (module.name, TEXT)], module, slot, note)


def comparison(view: View, module: Module, width: int) -> list[Line]:
    """What would change if it took the place of each that you wear there, or an empty slot."""
    slot = module.kind.slot
    worn = view.you.within(slot)
    if module in worn:
        return []
    rivals = [(f"For the {rival.name}: ", rival.figures) for rival in worn]
    if len(worn) < ROOM[slot]:
        rivals.append((f"In the free {slot} slot: ", Figures()))
    lines = []
    for heading, old in rivals:
        line: Line = [(heading, DIM)]
        for name in Figures.__struct_fields__:
            if change := getattr(module.figures, name) - getattr(old, name):
                ink = GOOD if (change > 0) != (name in _LESS_IS_BETTER) else DANGER
                line.append((f"{name} {change:+} ", ink))
        if len(line) == 1:
            line.append(("no change", DIM))
        lines += wrapped(line, width)[:2]
    return lines


class ModuleLists(BoardScreen[Board], ModalScreen[None]):
    """Columns of modules in place of the map."""

    SHOWS_LOG = False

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
        compared = comparison(session.view, self.shown, width) if self.shown else []
        return super().footer(width) or news or compared

    def _clear_news(self) -> None:
        self.board.session.notice, self.board.session.fresh = "", False

    def _chosen_module(self, room: Size) -> list[Line]:
        lines = module_lines(self.shown, room.width) if self.shown else []
        return lines + self.board.monster_list(Size(room.width, room.height - len(lines)))

    def _paint_columns(self, size: Size) -> list[Line]:
        columns = self.columns()
        width, lines = min(_COLUMN, size.width // len(columns)), list[Line]()
        for index, column in enumerate(columns):
            chosen = self.selection.index if index == self.column else -1
            rows = [
                clickable(_row(column[row], row == chosen, width), Row(row, index))
                for row in window_on(len(column), chosen, size.height)
            ]
            lines = beside(lines, index * width, rows)
        return lines


def _row(entry: Entry, is_chosen: bool, width: int) -> Line:
    *icons, (name, ink) = entry.line
    room = width - 2 - (len(entry.note) + 1 if entry.note else 0) - 2 * len(icons)
    left: Line = [("▸" if is_chosen else " ", KEY), *icons, (cut(name, room), ink)]
    line = fitted(spread(left, [(entry.note, inks.BITS)], width - 1), width)
    return highlighted(line) if is_chosen else line
