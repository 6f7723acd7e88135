"""Writing to a terminal that may be slow, stalled or gone, without ever waiting for it."""

import asyncio
import os
import termios
from collections.abc import Callable
from contextlib import suppress

_CANCEL = b"\x18"  # ends a sequence that was cut short


class Outbox:
    def __init__(self, descriptor: int, on_caught_up: Callable[[], None]) -> None:
        self._descriptor, self._on_caught_up = descriptor, on_caught_up
        self._loop = asyncio.get_running_loop()
        self._unsent = b""

    @property
    def is_behind(self) -> bool:
        """Whether the system's own buffer is full. Draw nothing more until it has caught up."""
        return bool(self._unsent)

    def send(self, data: bytes) -> None:
        if self._unsent:
            self._unsent += data
        elif unsent := self._write(data):
            self._unsent = unsent
            self._loop.add_writer(self._descriptor, self._send_more)

    def send_last(self, data: bytes) -> None:
        """In place of the frames that the terminal has yet to take, if they are in its way."""
        self._loop.remove_writer(self._descriptor)
        if self._unsent or self._write(data):
            with suppress(termios.error):
                termios.tcflush(self._descriptor, termios.TCOFLUSH)
            self._write(_CANCEL + data)
        self._unsent = b""

    def _send_more(self) -> None:
        self._unsent = self._write(self._unsent)
        if not self._unsent:
            self._loop.remove_writer(self._descriptor)
            self._on_caught_up()

    def _write(self, data: bytes) -> bytes:
        """Return what there was no room for."""
        # Only for a moment, since the shell shares this setting and a kill would leave it so.
        os.set_blocking(self._descriptor, False)
        try:
            return data[os.write(self._descriptor, data) :]
        except BlockingIOError:
            return data
        except OSError:
            return b""  # The terminal has gone, as the next read will find.
        finally:
            os.set_blocking(self._descriptor, True)
