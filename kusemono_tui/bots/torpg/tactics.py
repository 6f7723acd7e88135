"""The choice of an action in a fight, or in a flight."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ...rules import torpg
from ...rules.contract import Refused
from ...rules.map.grid import Pos, direction_to, distance, neighbours, square
from ...rules.map.paths import Steps
from ...rules.torpg import Active, Aiming, Command, Module, Monster, View
from ...rules.torpg.actives.aiming import Hit, aim, why_not
from ...rules.torpg.combat import damage_range, volley
from ...rules.torpg.forms import Trick
from ...rules.torpg.state import is_within
from .odds import Odds

_LONG_FIGHT = 2.5  # actions, for which a boost is worth its energy


class Option(NamedTuple):
    command: Command
    lands: Pos
    hits: dict[int, Hit] = {}  # noqa: RUF012
    energy: int = 0
    mends: float = 0


class Tactics:
    def __init__(self, view: View, monsters: list[Monster], floor: set[Pos], activates: bool):
        self._view, self._monsters, self.odds = view, monsters, Odds(view, monsters, floor)
        self._floor = floor
        self._barred = {one.at for one in view.monsters} | {trap.at for trap in view.traps}
        self._barred |= {door.at for door in view.doors if door.is_sealed}
        self._has_boss = any(one.traits.is_boss for one in monsters)
        usable = (one for one in view.you.actives if activates and not why_not(view, one))
        self._ready = {one.active.name: one for one in usable if one.active}

    def fight(self, stands: bool = False) -> Option:
        options = (*self._attacks(), *self._activations(), *self._steps())
        at = self._view.you.at
        best = min((one for one in options if not stands or one.lands == at), key=self._cost)
        return self._first(best) or best

    def flee(self, way_out: Steps) -> Option | None:
        """None if the way is blocked."""
        you, toll = self._view.you, self.odds.chase() + self._view.you.max_integrity / 12
        left = way_out.at(you.at) or 0

        def cost(option: Option) -> float:
            harm = self.odds.next_round(option.lands, option.hits) - option.mends
            return harm + toll * (way_out.at(option.lands, left + 3) or 0)

        options = [
            one
            for one in (*self._steps(), *self._leaps(Active.DASH), *self._leaps(Active.TELEPORT))
            if one.lands != you.at and way_out.at(one.lands, left + 1) is not None
        ]
        if not any((way_out.at(one.lands) or 0) < left for one in options):
            return None
        best = min((*options, *(one for one in self._activations() if one.mends)), key=cost)
        if self.odds.next_round(best.lands, best.hits):
            return self._boost(Active.EXOSHELL) or self._boost(Active.ZOOM) or best
        return best

    def _cost(self, option: Option) -> float:
        view, you = self._view, self._view.you
        now = max(0, self.odds.next_round(option.lands, option.hits) - you.barrier / 2)
        risk = 6 * max(0, 1.7 * now - you.integrity - option.mends)
        scarcity = 0.1 + 0.6 * (1 - (you.energy - option.energy) / max(1, view.figures.energy))
        cost = now + risk + self.odds.afterwards(option.lands, option.hits) - option.mends
        if not self._is_in_the_ring(option.lands):
            cost += you.max_integrity
        if not option.hits:
            cost += self.odds.delay
        # Of two ways that cost alike, the one that gets on with it.
        progress = sum(min(hit.most, hit.monster.integrity) for hit in option.hits.values())
        return cost + scarcity * option.energy - progress / 12

    def _first(self, best: Option) -> Option | None:
        """Something that takes no time, and so comes before the best action."""
        you, odds = self._view.you, self.odds
        if best.hits and odds.actions_needed > _LONG_FIGHT:
            if you.ring == 1:
                return Option(torpg.Rage(), you.at)
            spare = you.energy - best.energy
            if boost := self._boost(Active.OVERCHARGE, spare) or self._boost(Active.ZOOM, spare):
                return boost
        is_pressed = odds.next_round(best.lands, best.hits) > you.integrity / 8
        if is_pressed and (shell := self._boost(Active.EXOSHELL)):
            return shell
        struck = {at for strike in self._view.strikes for at in strike.cells}
        if you.at in struck:  # It dodges, and can still strike.
            for leap in sorted(self._leaps(Active.TELEPORT), key=self._cost):
                is_beside = any(distance(one.at, leap.lands) == 1 for one in self._monsters)
                if is_beside and leap.lands not in struck and self._is_in_the_ring(leap.lands):
                    return leap
        return None

    def _boost(self, active: Active, spare: int | None = None) -> Option | None:
        module = self._ready.get(active)
        if module and module.active and (spare is None or module.active.cost <= spare):
            return Option(torpg.Activate(module.id), self._view.you.at)
        return None

    def _attacks(self) -> Iterator[Option]:
        view, at = self._view, self._view.you.at
        for monster in self._monsters:
            if distance(monster.at, at) == 1:
                hit = Hit(monster, *damage_range(view, monster, view.figures.damage), monster.at, 0)
                yield Option(torpg.Move(direction_to(at, monster.at)), at, {monster.id: hit})
            with suppress(Refused):
                shots = [one.figures for one in volley(view.you, monster.at)]
                part = 2 if monster.traits.trick is Trick.DAMPENS else 1
                ranges = [damage_range(view, monster, one.blast // part) for one in shots]
                least, most = map(sum, zip(*ranges, strict=True))
                hits = {monster.id: Hit(monster, least, most, monster.at, 0)}
                yield Option(torpg.Fire(monster.at), at, hits, sum(one.cost for one in shots))

    def _activations(self) -> Iterator[Option]:
        for module in self._ready.values():
            if module.active and not module.active.traits.is_free:
                is_aimed = module.active.traits.aim is not Aiming.NONE
                for at in [one.at for one in self._monsters] if is_aimed else [None]:
                    yield from self._activation(module, at)

    def _leaps(self, active: Active) -> Iterator[Option]:
        if (module := self._ready.get(active)) and module.active:
            for at in square(self._view.you.at, module.active.traits.reach):
                if at in self._view.sight and self._is_free(at):
                    yield from self._activation(module, at)

    def _activation(self, module: Module, at: Pos | None) -> Iterator[Option]:
        ability, you = module.active, self._view.you
        try:
            plan = aim(self._view, module, at)
        except Refused:
            return
        assert ability is not None
        mends = ability.force if ability.name is Active.FIX else 0.0
        if ability.name is Active.VAMPIRE:
            mends = sum(hit.least + hit.most for hit in plan.hits) / 4
        # Integrity is worth the more, the less there is. A rest brings it back for nothing.
        lack = you.max_integrity - you.integrity
        mends = min(mends, lack) * min(1.2, 2 * lack / you.max_integrity)
        hits = {hit.monster.id: hit for hit in plan.hits}
        if plan.lands == you.at or self._is_free(plan.lands):
            yield Option(torpg.Activate(module.id, at), plan.lands, hits, ability.cost, mends)

    def _steps(self) -> Iterator[Option]:
        at = self._view.you.at
        yield Option(torpg.Wait(), at)
        for near in filter(self._is_free, neighbours(at)):
            yield Option(torpg.Move(direction_to(at, near)), near)

    def _is_in_the_ring(self, at: Pos) -> bool:
        return not self._has_boss or is_within(self._view.hall, at)

    def _is_free(self, at: Pos) -> bool:
        return at in self._floor and at not in self._barred
