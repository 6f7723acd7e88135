"""The timing of a short animation over a map."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from .timers import After, Timer

F = TypeVar("F")  # a frame


class Effects(Generic[F]):
    """Drawing a frame sets the timer for the next, so no key waits, and an idle game has none."""

    def __init__(self, after: After, seconds: float, is_on: bool) -> None:
        """`seconds` is how long each frame shows."""
        self._after, self._seconds, self.is_on = after, seconds, is_on
        self._frames: Sequence[F] = ()
        self._key_time: float | None = None  # of the key that they were first drawn after
        self._timer: Timer | None = None

    def play(self, frames: Sequence[F]) -> None:
        """Those of a new step. If it has none, as in a replay, what has begun plays on."""
        if self.is_on and (frames or self._key_time is None):
            self._show(frames)
            self._key_time = None

    def stop(self) -> None:
        self._show(())

    def note_key(self, time: float) -> None:
        """When the latest key came. Any but the one that began an effect cuts it short."""
        if self._key_time not in (None, time):
            self.stop()
        self._key_time = time

    def frame_to_draw(self) -> F | None:
        if not self._frames:
            return None
        if self._timer is None:
            self._timer = self._after(self._seconds, partial(self._advance, self._frames))
        return self._frames[0]

    async def _advance(self, frames: Sequence[F]) -> None:
        if frames is self._frames:  # A timer may have fired just before it was stopped.
            self._frames, self._timer = frames[1:], None

    def _show(self, frames: Sequence[F]) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._frames, self._timer = frames, None
