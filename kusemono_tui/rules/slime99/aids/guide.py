"""What a journey through the sewers goes round, and what it stops for."""

from collections.abc import Mapping
from typing import final

from typing_extensions import override

from ...journeys.guide import Guide
from ...journeys.routes import Survey
from ...journeys.routine import Halt
from ...map.grid import UNKNOWN, WALL, Direction, Pos, crow_flight, orthogonals, step, tile
from ...map.paths import Path
from ...text import listed, sentence_case
from .. import numbers
from ..commands import Command, Move, Way
from ..ground import SLUDGE, ahead, haunt_of
from ..items import Effect, Sequence
from ..prophecy import struck_cells
from ..state import STAIR, Pickup, Slime
from ..view import View

_NEAR = 3  # steps, within which a slime that you walk towards is a matter for the player
_HEEL = 2  # steps, within which it may be beside you next turn
# The steps that it is worth to go round each. Crossing a pickup leaves it where it is.
_SLUDGE, _SLIME, _PICKUP = 30, 6, 3


@final
class SewerGuide(Guide[View, Command]):
    WAYS = tuple(Direction(way) for way in Way)
    EXPLORED = "This floor is explored. {gather} gathers, {travel} travels, {descend} goes down."

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.wanted: Pos | None = None  # the one pickup or locker that a journey takes
        self._tolls: tuple[View | None, dict[Pos, int | None]] = (None, {})
        self._met = {slime.id for slime in view.slimes}
        self._warned_of: Pos | None = None
        self._way_left: tuple[Pos | None, int, int] = (None, 0, 0)  # to where, when, and how far
        self._strangers: list[Slime] = []

    @property
    @override
    def you(self) -> Pos:
        return self.view.at

    @override
    def update(self, view: View) -> None:
        super().update(view)
        self._strangers = [slime for slime in view.slimes if slime.id not in self._met]
        self._met.update(slime.id for slime in self._strangers)

    @override
    def step(self, way: Direction) -> Move:
        """No journey attacks, or walks into a blow."""
        to = step(self.you, way)
        for slime in self.view.slimes:
            if to in (slime.at, ahead(slime.at, slime.next)):
                raise Halt(sentence_case(f"{slime.one} is in the way."), [slime.at])
        return Move(Way(way), take=to == self.wanted or not self.view.has_goods_at(to))

    @override
    def toll(self, at: Pos) -> int | None:
        if self._tolls[0] is not self.view:
            self._tolls = (self.view, _tolls_of(self.view))
        tolls = self._tolls[1]
        return tolls[at] if at in tolls else _SLUDGE if self.view.ground_at(at) == SLUDGE else 0

    @override
    def threat(self, path: Path) -> Halt | None:
        """You are faster than a slime, so one that is behind you is none."""
        view = self.view
        is_exploring = self.wanted is None and len(path) > 1  # A run asks of one step.
        # Slimes that shift the way round them could keep you circling among them.
        was, self._way_left = self._way_left, (self.wanted, view.turn, len(path))
        is_circling = was[:2] == (self.wanted, view.turn - 1) and len(path) > was[2]
        movers = (slime for slime in view.slimes if not slime.is_rooted)
        for slime in sorted(movers, key=lambda slime: crow_flight(slime.at, view.at)):
            now = self._steps_for(slime, view.at)
            if not path:
                is_pressing = now <= numbers.SMELL
            else:
                # An explorer might lead one that is at its heels into a dead end.
                is_at_heel = (is_exploring and now <= _HEEL) or (is_circling and now <= _NEAR)
                too_close = now if now <= _NEAR else _HEEL
                is_pressing = is_at_heel or self._steps_for(slime, path[0]) <= too_close
            if is_pressing:
                where = "beside you" if now == 1 else "close" if path else "near"
                return Halt(sentence_case(f"{slime.one} is {where}."), [slime.at])
        is_dry = view.ground_at(view.at) != SLUDGE
        if path and is_dry and view.ground_at(path[0]) == SLUDGE and path[0] != self.wanted:
            has_warned, self._warned_of = self._warned_of == path[0], path[0]
            if not has_warned:
                return Halt("The way on is through sludge. Ask again to wade in.", path[:1])
        return None

    def _steps_for(self, slime: Slime, to: Pos) -> int:
        """By the slime's own way, which crosses no grate."""
        rows = tuple(row.replace(UNKNOWN, WALL) for row in self.view.map)
        return haunt_of(rows, self.view.ground).scent(to).get(slime.at, numbers.SMELL + 1)

    @override
    def news(self, before: View) -> Halt | None:
        view = self.view
        if len(view.health) < len(before.health):
            return Halt()  # The log has the blow.
        sights = {slime.at: slime.one for slime in self._strangers}
        if self.wanted is None:
            lockers = (one for one in view.lockers if one not in before.lockers)
            sights |= {one.at: one.name for one in lockers}
            pickups = (one for one in view.pickups if one not in before.pickups)
            lots = {one.lot for one in before.pickups if one.lot}
            sights |= {
                one.at: "a health kit" if one.lot else f"a pickup of {one.item}"
                for one in pickups
                if self._suits(one) and one.lot not in lots
            }
            if (stair := view.stair) and tile(before.map, stair) != STAIR:
                sights[stair] = "the stair"
        names = list(dict.fromkeys(sights.values()))
        names = names if len(names) <= 3 else [*names[:2], "more"]
        return Halt(f"You see {listed(names)}.", sights) if sights else None

    @override
    def places(self) -> Mapping[Pos, str]:
        view = self.view
        goods = {one.at: f"{one.item}{', of a kit' if one.lot else ''}" for one in view.pickups}
        goods |= {one.at: f"the {one.sequence} locker" for one in view.lockers}
        goods |= {at: f"{goods[at]}, in sludge" for at in goods if view.ground_at(at) == SLUDGE}
        useful = {one.at for one in view.pickups if self._suits(one)}
        lockers = {one.at for one in view.lockers if view.refill_from(one)}
        order = sorted(
            goods,
            key=lambda at: (at not in lockers, at not in useful, crow_flight(at, view.at), at),
        )
        return {**self._way_on(), **{at: goods[at] for at in order}}

    def _way_on(self) -> dict[Pos, str]:
        """The stair, or the nearest side of each part of the source."""
        view = self.view
        places = {view.stair: "the stair"} if view.stair else {}
        for part in (part for part in view.parts if part.is_rooted):
            sides = [at for at in orthogonals(part.at) if self.is_open(at)]
            if free := [at for at in sides if self.toll(at) is not None]:
                places[min(free, key=lambda at: crow_flight(at, view.at))] = f"the {part.name}"
        return places

    def nearest_pickup(self) -> Pos:
        """Of those that are plainly worth having. Raises `Halt`."""
        view = self.view
        has_locker = any(one.sequence is Sequence.ATTACK for one in view.lockers)
        can_wait = has_locker and len(view.attack) > numbers.RUN_DOWN
        loose = [one for one in view.pickups if self._suits(one) and not one.lot]
        later = [one for one in loose if can_wait and one.item.sequence is Sequence.ATTACK]
        good = {one.at for one in loose if one not in later}
        dry = {at for at in good if self.view.ground_at(at) != SLUDGE}
        if route := Survey(self).route_to(dry.__contains__):
            return route[-1].end
        if later:
            raise Halt(
                "Spend your attacks and open their locker first, or fetch one with {travel}."
            )
        raise Halt("Nothing is left to gather without a choice. {travel} lists kits and lockers.")

    def _suits(self, pickup: Pickup) -> bool:
        view, item = self.view, pickup.item
        has_room = len(view.sequences[item.sequence]) < numbers.CAP[item.sequence]
        is_doubtful = item.is_a_price or item.effect is Effect.SHUFFLE
        return has_room and not is_doubtful and not item.is_stale(view.floor)


def _tolls_of(view: View) -> dict[Pos, int | None]:
    """All but those of bare sludge. The pool that you stand in has been paid for."""
    pool = [view.at] if view.ground_at(view.at) == SLUDGE else []
    for at in pool:
        pool += [
            one for one in orthogonals(at) if view.ground_at(one) == SLUDGE and one not in pool
        ]
    things = {one.at: _PICKUP for one in view.pickups} | {one.at: _PICKUP for one in view.lockers}
    things |= {at: _SLIME for at in struck_cells(view) if crow_flight(at, view.at) == 1}
    things |= {slime.at: _SLIME for slime in view.known_slimes}
    tolls: dict[Pos, int | None] = dict.fromkeys(pool, 0)
    for at, toll in things.items():
        tolls[at] = toll + _SLUDGE * (view.ground_at(at) == SLUDGE and at not in pool)
    return tolls | {slime.at: None for slime in view.known_slimes if slime.is_rooted}
