"""The camper's routine: find a corner, make a noise, and wait for what comes."""

from ...rules.kusemono import numbers
from ...rules.kusemono.view import View
from ...rules.map.grid import Pos, distance
from .tracks import Track

_QUIET_TURNS = numbers.NOISE_STEPS  # by then, all that heard have had time to come
_TURNS_BETWEEN_CAMPS = 6


class Camp:
    def __init__(self) -> None:
        self._place: tuple[int, Pos] | None = None
        self._until = 0

    def spot(self, view: View) -> Pos | None:
        """Where to wait, while the last noise may still bring something."""
        if self._place is None or self._place[0] != view.floor or view.ticks >= self._until:
            return None
        return self._place[1]

    def pitch(self, view: View, ants: list[Track], exits: int) -> bool:
        """Whether to make a noise now: hidden by a wall, with ants about and none hunting."""
        you = view.you
        pause = _TURNS_BETWEEN_CAMPS * numbers.ACTION if self._place else 0
        rested = view.ticks >= self._until + pause
        hidden = not view.ants and view.last_known is None and not you.noticed and exits <= 5
        audience = any(distance(ant.at, you.at) <= numbers.SIGHT for ant in ants)
        if not (you.shield and rested and hidden and audience):
            return False
        self._place = (view.floor, you.at)
        self._until = view.ticks + _QUIET_TURNS * numbers.ACTION
        return True
