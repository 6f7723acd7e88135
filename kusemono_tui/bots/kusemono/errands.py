"""What is worth leaving the way to the stairs for: a casket, or an alarm gland."""

from collections import Counter

from ...rules.kusemono.living.ground import CASKET, GLAND
from ...rules.kusemono.view import View
from ...rules.map.grid import Pos, distance, neighbours
from .chart import Chart
from .forecast import alarm_price
from .loot import wants_more
from .style import Style

_AT_HAND = 10  # grids
_PATIENCE = 500  # ticks spent at hand, before an errand is given up


class Errands:
    def __init__(self) -> None:
        self._ticks = 0
        self._spent: Counter[tuple[int, Pos]] = Counter()

    def goals(self, view: View, chart: Chart, style: Style) -> list[Pos]:
        """The grids beside the nearest prize, if there is one."""
        you, passed, self._ticks = view.you, view.ticks - self._ticks, view.ticks
        prizes: list[Pos] = []
        if style.robs and wants_more(view.relics, style):
            prizes += chart.ground[CASKET]
        if view.alarm >= style.gland_at and alarm_price(view, style) and style.stealth:
            prizes += chart.ground[GLAND]
        prizes = [at for at in prizes if self._spent[view.floor, at] < _PATIENCE]
        if not prizes:
            return []
        prize = min(prizes, key=lambda at: (distance(at, you.at), at))
        if distance(prize, you.at) <= _AT_HAND:
            self._spent[view.floor, prize] += passed
        return [at for at in neighbours(prize) if at in chart.open]
