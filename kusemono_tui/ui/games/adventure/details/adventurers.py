"""All about you, a mercenary or a recruit."""

from .....rules.adventure.amounts import exact
from .....rules.adventure.fights.mercenaries import spells_of
from .....rules.adventure.party import Adventurer
from .....rules.adventure.tables.legends import SETS
from .....rules.adventure.tables.orders import MEANINGS
from .....rules.adventure.tables.skills import Skill, purpose
from .....rules.text import sentence_case
from ....text.inks import BRIGHT, COOL, DIM, HEADING, TEXT
from ....text.lines import Line
from .. import inks
from ..pictures.people import hero_picture
from .card import Card
from .facts import fact, joined, perk_line


def adventurer_lines(who: Adventurer) -> list[Line]:
    sheet = who.sheet
    stats = [fact(stat.short, exact(value)) for stat, value in sheet.stats.items()]
    vitals = f"{exact(who.health)}/{exact(sheet.max_health)}" if who.health else "dead"
    return [
        [(f"{who.race.capitalize()} {who.profession}, level {who.level}", HEADING)],
        fact("Health", vitals) + fact("Mana", f"{exact(who.mana)}/{exact(sheet.max_mana)}"),
        fact("Armour", exact(sheet.armour)) + fact("Attack", exact(sheet.attack)),
        fact("Attacks", sheet.attacks) + fact("Damage a hit", exact(sheet.mean_hit)),
        [span for stat in stats[:4] for span in stat],
        [span for stat in stats[4:] for span in stat],
    ]


def adventurer_card(who: Adventurer) -> Card:
    return Card(adventurer_lines(who), hero_picture(who.profession), [[], *power_lines(who)])


def order_line(who: Adventurer) -> Line:
    return [("Order ", DIM), (f"{who.order}. ", BRIGHT), (MEANINGS[who.order], TEXT)]


def mercenary_lines(who: Adventurer) -> list[Line]:
    spells = (
        (one.name, inks.ELEMENTS[one.element] if one.element else TEXT) for one in spells_of(who)
    )
    return [
        *adventurer_lines(who),
        order_line(who),
        [("Skills ", DIM), *joined((skill.name, COOL) for skill in who.skills)],
        [("Spells ", DIM), *joined(spells)],
    ]


def skill_line(skill: Skill) -> Line:
    return [(f"{skill.name.capitalize()}: ", COOL), (purpose(skill), TEXT)]


def power_lines(who: Adventurer) -> list[Line]:
    """The sets that they wear some of, and all their perks."""
    worn, lines = {item.legend for item in who.worn}, list[Line]()
    for one in SETS:
        if names := [piece.name for piece in one.pieces if piece.name in worn]:
            heading = f"{sentence_case(one.name)}, {len(names)} of {len(one.pieces)}: "
            lines.append([(heading, inks.SET), (", ".join(names), TEXT)])
    return lines + [perk_line(perk, amount) for perk, amount in who.sheet.perks.items()]
