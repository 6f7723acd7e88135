"""A screen of rows to choose from, under tabs."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence

from textual.app import ComposeResult
from textual.geometry import Size
from typing_extensions import override

from ..input.keymap import Stroke
from ..page import Page
from ..text.inks import CARD, DIM, WARNING
from ..text.lines import Line, indented, rule, wrapped
from ..widgets.canvas import Canvas
from ..widgets.key_line import KeyLine
from ..widgets.selection import Row, Selection
from ..widgets.tabs import Tab, tab_line

_WIDTH = 76
_DETAIL_ROWS = 3


class ListScreen(Page):
    def __init__(self, tabs: Sequence[str], tab: int = 0) -> None:
        super().__init__()
        self.tabs, self.tab = tabs, tab
        self.selection = Selection(self.count)
        self.notice = ""

    @abstractmethod
    def count(self) -> int: ...

    @abstractmethod
    def row(self, index: int) -> Line: ...

    @abstractmethod
    def detail(self) -> Line:
        """Of the chosen row, or of there being none."""

    @abstractmethod
    async def use(self, stroke: Stroke) -> None:
        """Any other key, while there is a chosen row."""

    def columns(self) -> str:
        """What stands above the rows."""
        return ""

    @override
    def compose(self) -> ComposeResult:
        yield Canvas(self._paint_rows, id="text")
        yield Canvas(self._paint_heading, id="heading", paper=CARD)
        yield KeyLine(self.key_lines)

    @override
    async def press(self, stroke: Stroke) -> None:
        self.notice = ""
        if stroke.action == "cancel":
            await self.navigator.close_page()
        elif len(self.tabs) > 1 and (stroke.sideways or stroke.key == "tab"):
            self.tab, self.selection.index = (self.tab + (stroke.sideways or 1)) % len(self.tabs), 0
        elif self.count() and not self.selection.press(stroke):
            await self.use(stroke)

    @override
    async def click(self, target: Hashable) -> None:
        """The first click on a row chooses it, and the next uses it."""
        if isinstance(target, Tab):
            self.tab, self.selection.index = target.number, 0
        elif isinstance(target, Row) and target.number == self.selection.index:
            await self.press(self.keys.stroke("enter"))
        elif isinstance(target, Row) and target.number < self.count():
            self.notice, self.selection.index = "", target.number
        await super().click(target)

    @override
    async def wheel(self, way: int) -> None:
        self.selection.scroll(way)

    def _paint_heading(self, size: Size) -> list[Line]:
        return indented([tab_line(self.tabs, self.tab)], (size.width - _WIDTH) // 2)

    def _paint_rows(self, size: Size) -> list[Line]:
        room, selection = size.height - _DETAIL_ROWS - 3, self.selection
        rows = [selection.row(self.row(index), index, _WIDTH) for index in selection.window(room)]
        detail = wrapped([(self.notice, WARNING)] if self.notice else self.detail(), _WIDTH)
        lines = [[], [(f"   {self.columns()}", DIM)], *rows, *([[]] * (room - len(rows)))]
        lines += [rule(_WIDTH, selection.place(room), DIM), *detail]
        return indented(lines, (size.width - _WIDTH) // 2)
