"""A held key must not walk you into what has just appeared."""

from collections.abc import Callable

PAUSE_SECONDS = 0.12  # longer than the gaps of key repeat, and shorter than a look at the screen


class HeldKeyGuard:
    """`clock` gives the time at which the present key arrived."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._key: str | None = None
        self._last = 0.0

    def arm(self, key: str) -> None:
        """This key has just shown new danger."""
        self._key, self._last = key, self._clock()

    def drops(self, key: str) -> bool:
        """Call it for every key: another key, or a pause, ends the guard."""
        now = self._clock()
        if key != self._key or now - self._last >= PAUSE_SECONDS:
            self._key = None
        self._last = now
        return self._key is not None
