"""What a deed should come to. The rules, the mercenaries, the aids and the bots all ask here."""

from collections.abc import Iterable

from .. import numbers
from ..amounts import ONE, Dice, raised
from ..party import Adventurer, Sheet, with_criticals
from ..state import Monster, Scene
from ..tables.abilities import Ability
from ..tables.bonuses import Element
from ..tables.effects import ALOFT, MARKED, REELING, TRANSMUTING, has, total
from ..tables.perks import Perk
from ..tables.ploys import Ploy
from ..tables.skills import Opening, Skill
from ..tables.spells import Spell

Fighter = Adventurer | Monster


def hit_percent(aim: int, attack: int, armour: int) -> int:
    return max(10, min(95, aim * attack // max(1, attack + armour)))


def chance_to_hit(sheet: Sheet, monster: Monster) -> int:
    is_aloft = (monster.can(Ability.FLYING) or has(monster.effects, ALOFT)) and not sheet.is_ranged
    return hit_percent(numbers.AIM * (3 if is_aloft else 4) // 4, sheet.attack, monster.armour)


def resisted(victim: Fighter, damage: int, element: Element | None) -> int:
    if element is None:
        return damage
    resists = dict(victim.species.resists) if isinstance(victim, Monster) else victim.sheet.resists
    return raised(damage, -resists.get(element, 0))


def means_to(monster: Monster, ploy: Ploy) -> bool:
    return monster.intent is not None and monster.intent.ploy is ploy


def cover_of(scene: Scene, monster: Monster) -> Monster | None:
    """The shield-bearer who stands before it."""
    if has(monster.effects, MARKED):
        return None
    bearers = (one for one in scene.monsters if means_to(one, Ploy.COVER))
    return next((one for one in bearers if one.intent and one.intent.at == monster.id), None)


def shelter(
    scene: Scene, who: Adventurer, monster: Monster, by_weapon: bool = True, on_all: bool = False
) -> Ploy | None:
    """What turns most of such a blow aside, if anything does."""
    is_parried = by_weapon and means_to(monster, Ploy.PARRY)
    if not (is_parried or (not on_all and cover_of(scene, monster))) or who.perk(Perk.PIERCING):
        return None
    return Ploy.PARRY if is_parried else Ploy.COVER


def edge(scene: Scene, who: Adventurer, monster: Monster, elements: Iterable[Element] = ()) -> int:
    """The percentage of their damage that effects and perks make of it."""
    more = (total(who.effects, "dealt_percent") + total(monster.effects, "taken_percent")) // ONE
    more += sum(one.perk(Perk.COMMAND) for one in scene.party if one.health and one.id != who.id)
    if perks := who.sheet.perks:
        holds = {
            Perk.EXECUTE: 3 * monster.health < monster.max_health,
            Perk.OPENER: monster.health == monster.max_health,
            Perk.BREAKER: monster.intent is not None and monster.intent.big is not None,
            Perk.PUNISHER: has(monster.effects, REELING),
            Perk.BANE: any(element in monster.species.banes for element in elements),
            Perk.BERSERK: 2 * who.health < who.sheet.max_health,
            Perk.LONER: is_alone(scene),
        }
        more += sum(amount for perk, amount in perks.items() if holds.get(perk))
    return 100 + more


def is_alone(scene: Scene) -> bool:
    return sum(bool(one.health) for one in scene.party) == 1


def landing(
    scene: Scene,
    who: Adventurer,
    monster: Monster,
    damage: int,
    elements: Iterable[Element] = (),
    by_weapon: bool = True,
    on_all: bool = False,
) -> int:
    """What is left, or made, of the damage by the time that it lands."""
    share = numbers.SHELTERED_PERCENT if shelter(scene, who, monster, by_weapon, on_all) else 100
    return max(1, damage * edge(scene, who, monster, elements) * share // 10_000)


def one_hit(sheet: Sheet, monster: Monster, weapon: int, elements: dict[Element, int]) -> int:
    """From what the weapon's dice and each element's came to."""
    damage = max(1, weapon + sheet.damage)
    if monster.can(Ability.GHOSTLY):
        damage = damage * 3 // 5
    damage += sum(resisted(monster, amount, element) for element, amount in elements.items())
    return raised(damage, sheet.damage_percent)


def mean_blows(sheet: Sheet, monster: Monster) -> int:
    """A round of attacks that all hit."""
    elements = {element: Dice(number, 6).mean for element, number in sheet.elements.items()}
    return sheet.attacks * with_criticals(sheet, one_hit(sheet, monster, sheet.dice.mean, elements))


def mean_attack(scene: Scene, who: Adventurer, monster: Monster) -> int:
    sheet = who.sheet
    damage = mean_blows(sheet, monster) * chance_to_hit(sheet, monster) // 100
    return landing(scene, who, monster, damage, sheet.elements)


def ready_skills(scene: Scene, who: Adventurer) -> list[Skill]:
    return [skill for skill in who.skills if not who.wait_for(skill.name, scene.minutes)]


def surge(level: int) -> Dice:
    """The magic of a caster's skills."""
    return Dice(1 + level, 10)


def skill_percent(skill: Skill, who: Adventurer, monster: Monster) -> int:
    is_open = {
        Opening.DISTRACTED: not (monster.intent and monster.intent.at == who.id),
        Opening.WOUNDED: 2 * monster.health < monster.max_health,
    }
    return skill.percent * (2 if skill.opening and is_open[skill.opening] else 1)


def skill_element(skill: Skill, monster: Monster) -> Element | None:
    return monster.species.banes[0] if skill.finds_bane else skill.element


def skill_elements(skill: Skill, who: Adventurer, monster: Monster) -> tuple[Element, ...]:
    own = () if skill.is_magic else who.sheet.elements
    return tuple(filter(None, (skill_element(skill, monster), *own)))


def mean_skill(scene: Scene, who: Adventurer, monster: Monster, skill: Skill) -> int:
    if not skill.percent:
        return 0
    sheet = who.sheet
    if skill.is_magic:
        whole = raised(surge(who.level).mean, sheet.spell_percent)
    else:
        whole = mean_blows(sheet, monster)
    damage = whole * skill_percent(skill, who, monster) // 100
    damage = resisted(monster, damage, skill_element(skill, monster))
    elements = skill_elements(skill, who, monster)
    return landing(scene, who, monster, damage, elements, not skill.is_magic, skill.on_all)


def spell_element(spell: Spell, who: Adventurer, monster: Monster) -> Element | None:
    is_changed = spell.element and has(who.effects, TRANSMUTING)
    return monster.species.banes[0] if is_changed else spell.element


def spell_damage(who: Adventurer, monster: Monster, spell: Spell, rolled: int) -> int:
    """Before any save."""
    damage = raised(rolled, who.sheet.spell_percent)
    if not spell.level:
        damage += damage * who.perk(Perk.CANTRIP) // 100
    damage = resisted(monster, damage, spell_element(spell, who, monster))
    damage = damage * numbers.SPELLS_ON_A_BOSS // 100 if monster.title else damage
    return damage * (3 if monster.can(Ability.SPELLPROOF) else 4) // 4


def save_percent(bonus: int, needed: int) -> int:
    return 5 * max(2, min(18, 21 - needed + bonus))


def mean_spell(scene: Scene, who: Adventurer, monster: Monster, spell: Spell, power: int) -> int:
    if (element := spell_element(spell, who, monster)) is None:
        return 0
    damage = spell_damage(who, monster, spell, spell.dice_at(power).mean)
    if spell.save:
        damage -= damage * save_percent(monster.species.save, who.sheet.save_needed(power)) // 200
    damage += damage * who.perk(Perk.ECHO) // 100
    return landing(scene, who, monster, damage, (element,), False, spell.on_all)
