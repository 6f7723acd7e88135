"""What a page knows of the shell's timers."""

from collections.abc import Awaitable, Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


# Does a deed in so many seconds, in turn with the keys.
After = Callable[[float, Callable[[], Awaitable[None]]], Timer]
