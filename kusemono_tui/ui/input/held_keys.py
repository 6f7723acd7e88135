"""Telling a held key from a tapped one, so that it can't walk you into what has just appeared.

A terminal reports no releases. A held key is a press, a delay of 250 to 660 ms, and then 10 to 40
repeats a second, which a slow link delivers in fits and starts. So the first repeat looks just like
a second tap, and only the next one gives the hold away.
"""

from math import inf

CLICK = "click"  # in place of a key's name

# All are gaps between two arrivals of the same key, in seconds.
_REPEAT = 0.12  # under this it is a repeat, since fingers don't tap so fast
_SHORTEST_DELAY = 0.22  # before a first repeat
_RELEASE = 0.35  # a hold is over: longer than a link's jitter, and about a look at the screen
_LONGEST_DELAY = 0.8  # before a first repeat, with room for jitter


class HeldKeyGuard:
    """It is shown every key, and drops none until it is armed."""

    def __init__(self) -> None:
        self.key = ""  # the latest
        self.follows_a_pause = True  # so it was neither held nor typed ahead
        self.time = -inf  # at which it arrived
        self._repeats_within = _REPEAT  # it grows as a hold becomes likelier
        self._reason, self._is_firm = "", False
        self._was_slow = self._has_doubted = False

    def arm(self, reason: str, firmly: bool = False) -> None:
        """Drop the latest key's repeats, and if `firmly`, what may be the first of them."""
        self._reason, self._is_firm, self._was_slow = reason, firmly, False

    def disarm(self) -> None:
        self._reason = ""

    def notice_for(self, key: str, time: float) -> str | None:
        """What to tell the player if this key is dropped, or None if it is to act."""
        gap, self.time = time - self.time, time
        self.follows_a_pause = gap >= _LONGEST_DELAY
        if key != self.key or self.follows_a_pause:
            self.key, self._repeats_within, self._has_doubted = key, _REPEAT, False
            self.disarm()
            return None
        if gap < self._repeats_within:
            self._repeats_within, self._was_slow = _RELEASE, False
            return self._stopped() if self._reason else None
        return self._doubted(gap)

    def _stopped(self) -> str:
        if self.key == CLICK:
            return f"Your fast clicks are stopped: {self._reason}. Pause, then click."
        return f"Your held key is stopped: {self._reason}. Let go, then press it."

    def _doubted(self, gap: float) -> str | None:
        """For what is a tap, or else a first repeat."""
        was_held, self._repeats_within = self._repeats_within == _RELEASE, _REPEAT
        # One long gap may be a stalled link, with the hold's backlog behind it. Two in a row are a
        # new press and its first repeat, so the player has chosen to hold the key again.
        if self._was_slow and gap >= _SHORTEST_DELAY:
            self.disarm()
        self._was_slow = gap >= _SHORTEST_DELAY
        # Only once in a string of taps, or every other one would be lost.
        if not (self._reason and self._is_firm) or self._has_doubted:
            return None
        if was_held or self.key == CLICK:
            return None
        self._has_doubted, self._repeats_within = True, _SHORTEST_DELAY
        return f"That key may be held: {self._reason}. Press it again to go on."
