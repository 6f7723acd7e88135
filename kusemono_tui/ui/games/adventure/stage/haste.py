"""Keys that were pressed before the player could have seen what has just happened.

The held-key guard lets a string of fast taps through. Here those too are stopped.
"""

from .....rules.adventure import View
from .....rules.adventure.danger import new_big_deeds
from ..keys import FLIGHTS, QUICK

_BLOWS = ("attack", "skip", *QUICK)


class Haste:
    def __init__(self) -> None:
        self._latest = ""  # action
        self._stopped: tuple[str, ...] = ()
        self._reason = ""

    def stop_flight(self) -> None:
        self._stopped, self._reason = FLIGHTS, "that would flee the fight"

    def note_round(self, before: View, after: View) -> None:
        """A big deed stops the key that led to it, as it is announced and again when it is due."""
        news = new_big_deeds(before, after)
        if news and self._latest in _BLOWS:
            ploy, is_due = max(news, key=lambda deed: deed[1])
            self._stopped = (self._latest,)
            self._reason = f"a {ploy} is {'about to land' if is_due else 'coming'}"

    def relent(self) -> None:
        self._stopped = ()

    def notice_for(self, action: str, follows_a_pause: bool) -> str | None:
        """What to say if the action is dropped. A potion is no sign of having looked."""
        if action in self._stopped and not follows_a_pause:
            return f"Your key is stopped: {self._reason}. Pause, then press it."
        if action != "heal" or follows_a_pause:
            self.relent()
        self._latest = action
        return None
