"""What it would cost to end the turn on a grid, from how the known ants would answer."""

from dataclasses import dataclass, field

from ...rules.kusemono import numbers
from ...rules.kusemono.behaviour.hunting import spit_line
from ...rules.kusemono.castes import Caste
from ...rules.kusemono.detection import after_seeing
from ...rules.kusemono.living import knacks
from ...rules.kusemono.living.numbers import GAG_REACH
from ...rules.kusemono.living.relics import Relic
from ...rules.kusemono.senses import ANT_SIGHT
from ...rules.kusemono.state import CALM, Attitude
from ...rules.kusemono.view import View
from ...rules.map.grid import Pos, distance
from .chart import FAR, Chart
from .style import Style
from .tracks import Track

DEATH = 2000.0
QUEEN_IN_REACH = 400.0
_RANGE = ANT_SIGHT + 1  # a lost ant looks again after its step
_ACTIVE, _LOST = Attitude.ACTIVE, Attitude.LOST


def alarm_price(view: View, style: Style) -> float:
    """What a point of alarm costs: nothing, once no floor is left to muster on."""
    return style.alarm_point if view.max_alarm and view.tally.deepest < view.floors else 0


@dataclass
class Forecast:
    chart: Chart
    view: View
    style: Style
    caution: float  # falls as the bot gets nowhere, until it will take any risk
    ants: list[Track]  # in the order of their turns
    _alarms: dict[Track, float] = field(default_factory=dict)

    def cost(self, grid: Pos, ants: list[Track], ants_act: bool, hp: int, shield: int) -> float:
        """`ants`, `hp` and `shield` are as your action would leave them."""
        chart, style = self.chart, self.style
        seen_cost, damage, risk = 0.0, 0, 0.0
        shouters: list[Track] = []
        queen_steps = FAR
        x, y = grid
        for ant in ants:
            if not (-_RANGE <= ant.at[0] - x <= _RANGE and -_RANGE <= ant.at[1] - y <= _RANGE):
                continue
            attitude, suspicion = ant.attitude, ant.suspicion
            was_active = attitude is _ACTIVE
            if ant.confused:
                if was_active and self._attacks(ant, grid):
                    risk += 3 * ant.power
                continue
            if shouters and attitude in CALM and self._hears(ant, shouters):
                attitude, suspicion = _LOST, 0
            if number := self.sight_on(ant.at, grid):
                attitude, suspicion = after_seeing(attitude, suspicion, number)
            if attitude is _ACTIVE:
                if not was_active and self._is_gagged(ant, grid):
                    seen_cost += style.alarm / 2
                elif not was_active:
                    shouters.append(ant)
                    seen_cost += self.finding(ant)
                elif number:
                    seen_cost += style.kept_in_sight
                if was_active or style.stealth:
                    risk += (
                        style.pursuit
                        * (0.3 if ant.wounded else 1)
                        * ant.power
                        / max(2, distance(ant.at, grid))
                    )
                if (was_active or style.stealth) and self._attacks(ant, grid):
                    if ants_act:
                        damage += ant.power
                    else:
                        risk += ant.power
                continue
            if attitude is _LOST and ants_act and style.stealth:
                seen_cost += self._second_look(ant, grid, suspicion)
            if number:
                seen_cost += style.suspicion * number * (1 + suspicion / 2)
            if ant.caste is Caste.QUEEN:
                queen_steps = chart.steps(ant.at, grid, 4)
        life = hp + shield
        if damage >= life:
            return DEATH + damage
        if damage:
            risk += style.bitten + style.damage * damage * (1 + damage / life)
            if damage >= shield > 0:
                risk += style.shield
        risk *= self.caution**0.5 if shouters else 1
        if queen_steps <= (1 if damage else numbers.RUNNING_STEPS):
            risk -= QUEEN_IN_REACH
        return risk + seen_cost * style.stealth * self.caution

    def sight_on(self, ant: Pos, grid: Pos) -> int:
        """The sight number with which an ant would have you there."""
        number, view = self.chart.sight_number(ant, grid), self.view
        if not (number and view.relics):
            return number
        return (
            0
            if view.you.veil or knacks.is_cloaked(view.relics, view.tiles, grid, number)
            else number
        )

    def _is_gagged(self, ant: Track, grid: Pos) -> bool:
        return Relic.GAG in self.view.relics and distance(ant.at, grid) <= GAG_REACH

    def _hears(self, ant: Track, shouters: list[Track]) -> bool:
        return any(self.chart.steps(other.at, ant.at, other.earshot) < FAR for other in shouters)

    def finding(self, ant: Track) -> float:
        """The cost of its turning active."""
        if ant not in self._alarms:
            company = sum(distance(other.at, ant.at) <= ant.earshot for other in self.ants) - 1
            alarm = self.style.alarm * (2 if ant.caste is Caste.QUEEN else 1)
            self._alarms[ant] = alarm + 2 * ant.power + 8 * company
            points = 0 if ant.told else knacks.alarm_for_a_finding(self.view.assassin)
            self._alarms[ant] += points * alarm_price(self.view, self.style)
        return self._alarms[ant]

    def _attacks(self, ant: Track, grid: Pos) -> bool:
        chart = self.chart
        if chart.steps(ant.at, grid, 1 if ant.wounded else 2) < FAR:
            return True
        if ant.caste is not Caste.SPITTER:
            return False
        stands = [ant.at, *([] if ant.wounded else chart.around(grid).ways(ant.at)[:1])]
        return any(spit_line(at, grid) and chart.sight_number(at, grid) for at in stands)

    def _second_look(self, ant: Track, grid: Pos, suspicion: int) -> float:
        """The cost of a lost ant's step bringing you into plain view, by how likely that is."""
        chart, view = self.chart, self.view
        hunt = view.last_known or view.you.at
        ways = chart.exits[ant.at]
        if distance(ant.at, hunt) > numbers.COMB_STEPS:
            ways = chart.around(hunt).ways(ant.at)[:2] or ways
        spotted = sum(
            after_seeing(_LOST, suspicion, number)[0] is _ACTIVE
            for way in ways
            if (number := self.sight_on(way, grid))
        )
        return spotted and self.finding(ant) * spotted / len(ways)
