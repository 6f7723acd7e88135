"""The order of a fight, and the minute that passes after each of your actions."""

from ...text import counted
from ..amounts import ONE, exact
from ..events import Deed
from ..party import YOU, Adventurer
from ..state import Monster, Turn
from ..tables.abilities import Ability
from ..tables.effects import DOOMED, POISED, STEADIED, STUNNED, Timed, aged
from . import intents, mercenaries, monsters
from .estimates import Fighter
from .harm import heal, hurt, wounding
from .wounds import enter_phase, meet, number_alike, wound

_CAUSES = {"poisoned": "poison", DOOMED: "a doom"}
_UNSUNG = (STEADIED, STUNNED, POISED)  # nothing is said when these run out


def begin_fight(turn: Turn, you_lead: bool = False) -> None:
    """Roll for initiative, and let those who beat you act."""
    world, rng = turn.world, turn.rng
    bonuses = {member.id: member.sheet.initiative for member in world.living}
    for monster in world.monsters:
        ambush = 20 if monster.can(Ability.AMBUSH) else 0
        bonuses[monster.id] = ONE * (monster.species.rating // 4 + ambush)
    rolls = {id: bonus + rng.between(ONE, 20 * ONE) for id, bonus in bonuses.items()}
    order = sorted(rolls, key=lambda id: (not (you_lead and id == YOU), -rolls[id]))
    world.order, world.target, world.round, world.idle = tuple(order), None, (), 0
    for boss in (one for one in world.monsters if one.title and not one.turns):
        turn.tell(Deed.ENTRANCE, boss.phases[0].cry.format(boss.title))
    ahead = order.index(YOU)
    turn.tell(
        Deed.ENCOUNTER, f"You act after {counted(ahead, 'other')}." if ahead else "You act first."
    )
    make_ready(turn, world.order[:ahead])
    _let_act(turn, world.order[:ahead])


def make_ready(turn: Turn, ahead: tuple[int, ...] = ()) -> None:
    """Give each monster a number and an intent. Those `ahead` act unseen, so they only strike."""
    world = turn.world
    number_alike(world)
    for monster in world.monsters:
        meet(world, monster)
        monster.intent = None
        if monster.phase:
            enter_phase(monster, monster.phase)
        if monster.id in ahead:
            intents.open_with_a_strike(turn, monster)
        else:
            intents.choose(turn, monster)


def pass_time(turn: Turn) -> None:
    world = turn.world
    world.minutes += 1
    if not world.monsters:
        for member in world.living:
            pass_a_minute(turn, member)
    elif not turn.is_over:
        pass_a_minute(turn, turn.you)
        for who in world.living[1:]:
            mercenaries.brace(turn, who)
        yours = world.order.index(YOU)
        _let_act(turn, world.order[yours + 1 :] + world.order[:yours])


def _let_act(turn: Turn, ids: tuple[int, ...]) -> None:
    world = turn.world
    for id in ids:
        if turn.is_over or not world.monsters:
            return
        for member in (member for member in world.living if member.id == id):
            mercenaries.take_a_turn(turn, member)
            pass_a_minute(turn, member)
        for monster in [one for one in world.monsters if one.id == id and id not in turn.newcomers]:
            monsters.act(turn, monster)
            pass_a_minute(turn, monster)
            if monster.health and not turn.is_over:
                intents.choose(turn, monster)


def pass_a_minute(turn: Turn, who: Fighter) -> None:
    for effect in who.effects:
        is_due = effect.name == DOOMED and effect.minutes == 1
        if effect.condition.bleeds < 0:
            heal(who, effect.strength)
        elif (effect.condition.bleeds or is_due) and who.health and not turn.is_over:
            _bleed(turn, who, effect)
    if isinstance(who, Adventurer) and who.id == YOU and who.health:
        for effect in who.effects:
            if effect.minutes == 1 and effect.name not in _UNSUNG:
                turn.tell(Deed.EXPIRED, f"You are no longer {effect.name}.")
    who.effects = aged(who.effects, 1)
    if isinstance(who, Adventurer):
        who.spill()


def _bleed(turn: Turn, who: Fighter, effect: Timed) -> None:
    if isinstance(who, Monster):
        turn.report.begin("", effect.name)
        turn.tell(Deed.HIT, f"{who.called} is {effect.name}, and loses {exact(effect.strength)}.")
        wound(turn, who, effect.strength, None)
    # Once the fight is over, it hurts but never kills.
    elif lost := min(effect.strength, who.health - (not turn.world.monsters)):
        turn.report.begin("", effect.name, is_foe=True)
        turn.tell(wounding(who), f"{who.does('are')} {effect.name}: {exact(lost)} damage.")
        hurt(turn, who, lost, _CAUSES.get(effect.name, "loss of blood"))
