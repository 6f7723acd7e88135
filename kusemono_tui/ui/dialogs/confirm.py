"""Asking before something that can't be undone."""

from collections.abc import Awaitable, Callable, Sequence

from typing_extensions import override

from ..input.keymap import Stroke
from ..text.inks import TEXT
from ..text.lines import Line, wrapped
from ..widgets.key_line import Hint
from .dialog import Question


class Confirm(Question[None]):
    """Only the letter agrees. Enter is too easily pressed to end a run with."""

    def __init__(
        self, heading: str, text: str, verb: str, then: Callable[[], Awaitable[object]]
    ) -> None:
        super().__init__(heading, lambda _: then())
        self._text, self._verb = text, verb

    @override
    def body(self, width: int) -> list[Line]:
        return wrapped([(self._text, TEXT)], width)

    @override
    def hints(self) -> Sequence[Hint]:
        return Hint("{confirm}", self._verb), Hint("{cancel}", "go back")

    @override
    async def press(self, stroke: Stroke) -> None:
        if stroke.action == "confirm" and stroke.key != "enter":
            await self.answer(None)
        elif stroke.action == "cancel":
            await self.navigator.close_page()
