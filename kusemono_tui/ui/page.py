"""The base of every screen and dialog, and the little that it may ask of the app."""

from abc import abstractmethod
from collections.abc import Awaitable, Callable, Hashable, Sequence
from functools import cached_property
from typing import ClassVar, Protocol, cast

from textual.errors import NoWidget
from textual.geometry import Offset, Region, Size
from textual.screen import Screen

from .input.held_keys import HeldKeyGuard
from .input.keymap import Keymap, Stroke
from .text.lines import Line
from .timers import Timer
from .widgets.canvas import Canvas, Change
from .widgets.key_line import Hint, hints_that_fit


class Navigator(Protocol):
    """The stack of open pages, and the keys that are being routed to the top one."""

    held_keys: HeldKeyGuard  # every key and click passes it before any page
    keyed_page: "Page | None"  # the one that was given the latest of them

    @property
    def keys(self) -> Keymap: ...
    @property
    def page(self) -> "Page": ...
    async def open_page(self, page: "Page") -> None: ...
    async def close_page(self) -> None: ...
    async def return_to(self, page: "Page") -> None: ...
    async def show(self, page: "Page") -> None: ...
    async def leave(self, to_title: bool = False) -> None: ...
    def after(self, seconds: float, deed: Callable[[], Awaitable[None]]) -> Timer: ...


class _HasNavigator(Protocol):
    @property
    def navigator(self) -> Navigator: ...


class Page(Screen[None]):
    """The app hands a page its keys one at a time, and has it redrawn after each burst."""

    AUTO_FOCUS = ""
    PASSES_KEYS_ON: ClassVar[bool] = False  # so a key means the same here as on the page below
    EDITS_A_LINE: ClassVar[bool] = False  # so an Escape and a letter at once may be alt

    def __init__(self) -> None:
        super().__init__()
        self._canvases: list[Canvas] = []

    @cached_property
    def navigator(self) -> Navigator:
        return cast(_HasNavigator, self.app).navigator

    @property
    def keys(self) -> Keymap:
        return self.navigator.keys

    @property
    def resting_place(self) -> Offset | None:
        """Where a screen reader should look."""
        places = [place for canvas in self.query(Canvas) for place in canvas.resting_places()]
        return max(places, key=lambda place: place[0])[1] if places else None

    @abstractmethod
    async def press(self, stroke: Stroke) -> None: ...

    async def after_showing(self) -> None:
        """It has taken the place of all other pages, and may open one of its own."""

    async def click(self, target: Hashable) -> None:
        """A button for a key is that key."""
        if isinstance(target, Stroke):
            await self.press(target)

    async def wheel(self, way: int) -> None:
        """Only a page that scrolls takes it, so that it never moves you."""

    def paste(self, text: str) -> None:
        """Pasted text is never taken for keys."""

    def hints(self) -> Sequence[Hint]:
        """The keys that matter here. The last is always shown; the rest, while they fit."""
        return ()

    def key_lines(self, size: Size) -> list[Line]:
        return [hints_that_fit(tuple(self.hints()), self.keys, size.width)]

    def target_at(self, at: Offset) -> Hashable:
        under = [canvas for canvas in self.query(Canvas) if canvas.region.contains_point(at)]
        return under[-1].target_at(at - under[-1].region.offset) if under else None

    def repaint(self) -> list[tuple[Canvas, list[Change]]]:
        """The rows that changed, on each canvas that has some."""
        self._canvases = self._canvases or list(self.query(Canvas))
        changes = [(canvas, canvas.repaint(self._region_of(canvas))) for canvas in self._canvases]
        return [(canvas, rows) for canvas, rows in changes if rows]

    def _region_of(self, canvas: Canvas) -> Region:
        """`Widget.region` costs three times as much, since it looks for its screen first."""
        try:
            return self.find_widget(canvas).region
        except NoWidget:
            return Region()
