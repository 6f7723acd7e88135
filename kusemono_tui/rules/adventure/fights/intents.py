"""How a monster chooses its next deed."""

from .. import numbers
from ..events import Deed
from ..state import Area, Monster, Turn, World
from ..tables.abilities import Ability
from ..tables.effects import ASLEEP, RALLIED, SILENCED, SLOWED, has
from ..tables.ploys import PLOYS, Intent, Ploy


def choose(turn: Turn, monster: Monster) -> None:
    """A big deed is announced first. A boss strikes as it winds up, and others only wind up."""
    announced = monster.intent.then if monster.intent else None
    is_dawdling = has(monster.effects, SLOWED) and monster.turns % 2
    if is_dawdling or has(monster.effects, ASLEEP):
        monster.intent = Intent(Ploy.PAUSE, then=announced)
    elif announced:
        monster.intent = _aimed(turn, monster, announced)
    elif PLOYS[ploy := _next_ploy(turn, monster)].is_big:
        monster.intent = _aimed(turn, monster, Ploy.STRIKE if monster.title else Ploy.PAUSE, ploy)
        turn.wound_up.add(monster.id)
    else:
        monster.intent = _aimed(turn, monster, ploy)


def tell_omens(turn: Turn) -> None:
    """At the end of a command, so that none is told which has already been stopped."""
    for monster in (one for one in turn.world.monsters if one.id in turn.wound_up):
        if monster.intent and monster.intent.then:
            turn.tell(Deed.OMEN, f"{monster.called} {PLOYS[monster.intent.then].omen}.")


def open_with_a_strike(turn: Turn, monster: Monster) -> None:
    monster.intent = _aimed(turn, monster, Ploy.STRIKE)


def _aimed(turn: Turn, monster: Monster, ploy: Ploy, then: Ploy | None = None) -> Intent:
    if ploy is Ploy.COVER:
        return Intent(ploy, min(_wards(turn.world, monster), key=_rank_as_a_ward).id)
    is_aimed = PLOYS[ploy].percent and not PLOYS[ploy].on_all
    return Intent(ploy, turn.rng.choice(turn.world.living).id if is_aimed else None, then)


def _next_ploy(turn: Turn, monster: Monster) -> Ploy:
    if monster.title:
        ploys = monster.phases[monster.phase].ploys
        ploy = ploys[monster.step % len(ploys)]
        monster.step += 1
        return ploy if _has_use(turn.world, monster, ploy) else Ploy.STRIKE
    # It does nothing special twice running, so there is always a round in which to hit back.
    if monster.intent and monster.intent.ploy not in (Ploy.STRIKE, Ploy.COVER):
        return Ploy.STRIKE
    ploys = tuple(
        ploy
        for ploy, rule in PLOYS.items()
        if any(map(monster.can, rule.abilities)) and _has_use(turn.world, monster, ploy)
    )
    return (
        turn.rng.choice(ploys) if ploys and turn.rng.percent(numbers.PLOY_PERCENT) else Ploy.STRIKE
    )


def _has_use(world: World, monster: Monster, ploy: Ploy) -> bool:
    if PLOYS[ploy].is_spell and has(monster.effects, SILENCED):
        return False
    others = [one for one in world.monsters if one is not monster]
    match ploy:
        case Ploy.MEND:
            return bool(others) or 2 * monster.health < monster.max_health
        case Ploy.RALLY:
            return bool(others) and not has(monster.effects, RALLIED)
        case Ploy.COVER:
            return bool(_wards(world, monster))
        case Ploy.SUMMON:
            has_room = len(world.monsters) < numbers.MOST_MONSTERS
            return has_room and not monster.is_minion and monster.summons < numbers.MOST_SUMMONS
        case Ploy.QUAKE:
            # Its answer is flight, so it needs somewhere to flee to.
            can_flee = world.area is Area.DUNGEON and len(world.room.doors) > len(world.room.locked)
            return can_flee and not monster.is_minion and Ability.QUAKE not in monster.spent
    return True


def _wards(world: World, bearer: Monster) -> list[Monster]:
    return [one for one in world.monsters if one is not bearer and not one.can(Ability.SHIELD)]


def _rank_as_a_ward(monster: Monster) -> tuple[bool, bool, int]:
    return not monster.title, not stands_behind(monster), monster.health


def stands_behind(monster: Monster) -> bool:
    """Whether it is one of those that make a pack worse than the sum of its parts."""
    behind = (Ability.HEAL, Ability.SUMMON, Ability.DOOM, Ability.LEADER, Ability.BOLT)
    return any(map(monster.can, behind))
