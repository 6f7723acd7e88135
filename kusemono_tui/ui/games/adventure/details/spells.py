"""All about a spell, at one power."""

from .....rules.adventure.amounts import ONE, exact, raised
from .....rules.adventure.fights.magic import blessing_strength
from .....rules.adventure.party import Adventurer
from .....rules.adventure.tables.effects import CONDITIONS, Timed
from .....rules.adventure.tables.spells import Does, Spell, purpose
from .....rules.text import counted, sentence_case
from ....text.inks import BRIGHT, COOL, DANGER, DIM, HEADING, TEXT
from ....text.lines import Line
from .. import inks
from .facts import fact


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
