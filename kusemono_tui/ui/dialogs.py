"""Modal dialogs."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.geometry import Size
from textual.screen import ModalScreen

from ..rules.text import plain
from ..storage.run import NAME_LENGTH, tidy_name
from .canvas import Canvas
from .ink import BRIGHT, CARD, FAINT, HERE, INVERSE, KEY, TEXT, over
from .keymap import Stroke
from .lines import Line, boxed, centred, cut, indented, wrapped
from .page import Hint, Page

T = TypeVar("T")


def edited(text: str, key: str) -> str:
    """A field that is typed in at its end."""
    erased = {"backspace": text[:-1], "ctrl+u": "", "space": f"{text} "}
    return erased.get(key, text + plain(key) * (len(key) == 1))


class Dialog(Page, ModalScreen[None]):
    """A box over the screen below, which stays in plain view: a choice may depend on it."""

    def __init__(self, heading: str) -> None:
        super().__init__()
        self._heading = heading

    def body(self, width: int) -> list[Line]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield Canvas(self._paint, id="box", paper=CARD)
        yield self.key_line()

    def contents(self, width: int) -> list[Line]:
        hints = [span for hint in self.hints() for span in self.hint_line(hint)]
        return [[], *indented(self.body(width - 2), 1), [], *centred([hints], width)]

    def _paint(self, size: Size) -> list[Line]:
        return boxed(self.contents(size.width - 2), size.width, self._heading)


class Question(Dialog, Generic[T]):
    """`then` gets the answer before the next key is read, which keeps type-ahead exact."""

    def __init__(self, heading: str, then: Callable[[T], Awaitable[None]]) -> None:
        super().__init__(heading)
        self._then = then

    async def answer(self, result: T) -> None:
        await self.shell.close_page()
        await self._then(result)


class Confirm(Question[bool]):
    """Only the letter agrees. Enter is too easily pressed to end a run with."""

    def __init__(
        self, heading: str, text: str, verb: str, then: Callable[[bool], Awaitable[None]]
    ) -> None:
        super().__init__(heading, then)
        self._text, self._verb = text, verb

    def body(self, width: int) -> list[Line]:
        return wrapped([(self._text, TEXT)], width)

    def hints(self) -> Sequence[Hint]:
        return Hint("{confirm}", self._verb), Hint("{cancel}", "go back")

    async def press(self, stroke: Stroke) -> None:
        if stroke.action in ("confirm", "cancel") and stroke.key != "enter":
            await self.answer(stroke.action == "confirm")


class Note(Dialog):
    """Something to read."""

    def hints(self) -> Sequence[Hint]:
        return (Hint("{cancel}", "close"),)

    async def press(self, stroke: Stroke) -> None:
        if stroke.action in ("cancel", "confirm", "wait") or stroke.key == "space":
            await self.shell.close_page()


class AskName(Question[str]):
    """Textual's Input would lose the keys that are typed before it has the focus."""

    def __init__(
        self,
        heading: str,
        usual: str,
        then: Callable[[str], Awaitable[None]],
        question: str = "What is your name?",
        verb: str = "begin",
    ) -> None:
        super().__init__(heading, then)
        self._usual, self._question, self._verb, self._typed = usual, question, verb, ""

    def body(self, width: int) -> list[Line]:
        shown = self._typed
        while cell_len(shown) > width - 3:
            shown = shown[1:]
        field: Line = [(shown, BRIGHT), (" ", over(over(BRIGHT, INVERSE), HERE))]
        if not shown:
            field.append((cut(self._usual, width - 3), FAINT))
        return [*wrapped([(self._question, TEXT)], width), [("▸ ", KEY), *field]]

    def hints(self) -> Sequence[Hint]:
        return Hint("enter", self._verb), Hint("esc", "back")

    def paste(self, text: str) -> None:
        self._typed = (self._typed + plain(text))[:NAME_LENGTH]

    async def press(self, stroke: Stroke) -> None:
        key = stroke.key
        if key == "enter":
            await self.answer(tidy_name(self._typed) or self._usual)
        elif key == "escape":
            await self.shell.close_page()
        else:
            self._typed = edited(self._typed, key)[:NAME_LENGTH]
