"""Asking for the name of a character or a save."""

from collections.abc import Awaitable, Callable, Sequence

from typing_extensions import override

from ...storage.run import NAME_LENGTH, tidy_name
from ..input.keymap import Stroke
from ..text.inks import KEY, TEXT
from ..text.lines import Line, wrapped
from ..widgets.key_line import Hint
from ..widgets.text_field import TextField
from .dialog import Question


class AskName(Question[str]):
    def __init__(
        self,
        heading: str,
        usual: str,
        then: Callable[[str], Awaitable[object]],
        question: str = "What is your name?",
        verb: str = "begin",
    ) -> None:
        super().__init__(heading, then)
        self._usual, self._question, self._verb = usual, question, verb
        self._field = TextField(NAME_LENGTH)

    @override
    def body(self, width: int) -> list[Line]:
        typed = self._field.line(width - 2, placeholder=self._usual)
        return [*wrapped([(self._question, TEXT)], width), [("▸ ", KEY), *typed]]

    @override
    def hints(self) -> Sequence[Hint]:
        return Hint("enter", self._verb), Hint("esc", "back")

    @override
    def paste(self, text: str) -> None:
        self._field.insert(text)

    @override
    async def press(self, stroke: Stroke) -> None:
        if stroke.key == "enter":
            await self.answer(tidy_name(self._field.text) or self._usual)
        elif stroke.key == "escape":
            await self.navigator.close_page()
        else:
            self._field.press(stroke.key)
