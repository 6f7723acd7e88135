"""Which monster a key is meant for, and what it would do to it."""

from contextlib import suppress

from ...contract import Refused
from ...map.grid import UNKNOWN, WALL, Direction, Pos, distance, neighbours, step, tile
from .. import numbers
from ..actives.aiming import aim, targets
from ..actives.table import Active
from ..body import figures_of
from ..combat import damage_range, volley
from ..forms import Trick
from ..modules import Module
from ..state import Monster, Strike
from ..turns import ticks_at
from ..view import View


def by_nearness(view: View) -> list[Monster]:
    return sorted(view.monsters, key=lambda one: (distance(one.at, view.you.at), one.integrity))


def module_for(view: View, active: Active) -> Module:
    """Raises `Refused`."""
    for module in view.you.actives:
        if module.active and module.active.name is active:
            return module
    raise Refused(f"You wear no module with {active}.")


def first_target(view: View, module: Module, marked: Pos | None) -> Pos | None:
    """The marked monster, or else the nearest that it can be aimed at, or else the nearest."""
    if marked and view.monster_at(marked):
        return marked
    monsters, possible = [one.at for one in by_nearness(view)], targets(view, module)
    return next((at for at in monsters if at in possible), next(iter(monsters), None))


def furthest_target(view: View, module: Module, way: Direction) -> Pos | None:
    """Of those that lie straight that way from you."""
    at, furthest, possible = view.you.at, None, targets(view, module)
    for _ in range(module.active.traits.reach if module.active else 0):
        at = step(at, way)
        furthest = at if at in possible else furthest
    return furthest


def blow_on(view: View, monster: Monster) -> tuple[int, int]:
    """The least and the most."""
    return damage_range(view, monster, view.figures.damage)


def volley_on(view: View, monster: Monster) -> tuple[int, int] | None:
    """Likewise, if you could fire at it."""
    with suppress(Refused):
        damping = 2 if monster.traits.trick is Trick.DAMPENS else 1
        shots = [
            damage_range(view, monster, blaster.figures.blast // damping)
            for blaster in volley(view.you, monster.at)
        ]
        return sum(least for least, _ in shots), sum(most for _, most in shots)
    return None


def strikes_on(view: View, at: Pos) -> list[Strike]:
    """The soonest first."""
    return sorted((one for one in view.strikes if at in one.cells), key=lambda one: one.fuse)


def is_struck_next(view: View, at: Pos) -> bool:
    return any(strike.fuse == 1 for strike in strikes_on(view, at))


def clear_steps(view: View) -> list[Pos]:
    """The free cells beside you on which no attack lands next."""
    free = (at for at in neighbours(view.you.at) if tile(view.map, at) not in (WALL, UNKNOWN))
    return [at for at in free if not (is_struck_next(view, at) or view.monster_at(at))]


def shooter_in_reach(view: View) -> Monster | None:
    """One that has no need to come any nearer."""
    shooters = (one for one in by_nearness(view) if one.traits.trick is Trick.SHOOTS)
    return next(
        (one for one in shooters if 1 < distance(one.at, view.you.at) <= numbers.SHOT_REACH), None
    )


def moves_before(view: View, strike: Strike) -> int:
    """How many you can make before it lands. To wait takes a whole turn, however fast you are."""
    you, speed = view.you, view.figures.speed
    if you.boosts.get(Active.ZOOM, strike.fuse) < strike.fuse:  # It will fade on the way.
        speed = figures_of(you.level, you.worn, you.pack, you.energy > 0).speed
    ticks = strike.fuse * numbers.TURN - view.ticks
    return max(strike.fuse, -(-ticks // ticks_at(speed)) if speed else 0)


def is_usable(view: View, module: Module) -> bool:
    """Whether there is any way to activate it now."""
    with suppress(Refused):
        aim(view, module, next(iter(targets(view, module)), None))
        return True
    return False
