"""Running the shell on a real terminal."""

import asyncio
import gc
import os
import signal
from contextlib import suppress
from typing import Any

from rich.console import RenderableType
from textual._compositor import LayoutUpdate
from textual._styles_cache import StylesCache
from textual.events import Key
from textual.geometry import Offset
from textual.screen import Screen
from typing_extensions import override

from ..app import Shell
from ..page import Page
from .driver import TerminalDriver
from .escapes import escape_codes
from .exit_messages import report_crash, say_goodbye

_IDLE_SECONDS = 1.0
_GOODBYE_SECONDS = 1


class TerminalShell(Shell):
    DRIVER = TerminalDriver

    _bug: Exception | None = None
    _tidying: asyncio.TimerHandle | None = None
    _is_stale = False  # the terminal shows something else than the canvases think
    _is_hung_up = False

    def launch(self) -> int:
        """Run until the player leaves, and return the exit status."""
        self.run()
        run = self.open_run
        if run is not None:
            run.close()
        status = self.return_code or int(self._is_hung_up or bool(run and run.trouble))
        # The run is safe and free by now, and no message is worth waiting for a stalled link.
        signal.signal(signal.SIGALRM, lambda *_: os._exit(status))
        signal.alarm(_GOODBYE_SECONDS)
        with suppress(OSError):
            if self._bug is not None:
                report_crash(self._bug, self.store, run)
            elif self.session and self.session.run.is_kept and not self._is_hung_up:
                say_goodbye(self.session.run, self.session.farewell)
        signal.alarm(0)
        return status

    @property
    def _terminal(self) -> TerminalDriver:
        assert isinstance(self._driver, TerminalDriver)
        return self._driver

    @property
    def shows_cursor(self) -> bool:
        return self.game.config.screen_reader

    @property
    def guards_keys(self) -> bool:
        return self.game.config.held_key_guard

    @property
    def edits_a_line(self) -> bool:
        return any(isinstance(page, Page) and page.EDITS_A_LINE for page in self.screen_stack[-1:])

    @override
    def has_only_sixteen_colours(self) -> bool:
        return self.console.color_system in ("standard", "windows")

    def on_load(self) -> None:
        # Left alone, these would end the process with the terminal still raw.
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGTERM, self.leave_now)
        loop.add_signal_handler(signal.SIGINT, self.leave_now)
        loop.add_signal_handler(signal.SIGHUP, self.hang_up)

    def on_ready(self) -> None:
        gc.freeze()  # Collecting all that start-up made would stall a frame now and then.
        gc.set_threshold(20_000, 2, 2)  # seldom, but then soon all, since closed pages are cycles
        gc.enable()
        if self.open_run and not self.open_run.save():
            self._redraw_soon()

    @override
    async def change_game(self, title: str) -> None:
        await super().change_game(title)
        self._terminal.capture_mouse(self.uses_mouse)

    @override
    def is_latest(self, key: Key) -> bool:
        return key is self._terminal.latest

    @override
    def suspend_job(self) -> None:
        self._terminal.suspend()

    def hang_up(self) -> None:
        self._is_hung_up = not os.isatty(0)
        self.leave_now()

    def repaint_all(self) -> None:
        self._is_stale = True
        self.catch_up()

    def catch_up(self) -> None:
        """The frames that were skipped come to one."""
        self._redraw_soon()

    @override
    def draw(self, page: Page) -> None:
        """The page on top goes straight to the terminal. Textual's compositor doubles its cost."""
        if self._terminal.is_ready:
            self._send(page)
        self._tidy_when_idle()

    def _send(self, page: Page) -> None:
        if self._is_stale or page is not self.screen:
            super().draw(page)
            if self._is_stale:
                self.screen.refresh()
        elif changes := page.repaint():
            frame = escape_codes(changes, self.palette, self.console.color_system)
            if self.shows_cursor:
                x, y = self._resting_place(page)
                frame += f"\x1b[{y + 1};{x + 1}H"
            self._terminal.write(frame)

    def _resting_place(self, page: Page) -> Offset:
        return (self.shows_cursor and page.resting_place) or Offset(0, 0)

    def _tidy_when_idle(self) -> None:
        """Waiting for the disk is left until the player pauses."""
        if self._tidying is not None:
            self._tidying.cancel()
        if run := self.open_run:
            run.after_drawing()
            self._tidying = asyncio.get_running_loop().call_later(_IDLE_SECONDS, run.settle)

    @override
    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        """Textual's own frames: a new page, a resize, or what lies under a dialog."""
        if renderable is not None and not self._terminal.is_ready:
            self._is_stale, renderable = True, None
        elif isinstance(renderable, LayoutUpdate) and not self._batch_count:
            self._is_stale = False
        # Its keys are widgets' caches, so it would keep every line of a thousand closed pages.
        StylesCache.get_inner_outer.cache_clear()
        if isinstance(screen, Page):
            self.cursor_position = self._resting_place(screen)
        super()._display(screen, renderable)

    @override
    def _handle_exception(self, error: Exception) -> None:
        """Textual would print every local variable of every frame."""
        self._bug, self._return_code, self._leaving = self._bug or error, 1, True
        self._close_messages_no_wait()
