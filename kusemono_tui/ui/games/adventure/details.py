"""All about one item, spell, monster or adventurer. Each line is a paragraph, with its decimals."""

from ....rules.adventure import Kind, Stat, numbers
from ....rules.adventure.amounts import ONE, WHOLE, exact, raised
from ....rules.adventure.fights.magic import blessing_strength
from ....rules.adventure.fights.potions import MINUTES
from ....rules.adventure.party import Adventurer, Sheet, sheet_of
from ....rules.adventure.tables.abilities import MEANINGS
from ....rules.adventure.tables.bestiary import Species
from ....rules.adventure.tables.bonuses import described
from ....rules.adventure.tables.effects import CONDITIONS, Timed
from ....rules.adventure.tables.gems import Setting, gem_bonus
from ....rules.adventure.tables.items import ANTIDOTE, DRAUGHTS, HEALING, MANA, SLOTS, WEAPONS, Item
from ....rules.adventure.tables.spells import SPELLS, Does, Spell, purpose
from ....rules.text import counted, sentence_case
from ...text.inks import BRIGHT, COOL, DANGER, DIM, GOOD, HEADING, TEXT, WARNING, Ink
from ...text.lines import Line
from . import inks

_USES = {
    HEALING: f"Restores {numbers.HEALING_PERCENT}% of your health, and takes no turn.",
    MANA: f"Restores {numbers.MANA_PERCENT}% of your mana.",
    ANTIDOTE: "Ends your bad effects.",
    Kind.KEY: "Opens a chest or a door. Dexterity and Luck keep it from breaking.",
    Kind.PIECE: f"With {numbers.PIECES} of these you can open a portal to a boss.",
}


def fact(label: str, value: object, ink: Ink = BRIGHT) -> Line:
    return [(f"{label} ", DIM), (f"{value} ", ink)]


def ink_of(item: Item) -> Ink:
    return inks.GOLD if item.kind is Kind.GOLD else inks.RARITIES[item.rarity]


def item_lines(item: Item, who: Adventurer) -> list[Line]:
    lines: list[Line] = [[(sentence_case(item.label), ink_of(item))]]
    if item.is_gear:
        return lines + _gear_lines(item) + comparison(item, who)
    if item.kind is Kind.GEM:
        gives = ((one, described(*gem_bonus(item.base, item.rarity, one))) for one in Setting)
        return lines + [[(f"In {one}: ", DIM), (text, COOL)] for one, text in gives]
    if item.kind in (Kind.SCROLL, Kind.BOOK):
        spell = SPELLS[item.base]
        return lines + spell_lines(spell, who, max(1, spell.most_power(who.level)))[1:]
    if item.base in DRAUGHTS:
        effect = Timed(DRAUGHTS[item.base], MINUTES)
        meaning = (
            "a thirtieth of your health a minute" if effect.condition.bleeds else effect.meaning
        )
        return [*lines, [(f"For {MINUTES} minutes: {meaning}.", TEXT)]]
    return [*lines, [(_USES.get(item.base) or _USES.get(item.kind, ""), TEXT)]]


def _gear_lines(item: Item) -> list[Line]:
    plain = [described(*bonus) for bonus in item.plain_bonuses if bonus[1]]
    if item.kind is Kind.WEAPON:
        weapon = WEAPONS[item.base]
        plain.insert(0, f"{weapon.dice} {'ranged' if weapon.is_ranged else 'hand'} weapon")
    lines: list[Line] = [[(", ".join(plain), TEXT)]] if plain else []
    lines += [[(f"Worn by {item.wear}%", WARNING)]] if item.wear else []
    lines += [[(described(*bonus), COOL)] for bonus in item.enchantments]
    lines += [] if item.known else [[("Unidentified", WARNING)]]
    for gem, quality in item.gems:
        bonus = described(*gem_bonus(gem, quality, item.setting))
        lines.append([(f"({gem}) ", inks.RARITIES[quality]), (bonus, COOL)])
    empty = item.sockets - len(item.gems)
    return lines + ([[("( ) " * empty + "empty", DIM)]] if empty else [])


def figures_of(sheet: Sheet) -> dict[str, int]:
    """Those that gear is judged by."""
    hit = sheet.dice.mean + sheet.damage + 35 * sum(sheet.elements.values())
    critical = sheet.critical_percent * (sheet.critical_damage_percent - WHOLE) // WHOLE
    return {
        "health": sheet.max_health,
        "mana": sheet.max_mana,
        "armour": sheet.armour,
        "attack": sheet.attack,
        "damage a hit": raised(raised(hit, sheet.damage_percent), critical),
        "% spell power": sheet.spell_percent,
        "% healing": sheet.healing_percent,
        "% experience": sheet.experience_percent,
        "% resistance": sum(sheet.resists.values()),
        "initiative": sheet.initiative,
        **{str(stat): sheet.stats[stat] for stat in (Stat.WISDOM, Stat.CHARISMA, Stat.LUCK)},
    }


def comparison(item: Item, who: Adventurer) -> list[Line]:
    if item in who.worn or not item.known:
        return []
    rivals = [one for one in who.worn if one.kind is item.kind]
    body, lines = (who.race, who.profession, who.level, who.stats), list[Line]()
    before = figures_of(sheet_of(*body, who.worn))
    for rival in rivals if len(rivals) >= SLOTS[item.kind] else [None]:
        after = figures_of(sheet_of(*body, (*(one for one in who.worn if one is not rival), item)))
        changes = {name: after[name] - was for name, was in before.items() if after[name] != was}
        line: Line = [
            (
                f"{'+' if change > 0 else ''}{exact(change)} {name}, ".replace(" %", "%"),
                GOOD if change > 0 else DANGER,
            )
            for name, change in changes.items()
        ] or [("no change, ", DIM)]
        line[-1] = (line[-1][0].removesuffix(", "), line[-1][1])
        heading = f"In place of the {rival.name}: " if rival else "In the empty slot: "
        lines += [[], [(heading, DIM), *line]]
    return lines


def spell_lines(spell: Spell, who: Adventurer, power: int) -> list[Line]:
    sheet, needed = who.sheet, spell.level_for(power)
    lines: list[Line] = [
        [(sentence_case(spell.name), HEADING), (f", level {spell.level}", DIM)],
        [(purpose(spell), TEXT)],
        fact(
            "Mana", exact(spell.mana(power)), inks.MANA if spell.mana(power) <= who.mana else DANGER
        ),
        fact("Caster level required", needed, BRIGHT if needed <= who.level else DANGER),
    ]
    if spell.dice.number:
        dice = spell.dice_at(power)
        percent = sheet.spell_percent + (sheet.healing_percent if spell.does is Does.HEAL else 0)
        lines.append(fact("Dice", dice) + fact("about", exact(raised(dice.mean, percent))))
    if spell.save:
        lines.append(fact("Creature save", f"{sheet.save_needed(power)}, {spell.save}"))
    if spell.effect:
        strength = blessing_strength(power) if spell.does is Does.BLESS else ONE
        meaning = Timed(spell.effect, 1, strength).meaning
        meaning = "a share of health each minute" if CONDITIONS[spell.effect].bleeds else meaning
        lines.append([(f"For {counted(spell.minutes(power), 'minute')}: ", DIM), (meaning, COOL)])
    if spell.powers > 1:
        bumps = f"First bump at level {spell.first_bump}, then every {spell.increment}"
        lines.append([(f"{bumps}, to power {spell.powers}.", DIM)])
    return lines


def species_lines(species: Species) -> list[Line]:
    lines: list[Line] = []
    for label, sign in (("Resists", 1), ("Weak to", -1)):
        found = [element for element, percent in species.resists if percent * sign > 0]
        lines += (
            [[(f"{label} ", DIM), *((f"{e} ", inks.ELEMENTS[e]) for e in found)]] if found else []
        )
    for ability in species.abilities:
        meaning = MEANINGS[ability].replace("its element", species.element)
        lines.append([(f"{ability.capitalize()}: ", WARNING), (meaning, TEXT)])
    return lines


def effect_lines(effects: tuple[Timed, ...]) -> list[Line]:
    return [
        [
            (f"{effect.name.capitalize()}, {effect.minutes} min: ", _ink_of_effect(effect)),
            (effect.meaning, TEXT),
        ]
        for effect in effects
    ]


def effect_names(effects: tuple[Timed, ...]) -> Line:
    worst_first = sorted(effects, key=lambda effect: not effect.condition.is_bad)
    return [(f"{effect.name} ", _ink_of_effect(effect)) for effect in worst_first]


def _ink_of_effect(effect: Timed) -> Ink:
    return DANGER if effect.condition.is_bad else GOOD


def adventurer_lines(who: Adventurer) -> list[Line]:
    sheet = who.sheet
    stats = [fact(stat.short, exact(value)) for stat, value in sheet.stats.items()]
    vitals = f"{exact(who.health)}/{exact(sheet.max_health)}" if who.health else "dead"
    return [
        [(f"{who.race.capitalize()} {who.profession}, level {who.level}", HEADING)],
        fact("Health", vitals) + fact("Mana", f"{exact(who.mana)}/{exact(sheet.max_mana)}"),
        fact("Armour", exact(sheet.armour)) + fact("Attack", exact(sheet.attack)),
        fact("Attacks", sheet.attacks)
        + fact("Damage a hit", exact(figures_of(sheet)["damage a hit"])),
        [span for stat in stats[:4] for span in stat],
        [span for stat in stats[4:] for span in stat],
    ]
