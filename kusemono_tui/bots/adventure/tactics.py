"""A turn of a fight."""

from ...rules import adventure as do
from ...rules.adventure import Command, Kind, Profession, View
from ...rules.adventure.amounts import raised
from ...rules.adventure.fights.harm import resisted
from ...rules.adventure.state import Monster
from ...rules.adventure.tables.effects import SILENCED, has
from ...rules.adventure.tables.items import DRAUGHTS, HEALING, MANA, count_of
from ...rules.adventure.tables.spells import SPELLS, Does, Spell


def fight(view: View) -> Command:
    you, sheet = view.you, view.sheets[0]
    if you.health < min(view.worst_round, sheet.max_health * 3 // 4) and count_of(
        view.pack, Kind.POTION, HEALING
    ):
        return do.Heal()
    target = min(view.monsters, key=lambda monster: monster.health)
    if target.id != view.target:
        return do.Target(target.id)
    potions = {item.base: item.id for item in view.pack if item.kind is Kind.POTION}
    if target.title and 2 * target.health > target.max_health:
        for base in ("heroism", "stone skin", "regeneration"):
            if base in potions and not has(you.effects, DRAUGHTS[base]):
                return do.Quaff(potions[base])
    if you.profession is not Profession.WIZARD:
        return do.Attack()
    if 6 * you.mana < sheet.max_mana and MANA in potions and target.title:
        return do.Quaff(potions[MANA])
    return _best_spell(view, target)


def _best_spell(view: View, target: Monster) -> Command:
    you, sheet = view.you, view.sheets[0]

    def merit(choice: tuple[Spell, int]) -> float:
        """The damage that would tell, less a price on mana that rises as it runs out."""
        spell, power = choice
        mean = raised(spell.dice_at(power).mean, sheet.spell_percent) * 4 // 5
        told = sum(
            min(one.health, resisted(one, mean, spell.element))
            for one in (view.monsters if spell.on_all else [target])
        )
        price = 0 if target.title else you.level / 6 * (1.3 - you.mana / max(1, sheet.max_mana))
        return told - price * spell.mana(power)

    choices = [
        (spell, power)
        for spell in map(SPELLS.__getitem__, view.spells)
        if spell.does in (Does.HARM, Does.DRAIN)
        and not (spell.level and has(you.effects, SILENCED))
        for power in {1, spell.most_power(you.level)}
        if 0 < power <= spell.most_power(you.level) and spell.mana(power) <= you.mana
    ]
    spell, power = max(sorted(choices, key=lambda one: (one[0].name, one[1])), key=merit)
    return do.Cast(spell.name, power)
