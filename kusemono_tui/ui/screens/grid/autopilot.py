"""Playing a routine's commands for one key, at a pace that can be followed and stopped."""

from collections.abc import Awaitable, Callable
from typing import Generic

from ....rules.journeys.routine import Halt, Routine
from ...page import Page
from ...session import C

_STEP_SECONDS = 0.012
_WAIT_SECONDS = 0.002


class Autopilot(Generic[C]):
    def __init__(
        self, page: Page, act: Callable[[C], Awaitable[bool]], on_halt: Callable[[Halt], None]
    ) -> None:
        """`act` says whether play goes on."""
        self._page, self.act, self.on_halt = page, act, on_halt
        self._routine: Routine[C] | None = None  # while it waits for its next tick
        self._began_with = ""  # the key that set it off

    @property
    def is_under_way(self) -> bool:
        return self._routine is not None

    async def set_out(self, routine: Routine[C]) -> None:
        self._routine, self._began_with = routine, self._page.navigator.held_keys.key
        await self._go_on(routine)

    async def interrupt(self, key: str = "") -> None:
        """An eager second press of the same key is no change of mind."""
        if self._routine and key != self._began_with:
            self._routine.interrupt()
            await self._go_on(self._routine)

    async def _go_on(self, routine: Routine[C]) -> None:
        """Up to the next moment at which a key may stop it."""
        if self._routine is not routine:
            return
        self._routine, navigator = None, self._page.navigator
        while navigator.page is self._page:
            try:
                command = routine.next_command()
            except Halt as halt:
                self.on_halt(halt)
                return
            if not await self.act(command):
                return
            if routine.may_pause_after(command):
                self._routine = routine
                seconds = _STEP_SECONDS if routine.is_a_step(command) else _WAIT_SECONDS
                navigator.after(seconds, lambda: self._go_on(routine))
                return
