"""A bot that weighs every way to spend its turn, again after each step that it runs."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from ...rules.kusemono import numbers
from ...rules.kusemono.castes import Caste
from ...rules.kusemono.commands import Climb, Command, Move, ToggleMode, Wait, Zap
from ...rules.kusemono.state import Attitude, HiveKind, Mode
from ...rules.kusemono.view import View
from ...rules.map.grid import Pos, direction_to, distance
from .belief import imagine
from .burglary import Burglary
from .camp import Camp
from .chart import Chart
from .errands import Errands
from .forecast import DEATH, Forecast, alarm_price
from .ground import lie_of_the_land
from .living_options import LivingTurn
from .lookahead import Lookahead, Strike
from .loot import choose_relic, with_what_is_carried
from .options import Option, Turn
from .style import Style
from .tracks import Track, Tracks

_PATIENCE = 12  # turns without progress before caution starts to fall
_DESPAIR = 450  # the same, before it stops running away
_TURNS = {HiveKind.CLASSIC: Turn, HiveKind.LIVING: LivingTurn}


class Assassin:
    def __init__(self, style: Style) -> None:
        self._style = style
        self._floors: dict[int, tuple[Chart, Tracks]] = {}
        self._ticks = -1
        self._stood: set[Pos] = set()
        self._ground: Mapping[Pos, float] = {}
        self._plan: Option | None = None
        self._planned_for = 0  # ants
        self._next_strike = 0
        self._loitered: Counter[Pos] = Counter()
        self._camp = Camp()
        self._errands = Errands()
        self._burglary = Burglary()
        self._progress: object = None
        self._stuck = 0
        self._lowest = 0.0
        self._decided: Option | None = None

    def choose(self, view: View) -> Command:
        if view.offer:
            return choose_relic(view, self._style)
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
            self._style = with_what_is_carried(self._style, view)
            self._floors[view.floor] = Chart(view), Tracks()
        chart, tracks = self._floors[view.floor]
        chart.update(view)
        tracks.update(view)
        ants = [ant for ant in tracks.all if distance(ant.at, you.at) <= numbers.SWAP_REACH + 8]
        ants.sort(key=lambda ant: ant.id)
        if view.ticks != self._ticks:
            self._ticks, self._stood = view.ticks, set()
            progress = (
                view.floor,
                len(chart.open),
                view.tally.stabs,
                view.tally.other_kills,
                view.robbed,
            )
            self._stuck = self._stuck + 1 if progress == self._progress else 0
            self._progress = progress
            if not self._stuck:
                self._loitered.clear()
            elif self._stuck > _PATIENCE:
                self._loitered[you.at] += 1
        self._stood.add(you.at)
        style, caution = self._style, 0.96 ** max(0, self._stuck - _PATIENCE)
        if self._stuck > _DESPAIR and view.hive is HiveKind.LIVING:
            style = replace(style, flight=0)  # A hunt that waits by a vault's door never ends.
        if style.camps and style.zaps and self._camp.pitch(view, ants, len(chart.exits[you.at])):
            return Option(0, (), Zap(you.at), runs=you.mode is Mode.RUNNING)
        # The ground is surveyed once a turn, unless a step shows that the way goes further.
        if not you.steps_run or self._ground.get(you.at) == self._lowest:
            goals = self._goals(view, chart, tracks)
            way_on = self._burglary.way_in(view, chart, ants, goals) if style.stealth else None
            way_on = way_on or chart.way_on(you.at, goals, reach=4)
            self._ground = lie_of_the_land(view, chart, ants, way_on, style, caution)
            if self._loitered and view.last_known is None and not you.noticed:
                # Going stale where it stands pushes the bot to try the other ways round.
                self._ground = {at: cost + self._loitered[at] for at, cost in self._ground.items()}
            self._lowest = min(self._ground.values(), default=0)
        # The plan for a turn stands through its steps, until one shows another ant or meets it.
        plan, self._plan = self._plan, None
        if plan is None or not you.steps_run or you.has_danced or len(ants) > self._planned_for:
            forecast = Forecast(chart, view, style, caution, ants)
            turn = _TURNS[view.hive](forecast, self._ground, self._stood)
            plan = turn.best()
            near = [ant for ant in ants if distance(ant.at, you.at) <= numbers.SWAP_REACH]
            if line := self._strike(turn, near):
                plan = line
            elif _is_chased(view, ants) and not isinstance(plan.finish, Climb):
                price = style.stealth * alarm_price(view, style)
                lookahead = Lookahead(chart, self._ground, style, turn.leap_risk, price)
                plan = lookahead.best(imagine(view, near), set(turn.sensed))
            else:
                return plan
        if plan.path:
            self._plan, self._planned_for = plan._replace(path=plan.path[1:]), len(ants)
        return plan

    def _strike(self, turn: Turn, ants: list[Track]) -> Option | None:
        """The start of a forced win. Looking for one is too slow to do on every turn."""
        view, chart = turn.view, turn.forecast.chart
        queen = next((ant for ant in ants if ant.caste is Caste.QUEEN), None)
        if not (queen and self._style.stealth) or view.ticks < self._next_strike:
            return None
        sure = {ant.at for ant in ants if ant.sensed == view.ticks or ant.keeps_still}
        if queen.at not in sure or queen.attitude is Attitude.ACTIVE:
            return None
        ground = chart.around(queen.at).within(numbers.SWAP_REACH + 4)
        line = Strike(chart, ground, self._style, turn.leap_risk).best(imagine(view, ants), sure)
        # Among the living hive's posted guards, a win can seem to be one wait away for ever.
        waits = view.hive is HiveKind.LIVING and not line.path and isinstance(line.finish, Wait)
        dawdles = waits and self._stuck > 3 * _PATIENCE
        won = line.cost < -DEATH / 2 and not dawdles
        self._next_strike = view.ticks + (0 if won else 3 * numbers.ACTION)
        return line if won else None

    def _goals(self, view: View, chart: Chart, tracks: Tracks) -> list[Pos]:
        if self._style.picks_fights and view.ants:
            return [ant.at for ant in view.ants]
        if camp := self._camp.spot(view):
            return [camp]
        if errand := self._errands.goals(view, chart, self._style):
            return errand
        return [tracks.queen] if tracks.queen else chart.downs or chart.to_sweep(view.sight)


def _is_chased(view: View, ants: list[Track]) -> bool:
    near = [ant.attitude for ant in ants if distance(ant.at, view.you.at) <= 6]
    return Attitude.ACTIVE in near or near.count(Attitude.LOST) > 2
