"""A Textual driver that does all its work on the event loop, and asks little of the terminal.

It asks for no kitty keys, in-band resizing, focus reports or mouse motion, and waits for no answer.
"""

import asyncio
import os
import signal
import sys
import termios
import time
import tty
from contextlib import suppress
from typing import Any, Protocol, cast

from textual.constants import ESCAPE_DELAY
from textual.driver import Driver
from textual.events import Resize
from textual.geometry import Size
from textual.message import Message
from typing_extensions import override

from .key_reader import KeyReader
from .outbox import Outbox

_INPUT, _OUTPUT = 0, 1
_READ_AT_ONCE = 512  # bytes, and so the most keys that a signal may wait behind
_MOST_WAITING = 256  # messages. A closed page is only freed once the keys behind it are done.
_BACKGROUND_SECONDS = 0.2  # to heed a signal that came with the order to continue

# The other screen, no wrapping, marked pastes, and no arrow keys from the wheel.
_TAKE = "\x1b[?1049h\x1b[?7l\x1b[?2004h\x1b[?1007l"
_GIVE_BACK = "\x1b[0m\x1b[?1007h\x1b[?2004l\x1b[?7h\x1b[?1049l"
_SHOW_CURSOR, _HIDE_CURSOR = "\x1b[?25h", "\x1b[?25l"
_MOUSE_ON, _MOUSE_OFF = "\x1b[?1000h\x1b[?1006h", "\x1b[?1000l\x1b[?1006l"


class _TerminalApp(Protocol):
    uses_mouse: bool
    shows_cursor: bool
    guards_keys: bool
    edits_a_line: bool

    def catch_up(self) -> None:
        """The terminal is ready for frames again."""

    def repaint_all(self) -> None: ...
    def hang_up(self) -> None: ...


class TerminalDriver(Driver):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._shell = cast(_TerminalApp, self._app)
        self._outbox, self._reader = Outbox(_OUTPUT, self._shell.catch_up), KeyReader()
        self._encoding = sys.__stdout__.encoding if sys.__stdout__ else "ascii"
        self._modes_before: list[Any] | None = None  # while we have the terminal
        self._has_mouse = False
        self.latest: Message | None = None  # of those that it has posted
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_ready(self) -> bool:
        """For another frame."""
        return self._modes_before is not None and not self._outbox.is_behind

    @override
    def write(self, data: str) -> None:
        if self._modes_before is not None:
            self._outbox.send(data.encode(self._encoding, "replace"))

    def capture_mouse(self, wanted: bool) -> None:
        if wanted != self._has_mouse:
            self._has_mouse = wanted
            self.write(_MOUSE_ON if wanted else _MOUSE_OFF)

    @override
    def start_application_mode(self) -> None:
        # These would stop a job in the background at any read or write, even on its way out.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)
        signal.signal(signal.SIGTTOU, signal.SIG_IGN)
        self._loop.add_signal_handler(signal.SIGWINCH, self._tell_size)
        self._loop.add_signal_handler(signal.SIGCONT, self._go_on)
        self._loop.add_signal_handler(signal.SIGTSTP, self.suspend, False)
        self._take()

    @override
    def stop_application_mode(self) -> None:
        for number in (signal.SIGWINCH, signal.SIGCONT, signal.SIGTSTP):
            self._loop.remove_signal_handler(number)
        self._give_back()

    @override
    def disable_input(self) -> None:
        self._loop.remove_reader(_INPUT)
        if self._timer:
            self._timer.cancel()

    def suspend(self, whole_job: bool = True) -> None:
        """A make above us must stop too, or the shell never gets its prompt back."""
        self._give_back()
        self._loop.remove_signal_handler(signal.SIGTSTP)
        os.kill(0 if whole_job else os.getpid(), signal.SIGTSTP)
        self._loop.add_signal_handler(signal.SIGTSTP, self.suspend, False)
        self._go_on()  # With no shell above us nothing stops, so no SIGCONT comes.

    def _go_on(self) -> None:
        self._take()
        self._shell.repaint_all()

    def _take(self) -> None:
        """Again after any stop, since the shell has had the terminal meanwhile."""
        self.disable_input()
        if not _is_in_front():
            self._give_back()
            self._timer = self._loop.call_later(_BACKGROUND_SECONDS, self._stop_if_behind)
            return
        try:
            self._modes_before = self._modes_before or termios.tcgetattr(_INPUT)
            tty.setraw(_INPUT, termios.TCSANOW)
        except termios.error:
            self._shell.hang_up()
            return
        self.write(_TAKE + (_SHOW_CURSOR if self._shell.shows_cursor else _HIDE_CURSOR))
        self._has_mouse = False
        self.capture_mouse(self._shell.uses_mouse)
        self._loop.add_reader(_INPUT, self._read)
        self._tell_size()

    def _stop_if_behind(self) -> None:
        self._go_on() if _is_in_front() else self.suspend()

    def _give_back(self) -> None:
        self.disable_input()
        modes, self._modes_before = self._modes_before, None
        if modes is None:
            return
        mouse = _MOUSE_OFF if self._has_mouse else ""
        self._outbox.send_last(f"{mouse}{_GIVE_BACK}{_SHOW_CURSOR}".encode())
        if _is_in_front():
            with suppress(termios.error):
                termios.tcflush(_INPUT, termios.TCIFLUSH)  # A held key would go on to the shell.
                termios.tcsetattr(_INPUT, termios.TCSANOW, modes)

    def _tell_size(self) -> None:
        """Asked of the terminal itself, since an exported COLUMNS or LINES may be stale."""
        with suppress(OSError):
            columns, lines = os.get_terminal_size(_INPUT)
            size = Size(columns or 80, lines or 24)
            self._post([Resize(size, size)])

    def _read(self) -> None:
        try:
            data = os.read(_INPUT, _READ_AT_ONCE)
        except OSError:
            data = b""
        if not data:
            self.disable_input()
            # Not every way of losing the terminal sends SIGHUP.
            self._shell.hang_up() if _is_in_front() else self._take()
            return
        if self._timer:
            self._timer.cancel()
        minds_the_wheel = self._shell.guards_keys and not self._has_mouse
        self._post(
            self._reader.feed(data, time.monotonic(), minds_the_wheel, self._shell.edits_a_line)
        )
        if self._reader.is_waiting:
            self._timer = self._loop.call_later(ESCAPE_DELAY, self._end_escape)
        elif self._reader.is_between_keys and self._app.message_queue_size > _MOST_WAITING:
            self._loop.remove_reader(_INPUT)
            self._app.call_later(self._read_on)

    def _read_on(self) -> None:
        if self._modes_before is not None:
            self._loop.add_reader(_INPUT, self._read)

    def _end_escape(self) -> None:
        self._post(self._reader.flush())

    def _post(self, messages: list[Message]) -> None:
        for message in messages:
            self._app.post_message(message)
            self.latest = message


def _is_in_front() -> bool:
    """Whether the terminal is ours to use, rather than another job's."""
    try:
        return os.tcgetpgrp(_INPUT) == os.getpgrp()
    except OSError:
        return True
