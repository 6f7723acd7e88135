"""The ways to spend the rest of a turn, and what each would cost."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...rules.grid import Pos, direction_to, distance
from ...rules.kusemono import numbers
from ...rules.kusemono.castes import Caste
from ...rules.kusemono.combat import can_be_stabbed
from ...rules.kusemono.commands import Climb, Command, Move, Potion, Quaff, Swap, Wait, Zap
from ...rules.kusemono.devices import flight
from ...rules.kusemono.state import CALM, Attitude, Mode
from ...rules.kusemono.view import StairView
from .forecast import DEATH, Forecast
from .tracks import Track

_VICTORY = -10 * DEATH
_NEXT_FLOOR = 12


class Option(NamedTuple):
    cost: float
    path: tuple[Pos, ...]
    finish: Command | None  # None when the last step ends the turn
    runs: bool = True


@dataclass
class Turn:
    forecast: Forecast
    ants: list[Track]
    field: Mapping[Pos, float]  # how bad a place each grid is to be, ants' looks apart
    stood: set[Pos]  # since the ants last moved: from here you have seen all that can see you
    downwards: bool

    def __post_init__(self) -> None:
        self.view, self.style, self.chart = (
            self.forecast.view,
            self.forecast.style,
            self.forecast.chart,
        )
        self.you = you = self.view.you
        self.life = you.hp + you.shield
        self.hunted = any(ant.attitude is Attitude.ACTIVE for ant in self.ants)
        self.sensed = [ant for ant in self.ants if ant.sensed == self.view.ticks]
        self.steps = 1 if you.hurt else numbers.RUNNING_STEPS - you.steps_run
        self.feels = you.mode is Mode.SEARCHING and you.search_range >= 6
        self._costs: dict[tuple[Pos, bool], float] = {}

    def best(self) -> Option:
        return min(self._options(), key=lambda option: option.cost + 0.01 * len(option.path))

    def _options(self) -> Iterator[Option]:
        you, style = self.you, self.style
        for grid, path in self._paths().items():
            if len(path) == self.steps:
                blind = 0 if self.feels or grid in self.stood else style.blind_step * style.stealth
                yield Option(self._at(grid) + blind, path, None)
                continue
            yield Option(self._at(grid, quick=not path), path, Wait())
            yield from self._attacks(grid, path)
            if stair := self.view.stair_at(grid):
                yield from self._climb(stair, path)
            if you.shield and not path:
                yield from self._devices()
        if style.searches and not you.steps_run:
            yield from self._searches()

    def _paths(self) -> dict[Pos, tuple[Pos, ...]]:
        taken = {ant.at for ant in self.sensed}
        paths: dict[Pos, tuple[Pos, ...]] = {self.you.at: ()}
        edge = [self.you.at]
        for _ in range(self.steps):
            reached = []
            for at in edge:
                for near in self.chart.exits[at]:
                    if near not in paths and near not in taken:
                        paths[near] = (*paths[at], near)
                        reached.append(near)
            edge = reached
        return paths

    def _ants_act(self, quick: bool) -> bool:
        ticks = numbers.QUICK_ACTION if quick and not self.you.steps_run else numbers.ACTION
        return -self.view.ticks % numbers.ACTION < (ticks // 2 if self.you.haste_turns else ticks)

    def _place(self, grid: Pos) -> float:
        return self.field.get(grid, self.field.get(self.you.at, 0) + 10)

    def _at(self, grid: Pos, quick: bool = False) -> float:
        key = (grid, self._ants_act(quick))
        if key not in self._costs:
            self._costs[key] = self._after(grid, self.ants, self.life, quick)
        return self._costs[key]

    def _after(self, grid: Pos, ants: list[Track], life: int, quick: bool = False) -> float:
        return self._place(grid) + self.forecast.cost(grid, ants, self._ants_act(quick), life)

    def _searches(self) -> Iterator[Option]:
        you = self.you
        # A search is worth little until its range is long, so beginning one takes a quiet moment.
        worth = 0 if self.hunted else self.style.search * self.forecast.caution
        yield Option(self._at(you.at, quick=True) - worth, (), Wait(), runs=False)
        taken = {ant.at for ant in self.sensed}
        blind = 0 if self.feels else self.style.blind_step * self.style.stealth
        for grid in self.chart.exits[you.at]:
            if grid not in taken:
                yield Option(self._at(grid) - worth + blind, (grid,), None, runs=False)

    def _recharge(self) -> float:
        you = self.you
        return (0 if you.shield else self.style.shield) + (you.max_shield - you.shield) / 2

    def _attacks(self, grid: Pos, path: tuple[Pos, ...]) -> Iterator[Option]:
        you, style = self.you, self.style
        for ant in self.sensed:
            if distance(ant.at, grid) != 1:
                continue
            attack = Move(direction_to(grid, ant.at))
            others = [other for other in self.ants if other is not ant]
            if not can_be_stabbed(ant.attitude) and ant.hp > you.power:
                # A wounded ant can't both move and bite, so one blow is what lets you get away.
                hit = [*others, replace(ant, wounded=True)]
                worth = (
                    style.blow + (20 if ant.wounded else 45) * you.hurt + 60 * you.power / ant.hp
                )
                yield Option(self._after(grid, hit, self.life) - worth, path, attack)
            elif ant.caste is Caste.QUEEN:
                yield Option(_VICTORY, path, attack)
            else:
                worth = style.stab + self._recharge() + (0 if ant.attitude in CALM else 10)
                cost = self._after(grid, others, you.hp + you.max_shield)
                yield Option(
                    cost - worth, path, attack, runs=bool(path) or you.mode is Mode.RUNNING
                )

    def _climb(self, stair: StairView, path: tuple[Pos, ...]) -> Iterator[Option]:
        if (stair.floor > self.view.floor) != self.downwards:
            return
        blocker = next((ant for ant in stair.ants if ant.at == stair.to), None)
        if blocker is None:
            welcome = sum(self.style.alarm + 8 * ant.power for ant in stair.ants)
            here = min(self._place(stair.at), self._place(self.you.at))
            cost = here + welcome * self.style.stealth * self.forecast.caution - _NEXT_FLOOR
        elif can_be_stabbed(blocker.attitude):
            cost = self._at(stair.at) - self.style.stab - self._recharge()
        else:
            cost = (
                self._at(stair.at) + self.style.damage * blocker.power * self.forecast.caution - 20
            )
        yield Option(cost, path, Climb())

    def _devices(self) -> Iterator[Option]:
        you, style = self.you, self.style
        price = style.shield + you.shield / 2
        choices: list[tuple[float, Command]] = []
        if style.quaffs:
            healed = self._after(you.at, self.ants, you.max_hp) - style.hp * (
                you.max_hp - you.hp
            ) * (2 - you.hp / you.max_hp)
            choices.append((healed, Quaff(Potion.HEALING)))
            if not you.haste_turns and (self.hunted or style.speed):
                hunters = sum(ant.attitude is Attitude.ACTIVE for ant in self.ants)
                worth = style.speed + 15 * hunters
                choices.append(
                    (self._after(you.at, self.ants, you.hp) - worth, Quaff(Potion.SPEED))
                )
        for ant in self.sensed:
            if style.swaps and distance(ant.at, you.at) <= numbers.SWAP_REACH:
                choices.append((self._swap(ant), Swap(ant.at)))
        if style.zaps and self.sensed:
            near = [
                ant.at for ant in self.sensed if distance(ant.at, you.at) <= numbers.BALL_RANGE + 1
            ]
            choices += [(self._zap(target), Zap(target)) for target in (*near, you.at) if near]
        runs = you.mode is Mode.RUNNING
        return (Option(cost + price, (), command, runs) for cost, command in choices)

    def _swap(self, target: Track) -> float:
        ants = [
            replace(ant, at=self.you.at, confused=True) if ant is target else ant
            for ant in self.ants
        ]
        cost = self._after(target.at, ants, self.you.hp, quick=True)
        return cost + (0 if self.feels else 3 * self.style.blind_step)

    def _zap(self, target: Pos) -> float:
        you, style = self.you, self.style
        burst = flight(self.view.map, {ant.at for ant in self.sensed}, you.at, target).burst
        worth, ants = -15.0 * style.stealth, []
        for ant in self.ants:
            if ant.at not in burst or ant not in self.sensed:
                ants.append(ant)
                continue
            worth += style.blast
            if ant.hp <= numbers.BALL_DAMAGE:
                if ant.caste is Caste.QUEEN:
                    return _VICTORY
                worth += style.stab + 25 * (ant.attitude is Attitude.ACTIVE)
            elif ant.attitude is Attitude.ACTIVE:
                worth += 10 if ant.wounded else 25
                ants.append(replace(ant, wounded=True))
            else:
                ants.append(replace(ant, wounded=True, attitude=Attitude.LOST, suspicion=0))
        return self._after(you.at, ants, you.hp) - worth
