"""Choosing a relic from a casket."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from textual.geometry import Size
from typing_extensions import override

from .....rules.kusemono.commands import Take
from .....rules.kusemono.living.numbers import RELICS_CARRIED
from .....rules.kusemono.living.relics import Relic
from .....rules.kusemono.view import View
from ....dialogs.dialog import Question
from ....input.keymap import Stroke
from ....text.inks import BRIGHT, DIM, HERE, KEY, WARNING, over
from ....text.lines import Line, indented, wrapped
from ....widgets.key_line import Hint
from ....widgets.selection import Selection
from .relics import account, title

# No move is a capital, and no key of the first question answers the second.
_TAKE, _DROP, _LEAVE = "ABC", "DEFG", "X"
_INDENT = 6
_FRAME_ROWS = 3  # the border and the keys
_READ_FIRST = replace(HERE, precedence=1)  # by a screen reader, before the title


class OfferDialog(Question[Take]):
    """It opens in the midst of play, so keys that were meant for the map must not answer it.

    A capital chooses at once. The usual keys of a list confirm only after a pause.
    """

    IS_SPACIOUS = False

    def __init__(self, view: View, then: Callable[[Take], Awaitable[object]]) -> None:
        super().__init__("The casket", then)
        self._view = view
        self._wanted: Relic | None = None  # while you choose what to drop for it
        self._selection = Selection(lambda: len(self._choices()))
        self._has_paused = self._was_hasty = False

    @override
    def body(self, width: int) -> list[Line]:
        view, wanted = self._view, self._wanted
        others = [*view.relics, wanted] if wanted else view.relics
        entries = []
        for index, (key, relic) in enumerate(self._choices().items()):
            name = title(relic) if relic else [("Leave them all", BRIGHT)]
            told = account(relic, others, width - _INDENT - 1) if relic else []
            ink = over(KEY, _READ_FIRST) if index == self._selection.index else KEY
            row = self._selection.row([(f"{key}  ", ink), *name], index, width)
            entries.append([row, *indented(told, _INDENT)])
        last = indented(wrapped(self._last_line(), width - 2), 1)
        return [*_fitted(entries, self._selection.index, self.app.size, len(last)), *last]

    @override
    def hints(self) -> Sequence[Hint]:
        keys = " ".join(key for key, relic in self._choices().items() if relic)
        choose = Hint("{south} {north} enter", "or choose")
        if self._wanted:
            return Hint(keys, "drop"), choose, Hint("{cancel}", "back")
        return Hint(keys, "take"), Hint(_LEAVE, "leave"), choose, Hint("{cancel}", "see the map")

    @override
    async def press(self, stroke: Stroke) -> None:
        choices = self._choices()
        self._has_paused |= self.navigator.held_keys.follows_a_pause
        self._was_hasty = False
        if stroke.key in choices:
            await self._choose(choices[stroke.key])
        elif stroke.action == "confirm" and self._has_paused:
            await self._choose(list(choices.values())[self._selection.index])
        elif stroke.action == "cancel" and self._wanted:
            self._ask(None)
        elif stroke.action == "cancel":
            await self.navigator.close_page()
        elif not (self._has_paused and self._selection.press(stroke)):
            self._was_hasty = True
        if self.navigator.page is self:
            self.query_one("#box").refresh(layout=True)

    def _choices(self) -> dict[str, Relic | None]:
        if self._wanted:
            return dict(zip(_DROP, self._view.relics, strict=False))
        return {**dict(zip(_TAKE, self._view.offer, strict=False)), _LEAVE: None}

    async def _choose(self, relic: Relic | None) -> None:
        if self._wanted:
            await self.answer(Take(self._wanted, drop=relic))
        elif relic and len(self._view.relics) >= RELICS_CARRIED:
            self._ask(relic)
        else:
            await self.answer(Take(relic))

    def _ask(self, wanted: Relic | None) -> None:
        self._wanted, self._selection.index, self._has_paused = wanted, 0, False
        self.heading = f"Drop which, for the {wanted.label}?" if wanted else "The casket"

    def _last_line(self) -> Line:
        if self._was_hasty:
            keys = ", ".join(self._choices())
            return [(f"Press a capital ({keys}), or pause and then use the list.", WARNING)]
        if self._wanted:
            return [("What you drop is gone for good.", DIM)]
        carried = len(self._view.relics)
        room = "You must drop one." if carried >= RELICS_CARRIED else "The rest are lost."
        return [(f"Choosing takes no time. You carry {carried} of {RELICS_CARRIED}. {room}", DIM)]


def _fitted(entries: list[list[Line]], chosen: int, screen: Size, reserved: int) -> list[Line]:
    """With gaps if there is room. If there is too little, only the chosen has all its plans."""
    room = screen.height - _FRAME_ROWS - reserved
    lines = [line for entry in entries for line in (*entry, [])]
    if len(lines) > room:
        lines = [line for entry in entries for line in entry]
    if len(lines) > room:
        lines = [
            line for n, one in enumerate(entries) for line in one[: None if n == chosen else 3]
        ]
    return lines
