"""Where the expert goes next: to a locker, a pickup, unknown ground or the stair."""

from ...rules.map.grid import Pos
from ...rules.slime99 import Item, Locker, Sequence, View, numbers
from . import worth
from .simple import has_room
from .ways import Chart

_PATIENCE = 220  # turns on a floor, after which it makes for the stair
_RIPE_AT = {Sequence.HEALTH: 4, Sequence.ATTACK: numbers.RUN_DOWN, Sequence.ABILITY: 2}  # held
_STEPS_PER_ITEM = {Sequence.HEALTH: 16, Sequence.ATTACK: 7, Sequence.ABILITY: 3}


class Errands:
    """On one floor. It opens a locker late, so that as much as can be is replaced."""

    def __init__(self, view: View, hoards: bool) -> None:
        """A hoarder takes all that fits as soon as it can."""
        self._hoards = hoards
        self.chart = Chart()
        self._arrived = view.turn
        self._lockers_seen: set[Sequence] = set()
        self.shunned: set[Pos] = set()  # goals that it has given up
        self.wanted: set[Pos] = set()  # what it takes, if it steps there

    def has_refill(self, view: View, sequence: Sequence) -> bool:
        """Whether a locker is still to come."""
        is_there = any(one.sequence is sequence and view.refill_from(one) for one in view.lockers)
        return is_there or (sequence not in self._lockers_seen and bool(self.chart.frontier))

    def goals(self, view: View) -> list[list[Pos]]:
        """The best lot first."""
        chart = self.chart
        self._lockers_seen.update(locker.sequence for locker in view.lockers)
        keenness = max(0, 1 - (view.turn - self._arrived) / _PATIENCE)
        if view.parts:  # There is no stair to make for.
            keenness = max(keenness, 1.5 if len(view.health) <= 4 else 0.3)
        has_seen_enough = self._lockers_seen >= {Sequence.HEALTH, Sequence.ATTACK}
        has_way_on = chart.stair is not None or chart.source is not None or bool(view.parts)
        is_leaving = not chart.frontier or (has_way_on and (has_seen_enough or keenness < 0.4))
        is_desperate = bool(view.parts) and len(view.health) <= 2
        walks = {one.at: self._walk_for(view, one.item, is_leaving) for one in view.pickups}
        kits = sorted((one for one in view.pickups if one.lot), key=worth.of_health)
        best = {one.lot: one for one in kits}
        walks |= {one.at: 0 for one in kits if one is not best[one.lot]}
        walks |= {one.at: self._walk_to(view, one, is_leaving) for one in view.lockers}
        self.wanted = {at for at, walk in walks.items() if walk}
        near, keenness = chart.steps_to([view.at]), keenness / (1 + len(view.slimes) / 6)
        if any(part.at in view.sight for part in view.parts) and len(view.health) > 4:
            keenness /= 8  # Walking away only lets it bud.
        close = [
            at
            for at, walk in walks.items()
            if walk and at not in self.shunned and near.at(at, keenness * walk) is not None
        ]
        unknown = [at for at in chart.frontier if at not in self.shunned]
        return [close, [] if is_leaving and not is_desperate else unknown]

    def _walk_for(self, view: View, item: Item, is_leaving: bool) -> int:
        """The steps that a pickup is worth."""
        sequence, held = item.sequence, len(view.sequences[item.sequence])
        is_leaving = is_leaving or self._hoards
        if not has_room(view, sequence) or item.is_stale(view.floor):
            return 0
        if sequence is Sequence.ABILITY:
            return worth.ABILITIES.get(item.effect, 0) // 2 * 2
        if sequence is Sequence.HEALTH:
            # Taken before the locker, it would only take the place of one of the locker's.
            is_early = self.has_refill(view, sequence) and 4 < held < numbers.REFILL[sequence]
            return 0 if is_early and not is_leaving else 4 * (numbers.CAP[sequence] + 2 - held)
        if not item.n:
            return 2 * max(0, int(worth.of_attack(item)))
        is_early = self.has_refill(view, sequence) and held > 2 and not self._hoards
        return 0 if is_early else 4 + 2 * (numbers.CAP[sequence] - held)

    def _walk_to(self, view: View, locker: Locker, is_leaving: bool) -> int:
        gain, mark = len(view.refill_from(locker)), numbers.REFILL[locker.sequence]
        is_ripe = is_leaving or self._hoards or gain >= mark - _RIPE_AT[locker.sequence]
        return gain * _STEPS_PER_ITEM[locker.sequence] if is_ripe else 0
