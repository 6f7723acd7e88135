"""A screen of rows to choose from, under tabs."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.geometry import Size

from .canvas import Canvas
from .ink import CARD, CHOSEN, DIM, KEY, WARNING, over
from .keymap import Stroke
from .lines import Line, clickable, indented, padded, rule, wrapped
from .page import Page
from .pager import Tab, tab_line

_WIDTH = 76
_DETAIL_ROWS = 3
_PAGE = 10


@dataclass(frozen=True)
class Row:
    """A click on one."""

    number: int


def menu_row(line: Line, index: int, chosen: bool, width: int) -> Line:
    line = clickable(padded([(" ▸ " if chosen else "   ", KEY), *line], width), Row(index))
    return [(text, over(ink, CHOSEN)) for text, ink in line] if chosen else line


def window_on(count: int, chosen: int, rows: int) -> range:
    top = max(0, min(chosen - rows // 2, count - rows))
    return range(top, min(count, top + rows))


class Chooser(Page):
    def __init__(self, tabs: Sequence[str]) -> None:
        super().__init__()
        self.tabs, self.tab, self.chosen = tabs, 0, 0
        self.notice = ""

    def count(self) -> int:
        raise NotImplementedError

    def row(self, index: int) -> Line:
        raise NotImplementedError

    def columns(self) -> str:
        """What stands above the rows."""
        raise NotImplementedError

    def detail(self) -> Line:
        """Of the chosen row, or of there being none."""
        raise NotImplementedError

    async def use(self, stroke: Stroke) -> None:
        """Any other key, while there is a chosen row."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield Canvas(self._paint_rows, id="text")
        yield Canvas(self._paint_heading, id="heading", paper=CARD)
        yield self.key_line()

    async def press(self, stroke: Stroke) -> None:
        self.notice, count = "", self.count()
        leaps = {"pageup": -_PAGE, "pagedown": _PAGE, "home": -count, "end": count}
        if stroke.action == "cancel":
            await self.shell.close_page()
        elif len(self.tabs) > 1 and (stroke.sideways or stroke.key == "tab"):
            self.tab, self.chosen = (self.tab + (stroke.sideways or 1)) % len(self.tabs), 0
        elif count and stroke.key in leaps:
            self.chosen = max(0, min(self.chosen + leaps[stroke.key], count - 1))
        elif count and stroke.vertical:
            self.chosen = (self.chosen + stroke.vertical) % count
        elif count:
            await self.use(stroke)

    async def click(self, target: Hashable) -> None:
        """The first click on a row chooses it, and the next uses it."""
        if isinstance(target, Tab):
            self.tab, self.chosen = target.number, 0
        elif isinstance(target, Row) and target.number == self.chosen:
            await self.press(self.keys.stroke("enter"))
        elif isinstance(target, Row) and target.number < self.count():
            self.notice, self.chosen = "", target.number
        await super().click(target)

    async def wheel(self, way: int) -> None:
        self.chosen = max(0, min(self.chosen + way, self.count() - 1))

    def _paint_heading(self, size: Size) -> list[Line]:
        return indented([tab_line(self.tabs, self.tab)], (size.width - _WIDTH) // 2)

    def _paint_rows(self, size: Size) -> list[Line]:
        room = size.height - _DETAIL_ROWS - 3
        shown = window_on(self.count(), self.chosen, room)
        rows = [menu_row(self.row(index), index, index == self.chosen, _WIDTH) for index in shown]
        more = f"{self.chosen + 1} of {self.count()}" if len(shown) < self.count() else ""
        detail = wrapped([(self.notice, WARNING)] if self.notice else self.detail(), _WIDTH)
        lines = [[], [(f"   {self.columns()}", DIM)], *rows, *([[]] * (room - len(rows)))]
        return indented([*lines, rule(_WIDTH, more, DIM), *detail], (size.width - _WIDTH) // 2)
