"""Running the shell on a real terminal."""

import asyncio
import gc
import os
import signal
from contextlib import suppress
from typing import Any

from rich.console import RenderableType
from textual.geometry import Offset
from textual.screen import Screen
from typing_extensions import override

from ..app import Shell
from ..page import Page
from .driver import TerminalDriver
from .escapes import escape_codes
from .exit_messages import report_crash, say_goodbye

_IDLE_SECONDS = 1.0


class TerminalShell(Shell):
    DRIVER = TerminalDriver

    _bug: Exception | None = None
    _tidying: asyncio.TimerHandle | None = None

    def launch(self) -> int:
        """Run until the player leaves, and return the exit status."""
        self.run(mouse=False)  # The driver captures it, for the games that use it.
        run = self.open_run
        if run is not None:
            run.close()
        with suppress(OSError):
            if self._bug is not None:
                report_crash(self._bug, self.store, run)
            elif self.session and not self.session.run.is_practice:
                say_goodbye(self.session.run, self.session.farewell)
        return self.return_code or (1 if run and run.trouble else 0)

    @property
    def shows_cursor(self) -> bool:
        return self.game.config.screen_reader

    @override
    def has_only_sixteen_colours(self) -> bool:
        return self.console.color_system in ("standard", "windows")

    def on_load(self) -> None:
        # Left alone, these would end the process with the terminal still raw.
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGTERM, self.leave_now)
        loop.add_signal_handler(signal.SIGINT, self.leave_now)
        loop.add_signal_handler(signal.SIGHUP, self._hang_up)

    def on_ready(self) -> None:
        gc.freeze()  # Collecting all that start-up made would stall a frame now and then.
        gc.set_threshold(20_000)
        gc.enable()

    @override
    async def change_game(self, title: str) -> None:
        await super().change_game(title)
        if isinstance(self._driver, TerminalDriver):
            self._driver.capture_mouse(self.uses_mouse)

    @override
    def suspend_job(self) -> None:
        with self.suspend():
            # The whole group, as the terminal would: a make above us must stop too, or the
            # shell never gets its prompt back.
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.killpg(0, signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, handler)

    def _hang_up(self) -> None:
        if os.isatty(0):
            self.leave_now()
            return
        if self.open_run:
            self.open_run.close()
        self.store.close()
        os._exit(1)  # Textual would wait for ever to restore a terminal that is gone.

    @override
    def draw(self, page: Page) -> None:
        """The page on top goes straight to the terminal. Textual's compositor doubles its cost."""
        if page is not self.screen or self._driver is None:
            super().draw(page)
        elif changes := page.repaint():
            frame = escape_codes(changes, self.palette, self.console.color_system)
            x, y = self._resting_place(page)
            self._begin_update()
            self._driver.write(f"{frame}\x1b[{y + 1};{x + 1}H")
            self._end_update()
            self._driver.flush()
        self._tidy_when_idle()

    def _resting_place(self, page: Page) -> Offset:
        return (self.shows_cursor and page.resting_place) or Offset(0, 0)

    def _tidy_when_idle(self) -> None:
        """Waiting for the disk is left until the player pauses."""
        if self._tidying is not None:
            self._tidying.cancel()
        self._tidying = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self.store.settle)

    @override
    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        if isinstance(screen, Page):
            self.cursor_position = self._resting_place(screen)
        super()._display(screen, renderable)

    @override
    def _handle_exception(self, error: Exception) -> None:
        """Textual would print every local variable of every frame."""
        self._bug, self._return_code, self._leaving = self._bug or error, 1, True
        self._close_messages_no_wait()
