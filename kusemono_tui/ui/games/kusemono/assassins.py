"""Beginning a living run: who goes in, and by what name."""

from collections.abc import Awaitable, Callable, Sequence

from textual.app import ComposeResult
from textual.geometry import Size
from typing_extensions import override

from ....rules.contract import Difficulty
from ....rules.kusemono.living.assassins import CALLINGS, Assassin
from ....rules.kusemono.living.relics import LORE
from ....storage.run import NAME_LENGTH, tidy_name
from ...input.keymap import Stroke
from ...page import Page
from ...text.inks import BRIGHT, DIM, GOOD, HEADING, KEY, TEXT, WARNING
from ...text.lines import Line, beside, centred, padded, wrapped
from ...widgets.canvas import Canvas
from ...widgets.key_line import Hint, KeyLine
from ...widgets.selection import highlighted
from ...widgets.text_field import TextField
from .banner import living_heading

_WIDTH = 76
_NAME_COLUMN = 17
_WAYS = {"down": 1, "tab": 1, "up": -1, "shift+tab": -1}


class AssassinsScreen(Page):
    """Letters go to the name, so the keys that begin a classic run begin a living one too."""

    def __init__(
        self,
        usual_name: str,
        chosen: Assassin,
        difficulty: Difficulty,
        begin: Callable[[str, str], Awaitable[None]],
    ) -> None:
        super().__init__()
        self._usual_name, self._chosen, self._difficulty = usual_name, chosen, difficulty
        self._begin = begin
        self._field = TextField(NAME_LENGTH)
        self._is_typing = True  # or else a screen reader rests on the chosen assassin

    @override
    def compose(self) -> ComposeResult:
        yield Canvas(self._paint, id="title")
        yield KeyLine(self.key_lines)

    @override
    def hints(self) -> Sequence[Hint]:
        return (
            Hint("↑ ↓ tab", "assassin"),
            Hint("a-z", "name"),
            Hint("enter", "begin"),
            Hint("esc", "back"),
        )

    @override
    def paste(self, text: str) -> None:
        self._field.insert(text)

    @override
    async def press(self, stroke: Stroke) -> None:
        self._is_typing = stroke.key not in _WAYS
        if stroke.key == "enter":
            await self._begin(tidy_name(self._field.text) or self._usual_name, self._chosen.value)
        elif stroke.key == "escape":
            await self.navigator.close_page()
        elif way := _WAYS.get(stroke.key):
            order = list(Assassin)
            self._chosen = order[(order.index(self._chosen) + way) % len(order)]
        else:
            self._field.press(stroke.key)

    def _paint(self, size: Size) -> list[Line]:
        question: Line = [(f"A new run on {self._difficulty}. Who goes in?", DIM)]
        typed = self._field.line(_WIDTH - _NAME_COLUMN, self._usual_name, self._is_typing)
        name = [*padded([("   Your name", TEXT)], _NAME_COLUMN), *typed]
        cards = [line for assassin in Assassin for line in (*self._card(assassin), [])]
        lines = [*centred([question], size.width), [], *centred([*cards, name], size.width)]
        heading = centred(living_heading(), size.width)
        if len(heading) + len(lines) <= size.height:
            lines = heading + lines
        return [[] for _ in range((size.height - len(lines) + 1) // 2)] + lines

    def _card(self, assassin: Assassin) -> list[Line]:
        relic, weakness = CALLINGS[assassin]
        is_chosen, width = assassin is self._chosen, _WIDTH - _NAME_COLUMN - 1
        flaw, colon, cost = weakness.text.partition(":")
        who: Line = [
            (" ▸ " if is_chosen else "   ", KEY),
            (assassin.label.title(), BRIGHT if is_chosen else HEADING),
        ]
        about = [
            *wrapped([(f"{relic.label}: ", GOOD), (LORE[relic].rule, TEXT)], width),
            *wrapped([(flaw + colon, WARNING), (cost, TEXT)], width),
        ]
        lines = [padded(line, _WIDTH) for line in beside([who], _NAME_COLUMN, about)]
        return list(map(highlighted, lines)) if is_chosen else lines
