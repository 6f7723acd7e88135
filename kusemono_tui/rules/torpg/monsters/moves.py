"""Noticing you, coming for you and attacking."""

from ...map.grid import Pos, distance
from ...map.terrain import terrain_of
from .. import numbers, traps
from ..combat import hurt, roll, rouse
from ..events import Deed
from ..forms import Trick
from ..levels import a_form
from ..lines import line_of_fire
from ..state import Flash, Monster, Turn, is_within
from . import bosses, strikes

_MOVE = 100
_HOWL_STEPS = 12
_KEEPS_AWAY = (Trick.LOBS, Trick.BEAMS)
_NEAR_ENOUGH = 3  # for those, and for a repairer that has company


def take_turns(turn: Turn) -> None:
    dungeon, level = turn.dungeon, turn.dungeon.here
    # Those that a neighbour rouses in this turn lose it too, as the one that noticed you does.
    hunting = {monster.id for monster in level.monsters if monster.tracking}
    for monster in level.monsters[:]:
        if monster.integrity and dungeon.outcome is None:
            _take_turn(turn, monster, monster.id in hunting)
    level.turns += 1
    if dungeon.wanderers and level.turns % numbers.WANDERER_TURNS == 0:
        _wander_in(turn)


def meet_at_the_stair(turn: Turn) -> None:
    """As you arrive. What was marked waits until you have seen it, and a boss knows you fled."""
    level, turn.has_climbed = turn.dungeon.here, True
    turn.spent.update(strike.by for strike in level.strikes)
    for monster in level.monsters:
        if monster.traits.is_boss and monster.integrity < monster.max_integrity:
            monster.rallies = True
            turn.spent.add(monster.id)


def _take_turn(turn: Turn, monster: Monster, is_hunting: bool) -> None:
    dungeon, traits = turn.dungeon, monster.traits
    if traits.trick is Trick.MENDS:
        mended = monster.integrity + 1 + monster.max_integrity // 25
        monster.integrity = min(mended, monster.max_integrity)
    if not is_hunting:
        monster.dazed = max(0, monster.dazed - 1)
        _listen(turn, monster)
        return
    if traits.is_boss:
        bosses.keep_up(turn, monster)
    if monster.id in turn.spent:
        return
    if monster.dazed:
        monster.dazed -= 1
    elif strike := next((one for one in dungeon.here.strikes if one.by == monster.id), None):
        strikes.go_on_with(turn, monster, strike)
    elif not _mark(turn, monster):
        monster.pace += traits.speed
        while monster.pace >= _MOVE and dungeon.outcome is None:
            monster.pace -= _MOVE
            _hunt(turn, monster)


def _mark(turn: Turn, monster: Monster) -> bool:
    if monster.windup:
        monster.windup -= 1
        return False
    if monster.traits.is_boss:
        return bosses.mark_next(turn, monster)
    pattern = strikes.BY_TRICK.get(monster.traits.trick)
    if pattern is None or not strikes.mark(turn, monster, pattern):
        return False
    monster.windup = 1 if monster.traits.trick in _KEEPS_AWAY else numbers.STRIKE_WINDUP
    return True


def _listen(turn: Turn, monster: Monster) -> None:
    level, traits = turn.dungeon.here, monster.traits
    if traits.is_boss:
        if bosses.is_disturbed(turn, monster) or (not level.hall and _notices(turn, monster)):
            bosses.begin_phase(turn, monster, "wakes")
    elif monster.tracking or _notices(turn, monster):
        rouse(turn, monster)
        if traits.trick is Trick.HOWLS:
            turn.tell(Deed.HOWLED, "A howl rings down the corridors.")
            steps = level.terrain.steps_to(turn.you.at)
            for other in level.monsters:
                if not other.traits.is_boss and steps.at(other.at, _HOWL_STEPS) is not None:
                    other.tracking = True


def _notices(turn: Turn, monster: Monster) -> bool:
    """It sees you when you see it, and hears you through anything but a wall or a shut door."""
    away, you = distance(monster.at, turn.you.at), turn.you.at
    if away > numbers.MOST_SIGHT:
        return False
    if monster.at in turn.dungeon.sight:
        return True
    steps = terrain_of(turn.dungeon.here.screened).steps_to(you)
    return away <= numbers.HEARING and steps.at(monster.at, numbers.HEARING) is not None


def _hunt(turn: Turn, monster: Monster) -> None:
    dungeon, you, trick = turn.dungeon, turn.you, monster.traits.trick
    away = distance(monster.at, you.at)
    is_seen = away <= numbers.MOST_SIGHT and monster.at in dungeon.sight
    can_shoot = trick is Trick.SHOOTS and away <= numbers.SHOT_REACH
    if away == 1:
        _attack(turn, monster)
    elif can_shoot and monster.loaded and is_seen:  # never out of the dark
        monster.loaded = False
        line = line_of_fire(dungeon.here.rows, monster.at, you.at)
        turn.flashes.append(Flash("shot", monster.at, line))
        hurt(turn, roll(turn.rng, monster.damage), monster.form, "shoots", is_ranged=True)
    elif trick is Trick.REPAIRS and _repair(turn, monster):
        return
    elif not (is_seen and away <= _NEAR_ENOUGH and _hangs_back(turn, monster)):
        monster.loaded = True
        _walk(turn, monster)


def _hangs_back(turn: Turn, monster: Monster) -> bool:
    """Only behind another, so that it blocks no corridor and you never have to chase the last."""
    shy, you = (*_KEEPS_AWAY, Trick.REPAIRS), turn.you.at
    return monster.traits.trick in shy and any(
        other.traits.trick not in shy and distance(other.at, you) < distance(monster.at, you)
        for other in turn.dungeon.monsters_in_sight
    )


def _walk(turn: Turn, monster: Monster) -> None:
    level, goal = turn.dungeon.here, turn.you.at
    terrain, hall = level.terrain, level.hall if monster.traits.is_boss else None
    if hall and not is_within(hall, goal):
        goal = (hall[0][0] + hall[1][0]) // 2, (hall[0][1] + hall[1][1]) // 2

    def is_free(at: Pos) -> bool:
        is_empty = at != turn.you.at and not level.monster_at(at)
        return is_empty and at in terrain.open and is_within(hall, at)

    steps = terrain.steps_to(goal)
    ways = (*steps.ways(monster.at), *steps.sidesteps(monster.at))
    if to := next(filter(is_free, ways), None):
        monster.at = to
        level.open_door(to)
        traps.catch(turn, monster)


def _repair(turn: Turn, monster: Monster) -> bool:
    level, sight = turn.dungeon.here, turn.dungeon.sight
    patients = [
        other
        for other in level.monsters
        if other.integrity < other.max_integrity
        and 0 < distance(other.at, monster.at) <= numbers.REPAIR_REACH
        and not other.traits.is_boss
    ]
    if not patients:
        return False
    other = min(patients, key=lambda one: one.integrity - one.max_integrity)
    most = 1 + other.max_integrity * numbers.REPAIR_PERCENT // 100
    amount = min(most, other.max_integrity - other.integrity)
    other.integrity += amount
    if other.at in sight and monster.at in sight:
        line = line_of_fire(level.rows, monster.at, other.at)
        turn.flashes.append(Flash("mend", monster.at, line))
        turn.tell(Deed.MENDED, f"The {monster.form} repairs the {other.form} by {amount}.")
    return True


def _attack(turn: Turn, monster: Monster) -> None:
    you, trick = turn.you, monster.traits.trick
    hurt(turn, roll(turn.rng, monster.damage), monster.form, "hits", trick)
    if turn.dungeon.outcome is not None:
        return
    if trick is Trick.DRAINS and (drained := min(you.energy, 4 + monster.strength)):
        you.energy -= drained
        turn.tell(Deed.DRAINED, f"It drains {drained} energy.")
    elif trick is Trick.STEALS and (stolen := -(-you.bits // 5)):
        you.bits -= stolen
        monster.bits += stolen
        turn.tell(Deed.ROBBED, f"It steals {stolen} of your bits.")


def _wander_in(turn: Turn) -> None:
    dungeon, level = turn.dungeon, turn.dungeon.here
    at = turn.rng.choice(level.terrain.haunts(turn.you.at))
    is_far = distance(at, turn.you.at) > numbers.MOST_SIGHT
    is_far = is_far and at in terrain_of(level.screened).open  # and not in a shut door
    if is_far and not level.monster_at(at) and len(level.monsters) < numbers.MOST_MONSTERS:
        form = a_form(turn.rng, dungeon.depth)
        level.monsters.append(dungeon.spawn(form, at, turn.you.level + dungeon.depth))
        level.monsters[-1].tracking = True
