"""What the monsters' intents mean for the party."""

from collections.abc import Iterable

from .. import numbers
from ..amounts import raised
from ..party import Adventurer
from ..state import Monster, Scene
from ..tables.abilities import Ability
from ..tables.effects import CONDITIONS, DOOMED, RALLIED, STEADIED, has, total
from ..tables.ploys import PLOYS, Ploy
from ..tables.skills import GUARDS, Stance
from .estimates import hit_percent, means_to, resisted, save_percent

_RALLY = dict(CONDITIONS[RALLIED].gives)["damage_percent"]


def chance_to_hit(monster: Monster, armour: int, company: Iterable[Monster]) -> int:
    is_led = any(other.can(Ability.LEADER) for other in company if other.id != monster.id)
    bonus = total(monster.effects, "attack_percent") + (500 if is_led else 0)
    if monster.can(Ability.PIERCE):
        armour //= 2
    return hit_percent(numbers.MONSTER_AIM, raised(monster.species.attack, bonus), armour)


def usual_blow(monster: Monster) -> int:
    is_enraged = monster.can(Ability.ENRAGE) and 2 * monster.health < monster.max_health
    damage = monster.damage * 4 // 3 if is_enraged else monster.damage
    return max(1, raised(damage, total(monster.effects, "damage_percent")))


def let_through(ploy: Ploy, own: Stance | None, yours: Stance | None) -> int:
    """The percentage of a deed that lands. Your guard shelters everyone from a big one."""
    rule = PLOYS[ploy]
    if own is Stance.EVADE and ploy is not Ploy.DOOM:
        return 0
    if own in GUARDS or (rule.is_big and yours in GUARDS):
        return rule.guarded
    return 150 if own is Stance.OPEN else 100


def force_of(monster: Monster, ploy: Ploy, who: Adventurer, blow: int | None = None) -> int:
    """If it all lands, with no guard and no save."""
    rule, element = PLOYS[ploy], monster.species.element
    damage = (blow or usual_blow(monster)) * rule.percent // 100
    if ploy is Ploy.STRIKE and monster.can(Ability.FLURRY):
        damage = damage * 4 // 3
    if ploy is Ploy.STRIKE and monster.can(Ability.TOUCH):
        damage += resisted(who, damage // 3, element)
    return resisted(who, damage, element if rule.save or ploy is Ploy.BLAST else None)


def mean_force(scene: Scene, monster: Monster, ploy: Ploy, who: Adventurer) -> int:
    """Allowing for misses and saves."""
    damage, stat = force_of(monster, ploy, who), PLOYS[ploy].save
    if ploy is Ploy.STRIKE:
        return damage * chance_to_hit(monster, who.sheet.armour, scene.monsters) // 100
    if stat:
        damage -= damage * save_percent(who.sheet.save(stat), monster.species.save_needed) // 200
    return damage


def ploy_against(monster: Monster, who: Adventurer) -> Ploy | None:
    """What it means to do to them this round, if that hurts."""
    intent = monster.intent
    if intent is None or not PLOYS[intent.ploy].percent:
        return None
    return intent.ploy if intent.at == who.id or PLOYS[intent.ploy].on_all else None


def mean_harm(scene: Scene, monster: Monster, who: Adventurer, yours: Stance | None = None) -> int:
    """This round, if you take that stance. A doom counts as it is laid."""
    if (ploy := ploy_against(monster, who)) is None:
        return 0
    own = yours if who is scene.party[0] else None
    return mean_force(scene, monster, ploy, who) * let_through(ploy, own, yours) // 100


def worst_force(scene: Scene, monster: Monster, ploy: Ploy, who: Adventurer) -> int:
    """It may be rallied, or wounded into a rage, before it acts."""
    percent = max(0, total(monster.effects, "damage_percent"))
    if any(means_to(one, Ploy.RALLY) for one in scene.monsters):
        percent += _RALLY
    blow = monster.damage * 4 // 3 if monster.can(Ability.ENRAGE) else monster.damage
    blow = max(1, raised(blow, percent))
    return force_of(monster, ploy, who, blow if PLOYS[ploy].is_big else blow * 4 // 3 + 1)


def worst_harm(
    scene: Scene, who: Adventurer, stance: Stance | None = None, attacks: bool = True
) -> int:
    """The most that they could lose before you act again. It may be too high, but never too low."""
    harm = wounds_of(who)
    for monster in scene.monsters:
        ploy, deed = ploy_against(monster, who), 0
        if ploy and ploy is not Ploy.DOOM:
            deed = worst_force(scene, monster, ploy, who) * let_through(ploy, stance, stance) // 100
        harm += deed + (_backlash(monster, who) if attacks else 0)
    return harm


def quakers_in(scene: Scene) -> list[Monster]:
    return [one for one in scene.monsters if one.intent and one.intent.big is Ploy.QUAKE]


def worst_flight(scene: Scene, who: Adventurer) -> int:
    share = PLOYS[Ploy.STRIKE].guarded if quakers_in(scene) else 100
    blows = (worst_force(scene, monster, Ploy.STRIKE, who) for monster in scene.monsters)
    return sum(blows) * share // 100


def wounds_of(who: Adventurer) -> int:
    """What their effects take at the end of this minute."""
    return sum(
        effect.strength
        for effect in who.effects
        if effect.condition.bleeds > 0 or (effect.name == DOOMED and effect.minutes == 1)
    )


def _backlash(monster: Monster, who: Adventurer) -> int:
    if who.sheet.is_ranged:
        return 0
    pricks = monster.damage // 3 if monster.can(Ability.THORNS) else 0
    parry = monster.damage if means_to(monster, Ploy.PARRY) else 0
    burst = resisted(who, monster.damage, monster.species.element)
    # One that gets up again can be struck twice.
    times = 2 if monster.can(Ability.UNDYING) else 1
    return times * (pricks + parry) + (burst if monster.can(Ability.EXPLODE) else 0)


def can_be_stopped(monster: Monster) -> bool:
    """By an interrupt, now."""
    intent = monster.intent
    return bool(intent and intent.can_be_interrupted) and not has(monster.effects, STEADIED)


def can_be_choked(monster: Monster) -> bool:
    """By an element that it fears, now."""
    intent = monster.intent
    return bool(intent and intent.big is Ploy.BREATH) and not has(monster.effects, STEADIED)
