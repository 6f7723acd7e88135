"""What a module would change, worked out by the rules' own sums."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import structs

from ..actives.table import Ability, Active
from ..body import You, figures_of
from ..gear import upgraded
from ..modules import ROOM, Figures, Module

Modules = tuple[Module, ...]

_LESS_IS_BETTER = ("weight", "cost")
_OF_A_SHOT = ("blast", "cost", "reach")  # which belong to a blaster, and never add up
# Roughly what a point of each is worth, in hundredths of a point of armour. It only orders the
# places that a module is offered. Weight counts through the speed that it leaves.
_WORTH = {
    "armour": 100,
    "shield": 600,
    "charge": 10,
    "recharge": 2,
    "energy": 8,
    "power": 8,
    "repair": 6,
    "sight": 100,
    "speed": 80,
    "capacity": 1,
    "damage": 80,
    "blast": 45,
    "cost": -40,
    "reach": 50,
}
_SMALL_LOSS = 300
_ACTIVE_WORTH = (500, 12)  # for having one, and for each point of its force


class Swing(NamedTuple):
    """An active that is gained, lost or changed."""

    name: Active
    before: Ability | None
    after: Ability | None

    @property
    def worth(self) -> int:
        having, each = _ACTIVE_WORTH
        old, new = (
            having + each * one.force - one.cost if one else 0 for one in (self.before, self.after)
        )
        return new - old


class Fitting(NamedTuple):
    """One way to change what you wear."""

    on: Module | None
    off: Module | None
    before: Figures  # yours
    after: Figures
    swings: tuple[Swing, ...]

    @property
    def changes(self) -> dict[str, int]:
        old, new = (one.figures if one else Figures() for one in (self.off, self.on))
        shot = _OF_A_SHOT if new.blast else ("blast",)  # To lose a blaster saves you nothing.
        before = structs.asdict(self.before) | {name: getattr(old, name) for name in shot}
        after = structs.asdict(self.after) | {name: getattr(new, name) for name in shot}
        return {name: after[name] - before[name] for name in after if after[name] != before[name]}

    @property
    def worth(self) -> int:
        figures = sum(_WORTH.get(name, 0) * change for name, change in self.changes.items())
        return figures + sum(swing.worth for swing in self.swings)


def is_a_gain(name: str, change: int) -> bool:
    return (change > 0) != (name in _LESS_IS_BETTER)


def fittings(you: You, module: Module) -> tuple[Fitting, ...]:
    """Each place that it could take, the likeliest first. For one that you wear, taking it off.

    What gives way to a module from your inventory goes there. To any other, it is left behind.
    """
    return _fittings(you.level, you.worn, you.pack, module)


def upgrading(you: You, module: Module) -> Fitting:
    """As if you wore it."""
    worn = (*_without(you.worn, module), module)
    pack = _without(you.pack, module)
    return _fitting(you.level, worn, pack, upgraded(module), module, pack)


def is_junk(you: You, module: Module) -> bool:
    """Whether it would add nothing in its likeliest place. Less weight alone is no gain."""
    way = fittings(you, module)[0]
    gains = {name for name, change in way.changes.items() if is_a_gain(name, change)}
    return not (gains - {"weight"} or any(swing.worth > 0 for swing in way.swings))


def is_worth_a_look(you: You, module: Module) -> bool:
    """It has an active that you lack, or a gain that costs little."""
    way = fittings(you, module)[0]
    is_novel = any(swing.before is None for swing in way.swings)
    return is_novel or (way.worth > -_SMALL_LOSS and not is_junk(you, module))


@lru_cache(maxsize=64)
def _fittings(level: int, worn: Modules, pack: Modules, module: Module) -> tuple[Fitting, ...]:
    if module in worn:
        return (_fitting(level, worn, pack, None, module, (*pack, module)),)
    slot, rest = module.kind.slot, _without(pack, module)
    rivals = [one for one in worn if one.kind.slot is slot]
    ways = [
        _fitting(level, worn, pack, module, rival, (*rest, rival) if module in pack else rest)
        for rival in rivals
    ]
    ways.sort(key=lambda way: -way.worth)
    free = [_fitting(level, worn, pack, module, None, rest)] if len(rivals) < ROOM[slot] else []
    return (*free, *ways)


def _fitting(
    level: int,
    worn: Modules,
    pack: Modules,
    on: Module | None,
    off: Module | None,
    pack_after: Modules,
) -> Fitting:
    """Both sides are with energy, so that an empty battery hides no gain."""
    worn_after = (*_without(worn, off), *filter(None, [on]))
    old, new = _abilities(worn), _abilities(worn_after)
    swings = (Swing(name, old.get(name), new.get(name)) for name in Active)
    return Fitting(
        on,
        off,
        figures_of(level, worn, pack),
        figures_of(level, worn_after, pack_after),
        tuple(swing for swing in swings if swing.before != swing.after),
    )


def _abilities(worn: Modules) -> dict[Active, Ability]:
    return {one.active.name: one.active for one in You((0, 0), worn).actives if one.active}


def _without(modules: Modules, gone: Module | None) -> Modules:
    return tuple(one for one in modules if one != gone)
