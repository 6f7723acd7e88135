"""The ways to spend the rest of a turn, and what each would cost."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from ...rules.kusemono import numbers
from ...rules.kusemono.aids.foresight import steps_in_hand
from ...rules.kusemono.ballistics import flight
from ...rules.kusemono.castes import Caste
from ...rules.kusemono.commands import Climb, Command, Move, Potion, Quaff, Swap, Wait, Zap
from ...rules.kusemono.living.ground import is_warded
from ...rules.kusemono.living.knacks import can_stab
from ...rules.kusemono.state import CALM, Attitude, Mode
from ...rules.kusemono.turns import ants_are_due, turn_length
from ...rules.kusemono.view import StairView
from ...rules.map.grid import Direction, Pos, direction_to, distance
from ...rules.map.paths import Path
from .forecast import DEATH, QUEEN_IN_REACH, Forecast
from .tracks import Track

_VICTORY = -10 * DEATH
_NEXT_FLOOR = 12
LONG_RANGE = 6  # a search that covers all but the faintest of an ant's sight


class Option(NamedTuple):
    cost: float
    path: Path
    finish: Command | None  # None when the last step ends the turn
    runs: bool = True


class Turn:
    """`stood` is where you have been since the ants moved: you know who can see those grids."""

    def __init__(self, forecast: Forecast, ground: Mapping[Pos, float], stood: set[Pos]) -> None:
        self.forecast, self.ground, self.stood = forecast, ground, stood
        self.view, self.style, self.ants = forecast.view, forecast.style, forecast.ants
        self.you = you = self.view.you
        self.hunters = sum(ant.attitude is Attitude.ACTIVE for ant in self.ants)
        self.sensed = {ant.at: ant for ant in self.ants if ant.sensed == self.view.ticks}
        self.steps = steps_in_hand(self.view)
        feels = you.mode is Mode.SEARCHING and you.search_range >= LONG_RANGE
        self.blind = 0 if feels else self.style.blind_step * self.style.stealth
        self.unsurveyed = ground.get(you.at, 0) + 10
        self.ants_act = {
            quick: ants_are_due(self.view.ticks, turn_length(quick, you.steps_run, you.haste_turns))
            for quick in (False, True)
        }
        # Only the Queen makes a forecast negative, so most options need none to be ruled out.
        has_a_queen = any(ant.caste is Caste.QUEEN for ant in self.ants)
        self.least_risk = -QUEEN_IN_REACH if has_a_queen else 0

    def best(self) -> Option:
        paths = self.forecast.chart.paths(self.you.at, self.steps, self.sensed)
        best = min(self._actions(paths), key=lambda option: option.cost + len(option.path) / 100)
        for least, path, finish, runs in sorted(self._moves(paths), key=lambda move: move.cost):
            if least + self.least_risk >= best.cost:
                break
            cost = least + self._risk(path[-1])
            if cost < best.cost:
                best = Option(cost, path, finish, runs)
        return best

    def leap_risk(self, at: Pos) -> float:
        """What a swap to a grid costs, for the ants that may be there unknown to you."""
        return 0

    def _moves(self, paths: dict[Pos, Path]) -> Iterator[Option]:
        """Turns that only move, at their cost if no ant answers."""
        searching = self._search_worth()
        for grid, path in paths.items():
            place = self._place(grid) + len(path) / 100
            if len(path) == self.steps:
                yield Option(place if grid in self.stood else place + self.blind, path, None)
            elif path:
                yield Option(place, path, Wait())
            if len(path) == 1 and searching:
                yield Option(place + self.blind - searching, path, None, runs=False)

    def _actions(self, paths: dict[Pos, Path]) -> Iterator[Option]:
        you, searching = self.you, self._search_worth()
        stay = self._place(you.at) + self._risk(you.at, quick=True)
        yield Option(stay - searching, (), Wait(), runs=not searching)
        in_reach = [ant for ant in self.sensed.values() if distance(ant.at, you.at) <= self.steps]
        for grid, path in paths.items():
            if len(path) < self.steps and (in_reach or self.view.stairs):
                yield from (
                    self._attack(ant, grid, path) for ant in in_reach if distance(ant.at, grid) == 1
                )
                stair = self.view.stair_at(grid)
                if stair and stair.floor > self.view.floor:
                    yield self._climb(stair, path)
        if you.shield:
            price = self._device_price()
            for cost, command in self._devices(to_beat=stay - price):
                yield Option(cost + price, (), command, runs=you.mode is Mode.RUNNING)

    def _device_price(self) -> float:
        return self.style.shield + self.you.shield * self.style.shield_point

    def _place(self, grid: Pos) -> float:
        return self.ground.get(grid, self.unsurveyed)

    def _risk(self, grid: Pos, quick: bool = False) -> float:
        return self.forecast.cost(
            grid, self.ants, self.ants_act[quick], self.you.hp, self.you.shield
        )

    def _after(
        self, grid: Pos, ants: list[Track], hp: int, shield: int = 0, quick: bool = False
    ) -> float:
        return self._place(grid) + self.forecast.cost(grid, ants, self.ants_act[quick], hp, shield)

    def _search_worth(self) -> float:
        style = self.style
        if not style.searches or self.you.steps_run or self.hunters:
            return 0
        return style.search * style.stealth * self.forecast.caution

    def _recharge_worth(self) -> float:
        you, style = self.you, self.style
        points = (you.max_shield - you.shield) * style.shield_point
        return (0 if you.shield else style.shield) + points

    def _kill_worth(self, caste: Caste | None) -> float:
        style = self.style
        worth = style.stab + self._recharge_worth()
        if caste is Caste.BLOATER:
            worth -= style.noise * style.stealth * self.forecast.caution
        return worth

    def _attack(self, ant: Track, grid: Pos, path: Path, way: Direction | None = None) -> Option:
        you, style = self.you, self.style
        stabs = can_stab(self.view.relics, ant.caste, ant.attitude, ant.wounded or ant.confused)
        if not stabs and ant.hp > you.power:
            # A wounded ant can't both move and bite, so one blow is what lets you get away.
            ants = [replace(ant, wounded=True) if other is ant else other for other in self.ants]
            worth = style.blow
            if you.hurt:
                worth += style.parry / 2 if ant.wounded else style.parry
            worth += style.fight * you.power / ant.hp
            cost = self._after(grid, ants, you.hp, you.shield) - worth
        elif ant.caste is Caste.QUEEN:
            cost = _VICTORY
        else:
            ants = [other for other in self.ants if other is not ant]
            worth = self._kill_worth(ant.caste) + (0 if ant.attitude in CALM else 10)
            cost = self._after_a_kill(grid, ant, ants, stabs) - worth
        runs = bool(path) or you.mode is Mode.RUNNING
        return Option(cost, path, Move(way or direction_to(grid, ant.at)), runs)

    def _after_a_kill(self, grid: Pos, victim: Track, others: list[Track], stabs: bool) -> float:
        ants = [self._as_witness(other, victim) for other in others]
        return self._after(grid, ants, self.you.hp, self.you.max_shield)

    def _as_witness(self, ant: Track, victim: Track) -> Track:
        if ant.attitude is Attitude.CONCERNED and self._sees_the_kill(ant, victim):
            return replace(ant, attitude=Attitude.LOST, suspicion=0)
        return ant

    def _sees_the_kill(self, ant: Track, victim: Track) -> bool:
        return self.forecast.chart.sight_number(ant.at, victim.at) > 0

    def _climb(self, stair: StairView, path: Path) -> Option:
        style, caution = self.style, self.forecast.caution
        blocker = next((ant for ant in stair.ants if ant.at == stair.to), None)
        if blocker is None:
            welcome = sum(style.alarm + 8 * ant.power for ant in stair.ants) * style.stealth
            here = min(self._place(stair.at), self._place(self.you.at))
            return Option(here + welcome * caution - _NEXT_FLOOR, path, Climb())
        cost = self._place(stair.at) + self._risk(stair.at)
        if self.view.can_stab(blocker):
            return Option(cost - self._kill_worth(blocker.caste), path, Climb())
        return Option(cost + style.damage * blocker.power * caution - 20, path, Climb())

    def _devices(self, to_beat: float) -> Iterator[tuple[float, Command]]:
        you, style = self.you, self.style
        if style.quaffs and you.hp < you.max_hp:
            worth = style.hp * (you.max_hp - you.hp) * (2 - you.hp / you.max_hp)
            yield self._after(you.at, self.ants, you.max_hp) - worth, Quaff(Potion.HEALING)
        if (
            style.quaffs
            and not you.haste_turns
            and (worth := style.speed + style.haste * self.hunters)
        ):
            yield self._after(you.at, self.ants, you.hp) - worth, Quaff(Potion.SPEED)
        # Where all is quiet, a shot is not worth the time that it takes to work out.
        pressed = (
            self.view.last_known or you.noticed or self.forecast.caution < 1 or self.view.danger
        )
        for at, ant in self.sensed.items():
            apart = distance(at, you.at)
            may_pay = self._place(at) + style.leap + self.least_risk <= to_beat
            may_swap = style.swaps and apart <= numbers.SWAP_REACH
            if may_pay and may_swap and not is_warded(self.view.tiles, at):
                yield self._swap(ant), Swap(at)
            if style.zaps and apart <= numbers.BALL_RANGE + 1 and (pressed or style.blast):
                yield self._zap(at), Zap(at)
        if style.zaps and sum(distance(at, you.at) == 1 for at in self.sensed) > 1:
            yield self._zap(you.at), Zap(you.at)

    def _swap(self, target: Track) -> float:
        confused = replace(target, at=self.you.at, confused=True)
        ants = [confused if ant is target else ant for ant in self.ants]
        leap = 3 * self.style.leap if self.blind else self.style.leap
        return self._after(target.at, ants, self.you.hp, quick=True) + leap

    def _zap(self, target: Pos) -> float:
        you, style = self.you, self.style
        burst = flight(self.view.map, self.sensed, you.at, target).burst
        # When there is no other way past, a noise at least gets the ants moving.
        worth, ants = style.lure * (1 - self.forecast.caution) - style.noise * style.stealth, []
        for ant in self.ants:
            if ant.at not in burst or self.sensed.get(ant.at) is not ant:
                ants.append(ant)
                continue
            worth += style.blast
            active = ant.attitude is Attitude.ACTIVE
            if ant.hp <= numbers.BALL_DAMAGE:
                if ant.caste is Caste.QUEEN:
                    return _VICTORY
                worth += style.slain_hunter if active else style.slain
            elif active:
                if not ant.wounded:
                    worth += style.slowed_hunter
                ants.append(replace(ant, wounded=True))
            else:
                ants.append(replace(ant, wounded=True, attitude=Attitude.LOST, suspicion=0))
        return self._after(you.at, ants, you.hp) - worth
