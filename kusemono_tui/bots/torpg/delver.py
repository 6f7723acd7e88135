"""It clears each level, rests between fights, and flees from those that it is losing."""

from collections import defaultdict

from ...rules import torpg
from ...rules.map.grid import Pos, direction_to, distance
from ...rules.torpg import Command, Doorway, Monster, View, numbers
from ...rules.torpg.danger import deadly_round
from ...rules.torpg.state import DOWN, UP, is_within, stair_in
from ...rules.torpg.turns import needs_rest
from .memory import Memory
from .odds import Odds
from .outfit import Change, Outfitter
from .styles import Style
from .tactics import Tactics

_PATIENCE = 5  # actions with no blow struck, after which it walks at the enemy
_RETREATS = 2  # from one boss
_FLIGHTS = 60  # on one level, after which they are getting it nowhere
_STEPS_TO_BE_SURE = 3  # that nothing follows


class Delver:
    def __init__(self, style: Style) -> None:
        self._style, self._outfitter = style, Outfitter(style.activates)
        self._levels: dict[int, Memory] = defaultdict(Memory)
        self._idle = 0
        self._flight = 0  # steps that it will still run with nothing in sight

    def choose(self, view: View) -> Command:
        memory = self._levels[view.floor]
        memory.update(view)
        if self._style.strips and view.you.worn:
            return torpg.Drop(view.you.worn[0].id)
        if view.figures.speed and (command := self._face_danger(view, memory)):
            memory.route = []
            return command
        if self._style.equips and (command := self._equip(view, memory)):
            return command
        if _is_worn_down(view) and not (view.monsters or view.strikes):
            return torpg.Rest()
        return self._go_on(view, memory)

    def watch(self, view: View) -> None:
        """Remember a step that someone else chose."""
        memory = self._levels[view.floor]
        memory.update(view)
        memory.route, self._flight = [], 0

    def _face_danger(self, view: View, memory: Memory) -> Command | None:
        you = view.you
        boss = next((one for one in view.monsters if one.traits.is_boss), None)
        # From outside its hall, to strike a boss is wasted.
        foes = [m for m in view.monsters if m is not boss or is_within(view.hall, you.at)]
        if not self._style.is_wary:
            return _walk_at(view, memory, foes)
        is_marked = any(you.at in strike.cells for strike in view.strikes)
        if not (foes or is_marked or self._flight):
            return None
        tactics = Tactics(view, foes, memory.open, self._style.activates)
        if command := self._escape(view, memory, tactics, boss):
            return command
        if not (foes or is_marked):
            return None
        best = tactics.fight()
        self._idle = 0 if best.hits else self._idle + 1
        if self._idle > _PATIENCE and not view.strikes:
            return _walk_at(view, memory, foes)
        return best.command

    def _escape(
        self, view: View, memory: Memory, tactics: Tactics, boss: Monster | None
    ) -> Command | None:
        you, odds = view.you, tactics.odds
        if boss and memory.retreats >= _RETREATS and not self._flight:
            return _run(view, memory, tactics, DOWN)  # past it, or else a fight to the end
        if memory.flights >= _FLIGHTS:
            self._flight = 0
            return None
        is_bolting = self._style.lures and not view.floor and odds.in_all > you.integrity / 2
        if is_bolting and (command := _run(view, memory, tactics, DOWN)):
            return command
        if self._style.lures and view.floor and you.at == stair_in(view.map, UP) and odds.foes:
            self._flight, command = 0, _dance(view, tactics)
            memory.flights += isinstance(command, torpg.Ascend)
            return command
        if self._flight:
            self._flight = _STEPS_TO_BE_SURE if view.monsters else self._flight - 1
            if odds.foes and not boss and 3 * odds.in_all < you.integrity:
                self._flight = 0  # What still follows can be beaten.
        elif self._is_losing(view, memory, odds):
            self._flight = _STEPS_TO_BE_SURE
            memory.flights += 1
            memory.retreats += boss is not None
        command = _run(view, memory, tactics, UP) if self._flight else None
        if command is None or isinstance(command, torpg.Ascend):
            self._flight = 0
        return command

    def _is_losing(self, view: View, memory: Memory, odds: Odds) -> bool:
        """And whether running would cost less."""
        you, cost, stair = view.you, odds.in_all, stair_in(view.map, UP)
        has_boss = any(foe.monster.traits.is_boss for foe in odds.foes)
        is_hurt = 2 * you.integrity < you.max_integrity or (self._style.lures and not has_boss)
        if not is_hurt or cost < 0.8 * you.integrity or not view.floor or stair is None:
            return False
        way = memory.steps_from(view, [stair])
        if (steps := way.at(you.at)) is None:
            return False
        if has_boss:  # which stops at its gate, and will not be beaten by staying
            return cost > 1.2 * you.integrity
        ahead = [foe for foe in odds.foes if way.at(foe.monster.at, steps - 1) is not None]
        if 6 * sum(foe.threat for foe in ahead) > you.integrity:
            return False  # It would have to run the gauntlet.
        return odds.chase() * steps < min(cost, you.integrity)

    def _equip(self, view: View, memory: Memory) -> Command | None:
        you, outfitter = view.you, self._outfitter
        for lying in view.modules:
            if lying.module.id not in memory.judged and outfitter.best_change(view, [lying.module]):
                memory.errands.add(lying.at)
            memory.judged.add(lying.module.id)
        if change := outfitter.best_change(view, (*view.modules_at(you.at), *you.pack)):
            return _wear(change)
        is_saving = view.floor + 1 in numbers.FABRICATOR_LEVELS or (
            view.fabricator and not memory.has_shopped
        )
        is_time = view.stock or not (is_saving or memory.route)
        if is_time and not view.monsters and (change := outfitter.best_buy(view)):
            is_bought = change.module in view.stock
            return _wear(change) if is_bought else torpg.Upgrade(change.module.id)
        memory.has_shopped = memory.has_shopped or bool(view.stock)
        return None

    def _go_on(self, view: View, memory: Memory) -> Command:
        you = view.you.at
        if not memory.route or memory.route[0] not in self._goals(view, memory):
            memory.route = self._plan(view, memory)
        if memory.route:
            return torpg.Move(direction_to(you, memory.route.pop()))
        return torpg.Descend() if you == stair_in(view.map, DOWN) else torpg.Wait()

    def _goals(self, view: View, memory: Memory) -> set[Pos | None]:
        """What a route may still be heading for."""
        ends = {stair_in(view.map, DOWN), memory.boss, view.fabricator}
        return {*memory.errands, *memory.edge, *ends, *(d.at for d in view.doors if d.is_sealed)}

    def _plan(self, view: View, memory: Memory) -> list[Pos]:
        """A vault, then the fabricator and then a boss come after all else."""
        equips, sealed = self._style.equips, [door for door in view.doors if door.is_sealed]
        shut = {door.at for door in sealed}
        hall = [at for at in memory.edge if view.hall and is_within(view.hall, at)]
        down = stair_in(view.map, DOWN)
        has_boss = view.hall and memory.boss and view.floor == view.deepest
        if (
            self._style.lures and not view.floor and down
        ):  # The first level has no stair to dance on.
            return memory.route_to(view, [down])
        for goals in (
            memory.errands,
            memory.edge - shut - set(hall),
            [door.at for door in sealed if equips and door.kind is Doorway.VAULT],
            [view.fabricator] if view.fabricator and equips and not memory.has_shopped else [],
            [door.at for door in sealed if door.kind is Doorway.GATE],
            [memory.boss] if memory.boss and (has_boss or not down) else [],
            hall if not down else [],
            [down] if down else [],
        ):
            if goals and (route := memory.route_to(view, goals)):
                return route
        if down is None:  # The menace has moved.
            unseen = (at for at in memory.open - view.sight if is_within(view.hall, at))
            return memory.route_to(view, unseen)
        return []


def _is_worn_down(view: View) -> bool:
    you, figures = view.you, view.figures
    is_low = 10 * you.integrity < 9 * you.max_integrity or 2 * you.charge < figures.charge
    is_low = is_low or 10 * you.energy < 8 * figures.energy
    return is_low and needs_rest(you)


def _wear(change: Change) -> Command:
    return torpg.Wear(change.module.id, change.instead_of.id if change.instead_of else None)


def _walk_at(view: View, memory: Memory, foes: list[Monster]) -> Command | None:
    """None if it knows no way to one."""
    you = view.you.at
    beside = sorted((m for m in foes if distance(m.at, you) == 1), key=lambda m: m.integrity)
    route = [beside[0].at] if beside else memory.route_to(view, (one.at for one in foes))
    return torpg.Move(direction_to(you, route[-1])) if route else None


def _dance(view: View, tactics: Tactics) -> Command | None:
    """On the stair. The return costs a round too, so it can't wait to be wholly safe."""
    you = view.you
    if (
        any(you.at in strike.cells for strike in view.strikes)
        and you.integrity == you.max_integrity
    ):
        return None
    best = tactics.fight(stands=True)
    is_likely = 2 * tactics.odds.next_round(you.at, best.hits) > you.integrity
    is_time = deadly_round(view, best.command) and (
        is_likely or 2 * you.integrity < you.max_integrity
    )
    return torpg.Ascend() if is_time and you.integrity < you.max_integrity else best.command


def _run(view: View, memory: Memory, tactics: Tactics, symbol: str) -> Command | None:
    """For a stair. None if it can't get any nearer."""
    if (stair := stair_in(view.map, symbol)) is None:
        return None
    if view.you.at == stair:
        return torpg.Ascend() if symbol == UP else torpg.Descend()
    way = memory.steps_from(view, [stair], (monster.at for monster in view.monsters))
    option = tactics.flee(way) if way.at(view.you.at) else None
    return option.command if option else None
