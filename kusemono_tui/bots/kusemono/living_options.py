"""What the living hive adds to the ways to spend a turn: ground, prizes, the alarm and relics."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace
from typing_extensions import override

from ...rules.kusemono.ballistics import flight
from ...rules.kusemono.castes import Caste
from ...rules.kusemono.commands import Command, Move, Potion, Quaff, Swap, Use, Wait
from ...rules.kusemono.living import knacks, numbers
from ...rules.kusemono.living.ground import CASKET, GLAND, HUSKS, SOLID
from ...rules.kusemono.living.relics import Relic
from ...rules.kusemono.numbers import BALL_DAMAGE
from ...rules.kusemono.state import CALM, Attitude, Mode
from ...rules.map.grid import Direction, Pos, direction_to, distance, neighbours, square, tile
from ...rules.map.paths import Path
from .chart import FAR
from .forecast import DEATH, QUEEN_IN_REACH, Forecast, alarm_price
from .options import LONG_RANGE, Option, Turn
from .tracks import Track

_SEEKING = (Attitude.CONCERNED, Attitude.LOST)
_BLINKS_TRIED = 12
_CLOSE = 5  # grids
_LANDING = 3  # grids round the end of a leap, from which most ants would find you at once


class LivingTurn(Turn):
    def __init__(self, forecast: Forecast, ground: Mapping[Pos, float], stood: set[Pos]) -> None:
        super().__init__(forecast, ground, stood)
        self.chart, self.relics = forecast.chart, self.view.relics
        self.alarm_price = alarm_price(self.view, self.style) * self.style.stealth
        self._leap_risks: dict[Pos, float] = {}
        self._stair_bites = {
            stair.at: self.style.bitten + self.style.damage * ant.power
            for stair in self.view.stairs
            for ant in stair.ants
            if ant.at == stair.to and ant.attitude is Attitude.ACTIVE
        }
        if Relic.SILK in self.relics and self.you.search_range >= LONG_RANGE + self.steps:
            self.blind = 0

    @override
    def best(self) -> Option:
        best = super().best()
        # A dance's last step is a run in either mode, and searching keeps your range.
        return best._replace(runs=self.you.mode is Mode.RUNNING) if self.you.has_danced else best

    @override
    def leap_risk(self, at: Pos) -> float:
        if at not in self._leap_risks:
            view, near = self.view, square(at, _LANDING)
            hidden = sum(
                tile(view.tiles, grid) not in SOLID and not view.is_plain(grid) for grid in near
            )
            risk = self.style.blind_leap * hidden / len(near)
            if hidden and self._is_by_the_queen(at):
                risk = DEATH / 2  # Her guards are never far, and with her they kill in a round.
            self._leap_risks[at] = risk * self.style.stealth
        return self._leap_risks[at]

    def _is_by_the_queen(self, at: Pos) -> bool:
        return any(
            ant.caste is Caste.QUEEN and distance(ant.at, at) <= _LANDING for ant in self.ants
        )

    def _landing(self, at: Pos) -> float:
        """A leap at the Queen is left to `Strike`, which plays out the shouts."""
        lure = QUEEN_IN_REACH * self.style.stealth if self._is_by_the_queen(at) else 0
        return self.leap_risk(at) + lure

    @override
    def _place(self, grid: Pos) -> float:
        return super()._place(grid) + self._stair_bites.get(grid, 0)

    @override
    def _moves(self, paths: dict[Pos, Path]) -> Iterator[Option]:
        for move in super()._moves(paths):
            yield self._heeding_husks(move)
        if not (self.you.steps_run or self._search_worth()):
            # Even a bot that has no use for feeling ants can walk.
            for at in self.chart.ground[HUSKS].intersection(paths):
                if len(paths[at]) == 1:
                    yield Option(self._place(at) + self.blind, paths[at], None, runs=False)

    @override
    def _actions(self, paths: dict[Pos, Path]) -> Iterator[Option]:
        stands = {at: path for at, path in paths.items() if len(path) < self.steps}
        for options in (
            super()._actions(paths),
            self._prizes(stands),
            self._through_walls(),
            self._darts(stands),
        ):
            yield from map(self._heeding_husks, options)
        if Relic.STONE in self.relics and not self.you.steps_run:
            at = self.you.at
            ants = [
                ant for ant in self.ants if ant.attitude not in CALM or distance(ant.at, at) < 2
            ]
            cost = self._after(at, ants, self.you.hp, self.you.shield, quick=True)
            yield Option(cost - self._search_worth(), (), Wait(), runs=not self.style.searches)

    def _heeding_husks(self, option: Option) -> Option:
        husks, style = self.chart.ground[HUSKS], self.style
        if not option.runs or husks.isdisjoint(option.path):
            return option
        loud = husks.intersection(option.path)
        roused = sum(
            self.forecast.finding(ant) / (2 if ant.attitude in CALM else 8)
            for ant in self.ants
            if any(self.chart.steps(at, ant.at, numbers.CRACKLE_STEPS) < FAR for at in loud)
        )
        cost = (roused + style.crackle * bool(self.blind)) * style.stealth * self.forecast.caution
        return option._replace(cost=option.cost + cost)

    def _act_from(self, path: Path, cost: float, command: Command) -> Option:
        return Option(cost, path, command, runs=bool(path) or self.you.mode is Mode.RUNNING)

    def _prizes(self, stands: dict[Pos, Path]) -> Iterator[Option]:
        ground, style = self.chart.ground, self.style
        prizes = dict.fromkeys(ground[CASKET] if style.robs else (), style.prize)
        if (alarm := self.view.alarm) >= style.gland_at:
            eased = (alarm - alarm // 2) * self.alarm_price
            prizes |= dict.fromkeys(ground[GLAND], max(style.prize, eased))
        for prize, worth in sorted(prizes.items()):
            for at in filter(stands.__contains__, neighbours(prize)):
                cost = self._place(at) + self._risk(at) - worth
                yield self._act_from(stands[at], cost, Move(direction_to(at, prize)))

    def _through_walls(self) -> Iterator[Option]:
        at = self.you.at
        for way in Direction if Relic.AWL in self.relics else ():
            behind = knacks.behind_the_wall(self.relics, self.view.tiles, at, way)
            if behind and behind in self.view.occupied:
                yield self._attack(self.sensed[behind], at, (), way)

    def _darts(self, stands: dict[Pos, Path]) -> Iterator[Option]:
        """At an ant that is in the way, from where you stand or after a step or two."""
        you, style = self.you, self.style
        if Relic.BLOWPIPE not in self.relics or you.shield < numbers.DART_SHIELD:
            return
        shield = you.shield - numbers.DART_SHIELD
        price = numbers.DART_SHIELD * style.shield_point + (0 if shield else style.shield)
        for ant in self.sensed.values():
            if ant.confused or distance(ant.at, you.at) > numbers.DART_REACH + 2:
                continue
            others = [other for other in self.ants if other is not ant]
            # One that is calm is best left for the knife, unless its look is what holds you up.
            worth = style.dart * (ant.attitude not in CALM) + style.dart * (
                1 - self.forecast.caution
            )
            shots = [at for at in stands if self._has_a_shot(at, ant.at)]
            for at in sorted(shots, key=self._place)[:3]:
                cost = self._after(at, others, you.hp, shield) + price - worth
                yield self._act_from(stands[at], cost, Use(Relic.BLOWPIPE, ant.at))

    def _has_a_shot(self, at: Pos, target: Pos) -> bool:
        if distance(at, target) > numbers.DART_REACH:
            return False
        return (
            target in self.view.sight
            if at == self.you.at
            else self.chart.sight_number(target, at) > 0
        )

    @override
    def _kill_worth(self, caste: Caste | None) -> float:
        burst = numbers.ALARM_FOR_A_BURST * self.alarm_price if caste is Caste.BLOATER else 0
        return super()._kill_worth(caste) - burst * self.forecast.caution

    @override
    def _after_a_kill(self, grid: Pos, victim: Track, others: list[Track], stabs: bool) -> float:
        relics = self.relics
        if stabs and Relic.DREAD in relics:
            others = [
                replace(ant, confused=True)
                if distance(ant.at, victim.at) <= numbers.DREAD_REACH
                else ant
                for ant in others
            ]
        cost = super()._after_a_kill(grid, victim, others, stabs)
        witnesses = sum(not ant.confused and self._sees_the_kill(ant, victim) for ant in others)
        crowd = self.style.crowd * max(0, witnesses - 1)
        cost += crowd * self.style.stealth * self.forecast.caution
        if stabs and knacks.may_dance(relics, self.you.has_danced):
            cost = min([cost, *self._dances(grid, victim, others)])
        if not knacks.kill_recharges(victim.attitude, victim.hp, self.you.power):
            cost += self._recharge_worth()
        return cost - (victim.told * self.alarm_price if Relic.LEDGER in relics else 0)

    @override
    def _sees_the_kill(self, ant: Track, victim: Track) -> bool:
        is_screened = Relic.SPORES in self.relics and distance(ant.at, victim.at) > 1
        return not is_screened and super()._sees_the_kill(ant, victim)

    def _dances(self, grid: Pos, victim: Track, others: list[Track]) -> Iterator[float]:
        """What the step or the second stab that the sandals give would lead to."""
        ants = [self._as_witness(ant, victim) for ant in others]
        by_place = {ant.at: ant for ant in ants}
        for at in self.chart.exits[grid]:
            ant = by_place.get(at)
            if ant is None and at not in self.chart.ground[HUSKS]:
                yield self._after(at, ants, self.you.hp, self.you.max_shield)
            elif ant and ant.attitude is not Attitude.ACTIVE and at in self.sensed:
                rest = [other for other in ants if other is not ant]
                yield super()._after_a_kill(grid, ant, rest, stabs=True) - self.style.stab

    @override
    def _device_price(self) -> float:
        you = self.you
        keeps_one = knacks.shield_after_a_device(self.relics, you.shield, you.max_shield)
        return super()._device_price() - self.style.shield * keeps_one * 3 / 4

    @override
    def _devices(self, to_beat: float) -> Iterator[tuple[float, Command]]:
        yield from super()._devices(to_beat)
        you, view, style = self.you, self.view, self.style
        if not (view.hunted or view.danger or self.forecast.caution < 1):
            return
        if style.quaffs and not you.haste_turns:
            seekers = sum(
                ant.attitude is not Attitude.UNINTERESTED and distance(ant.at, you.at) <= _CLOSE
                for ant in self.ants
            )
            worth = style.hurry * seekers
            yield self._after(you.at, self.ants, you.hp) - worth, Quaff(Potion.SPEED)
        if style.quaffs and Relic.MILK in self.relics and not you.veil:
            active = [ant for ant in self.ants if ant.attitude is Attitude.ACTIVE]
            yield self._after(you.at, active, you.max_hp), Quaff(Potion.HEALING)
        if style.quaffs and Relic.LETHE in self.relics:
            far = [ant for ant in self.ants if distance(ant.at, you.at) > numbers.LETHE_REACH]
            yield self._after(you.at, far, you.hp), Quaff(Potion.SPEED)
        if style.swaps and (reach := knacks.blink_reach(self.relics)):
            free = self.chart.open.intersection(view.sight).difference(self.sensed)
            grids = sorted(at for at in free if 1 < distance(at, you.at) <= reach)
            for at in sorted(grids, key=self._place)[:_BLINKS_TRIED]:
                if self._place(at) + self.blind + self.least_risk > to_beat:
                    break
                awake = self._clapped(at, self.ants)
                cost = self._after(at, awake, you.hp, quick=True)
                if len(awake) < len(self.ants):
                    cost += numbers.ALARM_FOR_A_CLAP * self.alarm_price
                yield cost + self.blind + self._landing(at), Swap(at)

    @override
    def _swap(self, target: Track) -> float:
        return super()._swap(target) + self._landing(target.at)

    def _clapped(self, at: Pos, ants: list[Track]) -> list[Track]:
        """As a leap to a grid would leave them."""
        if Relic.CLASP not in self.relics:
            return ants
        return [ant for ant in ants if distance(ant.at, at) > numbers.CLASP_REACH]

    @override
    def _zap(self, target: Pos) -> float:
        you = self.you
        burst = flight(self.view.map, self.sensed, you.at, target).burst
        if not knacks.ball_stuns(self.relics):
            noise = numbers.ALARM_FOR_A_BURST * self.alarm_price * self.forecast.caution
            seekers = sum(
                at in burst and ant.hp <= BALL_DAMAGE and ant.attitude in _SEEKING
                for at, ant in self.sensed.items()
            )
            return super()._zap(target) + noise - self.style.slain_seeker * seekers
        awake = [ant for ant in self.ants if ant.at not in burst]
        worth = self.style.dart * (len(self.ants) - len(awake))
        return self._after(you.at, awake, you.hp) - worth
