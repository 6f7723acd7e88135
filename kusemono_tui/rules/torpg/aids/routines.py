"""What one key decides for you: exploring to the stair, standing your ground and attacking."""

from typing_extensions import override

from ...journeys.guided import Exploration
from ...journeys.routes import Route, Survey
from ...journeys.routine import Halt, Routine
from ...map.grid import Pos, direction_to, distance, step
from .. import numbers
from ..commands import Command, Fire, Move, Wait
from ..forms import Trick
from ..gear import upgrade_price
from ..places import Doorway
from ..state import DOWN, Monster, stair_in
from .guide import DungeonGuide
from .targets import shooter_in_reach, volley_on

_PATIENCE = 3  # turns in which nothing comes nearer


class Delve(Exploration[Command]):
    """When all is seen, it goes on to each vault, the fabricator, a gate and the stair down.

    It takes the step into a vault or a gate, which the screen asks about first.
    """

    def __init__(self, guide: DungeonGuide) -> None:
        super().__init__(guide)
        self._dungeon = guide
        self._errand: Pos | None = None
        if guide.you == guide.view.fabricator:
            guide.offered.add(guide.you)

    @override
    def _choose(self) -> Command:
        guide, view = self._dungeon, self._dungeon.view
        if self._errand == guide.you == view.fabricator and not guide.threat(()):
            guide.offered.add(guide.you)
            raise Halt("Press {pick_up} to trade.")
        try:
            command = super()._choose()
        except Halt as halt:
            raise Halt(self._last_word()) if str(halt) == guide.EXPLORED else halt from None
        if isinstance(command, Move) and (ahead := step(guide.you, command.dir)) in self._vaults():
            guide.offered.add(ahead)
        return command

    @override
    def _route(self) -> Route:
        guide, view, self._errand = self._dungeon, self._dungeon.view, None
        if route := super()._route():
            return route
        shut = [door.at for door in view.doors if door.is_sealed and door.kind is Doorway.GATE]
        once = [at for at in (*self._vaults(), view.fabricator) if at not in guide.offered]
        survey = Survey(guide)
        for errand in filter(None, (*once, *shut, stair_in(view.map, DOWN))):
            if route := survey.route_to(errand.__eq__):
                self._errand = errand
                return route
        return ()

    @override
    def _is_unexplored(self, at: Pos) -> bool:
        is_sealed = any(door.at == at and door.is_sealed for door in self._dungeon.view.doors)
        return not is_sealed and super()._is_unexplored(at)

    def _vaults(self) -> list[Pos]:
        doors = self._dungeon.view.doors
        return [door.at for door in doors if door.is_sealed and door.kind is Doorway.VAULT]

    def _last_word(self) -> str:
        view, you, words = self._dungeon.view, self._dungeon.view.you, [self._dungeon.EXPLORED]
        if stair_in(view.map, DOWN) == you.at:
            words.append("Press {go_down} to go down.")
        prices = (upgrade_price(module) for module in you.worn)
        if any(price is not None and price <= you.bits for price in prices):
            words.append("You can afford an upgrade: {upgrade}.")
        return " ".join(words)


class Stand(Routine[Command]):
    """Waiting for the monsters in sight to come to you, for as long as none can hurt you."""

    def __init__(self, guide: DungeonGuide) -> None:
        super().__init__()
        self._guide, self._first = guide, guide.view
        self._gaps: list[int] = []  # to the nearest monster, before each wait

    @override
    def next_command(self) -> Command:
        view, you = self._guide.view, self._guide.you
        if self._halt:
            raise self._halt
        if not view.monsters:
            raise Halt("" if self._gaps else "You see no monster to wait for.")
        if not self._gaps and (shooter := shooter_in_reach(view)):
            words = f"The {shooter.form} can shoot you from there. Close in, or get out of sight."
            raise Halt(words, [shooter.at])
        gap = min(distance(monster.at, you) for monster in view.monsters)
        if self._gaps:
            known = {monster.id for monster in self._first.monsters}
            if view.blows or view.strikes or view.you.ring == 1:
                raise Halt
            if any(_could_attack(m, you) or m.id not in known for m in view.monsters):
                raise Halt
            if len(self._gaps) >= _PATIENCE and gap >= min(self._gaps[: 1 - _PATIENCE]):
                raise Halt("Nothing comes any nearer.")
        self._gaps.append(gap)
        return Wait()


def attack_on(guide: DungeonGuide, monster: Monster) -> Command | None:
    """A shot, or else a blow. Only one who has no blaster closes in: a gunner is told why not."""
    view, is_beside = guide.view, distance(guide.you, monster.at) == 1
    if volley_on(view, monster) or (view.you.blasters and not is_beside):
        return Fire(monster.at)
    return (
        Move(direction_to(guide.you, monster.at)) if is_beside else step_towards(guide, monster.at)
    )


def step_towards(guide: DungeonGuide, monster: Pos) -> Command | None:
    """To close in on it, if you know a way."""
    route = Survey(guide).route_to(lambda at: distance(at, monster) == 1)
    return Move(route[0].way) if route else None


def _could_attack(monster: Monster, you: Pos) -> bool:
    """In its next turn."""
    moves = max(1, (monster.pace + monster.traits.speed) // 100)
    reach = numbers.SHOT_REACH if monster.traits.trick is Trick.SHOOTS else 1
    return distance(monster.at, you) <= reach + moves - 1
