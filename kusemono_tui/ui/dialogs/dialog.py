"""The base of every modal dialog."""

from abc import abstractmethod
from collections.abc import Awaitable, Callable
from typing import ClassVar, Generic, TypeVar

from textual.app import ComposeResult
from textual.geometry import Size
from textual.screen import ModalScreen
from typing_extensions import override

from ..page import Page
from ..text.inks import CARD
from ..text.lines import Line, boxed, centred, indented
from ..widgets.canvas import Canvas
from ..widgets.key_line import KeyLine, hints_line

T = TypeVar("T")


class Dialog(Page, ModalScreen[None]):
    """A box over the screen below, which stays in plain view: a choice may depend on it."""

    IS_SPACIOUS: ClassVar[bool] = True  # or else its body fills the box, to hide less of the map

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading

    @abstractmethod
    def body(self, width: int) -> list[Line]: ...

    @override
    def compose(self) -> ComposeResult:
        yield Canvas(self._paint, id="box", paper=CARD)
        yield KeyLine(self.key_lines)

    def _paint(self, size: Size) -> list[Line]:
        width = size.width - 2
        if not self.IS_SPACIOUS:
            return boxed(self.body(width), size.width, self.heading)
        hints = centred([hints_line(self.hints(), self.keys)], width)
        lines = [[], *indented(self.body(width - 2), 1), [], *hints]
        return boxed(lines, size.width, self.heading)


class Question(Dialog, Generic[T]):
    """`then` gets the answer before the next key is read, which keeps type-ahead exact."""

    def __init__(self, heading: str, then: Callable[[T], Awaitable[object]]) -> None:
        super().__init__(heading)
        self._then = then

    async def answer(self, result: T) -> None:
        await self.navigator.close_page()
        await self._then(result)
