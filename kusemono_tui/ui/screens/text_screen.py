"""A screen of text in one or more chapters: the help, and the message log."""

from collections.abc import Hashable, Mapping, Sequence

from textual.app import ComposeResult
from textual.geometry import Size
from typing_extensions import override

from ..input.keymap import Stroke
from ..page import Page
from ..text.inks import CARD, HEADING, LATEST, over
from ..text.lines import Chapter, Line, indented, spread
from ..widgets.canvas import Canvas
from ..widgets.key_line import Hint, KeyLine
from ..widgets.tabs import Tab, tabs_that_fit

_TEXT_WIDTH = 100
_MORE_WIDTH = 7
_WHEEL_ROWS = 3
_BARS = 3  # the heading, a blank row under it, and the keys


class TextScreen(Page):
    def __init__(
        self, chapters: Mapping[str, Chapter], opened_by: str, at_end: bool = False
    ) -> None:
        super().__init__()
        self._chapters, self._opened_by = dict(chapters), opened_by
        self._chapter = 0
        self._top: int | None = None if at_end else 0  # None follows the end through a resize
        self._laid_out: dict[tuple[int, int], list[Line]] = {}

    @override
    def compose(self) -> ComposeResult:
        yield Canvas(self._paint_heading, id="heading", paper=CARD)
        yield Canvas(self._paint_text, id="text")
        yield KeyLine(self.key_lines)

    @override
    def hints(self) -> Sequence[Hint]:
        scroll = Hint("{south} {north}", "scroll", self._last_top() > 0)
        close = Hint("{cancel}", "close")
        if len(self._chapters) == 1:
            pages = Hint("PgUp PgDn", "page", scroll.possible)
            return (
                scroll,
                pages,
                Hint("Home End", "first, last", scroll.possible),
                close,
            )
        return Hint("space", "read on"), Hint("{west} {east}", "chapter"), scroll, close

    @override
    async def press(self, stroke: Stroke) -> None:
        key = stroke.key
        page, top, last = self._height() - 1, self._first_row(), self._last_top()
        jumps = {"pageup": top - page, "pagedown": top + page, "home": 0, "end": last}
        if stroke.action in ("cancel", "confirm", self._opened_by):
            await self.navigator.close_page()
        elif key in jumps:
            self._top = jumps[key]
        elif key == "space" and top < last:
            self._top = top + page
        elif stroke.vertical:
            self._top = top + stroke.vertical
        elif len(self._chapters) > 1 and (key in ("space", "tab") or stroke.sideways):
            turn = stroke.sideways or 1
            self._chapter, self._top = (self._chapter + turn) % len(self._chapters), 0

    @override
    async def click(self, target: Hashable) -> None:
        if isinstance(target, Tab):
            self._chapter, self._top = target.number, 0
        await super().click(target)

    @override
    async def wheel(self, way: int) -> None:
        self._top = self._first_row() + _WHEEL_ROWS * way

    # Sizes come from the terminal, because keys can arrive before this page is laid out.
    def _height(self) -> int:
        return max(1, self.app.size.height - _BARS)

    def _width(self) -> int:
        return min(self.app.size.width - 4, _TEXT_WIDTH)

    def _text(self) -> list[Line]:
        which = (self._chapter, self._width())
        if which not in self._laid_out:
            self._laid_out = {which: list(self._chapters.values())[self._chapter](self._width())}
        return self._laid_out[which]

    def _last_top(self) -> int:
        return max(0, len(self._text()) - self._height())

    def _first_row(self) -> int:
        return self._last_top() if self._top is None else max(0, min(self._top, self._last_top()))

    def _paint_heading(self, size: Size) -> list[Line]:
        tabs = tabs_that_fit(self._chapters, self._chapter, self._width() - _MORE_WIDTH)
        top, last = self._first_row(), self._last_top()
        more = ("▲" if top else "") + ("▼" if top < last else "")
        margin = (size.width - self._width()) // 2 - 1
        return indented(
            [spread(tabs, [(f"more {more}" if more else "", HEADING)], self._width() + 1)], margin
        )

    def _paint_text(self, size: Size) -> list[Line]:
        top = self._first_row()
        shown = self._text()[top : top + self._height()]
        if shown:  # A screen reader starts at the top, or at the newest line of a log.
            row = -1 if self._top is None else 0
            shown[row] = [(text, over(ink, LATEST)) for text, ink in shown[row]]
        return indented([[], *shown], (size.width - self._width()) // 2)
