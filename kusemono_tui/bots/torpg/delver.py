"""It clears each level and rests between fights. Only the expert touches a module."""

from collections import defaultdict
from collections.abc import Iterable

from ...rules import torpg
from ...rules.contract import Refused
from ...rules.map.grid import UNKNOWN, WALL, Pos, direction_to, distance, neighbours, tile
from ...rules.map.paths import Exits, Steps
from ...rules.torpg import Command, View
from ...rules.torpg.combat import volley
from ...rules.torpg.forms import MENACE, Trick
from ...rules.torpg.modules import Module
from ...rules.torpg.state import DOWN, Monster, stair_in
from ...rules.torpg.turns import needs_rest
from .outfit import best_change


class _Memory:
    """Of one level."""

    def __init__(self) -> None:
        self.open: set[Pos] = set()
        self.edge: set[Pos] = set()  # of what is known
        self.errands: set[Pos] = set()
        self.judged: set[int] = set()
        self.has_shopped = False
        self.menace: Pos | None = None
        self.route: list[Pos] = []


class Delver:
    def __init__(self, equips: bool) -> None:
        self._equips = equips
        self._levels: dict[int, _Memory] = defaultdict(_Memory)

    def choose(self, view: View) -> Command:
        memory, you = self._remember(view), view.you
        if view.monsters and view.figures.speed and (command := self._fight(view, memory)):
            memory.route = []
            return command
        if self._equips and (command := self._equip(view, memory)):
            return command
        is_worn = 10 * you.integrity < 9 * you.max_integrity or 2 * you.charge < view.figures.charge
        if is_worn and needs_rest(you) and not view.monsters:
            return torpg.Rest()
        memory.errands.discard(you.at)
        if not memory.route or memory.route[0] not in memory.errands | memory.edge:
            stair = stair_in(view.map, DOWN) or memory.menace
            if you.at == stair and not memory.errands and not memory.edge:
                return torpg.Descend()
            memory.route = _route(
                view, memory, memory.errands or memory.edge or filter(None, [stair])
            )
        if not memory.route:
            memory.errands, memory.edge = set(), set() if not memory.errands else memory.edge
            return torpg.Wait()
        return torpg.Move(direction_to(you.at, memory.route.pop()))

    def _remember(self, view: View) -> _Memory:
        memory = self._levels[view.floor]
        fresh = {at for at in view.sight - memory.open if view.map[at[1]][at[0]] != WALL}
        memory.open |= fresh
        memory.edge = {
            at
            for at in memory.edge | fresh
            if any(tile(view.map, near) == UNKNOWN for near in neighbours(at))
        }
        if any(trap.at in memory.route for trap in view.traps):
            memory.route = []
        memory.menace = next((m.at for m in view.monsters if m.form == MENACE), memory.menace)
        memory.errands.update(pile.at for pile in view.piles)
        if self._equips:
            for lying in view.modules:
                if lying.module.id not in memory.judged and best_change(view, [lying.module]):
                    memory.errands.add(lying.at)
                memory.judged.add(lying.module.id)
            if view.fabricator and not memory.has_shopped and not memory.edge:
                memory.errands.add(view.fabricator)
        return memory

    def _fight(self, view: View, memory: _Memory) -> Command | None:
        """None if it knows no way to the monster that it sees."""
        you = view.you
        target = min(view.monsters, key=lambda one: (distance(one.at, you.at), one.integrity))
        away = distance(target.at, you.at)
        if self._equips:
            if you.ring == 1 and away <= 2:
                return torpg.Rage()
            if _blast(view, target) > (view.figures.damage if away == 1 else 0):
                return torpg.Fire(target.at)
            if away == 2 and target.tracking and target.traits.trick is not Trick.SHOOTS:
                return torpg.Wait()
        route = [target.at] if away == 1 else _route(view, memory, [target.at])
        return torpg.Move(direction_to(you.at, route[-1])) if route else None

    def _equip(self, view: View, memory: _Memory) -> Command | None:
        you = view.you
        if change := best_change(view, you.pack):
            swap = change.instead_of.id if change.instead_of else None
            return torpg.Place(change.module.id, change.module.kind.slot, swap)
        if you.pack:
            memory.judged.add(you.pack[0].id)
            return (torpg.Sell if view.stock else torpg.Drop)(you.pack[0].id)
        if change := best_change(view, view.modules_at(you.at)):
            return torpg.PickUp(change.module.id)
        memory.has_shopped = memory.has_shopped or (bool(view.stock) and not memory.edge)
        affordable: list[Module] = [one for one in view.stock if one.price <= you.bits]
        change = best_change(view, affordable)
        return torpg.Buy(change.module.id) if change else None


def _blast(view: View, target: Monster) -> int:
    """What firing would do, with a third of the energy kept back for the shield."""
    if 3 * view.you.energy < view.figures.energy:
        return 0
    try:
        blast = sum(one.figures.blast for one in volley(view.you, target.at))
    except Refused:
        return 0
    return blast // 2 if target.traits.trick is Trick.DAMPENS else blast


def _route(view: View, memory: _Memory, goals: Iterable[Pos]) -> list[Pos]:
    """To the nearest goal, around the traps. The next step is last."""
    wanted = set(goals) - {view.you.at}
    traps = {trap.at for trap in view.traps} - wanted - {view.you.at}
    steps = Steps(Exits(memory.open - traps), [view.you.at])
    for limit in (3, 8, 20, 60, 400):
        if goal := next((at for at in steps.within(limit) if at in wanted), None):
            route = [goal]
            while (nearer := steps.ways(route[-1])[0]) != view.you.at:
                route.append(nearer)
            return route
    return []
