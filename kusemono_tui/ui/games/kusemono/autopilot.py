"""Playing several commands for one key: a journey, a rest, a plan or a dash to a stair."""

from collections.abc import Awaitable, Callable

from ....rules.kusemono.aids.foresight import Plan, dash_to_stair, spoilers
from ....rules.kusemono.aids.memory import Memory
from ....rules.kusemono.aids.resting import Rest
from ....rules.kusemono.aids.routine import Halt, Routine, subject
from ....rules.kusemono.aids.wayfinding import Journey
from ....rules.kusemono.commands import Command, Move, ToggleMode
from ...page import Page

_STEP_SECONDS = 0.012  # quick, yet slow enough to follow and to stop
_WAIT_SECONDS = 0.002


class Autopilot:
    def __init__(
        self,
        page: Page,
        memory: Memory,
        act: Callable[[Command], Awaitable[bool]],
        on_halt: Callable[[Halt], None],
    ) -> None:
        """`act` updates the memory, and says whether play goes on."""
        self._page, self._memory, self._act, self._on_halt = page, memory, act, on_halt
        self._routine: Routine | None = None  # while it waits for its next tick
        self._began_with = ""  # the key that set it off

    @property
    def is_under_way(self) -> bool:
        return self._routine is not None

    async def explore(self) -> None:
        await self.set_out(Journey(None, self._memory))

    async def rest(self) -> None:
        await self.set_out(Rest(self._memory))

    async def set_out(self, routine: Routine) -> None:
        self._routine, self._began_with = routine, self._page.navigator.held_keys.key
        await self._go_on(routine)

    async def interrupt(self, key: str) -> None:
        """An eager second press of the same key is no change of mind."""
        if self._routine and key != self._began_with:
            self._routine.interrupt()
            await self._go_on(self._routine)

    async def follow(self, plan: Plan) -> None:
        """A step may show an ant that spoils the forecast. The turn is then yours again."""
        start = self._memory.view
        for command in plan.commands:
            view = self._memory.view
            is_under_way = view.ticks == start.ticks and view.you.at != start.you.at
            if is_under_way and (ants := spoilers(plan, view)):
                reason = (
                    f"{subject(self._memory, ants)} changes the forecast, so you break off the "
                    "plan. You are still running, with the turn in hand."
                )
                self._on_halt(Halt(reason, ants))
                return
            if not await self._act(command):
                return

    async def dash(self) -> bool:
        """To the stair that travel has stopped short of, and through. Say whether there is one."""
        view, stair = self._memory.view, self._memory.destination
        commands = dash_to_stair(view, stair) if stair and not view.stair_at(view.you.at) else ()
        for command in commands:
            if not await self._act(command):
                break
        return bool(commands)

    async def _go_on(self, routine: Routine) -> None:
        """Up to the next moment at which a key may stop it."""
        if self._routine is not routine:
            return
        self._routine, navigator = None, self._page.navigator
        while navigator.page is self._page:
            try:
                command = routine.next_command()
            except Halt as halt:
                self._on_halt(halt)
                return
            if not await self._act(command):
                return
            if not (isinstance(command, ToggleMode) or routine.is_mid_turn or routine.is_ending):
                self._routine = routine
                seconds = _STEP_SECONDS if isinstance(command, Move) else _WAIT_SECONDS
                navigator.after(seconds, lambda: self._go_on(routine))
                return
