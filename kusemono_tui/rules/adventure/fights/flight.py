"""Leaving a fight, and what becomes of the monsters meanwhile."""

from .. import numbers
from ..amounts import exact
from ..events import Deed
from ..party import YOU
from ..state import Room, Turn, World
from ..tables.abilities import Ability
from ..tables.skills import Stance
from .harm import is_helpless
from .monsters import strike
from .threats import quakers_in
from .wounds import wound


def run_the_gauntlet(turn: Turn) -> None:
    world = turn.world
    turn.tell(Deed.FLED, "You bravely run away!")
    quakers = quakers_in(world)
    if quakers:  # They have falling stones to dodge, which is as good as a guard.
        turn.stances[YOU] = Stance.GUARD
    for monster in list(world.monsters):
        if monster.health and not is_helpless(monster) and not turn.is_over:
            strike(turn, monster, turn.you)
    if turn.is_over:
        return
    for quaker in quakers:
        quaker.spent += (Ability.QUAKE,)
    if quakers:
        _drop_the_roof(turn)
    turn.stances.clear()
    leave_the_fight(world)


def _drop_the_roof(turn: Turn) -> None:
    turn.tell(Deed.INTERRUPTED, "The roof comes down behind you.")
    for monster in (one for one in list(turn.world.monsters) if one.health):
        percent = numbers.ROOF_HARM_TO_BOSS if monster.title else numbers.ROOF_HARM
        damage = monster.max_health * percent // 100
        turn.tell(Deed.HIT, f"{monster.called} takes {exact(damage)}.")
        wound(turn, monster, damage, None)


def leave_the_fight(world: World) -> None:
    world.room.left_at = world.minutes
    for monster in world.monsters:
        monster.effects, monster.intent = (), None  # or one could be left asleep for ever


def recover(room: Room, minutes: int) -> None:
    """A boss that is whole again starts afresh, without its helpers."""
    for monster in room.monsters:
        gain = monster.max_health * numbers.RECOVERY_PERCENT * minutes // 100
        monster.health = min(monster.max_health, monster.health + gain)
    for boss in [one for one in room.monsters if one.title and one.health == one.max_health]:
        boss.phase, boss.step, boss.summons, boss.spent = 0, 0, 0, ()
        room.monsters = [one for one in room.monsters if not one.is_minion]
