"""The living hive's parts of the side panel."""

from .....rules.kusemono.living.ground import GROUND, SEAL
from .....rules.kusemono.living.numbers import RELICS_CARRIED
from .....rules.kusemono.living.tools import TOOLS
from .....rules.kusemono.view import StairView, View
from .....rules.map.grid import tile
from .....rules.text import counted
from ....text.inks import COOL, DANGER, DIM, FAINT, GOOD, TEXT, WARNING, Ink
from ....text.lines import Line, padded, rule, spread
from .. import inks
from .ground import BARE, sample


def alarm_ink(view: View) -> Ink:
    if 2 * view.alarm >= view.max_alarm:
        return DANGER
    return WARNING if view.alarm else GOOD


def relic_lines(view: View, width: int, is_roomy: bool) -> list[Line]:
    """A tool is in the shield's colour while you can pay for it."""
    is_in_full = is_roomy or all(len(relic.label) < width // 2 for relic in view.relics)
    slots: list[Line] = []
    for relic in view.relics:
        tool = TOOLS.get(relic)
        ink = inks.RELIC if tool is None else COOL if tool.shield <= view.you.shield else DIM
        cost: Line = [(f"{tool.shield} shield", ink)] if tool else []
        name: Line = [(relic.label if is_in_full else relic.value, ink)]
        slots.append(spread(name, cost, width) if is_roomy else name)
    slots = slots or [[("No relic", DIM)]]
    slots += [[("·", FAINT)]] * (RELICS_CARRIED - len(slots))
    if is_roomy:
        return [rule(width, "Relics", DIM), *slots, []]
    pairs = zip(slots[::2], slots[1::2], strict=True)
    return [_two_columns(left, right, width) for left, right in pairs]


def _two_columns(left: Line, right: Line, width: int) -> Line:
    return padded([*left, (" ", TEXT)], min(width // 2 + 1, width - len(right[0][0]))) + right


def surroundings(view: View) -> list[Line]:
    """What the map can't tell: a stair's muster, a seal's time, and the ground under you."""
    lines: list[Line] = []
    if stair := next((stair for stair in view.stairs if stair.muster), None):
        symbol = (tile(view.map, stair.at), inks.STAIR)
        lines.append([symbol, (f" musters {counted(stair.muster, 'hunter')}", WARNING)])
    if turns := min((seal.turns for seal in view.seals), default=0):
        lines.append([sample(SEAL), (f" holds {counted(turns, 'turn')}", TEXT)])
    if (underfoot := tile(view.tiles, view.you.at)) in GROUND and underfoot not in BARE:
        lines.append([sample(underfoot), (f" {GROUND[underfoot].name} underfoot", TEXT)])
    return lines


def muster_line(stair: StairView | None) -> Line:
    if not (stair and stair.muster):
        return []
    hunters = counted(stair.muster, "more hunter")
    return [(f"The alarm would muster {hunters} on floor {stair.floor}. ", WARNING)]
