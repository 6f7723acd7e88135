"""Running the shell with no terminal, on a clock of its own, to film what it shows."""

import asyncio
import heapq
import signal
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count

from textual.pilot import Pilot
from typing_extensions import override

from ..app import Shell
from ..page import Page
from ..timers import Timer
from ..widgets.canvas import Canvas, Change

Changes = list[tuple[Canvas, list[Change]]]


@dataclass(order=True)
class _Cue:
    due: float
    turn: int
    deed: Callable[[], Awaitable[None]] | None = field(compare=False)

    def cancel(self) -> None:
        self.deed = None


class Projector(Shell):
    """Each timer fires as soon as the one before is done, so filming waits for nothing."""

    clock = 0.0
    _turns = count()

    @cached_property
    def _cues(self) -> list[_Cue]:
        return []

    @override
    def after(self, seconds: float, deed: Callable[[], Awaitable[None]]) -> Timer:
        heapq.heappush(self._cues, cue := _Cue(self.clock + seconds, next(self._turns), deed))
        return cue

    async def fire_next_timer(self) -> bool:
        """Say whether there was one."""
        while self._cues:
            if (cue := heapq.heappop(self._cues)).deed is not None:
                self.clock = cue.due
                await cue.deed()
                return True
        return False

    def film(
        self, size: tuple[int, int], on_frame: Callable[[Changes], None], page: Page | None = None
    ) -> None:
        """Until no timer is left. The first frame has every row. `page` replaces the usual one."""
        errors: list[BaseException] = []

        async def operate(pilot: Pilot[object]) -> None:
            for number in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(
                    number, errors.append, KeyboardInterrupt()
                )
            try:
                await pilot.pause()
                if page is not None:
                    await self.show(page)
                    await pilot.pause()
                self.page.repaint()
                on_frame([(canvas, _all_of(canvas)) for canvas in self.page.query(Canvas)])
                while not errors and await self.fire_next_timer():
                    on_frame(self.page.repaint())
                    await asyncio.sleep(0)  # so that a signal is heard
            except Exception as error:  # Textual would print it, and go on as if all were well.
                errors.append(error)
            self.exit()

        # A loop of its own, since closing one gives the signals back.
        asyncio.run(self.run_async(headless=True, size=size, auto_pilot=operate))
        if errors or self.return_code:
            raise errors[0] if errors else RuntimeError("the screen could not be drawn")


def _all_of(canvas: Canvas) -> list[Change]:
    height = canvas.region.height if canvas.region.area else 0
    return [Change(y, [], canvas.row(y)) for y in range(height)]
