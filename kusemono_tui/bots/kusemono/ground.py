"""How bad a place each nearby grid is to be in, before counting who would see you there."""

from collections.abc import Mapping

from ...rules.kusemono.state import Attitude
from ...rules.kusemono.view import View
from ...rules.map.grid import Pos
from .chart import Chart
from .style import Style
from .tracks import Track

_HORIZON = 14
# How many steps further off an ant seems for being less of a threat.
_HEAD_START = {
    Attitude.ACTIVE: 0,
    Attitude.LOST: 2,
    Attitude.CONCERNED: 4,
    Attitude.UNINTERESTED: 5,
}


def lie_of_the_land(
    view: View,
    chart: Chart,
    ants: list[Track],
    way_on: Mapping[Pos, int],
    style: Style,
    caution: float,
) -> Mapping[Pos, float]:
    you = view.you
    hunt = you.at if you.noticed else view.last_known
    if any(ant.attitude is Attitude.ACTIVE for ant in ants):
        weight, far_enough = style.flight, 2 * _HORIZON
    elif sum(ant.attitude is Attitude.LOST for ant in ants) > 1:
        weight, far_enough = style.retreat * style.stealth * caution, 9
    else:
        return way_on
    if not weight or hunt is None:
        return way_on
    threats = {hunt: 2} | {ant.at: _HEAD_START[ant.attitude] for ant in ants}
    beyond = way_on.get(you.at, 0) + 5
    return {
        at: weight * value + way_on.get(at, beyond) / 2
        for at, value in _exposure(chart, you.at, threats, far_enough).items()
    }


def _exposure(chart: Chart, you: Pos, threats: dict[Pos, int], far_enough: int) -> dict[Pos, int]:
    """Far from the threats is good, and so is being on a way there that doesn't pass them."""
    lead = chart.spread(threats, you, _HORIZON)
    cut_off = {at for at, steps in lead.items() if steps <= 1 and at != you}
    mine = chart.spread({you: 0}, you, _HORIZON, avoid=cut_off)
    near = chart.around(you).within(3)

    def head_start(at: Pos) -> int:
        way_on = 3 if chart.leads_on(at) else 0
        return min(far_enough, lead.get(at, far_enough) + way_on)

    refuges = {
        at: -3 * head_start(at) // 2
        for at, steps in mine.items()
        if steps < lead.get(at, far_enough) + 3
    }
    safety = chart.spread(refuges, you, _HORIZON, avoid=cut_off)
    worst = max(safety.get(at, -999) for at in near)
    return {at: safety.get(at, worst + 1) for at in (*near, *safety)}
