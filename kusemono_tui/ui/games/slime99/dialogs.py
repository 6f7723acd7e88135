"""`r`: choosing a meta-ability, with what it will leave on top."""

from collections.abc import Awaitable, Callable, Sequence
from string import ascii_lowercase

from typing_extensions import override

from ....rules.contract import Refused
from ....rules.slime99 import Command, UseMeta, View
from ...dialogs.dialog import Question
from ...input.keymap import Stroke
from ...text.inks import BRIGHT, DIM, KEY, TEXT
from ...text.lines import Line, cut
from ...widgets.key_line import Hint
from .foresight import prophecy_or_refusal

_LETTERS = ascii_lowercase.replace("c", "")  # c cancels


class MetaDialog(Question[Command]):
    def __init__(self, view: View, then: Callable[[Command], Awaitable[object]]) -> None:
        if not view.metas:
            raise Refused("You have no meta-ability.")
        super().__init__("Meta-abilities: they take no time", then)
        self._view = view
        self._metas = dict(zip(_LETTERS, view.metas, strict=False))

    @override
    def hints(self) -> Sequence[Hint]:
        cancel = "esc" if self.keys.fill("{cancel}") in self._metas else "{cancel}"
        return Hint("its letter", "uses one"), Hint(cancel, "cancel")

    @override
    def body(self, width: int) -> list[Line]:
        lines: list[Line] = []
        for letter, meta in self._metas.items():
            future = prophecy_or_refusal(self._view, UseMeta(meta.operation, meta.sequence))
            if isinstance(future, str):
                result = f"cooldown {meta.cooldown}" if meta.cooldown else "too few items"
            elif future.after is None:
                result = "as chance decides"
            else:
                result = ", ".join(map(str, future.after.sequences[meta.sequence])) or "none left"
            name, note = (DIM, DIM) if isinstance(future, str) else (BRIGHT, TEXT)
            lines.append([(letter, KEY), (f" {meta!s:<16}", name), (cut(result, width - 18), note)])
        return lines

    @override
    async def press(self, stroke: Stroke) -> None:
        if meta := self._metas.get(stroke.key):
            await self.answer(UseMeta(meta.operation, meta.sequence))
        elif stroke.action == "cancel":
            await self.navigator.close_page()
