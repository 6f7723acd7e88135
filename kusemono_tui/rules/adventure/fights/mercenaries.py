"""What a mercenary does with a turn, by their standing order."""

from .. import numbers
from ..party import YOU, Adventurer
from ..state import Monster, Turn, World
from ..tables.effects import DOOMED, SILENCED, has
from ..tables.items import ANTIDOTE, HEALING, Item
from ..tables.orders import Order
from ..tables.origins import REPERTOIRE, TRAINING
from ..tables.ploys import Ploy
from ..tables.skills import GUARDS, Skill
from ..tables.spells import SPELLS, Does, Spell
from . import magic, potions, skills
from .blows import attack, in_the_open, monster_named
from .estimates import mean_attack, mean_skill, mean_spell, means_to, ready_skills
from .harm import is_helpless, worst_hurt
from .intents import stands_behind
from .threats import can_be_stopped, force_of, let_through, ploy_against

_HEALS_AT, _CAREFUL_HEALS_AT = 40, 65  # percent of someone's health
_LEAST_POTENCY = 30  # percent of a potion; for less, they leave it to you
_SPELLS_IN_MIND = 3


def spells_of(who: Adventurer) -> list[Spell]:
    names = (*TRAINING[who.profession].spells, *REPERTOIRE.get(who.profession, ()))
    return [SPELLS[name] for name in names if SPELLS[name].most_power(who.level)]


def brace(turn: Turn, who: Adventurer) -> None:
    """Before any monster acts, since neither a potion nor a guard is of use after the blow."""
    world = turn.world
    while world.monsters and _would_drink(world, who) and _harm_to(turn, who) >= who.health:
        potions.drink_healing(turn, who)
    if not world.monsters or turn.is_over:
        return
    if _harm_to(turn, who) * (3 if who.order is Order.CAREFUL else 1) < who.health:
        return
    skill = next((one for one in ready_skills(world, who) if one.stance in GUARDS), None)
    if skill and not is_helpless(who):
        skills.use(turn, who, skill, monster_named(world, None))
    else:
        skills.guard(turn, who)


def _harm_to(turn: Turn, who: Adventurer) -> int:
    """If all that is aimed at them lands, at its usual force."""
    ploys = ((one, ploy_against(one, who)) for one in turn.world.monsters)
    return sum(
        force_of(monster, ploy, who) * let_through(ploy, None, turn.stances.get(YOU)) // 100
        for monster, ploy in ploys
        if ploy and ploy is not Ploy.DOOM
    )


def _would_drink(world: World, who: Adventurer) -> bool:
    is_hurt = 4 * who.health < 3 * who.sheet.max_health
    return is_hurt and potions.potency(who) >= _LEAST_POTENCY and bool(_spare(world, HEALING))


def take_a_turn(turn: Turn, who: Adventurer) -> None:
    world = turn.world
    is_hurt = 100 * who.health < numbers.MERCENARY_DRINKS_AT * who.sheet.max_health
    if is_hurt and _would_drink(world, who):
        potions.drink_healing(turn, who)
    if is_helpless(who) or who.id in turn.stances or not world.monsters:
        return
    if has(who.effects, DOOMED) and (potion := _spare(world, ANTIDOTE)):
        potions.quaff(turn, who, potion)
        return
    for skill in ready_skills(world, who):
        if skill.is_free and (not skill.heals or _needs_healing(world, who)):
            skills.use(turn, who, skill, _target(world, who))
    if not (_hinder(turn, who) or _heal(turn, who)):
        _fight(turn, who, _target(world, who))


def _spare(world: World, base: str) -> Item | None:
    """The last one is yours."""
    potion = potions.carried_potion(world, base)
    return potion if potion and potion.count > 1 else None


def _target(world: World, who: Adventurer) -> Monster:
    first = monster_named(world, None)
    if who.order is Order.HUNT:
        first = min(world.monsters, key=lambda one: (not stands_behind(one), one.health))
    return in_the_open(world, who, first) or first


def _needs_healing(world: World, healer: Adventurer) -> bool:
    worst = worst_hurt(world.living)
    percent = _CAREFUL_HEALS_AT if healer.order is Order.CAREFUL else _HEALS_AT
    return 100 * worst.health < percent * worst.sheet.max_health


def _hinder(turn: Turn, who: Adventurer) -> bool:
    if who.order is not Order.HINDER:
        return False
    world = turn.world
    skill = next((one for one in ready_skills(world, who) if one.interrupts), None)
    marks = [
        monster
        for monster in world.monsters
        if can_be_stopped(monster)
        and (means_to(monster, Ploy.MEND) or (monster.intent and monster.intent.big))
    ]
    if skill is None or not marks:
        return False
    skills.use(turn, who, skill, max(marks, key=lambda monster: monster.damage))
    return True


def _castable(who: Adventurer, *does: Does) -> list[tuple[Spell, int]]:
    """The free spells, and the few strongest that there is mana for, each at its best power."""
    casts = [
        (spell, max(powers))
        for spell in spells_of(who)
        if spell.does in does and not (spell.level and has(who.effects, SILENCED))
        if (powers := [n for n in (1, spell.most_power(who.level)) if spell.mana(n) <= who.mana])
    ]
    casts.sort(key=lambda cast: -cast[0].level)
    return [cast for rank, cast in enumerate(casts) if rank < _SPELLS_IN_MIND or not cast[0].level]


def _heal(turn: Turn, who: Adventurer) -> bool:
    if not _needs_healing(turn.world, who):
        return False
    # A salve that an ogre undoes in one blow isn't worth the turn.
    least = worst_hurt(turn.world.living).sheet.max_health // 10
    casts = [one for one in _castable(who, Does.HEAL) if one[0].dice_at(one[1]).mean >= least]
    if casts:
        spell, power = max(casts, key=lambda one: one[0].dice_at(one[1]).mean)
        magic.spend_and_work(turn, who, spell, power, None)
    return bool(casts)


def _fight(turn: Turn, who: Adventurer, target: Monster) -> None:
    """Whatever does the most. Mana is spent only for a good deal more."""
    world = turn.world

    def victims(on_all: bool) -> list[Monster]:
        return world.monsters if on_all else [target]

    best: Skill | tuple[Spell, int] | None = None
    most = min(target.health, mean_attack(world, who, target))
    for skill in ready_skills(world, who) if who.order is not Order.HINDER else ():
        damage = sum(min(m.health, mean_skill(world, who, m, skill)) for m in victims(skill.on_all))
        if damage > most and not skill.interrupts:
            best, most = skill, damage
    for spell, power in _castable(who, Does.HARM, Does.DRAIN):
        damage = sum(
            min(m.health, mean_spell(world, who, m, spell, power)) for m in victims(spell.on_all)
        )
        if (damage := damage - spell.mana(power) * who.level // 12) > most:
            best, most = (spell, power), damage
    if best is None:
        attack(turn, who, target)
    elif isinstance(best, Skill):
        skills.use(turn, who, best, target)
    else:
        magic.spend_and_work(turn, who, *best, target)
