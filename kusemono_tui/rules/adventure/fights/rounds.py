"""The order of a fight, and the minute that passes after each of your actions."""

from ...text import counted
from .. import numbers
from ..amounts import ONE
from ..events import Deed
from ..party import YOU, Adventurer
from ..state import Turn
from ..tables.abilities import Ability
from .blows import attack
from .harm import pass_a_minute
from .monsters import act, is_helpless
from .potions import drink_healing, healing_potion


def begin_fight(turn: Turn) -> None:
    """Roll for initiative, and let those who beat you act."""
    world, rng, monsters = turn.world, turn.rng, turn.world.room.monsters
    bonuses = {member.id: member.sheet.initiative for member in world.living}
    for monster in monsters:
        world.bestiary.setdefault(monster.kind, 0)
        ambush = 20 if monster.can(Ability.AMBUSH) else 0
        bonuses[monster.id] = ONE * (monster.species.rating // 4 + ambush)
    rolls = {id: bonus + rng.between(ONE, 20 * ONE) for id, bonus in bonuses.items()}
    world.order, world.target = tuple(sorted(rolls, key=lambda id: -rolls[id])), None
    ahead = world.order.index(YOU)
    turn.tell(
        Deed.ENCOUNTER, f"You act after {counted(ahead, 'other')}." if ahead else "You act first."
    )
    _let_act(turn, world.order[: world.order.index(YOU)])


def pass_time(turn: Turn) -> None:
    world = turn.world
    world.minutes += 1
    if not world.room.monsters:
        for member in world.living:
            pass_a_minute(turn, member)
    elif not turn.is_over:
        pass_a_minute(turn, turn.you)
        yours = world.order.index(YOU)
        _let_act(turn, world.order[yours + 1 :] + world.order[:yours])


def _let_act(turn: Turn, ids: tuple[int, ...]) -> None:
    world = turn.world
    for id in ids:
        if turn.is_over or not world.room.monsters:
            return
        for member in (member for member in world.living if member.id == id):
            _fight_for_you(turn, member)
            pass_a_minute(turn, member)
        for monster in [monster for monster in world.room.monsters if monster.id == id]:
            act(turn, monster)
            pass_a_minute(turn, monster)


def _fight_for_you(turn: Turn, who: Adventurer) -> None:
    is_hurt = 100 * who.health < numbers.MERCENARY_DRINKS_AT * who.sheet.max_health
    potion = healing_potion(turn.world)
    if is_hurt and potion and potion.count > 1:  # The last one is yours.
        drink_healing(turn, who)
    if not is_helpless(who):
        attack(turn, who)
