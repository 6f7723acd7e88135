"""`i`: the relics that you carry, and how any relic is told."""

from collections.abc import Awaitable, Callable, Sequence

from typing_extensions import override

from .....rules.kusemono.living.assassins import weakness_of
from .....rules.kusemono.living.numbers import RELICS_CARRIED
from .....rules.kusemono.living.relics import LORE, Relic, pairs_with
from .....rules.kusemono.living.tools import TOOLS
from .....rules.kusemono.view import View
from .....rules.text import sentence_case
from ....dialogs.dialog import Question
from ....input.keymap import Stroke
from ....text.inks import COOL, DIM, GOOD, KEY, TEXT, WARNING
from ....text.lines import Line, beside, indented, wrapped
from ....widgets.key_line import Hint
from .. import inks


def tools_of(view: View) -> list[Relic]:
    return [relic for relic in view.relics if relic in TOOLS]


def title(relic: Relic) -> Line:
    """Its name, and what it is used with."""
    if tool := TOOLS.get(relic):
        time = "half a turn" if tool.is_quick else "a turn"
        return [(relic.label, inks.RELIC), (f"  a tool: {tool.shield} shield, {time}", COOL)]
    device = LORE[relic].device
    return [(relic.label, inks.RELIC), (f"  for the {device}" if device else "", DIM)]


def account(relic: Relic, others: Sequence[Relic], width: int) -> list[Line]:
    """Its rule, and the plans that it makes with some others."""
    lines = wrapped([(LORE[relic].rule, TEXT)], width)
    for other, plan in pairs_with(relic, tuple(others)).items():
        lines += wrapped([(f"With your {other.label}: {plan}", GOOD)], width)
    return lines


class RelicsDialog(Question[Relic]):
    """A tool's digit takes it in hand."""

    IS_SPACIOUS = False

    def __init__(self, view: View, then: Callable[[Relic], Awaitable[object]]) -> None:
        super().__init__(f"Relics: {len(view.relics)} of {RELICS_CARRIED}", then)
        self._view = view
        self._tools = {str(number): tool for number, tool in enumerate(tools_of(view), 1)}

    @override
    def body(self, width: int) -> list[Line]:
        view, digits = self._view, {tool: digit for digit, tool in self._tools.items()}
        lines: list[Line] = []
        for index, relic in enumerate(view.relics):
            told = [title(relic), *account(relic, view.relics[:index], width - 5)]
            lines += beside([[(f" {digits.get(relic, '')}", KEY)]], 4, told)
        if not view.relics:
            lines += indented([[("You carry none. A vault's casket holds some.", TEXT)]], 1)
        if view.assassin:
            who = (f"{sentence_case(view.assassin.label)}. ", inks.RELIC)
            weakness = (weakness_of(view.assassin).text, WARNING)
            lines += [[], *indented(wrapped([who, weakness], width - 2), 1)]
        return lines

    @override
    def hints(self) -> Sequence[Hint]:
        uses = (Hint(digit, tool.value) for digit, tool in self._tools.items())
        return *uses, Hint("{cancel}", "close")

    @override
    async def press(self, stroke: Stroke) -> None:
        if stroke.key in self._tools:
            await self.answer(self._tools[stroke.key])
        elif stroke.action in ("cancel", "confirm", "relics") or stroke.key == "space":
            await self.navigator.close_page()
