"""Textual's terminal driver, made to cope with the terminals that players really have."""

import os
import select
import signal
import sys
from typing import Any, Protocol, cast

from textual.drivers.linux_driver import LinuxDriver
from typing_extensions import override

from .key_reader import KeyReader

_ESCAPE_SECONDS = 0.05
_POLL_SECONDS = 0.1
_SHOW_CURSOR = "\x1b[?25h"
# Clicks only. Textual would also ask for every motion, which floods a slow link.
_MOUSE_ON, _MOUSE_OFF = "\x1b[?1000h\x1b[?1006h", "\x1b[?1000l\x1b[?1006l"


class _TerminalNeeds(Protocol):
    """What the app wants of the terminal."""

    uses_mouse: bool
    shows_cursor: bool


class TerminalDriver(LinuxDriver):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Textual draws on standard error, which a player may have sent to a file.
        self._file = sys.__stdout__
        self._encoding = (sys.__stdout__.encoding if sys.__stdout__ else "ascii").lower()
        self._has_mouse = False

    @override
    def write(self, data: str) -> None:
        if self._encoding != "utf-8":
            data = data.encode(self._encoding, "replace").decode(self._encoding)
        super().write(data)

    @override
    def start_application_mode(self) -> None:
        super().start_application_mode()  # type: ignore[no-untyped-call]
        if cast(_TerminalNeeds, self._app).shows_cursor:
            self.write(_SHOW_CURSOR)

    def capture_mouse(self, wanted: bool) -> None:
        if wanted != self._has_mouse:
            self._has_mouse = wanted
            self.write(_MOUSE_ON if wanted else _MOUSE_OFF)
            self.flush()

    @override
    def _enable_mouse_support(self) -> None:
        self.capture_mouse(cast(_TerminalNeeds, self._app).uses_mouse)

    @override
    def _disable_mouse_support(self) -> None:
        self.capture_mouse(False)

    @override
    def _get_terminal_size(self) -> tuple[int, int]:
        """Asked of the terminal itself, since an exported COLUMNS or LINES may be stale."""
        try:
            columns, lines = os.get_terminal_size(self.fileno)
        except OSError:
            columns = lines = 0
        return columns or 80, lines or 24

    @override
    def run_input_thread(self) -> None:
        reader = KeyReader()
        while not self.exit_event.is_set():
            wait = _ESCAPE_SECONDS if reader.is_waiting else _POLL_SECONDS
            if not select.select([self.fileno], [], [], wait)[0]:
                messages = reader.flush()
            elif data := self._read():
                messages = reader.feed(data)
            else:
                # The terminal has gone, and not every way of losing it sends the signal.
                os.kill(os.getpid(), signal.SIGHUP)
                return
            for message in messages:
                self.process_message(message)

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""
