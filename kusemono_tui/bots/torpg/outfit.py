"""What a set of modules is worth, and the change that would most improve it."""

from collections.abc import Iterable
from typing import NamedTuple

from ...rules.torpg import View, numbers
from ...rules.torpg.body import figures_of
from ...rules.torpg.forms import at_strength
from ...rules.torpg.modules import ROOM, Module

_WORTH_THE_WALK = 1.01


class Change(NamedTuple):
    gain: float  # as a ratio
    module: Module
    instead_of: Module | None


def worth(view: View, worn: tuple[Module, ...]) -> float:
    """About how many of the next level's monsters you could kill without a rest."""
    figures = figures_of(view.you.level, worn, ())
    blow = 0.75 * at_strength(numbers.MONSTER_DAMAGE, view.you.level + view.floor + 2)
    shield = min(
        numbers.SHIELD_STOPS * figures.shield / 2, figures.charge / 8 + figures.recharge / 150
    )
    stopped = shield if figures.power > 30 else 0
    taken = max(blow / 8, blow - figures.armour / 2 - stopped)
    power = max(0, min(figures.power, 200)) / 200
    shots = sum(one.figures.blast for one in worn) * power
    dealt = max(figures.damage, 0.6 * shots) + 0.25 * shots
    comfort = 1 + 0.01 * figures.sight + figures.repair / 2000 + 0.1 * power
    return dealt * figures.speed / taken * comfort


def best_change(view: View, modules: Iterable[Module]) -> Change | None:
    worn, changes = view.you.worn, []
    now = max(worth(view, worn), 1e-9)
    for module in modules:
        rivals = view.you.within(module.kind.slot)
        has_room = len(rivals) < ROOM[module.kind.slot]
        for rival in (*rivals, None) if has_room else rivals:
            after = (*(one for one in worn if one is not rival), module)
            changes.append(Change(worth(view, after) / now, module, rival))
    best = max(changes, key=lambda change: change.gain, default=None)
    return best if best and best.gain > _WORTH_THE_WALK else None
