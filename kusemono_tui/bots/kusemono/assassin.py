"""A bot that weighs every way to spend its turn, again after each step that it runs."""

from collections.abc import Mapping

from ...rules.grid import Pos, direction_to, distance
from ...rules.kusemono import numbers
from ...rules.kusemono.commands import Command, Move, ToggleMode
from ...rules.kusemono.state import Attitude, Mode
from ...rules.kusemono.view import View
from .chart import Chart
from .forecast import Forecast
from .options import Option, Turn
from .style import Style
from .tracks import Track, Tracks

_PATIENCE = 12  # turns without progress before caution starts to fall
_FLIGHT_STEPS = 16


class Assassin:
    def __init__(self, style: Style) -> None:
        self._style = style
        self._floors: dict[int, tuple[Chart, Tracks]] = {}
        self._ticks = -1
        self._stood: set[Pos] = set()
        self._field: Mapping[Pos, float] = {}
        self._progress: object = None
        self._stuck = 0
        self._lowest = 0.0
        self._decided: Option | None = None

    def choose(self, view: View) -> Command:
        # Toggling hides the felt ants, so the choice that called for it stands.
        option, self._decided = self._decided or self._decide(view), None
        if option.runs != (view.you.mode is Mode.RUNNING):
            self._decided = option
            return ToggleMode()
        if option.path:
            return Move(direction_to(view.you.at, option.path[0]))
        assert option.finish is not None
        return option.finish

    def _decide(self, view: View) -> Option:
        you = view.you
        if view.floor not in self._floors:
            self._floors[view.floor] = Chart(view), Tracks()
        chart, tracks = self._floors[view.floor]
        chart.update(view)
        tracks.update(view)
        ants = [ant for ant in tracks.all if distance(ant.at, you.at) <= numbers.SWAP_REACH + 8]
        ants.sort(key=lambda ant: ant.id)
        if view.ticks != self._ticks:
            self._ticks, self._stood = view.ticks, set()
            progress = (view.floor, len(chart.open), view.tally.stabs, view.tally.other_kills)
            self._stuck = self._stuck + 1 if progress == self._progress else 0
            self._progress = progress
        self._stood.add(you.at)
        if not you.steps_run or self._field.get(you.at, 0) == self._lowest:
            self._field = self._lie_of_the_land(view, chart, tracks, ants)
            self._lowest = min(self._field.values(), default=0)
        caution = 0.93 ** max(0, self._stuck - _PATIENCE)
        forecast = Forecast(chart, view, self._style, caution)
        return Turn(forecast, ants, self._field, self._stood, downwards=True).best()

    def _lie_of_the_land(
        self, view: View, chart: Chart, tracks: Tracks, ants: list[Track]
    ) -> Mapping[Pos, float]:
        you, style = view.you, self._style
        goals = [tracks.queen] if tracks.queen else chart.downs
        way_on = chart.way_on(you.at, goals, reach=4)
        hunters = [ant.at for ant in ants if ant.attitude is Attitude.ACTIVE]
        if not hunters or not style.flight:
            return way_on
        # Far from the hunters is good, and so is being on the way to somewhere far from them.
        lead = chart.spread(dict.fromkeys(hunters, 0), you.at, _FLIGHT_STEPS)
        mine = chart.around(you.at).within(_FLIGHT_STEPS)
        refuges = {at: -3 * lead[at] // 2 for at, steps in mine.items() if steps < lead.get(at, 0)}
        safety = chart.spread(refuges, you.at, _FLIGHT_STEPS)
        beyond = way_on.get(you.at, 0) + 5
        return {
            at: style.flight * value + way_on.get(at, beyond) / 2 for at, value in safety.items()
        }
