"""All about the selected monster."""

from functools import lru_cache

from textual.geometry import Size

from .....rules.adventure import Ability, Element, Monster, Species, View, numbers
from .....rules.adventure.fights.estimates import chance_to_hit
from .....rules.adventure.fights.threats import chance_to_hit as chance_to_be_hit
from .....rules.text import sentence_case
from ....text.inks import BRIGHT, DANGER, DIM, WARNING, Ink
from ....text.lines import Line, bar, beside, spread, width_of, wrapped
from .. import inks
from ..details import effect_names, fact
from ..details.monsters import ability_line
from .foes import phase_line
from .gallery import SMALL, portrait
from .look import Look, flowed, target_of

_A = Ability
# These only give a ploy, and a boss has its phase's ploys instead.
_NOT_A_BOSSES = (
    *(_A.BREATH, _A.BOLT, _A.HEAL, _A.SUMMON, _A.CRUSH),
    *(_A.SHIELD, _A.PARRY, _A.DOOM, _A.QUAKE),
)


def gauge(label: str, value: int, most: int, ink: Ink, width: int, look: Look) -> Line:
    figures = f"{look.amount(value)}/{look.amount(most)}"
    left = fact(label, figures, DANGER if ink is DANGER else BRIGHT)
    room = max(0, min(width - 16, width - width_of(left)))
    return spread(left, bar(min(value, most), most, room, ink), width)


def card(view: View, look: Look, size: Size, with_picture: bool = False) -> list[Line]:
    """Short of room, the last abilities go by name alone. The bestiary explains them."""
    lines = _card(view, look, size, with_picture, is_brief=False)
    return lines if len(lines) <= size.height else _card(view, look, size, with_picture, True)


def _card(view: View, look: Look, size: Size, with_picture: bool, is_brief: bool) -> list[Line]:
    """A brief one leaves out the health, which the stage has too, and a boss's kind."""
    monster, width = target_of(view), size.width
    species = monster.species
    has_kind = monster.name != monster.kind and not is_brief
    kind: Line = [(f", {monster.kind}", DIM)] if has_kind else []
    name: Line = [(sentence_case(monster.label), DANGER if monster.title else BRIGHT)]
    lines = wrapped(name + kind, width)
    if with_picture:
        face = list(portrait(monster, SMALL, look.palette))
        column = [row for line in _elements(monster) for row in wrapped(line, width - 17)]
        figures = _figures(view, monster, look)
        lines += beside(face, SMALL.width + 1, [*figures, *column])
    else:
        health = gauge("HP", monster.health, monster.max_health, WARNING, width, look)
        lines += [] if is_brief else [health]
        lines += flowed(_figures(view, monster, look), width, " ")
        lines += flowed(_elements(monster), width, " ")
    if monster.title:
        ploys = ", ".join(monster.phases[monster.phase].ploys)
        lines += [phase_line(monster), *wrapped([(ploys, WARNING)], width)]
    lines += wrapped(effect_names(monster.effects), width)
    return lines + _abilities(species, bool(monster.title), Size(width, size.height - len(lines)))


def _figures(view: View, monster: Monster, look: Look) -> list[Line]:
    sheet = view.sheets[0]
    return [
        fact("Rating", monster.species.rating),
        fact("Damage", look.amount(monster.damage)),
        fact("You hit", f"{chance_to_hit(sheet, monster)}%"),
        fact("It hits", f"{chance_to_be_hit(monster, sheet.armour, view.monsters)}%"),
    ]


def _elements(monster: Monster) -> list[Line]:
    def line(label: str, elements: list[Element]) -> Line:
        spans = [(f"{one} ", inks.ELEMENTS[one]) for one in elements]
        return [(f"{label} ", DIM), *spans] if spans else []

    resists = monster.species.resists
    return [
        line("Resists", [element for element, percent in resists if percent > 0]),
        line("Weak", [element for element, percent in resists if percent < 0]),
        line("Bane", list(monster.species.banes)),
        fact("Spells do", f"{numbers.SPELLS_ON_A_BOSS}%") if monster.title else [],
    ]


@lru_cache(maxsize=32)
def _abilities(species: Species, is_boss: bool, size: Size) -> list[Line]:
    abilities = [one for one in species.abilities if not (is_boss and one in _NOT_A_BOSSES)]
    explained = [wrapped(ability_line(species, one), size.width) for one in abilities]
    for count in range(len(abilities), -1, -1):
        rest: Line = [(sentence_case(", ".join(abilities[count:])), WARNING)]
        lines = [row for rows in explained[:count] for row in rows] + wrapped(rest, size.width)
        if len(lines) <= size.height:
            break
    return lines
