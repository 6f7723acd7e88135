"""What a monster does with its turn."""

from collections.abc import Iterable

from .. import numbers
from ..amounts import ONE, exact, raised
from ..events import Deed
from ..party import Adventurer
from ..state import Monster, Turn
from ..tables.abilities import AFFLICTIONS
from ..tables.abilities import Ability as A
from ..tables.bestiary import rated
from ..tables.bonuses import Stat
from ..tables.effects import ASLEEP, CONDITIONS, SILENCED, SLOWED, STUNNED, Timed, has, total
from .blows import hit_percent
from .harm import afflict, heal, hurt, join_the_fight, resisted, saves, wear_armour, wounding

_CORROSION = 12


def is_helpless(who: Monster | Adventurer) -> bool:
    return has(who.effects, STUNNED, ASLEEP)


def act(turn: Turn, monster: Monster) -> None:
    monster.turns += 1
    if monster.can(A.REGENERATE):
        heal(monster, monster.max_health // (50 if monster.title else 20))
    if is_helpless(monster) or (has(monster.effects, SLOWED) and monster.turns % 2):
        return
    if not has(monster.effects, SILENCED) and _work_magic(turn, monster):
        return
    for _ in range(2 if monster.can(A.FLURRY) else 1):
        if not turn.is_over:
            strike(turn, monster, turn.rng.choice(turn.world.living))


def worst_from(monster: Monster) -> int:
    """In one round. A twin that splits off strikes in that same round."""
    most = -(-monster.damage * 4 // 3)
    for ability, percent in ((A.ENRAGE, 150), (A.FLURRY, 134), (A.TOUCH, 134), (A.SPLIT, 200)):
        most = -(-most * percent // 100) if monster.can(ability) else most
    thorns = monster.damage // 3 if monster.can(A.THORNS) else 0
    return most + thorns


def chance_to_hit(monster: Monster, armour: int, company: Iterable[Monster]) -> int:
    is_led = any(other.can(A.LEADER) for other in company if other.id != monster.id)
    bonus = total(monster.effects, "attack_percent") + (500 if is_led else 0)
    if monster.can(A.PIERCE):
        armour //= 2
    return hit_percent(numbers.MONSTER_AIM, raised(monster.species.attack, bonus), armour)


def strike(turn: Turn, monster: Monster, who: Adventurer) -> None:
    if not turn.rng.percent(chance_to_hit(monster, who.sheet.armour, turn.world.room.monsters)):
        turn.tell(Deed.DODGED, f"{monster.called} misses {who.called}.")
        return
    damage = _damage(turn, monster) * (2 if monster.can(A.FLURRY) else 3) // 3
    if monster.can(A.TOUCH):
        damage += resisted(who, damage // 3, monster.species.element)
    turn.tell(wounding(who), f"{monster.called} hits {who.called} for {exact(damage)}.")
    hurt(turn, who, damage, monster)
    if who.health:
        _after_a_hit(turn, monster, who, damage)


def _damage(turn: Turn, monster: Monster) -> int:
    damage = turn.rng.between(monster.damage * 2 // 3, monster.damage * 4 // 3)
    if monster.can(A.ENRAGE) and 2 * monster.health < monster.max_health:
        damage = damage * 3 // 2
    return max(1, raised(damage, total(monster.effects, "damage_percent")))


def _after_a_hit(turn: Turn, monster: Monster, who: Adventurer, damage: int) -> None:
    world, rng, species = turn.world, turn.rng, monster.species
    if monster.can(A.CORRODE):
        wear_armour(rng, who, _CORROSION)
        turn.tell(Deed.TRICK, "Armour smokes and pits.")
    elif rng.percent(numbers.WEAR_PERCENT):
        wear_armour(rng, who, 3)
    if monster.can(A.LIFE_DRAIN) and (gain := heal(monster, damage)):
        turn.tell(Deed.TRICK, f"It regains {exact(gain)}.")
    if monster.can(A.MANA_DRAIN) and (lost := min(who.mana, who.sheet.max_mana // 10)):
        who.mana -= lost
        turn.tell(Deed.TRICK, f"It drains {exact(lost)} mana.")
    if monster.can(A.STEAL) and (stolen := -(-world.gold // 20)):
        world.gold -= stolen
        monster.gold += stolen
        turn.tell(Deed.TRICK, f"It steals {stolen:,} gold.")
    for name, stat, minutes in (
        AFFLICTIONS[one] for one in species.abilities if one in AFFLICTIONS
    ):
        if has(who.effects, name):
            continue
        strength = max(1, monster.damage // 6) if CONDITIONS[name].bleeds else ONE
        if saves(rng, who.sheet.save(stat), species.save_needed):
            turn.tell(Deed.RESISTED, f"{who.does('make')} a {stat} save.")
        elif afflict(who, Timed(name, minutes, strength)):
            turn.tell(Deed.AFFLICTED, f"{who.does('are')} {name}!")


def _work_magic(turn: Turn, monster: Monster) -> bool:
    """Say whether it did, which takes its turn."""
    world, turns = turn.world, monster.turns
    worst = min(world.room.monsters, key=lambda one: 100 * one.health // one.max_health)
    if monster.can(A.SUMMON) and turns >= 2 and not monster.is_minion:
        monster.spent += (A.SUMMON,)
        rating = max(0, min(monster.species.rating, numbers.LEVELS) - 4)
        minion = world.spawn(turn.rng.choice(rated(rating - 2, rating)))
        if join_the_fight(turn, minion):
            turn.tell(Deed.TRICK, f"{monster.called} calls, and {minion.called} comes.")
    elif monster.can(A.HEAL) and turns % 3 == 0 and worst.health < worst.max_health:
        gain = heal(worst, worst.max_health // (12 if worst.title else 4))
        whom = "itself" if worst is monster else worst.called
        turn.tell(Deed.TRICK, f"{monster.called} heals {whom} by {exact(gain)}.")
    elif monster.can(A.BREATH) and turns % 3 == 2:
        turn.tell(Deed.TRICK, f"{monster.called} breathes {monster.species.element}!")
        for who in world.living:
            _sear(turn, monster, who, Stat.DEXTERITY)
    elif monster.can(A.BOLT) and turns % 2:
        turn.tell(Deed.TRICK, f"{monster.called} hurls a bolt of {monster.species.element}.")
        _sear(turn, monster, turn.rng.choice(world.living), Stat.WISDOM)
    else:
        return False
    return True


def _sear(turn: Turn, monster: Monster, who: Adventurer, stat: Stat) -> None:
    is_saved = saves(turn.rng, who.sheet.save(stat), monster.species.save_needed)
    damage = resisted(who, _damage(turn, monster), monster.species.element)
    if is_saved:
        damage //= 2
    saved = ", after a save" if is_saved else ""
    turn.tell(wounding(who), f"{who.does('take')} {exact(damage)}{saved}.")
    hurt(turn, who, damage, monster)
