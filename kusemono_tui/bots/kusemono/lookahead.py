"""Playing a chase a few turns ahead. Hunters use no dice, so their moves can be worked out."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from typing_extensions import override

from ...rules.contract import Outcome, Refused
from ...rules.kusemono import numbers, turns
from ...rules.kusemono.castes import Caste
from ...rules.kusemono.commands import Command, Move, Potion, Quaff, Swap, Wait, Zap
from ...rules.kusemono.living.ground import is_warded
from ...rules.kusemono.living.knacks import blink_reach
from ...rules.kusemono.living.relics import Relic
from ...rules.kusemono.senses import sight
from ...rules.kusemono.state import CALM, Attitude, Hive
from ...rules.map.grid import Pos, direction_to, distance
from ...rules.map.paths import Path
from .belief import branch
from .chart import Chart
from .forecast import DEATH
from .options import Option
from .style import Style
from .tricks import tricks

_NEAR = 9  # steps within which a hunter is a threat


class _Line(NamedTuple):
    cost: float
    spent: float  # on the way here
    hive: Hive
    first: Option | None


class Lookahead:
    def __init__(
        self,
        chart: Chart,
        ground: Mapping[Pos, float],
        style: Style,
        leap_risk: Callable[[Pos], float],
        alarm_price: float = 0,
    ) -> None:
        self._chart, self._ground, self._style = chart, ground, style
        self._leap_risk, self._alarm_price = leap_risk, alarm_price
        self._now = 0
        self._worst = max(ground.values(), default=0)

    def best(self, hive: Hive, sensed: set[Pos]) -> Option:
        """A beam search, which compares only lines that have reached the same tick."""
        style = self._style
        targets = {ant.id for ant in hive.here.ants if ant.at in sensed}
        self._now = hive.ticks
        horizon = hive.ticks + style.foresight * numbers.ACTION
        waiting = {hive.ticks: [_Line(0, 0, hive, None)]}
        finished: list[_Line] = []
        while waiting:
            for line in self._beam(waiting.pop(min(waiting))):
                for path, finish in self._turns(line.hive, targets, wide=line.first is None):
                    try:
                        after = _played(line.hive, path, finish)
                    except Refused:  # the line has changed the ground, or a tool has no clear shot
                        continue
                    cost = line.spent + self._cost(after, line.hive)
                    # Trouble now is surer than trouble later, when unknown ants may have come.
                    spent = line.spent + (cost - line.spent) * (after.ticks - line.hive.ticks) / 16
                    if isinstance(finish, Swap):
                        risk = self._leap_risk(finish.at)
                        cost, spent = cost + risk, spent + risk
                    child = _Line(cost, spent, after, line.first or Option(0, path, finish))
                    if after.outcome or after.ticks >= horizon or cost > DEATH / 2:
                        finished.append(child)
                    else:
                        waiting.setdefault(after.ticks, []).append(child)
        chosen = min(finished, key=lambda line: line.cost)
        assert chosen.first is not None
        return chosen.first._replace(cost=chosen.cost)

    def _beam(self, lines: list[_Line]) -> list[_Line]:
        distinct: dict[object, _Line] = {}
        for line in sorted(lines, key=lambda line: line.cost):
            you = line.hive.you
            distinct.setdefault(
                (you.at, you.shield, you.haste_turns, len(line.hive.here.ants)), line
            )
        return list(distinct.values())[: self._style.beam]

    def _turns(
        self, hive: Hive, targets: set[int], wide: bool
    ) -> Iterator[tuple[Path, Command | None]]:
        you, ants, style = hive.you, hive.here.ants, self._style
        steps = you.steps_left
        taken = [*(ant.at for ant in ants), *(seal.at for seal in hive.seals)]
        paths = self._chart.paths(you.at, steps, taken)
        ends = sorted(paths, key=self._place)
        for end in dict.fromkeys(
            [you.at, *(ends[:8] + ends[8::3] if wide else ends[:3] + ends[3::8])]
        ):
            yield paths[end], None if len(paths[end]) == steps else Wait()
        for ant in ants:
            if ant.id in targets and distance(ant.at, you.at) <= steps:
                stands = [at for at in ends if len(paths[at]) < steps and distance(at, ant.at) == 1]
                for at in stands[: 3 if wide else 1]:
                    yield paths[at], Move(direction_to(at, ant.at))
        if not you.shield:
            return
        known = [ant for ant in ants if ant.id in targets and (wide or ant.at in sight(hive))]
        if hive.kit.relics:
            yield from tricks(hive, known, {at: paths[at] for at in ends}, wide)
            if style.swaps:
                yield from (((), Swap(at)) for at in self._blinks(hive)[: 9 if wide else 4 : 2])
        if style.quaffs:
            refuge = next(paths[at] for at in ends if len(paths[at]) < steps)
            if you.hp < you.max_hp or Relic.MILK in hive.kit.relics:
                yield refuge, Quaff(Potion.HEALING)
            if not you.haste_turns:
                yield refuge, Quaff(Potion.SPEED)
        if style.swaps:
            reachable = [ant.at for ant in known if distance(ant.at, you.at) <= numbers.SWAP_REACH]
            reachable = [at for at in reachable if not is_warded(hive.here.known, at)]
            yield from (((), Swap(at)) for at in reachable[: None if wide else 2])
        if style.zaps:
            hunters = [ant.at for ant in known if ant.attitude not in CALM]
            hunters.sort(key=lambda at: distance(at, you.at))
            yield from (((), Zap(at)) for at in [you.at, *hunters][: 5 if wide else 2])

    def _blinks(self, hive: Hive) -> list[Pos]:
        """Where the blank page could take you that running could not, the best first."""
        reach, you = blink_reach(hive.kit.relics), hive.you
        grids = self._chart.open.intersection(sight(hive)) if reach else set()
        grids -= {ant.at for ant in hive.here.ants}
        far = [at for at in grids if you.steps_left < distance(at, you.at) <= reach]
        return sorted(far, key=lambda at: (self._place(at), at))

    def _place(self, at: Pos) -> float:
        return self._ground.get(at, self._worst)

    def _cost(self, hive: Hive, before: Hive) -> float:
        you, floor, style = hive.you, hive.here, self._style
        if hive.outcome:
            # Sooner is better for a win, and later for a death.
            return (hive.ticks - self._now - DEATH) * (1 if hive.outcome is Outcome.WON else -1)
        missing = you.max_hp - you.hp
        cost = style.footing * self._place(you.at) + style.wound * missing * (
            1 + missing / you.max_hp
        )
        cost += (0 if you.shield else style.unshielded) + (style.hobbled if you.hurt else 0)
        cost -= style.wound * you.shield / 3 + style.hasted * you.haste_turns
        cost += self._alarm_price * hive.alarm.level - style.hasted * hive.kit.veil
        steps = floor.terrain.steps_to(you.at)
        for ant in floor.ants:
            cost += style.survivor
            if ant.attitude in CALM or distance(ant.at, you.at) > _NEAR:
                continue
            away = steps.at(ant.at, _NEAR)
            if away is not None:
                menace = style.chaser if ant.attitude is Attitude.ACTIVE else style.prowler
                slowed = (1 if ant.hp == ant.max_hp else 0.5) / (1 + ant.dazed / 2)
                cost += menace * slowed * (3 + ant.power) * (1 - away / (_NEAR + 2))
        return cost


class Strike(Lookahead):
    """Lines that kill the Queen before any ant can act on an alarm. `ground` is steps to her.

    Longer gambles look fine here, but fail on what the bot can't know.
    """

    @override
    def _cost(self, hive: Hive, before: Hive) -> float:
        if hive.outcome:
            return super()._cost(hive, before)
        you, ants = hive.you, hive.here.ants
        queen = next(ant for ant in ants if ant.caste is Caste.QUEEN)
        alarmed = any(ant.attitude is Attitude.ACTIVE for ant in ants)
        acted = turns.ants_are_due(before.ticks, hive.ticks - before.ticks)
        if queen.attitude is Attitude.ACTIVE or (alarmed and acted):
            return DEATH
        steps = self._chart.steps(queen.at, you.at, 2 * numbers.SWAP_REACH)
        return steps - (3 if you.shield else 0) - you.haste_turns


def _played(hive: Hive, path: Path, finish: Command | None) -> Hive:
    after = branch(hive)
    if finish is None:
        path, finish = path[:-1], Move(direction_to((hive.you.at, *path)[-2], path[-1]))
    for grid in path:
        turns.tread(after, grid)
    turns.carry_out(after, finish)
    return after
