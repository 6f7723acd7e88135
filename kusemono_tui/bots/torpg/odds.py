"""What a fight is likely to cost, in integrity, after each thing that you could do."""

from collections.abc import Mapping
from typing import NamedTuple

from ...rules.map.grid import Pos, distance, neighbours
from ...rules.torpg import Ground, Monster, Pattern, Strike, View, numbers
from ...rules.torpg.actives.aiming import Hit
from ...rules.torpg.combat import damage_range, exposure
from ...rules.torpg.forms import Trick

_RANGED = (Trick.SHOOTS, Trick.LOBS, Trick.BEAMS)
# What it adds to the others' harm, as a share of its own blow.
_SUPPORT = {Trick.REPAIRS: 0.6, Trick.GUARDS: 1.5, Trick.JAMS: 0.3}
_SHELTER = {1: 0.8, 2: 0.8, 3: 0.4, 4: 0.3}  # by the open cells around you


class Foe(NamedTuple):
    monster: Monster
    blow: float  # that gets through to you
    threat: float  # for each action of yours
    moves: float  # likewise
    dealt: float  # by an ordinary action of yours


class Odds:
    def __init__(self, view: View, monsters: list[Monster], floor: set[Pos]) -> None:
        self.view, self._floor = view, floor
        self._turns = 100 / max(1, view.figures.speed)
        self._cover = {patch.at for patch in view.ground if patch.kind is Ground.SCRAP}
        self._busy = {strike.by for strike in view.strikes}
        shots = [one.figures for one in view.you.blasters]
        can_fire = shots and view.you.energy >= 2 * sum(one.cost for one in shots)
        self._reach = max(one.reach for one in shots) if can_fire else 1
        self._blast = sum(one.blast for one in shots) if can_fire else 0
        self.foes = [self._size_up(monster) for monster in monsters]

    def _size_up(self, monster: Monster) -> Foe:
        view, traits = self.view, monster.traits
        blow, moves = self._through(monster.damage, traits.trick), traits.speed / 100 * self._turns
        threat = blow * moves + _SUPPORT.get(traits.trick, 0) * monster.damage
        if traits.is_boss:  # The rest of its turns go on marks, which can be dodged.
            threat *= 0.6
        blast = self._blast // 2 if traits.trick is Trick.DAMPENS else self._blast
        dealt = sum(damage_range(view, monster, max(view.figures.damage, blast))) / 2
        if monster.dazed or traits.is_boss:  # Neither a daze nor a boss's shelter will last.
            dealt *= 100 / exposure(monster, view.monsters)
        return Foe(monster, blow, threat, moves, dealt)

    def _through(self, most: int, trick: Trick = Trick.NONE) -> float:
        figures = self.view.figures
        shield = min(numbers.SHIELD_STOPS * figures.shield / 2, self.view.you.charge / 2)
        stopped = figures.armour / (4 if trick is Trick.CORRODES else 2)
        stopped += 0 if trick is Trick.PIERCES else shield
        return max(most / 10, 0.75 * most - stopped)

    def _burst(self, puffer: Monster) -> float:
        return self._through(numbers.BURST_TIMES * puffer.damage)

    @property
    def delay(self) -> float:
        """What it costs to put things off: a step back only postpones the blow that it avoids."""
        return 0.4 * sum(foe.threat for foe in self.foes) + self.view.you.max_integrity / 50

    @property
    def actions_needed(self) -> float:
        return sum(foe.monster.integrity / foe.dealt for foe in self.foes)

    @property
    def in_all(self) -> float:
        """If you stand and fight."""
        return self.afterwards(self.view.you.at, {}) + sum(foe.threat for foe in self.foes) / 2

    def next_round(self, at: Pos, hits: Mapping[int, Hit]) -> float:
        harm = 0.0
        for strike in self.view.strikes:
            hit = hits.get(strike.by)
            goes_on = 1 if hit is None else 0 if hit.dazes else _survival(hit)
            if at in strike.cells:
                through = self._through(strike.damage // (2 if at in self._cover else 1))
                harm += goes_on * through * (1 if strike.fuse == 1 else self._trapped(strike, at))
        for foe in self.foes:
            monster, hit = foe.monster, hits.get(foe.monster.id)
            lives, trick = _survival(hit) if hit else 1, monster.traits.trick
            away = distance(hit.to if hit else monster.at, at)
            if trick is Trick.BURSTS and away == 1:
                harm += (1 - lives) * self._burst(monster)
            if monster.dazed or (hit and hit.dazes) or monster.id in self._busy:
                continue
            if trick is Trick.SHOOTS and 1 < away <= numbers.SHOT_REACH and monster.loaded:
                harm += lives * foe.blow * min(1, foe.moves) / (3 if at in self._cover else 1)
            else:
                harm += lives * foe.blow * max(0, foe.moves - (away - 1))
        return harm

    def _trapped(self, strike: Strike, at: Pos) -> float:
        """The share of a slow attack to reckon with: little, if one more step would leave it."""
        ways = self._floor.intersection(neighbours(at)).difference(strike.cells)
        return 0.1 if any(not self.view.monster_at(way) for way in ways) else 0.9

    def afterwards(self, at: Pos, hits: Mapping[int, Hit]) -> float:
        """Killing first whatever does the most harm for the time that it takes."""
        jobs, harm, time = [], 0.0, 0.0
        charging = {one.by for one in self.view.strikes if one.pattern is Pattern.CHARGE}
        for foe in self.foes:
            monster, hit = foe.monster, hits.get(foe.monster.id)
            lives, trick = _survival(hit) if hit else 1, monster.traits.trick
            if not lives:
                continue
            away = distance(hit.to if hit else monster.at, at)
            left = max(
                foe.dealt / 4, monster.integrity - ((hit.least + hit.most) / 2 if hit else 0)
            )
            dazed = max(0, max(monster.dazed, hit.dazes if hit else 0) / self._turns - 1)
            is_near = trick in _RANGED or monster.traits.is_boss  # for all that it matters
            # To back away gains no time, for it takes as long.
            gap = away if hit else min(away, distance(monster.at, self.view.you.at))
            coming = 0 if is_near else max(0, (gap - 1) / foe.moves - 1)
            actions = left / foe.dealt + 0.5
            actions -= min(dazed, actions / 1.5) / 2 if hit and hit.dazes else 0
            if monster.id not in charging:
                actions += max(0, away - self._reach) * (0.3 if coming and not dazed else 0.7)
            if trick is Trick.BURSTS:
                harm += lives * self._burst(monster) * (1 if away <= 2 else 0.8)
            threat = foe.threat * lives
            queues = not is_near and trick not in _SUPPORT and away > 1
            jobs.append((actions / threat, actions * lives, threat, dazed + coming, queues))
        # In a corridor, those that are not yet beside you must wait their turn.
        sheltered = _SHELTER.get(len(self._floor.intersection(neighbours(at))), 0)
        for _, actions, threat, idle, queues in sorted(jobs):
            idle = max(idle, time * sheltered) if queues else idle
            time += actions
            harm += threat * max(time / 5, time - idle - 0.5)
        return harm

    def chase(self) -> float:
        """What each step of a flight costs."""
        harm = 0.0
        for foe in self.foes:
            harm += foe.blow * max(0, foe.moves - 1)
            harm += foe.threat / 4 if foe.monster.traits.trick in _RANGED else 0
        return harm


def _survival(hit: Hit) -> float:
    if hit.most < hit.monster.integrity:
        return 1
    return max(0, hit.monster.integrity - hit.least) / (hit.most - hit.least + 1)
