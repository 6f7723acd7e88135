"""Stopping the player's fingers until the player has looked."""

from collections.abc import Awaitable, Callable, Hashable

from textual.app import ComposeResult
from textual.geometry import Size
from typing_extensions import override

from ..input.keymap import Keymap, Stroke
from ..text.inks import DANGER, HERE, INVERSE, WARNING, over
from ..text.lines import Line, clickable, cut, padded, width_of, wrapped
from ..widgets.key_line import KeyLine
from .confirm import Confirm
from .dialog import Dialog

# No game uses any of these. The first that the player hasn't bound is the one.
_ACKNOWLEDGING_KEYS = "Y!@#$%^&*"
_BAR = over(DANGER, INVERSE)


def acknowledging_key(keys: Keymap) -> str:
    free = (key for key in _ACKNOWLEDGING_KEYS if not (keys.stroke(key).action or keys.own(key)))
    return next(free, _ACKNOWLEDGING_KEYS[0])


class DeadlyRound(Dialog):
    """A bar in place of the line of keys, so that the map, the panel and the log stay in view."""

    def __init__(self, text: str, then: Callable[[], Awaitable[None]] | None = None) -> None:
        super().__init__(text)
        self._text, self._then = text, then
        self._has_ignored = False

    @override
    def compose(self) -> ComposeResult:
        yield KeyLine(self.key_lines)

    @override
    def key_lines(self, size: Size) -> list[Line]:
        return self.body(size.width)

    @override
    def body(self, width: int) -> list[Line]:
        key = acknowledging_key(self.keys)
        advice = f"Ignored: press {key} first." if self._has_ignored else f"Press {key} to go on."
        button = clickable([(f" {advice} ", over(WARNING, INVERSE))], Stroke(key, ""))
        room = width - width_of(button)
        return [padded([(cut(f" {self._text}", room), over(_BAR, HERE))], room, _BAR) + button]

    @override
    async def press(self, stroke: Stroke) -> None:
        if stroke.key != acknowledging_key(self.keys):
            self._has_ignored = True
            return
        await self.navigator.close_page()
        if self._then:
            await self._then()

    @override
    async def click(self, target: Hashable) -> None:
        """The button may have appeared under a mouse that was clicking away at something else."""
        self._has_ignored = True
        if self.navigator.held_keys.follows_a_pause:
            await super().click(target)


class ConfirmRisk(Confirm):
    """Its key also confirms a foreseen move, so that key must be neither held nor typed ahead."""

    def __init__(
        self, heading: str, text: str, verb: str, then: Callable[[], Awaitable[object]]
    ) -> None:
        super().__init__(heading, text, verb, then)
        self._asked_by = self.navigator.held_keys.key
        self._has_ignored = False

    @override
    def body(self, width: int) -> list[Line]:
        advice = self.keys.fill("Keys are ignored. Pause, then press {confirm} or {cancel}.")
        ignored = wrapped([(advice, WARNING)], width) if self._has_ignored else []
        return [*super().body(width), *ignored]

    @override
    async def press(self, stroke: Stroke) -> None:
        held_keys = self.navigator.held_keys
        is_direct_answer = not self._has_ignored and held_keys.key != self._asked_by
        is_meant = is_direct_answer or held_keys.follows_a_pause
        if is_meant or stroke.action == "cancel":
            await super().press(stroke)
        if self.navigator.page is self and not self._has_ignored:
            self._has_ignored = True
            self.query_one("#box").refresh(layout=True)  # It has grown by a line.
