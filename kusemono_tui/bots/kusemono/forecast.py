"""What it would cost to end the turn on a grid, from how the known ants would answer."""

from dataclasses import dataclass

from ...rules.grid import Pos, distance
from ...rules.kusemono import numbers
from ...rules.kusemono.castes import Caste
from ...rules.kusemono.detection import after_seeing
from ...rules.kusemono.senses import ANT_SIGHT
from ...rules.kusemono.state import CALM, Attitude
from ...rules.kusemono.view import View
from .chart import Chart
from .style import Style
from .tracks import Track

DEATH = 2000.0
_QUEEN_IN_REACH = 400.0


@dataclass
class Forecast:
    chart: Chart
    view: View
    style: Style
    caution: float  # falls as the bot gets nowhere, until it will take any risk

    def cost(
        self, grid: Pos, ants: list[Track], ants_act: bool, life: int, steps_next: int = 3
    ) -> float:
        """`ants` are in the order of their turns. `life` is your HP and shield together."""
        chart, style = self.chart, self.style
        seen_cost, damage, risk = 0.0, 0, 0.0
        shouts: list[Pos] = []
        queen_steps = None
        for ant in ants:
            apart = distance(ant.at, grid)
            if apart > ANT_SIGHT + 1:
                continue
            attitude, suspicion = ant.attitude, ant.suspicion
            if ant.confused:
                if ant.caste is Caste.QUEEN and attitude is not Attitude.ACTIVE:
                    # If she has yet to lose her turn, there is time for one more run at her.
                    queen_steps = chart.steps(ant.at, grid, 6) - (0 if ants_act else 3)
                risk += 3 * ant.power * (apart <= 2 and attitude is Attitude.ACTIVE)
                continue
            if shouts and attitude in CALM and self._hears(ant, shouts):
                attitude, suspicion = Attitude.LOST, 0
            number = chart.sight_number(ant.at, grid)
            was_active = attitude is Attitude.ACTIVE
            if number:
                attitude, suspicion = after_seeing(attitude, suspicion, number)
            if attitude is Attitude.ACTIVE:
                if not was_active:
                    shouts.append(ant.at)
                    seen_cost += self._alarm(ant, ants)
                elif number:
                    seen_cost += 6
                if ants_act and (was_active or style.stealth) and self._bites(ant, grid):
                    damage += ant.power
                continue
            if attitude is Attitude.LOST and ants_act:
                seen_cost += self._second_look(ant, grid, suspicion) * self._alarm(ant, ants)
            if number:
                seen_cost += style.suspicion * number * (1 + suspicion / 2)
            if ant.caste is Caste.QUEEN:
                comes = attitude is Attitude.CONCERNED and ants_act and number > 0
                queen_steps = chart.steps(ant.at, grid, 4) - comes
        if damage >= life:
            return DEATH + damage
        if damage:
            risk += style.bitten + style.damage * damage * (1 + damage / life)
        if queen_steps is not None and queen_steps <= (1 if damage else steps_next):
            risk -= _QUEEN_IN_REACH
        return risk + seen_cost * style.stealth * self.caution

    def _hears(self, ant: Track, shouts: list[Pos]) -> bool:
        reach = numbers.SHOUT_STEPS
        return any(self.chart.steps(shout, ant.at, reach) <= reach for shout in shouts)

    def _alarm(self, ant: Track, ants: list[Track]) -> float:
        company = sum(distance(other.at, ant.at) <= numbers.SHOUT_STEPS for other in ants) - 1
        return (
            self.style.alarm * (2 if ant.caste is Caste.QUEEN else 1) + 2 * ant.power + 8 * company
        )

    def _bites(self, ant: Track, grid: Pos) -> bool:
        reach = 1 if ant.wounded else 2
        return self.chart.steps(ant.at, grid, reach) <= reach

    def _second_look(self, ant: Track, grid: Pos, suspicion: int) -> float:
        """The chance that a lost ant's step brings you into plain view."""
        chart, view = self.chart, self.view
        hunt = view.last_known or view.you.at
        ways = chart.exits[ant.at]
        if distance(ant.at, hunt) > numbers.COMB_STEPS:
            ways = chart.around(hunt).ways(ant.at, hunt)[:2] or ways
        numbers_seen = [chart.sight_number(way, grid) for way in ways]
        spotted = sum(
            after_seeing(Attitude.LOST, suspicion, number)[0] is Attitude.ACTIVE
            for number in numbers_seen
            if number
        )
        return spotted / len(ways) if ways else 0.0
