"""All about a kind of monster."""

from .....rules.adventure.tables.abilities import MEANINGS, Ability
from .....rules.adventure.tables.bestiary import Species
from .....rules.adventure.tables.ploys import PLOYS
from .....rules.text import listed
from ....text.inks import DANGER, DIM, GOOD, TEXT, WARNING
from ....text.lines import Line
from .. import inks
from .facts import joined


def resistance_lines(species: Species) -> list[Line]:
    lines: list[Line] = []
    for label, sign in (("Resists", 1), ("Weak to", -1)):
        if found := [element for element, percent in species.resists if percent * sign > 0]:
            lines.append([(f"{label} ", DIM), *((f"{e} ", inks.ELEMENTS[e]) for e in found)])
    return lines


def bane_line(species: Species) -> Line:
    return [("Banes ", DIM), *joined((bane, inks.ELEMENTS[bane]) for bane in species.banes)]


def deed_lines(species: Species) -> list[Line]:
    """Each ability, followed by the answer to any deed that it gives."""
    lines = [ability_line(species, one) for one in species.abilities]
    banes = listed(species.banes, "or")
    for ploy, rule in PLOYS.items():
        if givers := [one for one in species.abilities if one in rule.abilities]:
            line = lines[species.abilities.index(givers[0])]
            name = "" if ploy.value == givers[0].value else f"{ploy.capitalize()}: "
            line += [
                (". ", TEXT),
                (name, DANGER if rule.is_big else WARNING),
                (rule.answer.format(banes=banes), GOOD),
            ]
    return lines


def ability_line(species: Species, ability: Ability) -> Line:
    meaning = MEANINGS[ability].replace("its element", species.element)
    return [(f"{ability.capitalize()}: ", WARNING), (meaning, TEXT)]
