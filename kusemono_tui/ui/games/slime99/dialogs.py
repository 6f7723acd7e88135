"""Choosing a meta-ability: one to use, or one to gain at a stair."""

from collections.abc import Awaitable, Callable, Sequence

from typing_extensions import override

from ....rules.contract import Refused
from ....rules.slime99 import Command, Descend, Meta, Operation, View, numbers
from ....rules.slime99.items import OPERATIONS
from ....rules.text import listed, sentence_case
from ...dialogs.dialog import Question
from ...input.keymap import Stroke
from ...text.inks import BRIGHT, CHOSEN, DIM, KEY, TEXT, WARNING, over
from ...text.lines import Line, cut, indented, padded, wrapped
from ...widgets.key_line import Hint
from . import inks
from .notes import result_of, use_of
from .panel import META_KEYS

Act = Callable[[Command], Awaitable[object]]


class MetaDialog(Question[Command]):
    """It shows the sequence that each would leave."""

    IS_SPACIOUS = False

    def __init__(self, view: View, then: Act) -> None:
        if not view.metas:
            raise Refused("You have no meta-ability.")
        super().__init__("Meta-abilities: they take no time", then)
        self._view = view
        self._metas = dict(zip(META_KEYS, view.metas, strict=False))

    @override
    def hints(self) -> Sequence[Hint]:
        cancel = "esc" if self.keys.fill("{cancel}") in self._metas else "{cancel}"
        return Hint("its letter", "uses one"), Hint(cancel, "cancel")

    @override
    def body(self, width: int) -> list[Line]:
        lines: list[Line] = []
        for letter, meta in self._metas.items():
            try:
                result, name, note = result_of(meta, self._view), BRIGHT, TEXT
            except Refused as refusal:
                result, name, note = str(refusal), DIM, DIM
            if meta.cooldown:
                result, name, note = f"cooldown {meta.cooldown}", DIM, DIM
            title: Line = [(f" {letter}", KEY), (f" {meta!s:<16}", name)]
            lines.append([*title, (cut(result, width - 19), note)])
        return lines

    @override
    async def press(self, stroke: Stroke) -> None:
        if meta := self._metas.get(stroke.key):
            await self.answer(use_of(meta))
        elif stroke.action == "cancel":
            await self.navigator.close_page()


class StairDialog(Question[Command]):
    def __init__(self, view: View, then: Act) -> None:
        super().__init__("Take one meta-ability down with you", then)
        self._view, self._chosen = view, 0
        self._keys = [str(number) for number in range(1, len(view.offer) + 1)]

    @override
    def hints(self) -> Sequence[Hint]:
        by_number = Hint(" ".join(self._keys), "take one")
        return by_number, Hint("{confirm}", "take the marked one"), Hint("{cancel}", "stay")

    @override
    def body(self, width: int) -> list[Line]:
        lines: list[Line] = []
        for index, meta in enumerate(self._view.offer):
            ink = over(BRIGHT, inks.SEQUENCES[meta.sequence])
            cooldown = f"  cooldown {numbers.COOLDOWN[meta.operation]}"
            title = padded([(self._keys[index], KEY), (f" {meta}", ink), (cooldown, DIM)], width)
            if index == self._chosen:
                title = [(text, over(ink, CHOSEN)) for text, ink in title]
            does = sentence_case(f"{OPERATIONS[meta.operation]}.")
            lines += [title, *indented(wrapped([(does, TEXT)], width - 2), 2)]
            lines.append([(f"  {cut(self._example(meta), width - 2)}", DIM)])
        if left := [one.name for one in self._view.lockers if self._view.refill_from(one)]:
            lines += [[], *wrapped([(f"You leave {listed(left)} unopened.", WARNING)], width)]
        return lines

    @override
    async def press(self, stroke: Stroke) -> None:
        if stroke.key in self._keys:
            await self.answer(Descend(self._keys.index(stroke.key)))
        elif stroke.action == "confirm":
            await self.answer(Descend(self._chosen))
        elif stroke.action == "cancel":
            await self.navigator.close_page()
        else:
            self._chosen = (self._chosen + stroke.vertical) % len(self._keys)

    def _example(self, meta: Meta) -> str:
        if meta.operation is Operation.SHUFFLE:
            return "A gamble: you can't foresee the result."
        try:
            return f"Now: {result_of(meta, self._view)}"
        except Refused as refusal:
            return f"Not now: {refusal}"
