"""Every kind of monster: each family in each variant."""

from functools import cache
from typing import NamedTuple

from .. import numbers
from ..amounts import ONE, on_curve
from .abilities import Ability
from .bonuses import Element
from .families import FAMILIES, VARIANTS, WYRM, Family, Variant

BLAZEFANG = "Blazefang Cinderwing"

_HALF = 50 * ONE
# What chokes a breath of each element, besides whatever the monster is weak to.
_FOILS = {
    Element.ACID: Element.THUNDER,
    Element.COLD: Element.FIRE,
    Element.FIRE: Element.COLD,
    Element.FORCE: Element.PSYCHIC,
    Element.LIGHTNING: Element.ACID,
    Element.NECROTIC: Element.RADIANT,
    Element.PSYCHIC: Element.LIGHTNING,
    Element.RADIANT: Element.NECROTIC,
    Element.THUNDER: Element.FORCE,
}


class Species(NamedTuple):
    name: str
    family: Family
    rating: int
    element: Element
    abilities: tuple[Ability, ...]
    resists: tuple[tuple[Element, int], ...]  # a percentage in tenths; negative for a weakness
    health_percent: int = 100  # of the usual for its rating, as is the next
    damage_percent: int = 100

    @property
    def banes(self) -> tuple[Element, ...]:
        """The elements that it fears, those that also hurt it more first."""
        weak = (element for element, percent in self.resists if percent < 0)
        return tuple(dict.fromkeys((*weak, _FOILS[self.element])))

    @property
    def attack(self) -> int:
        return on_curve(numbers.MONSTER_ATTACK, self.rating)

    @property
    def armour(self) -> int:
        return on_curve(numbers.MONSTER_ARMOUR, self.rating, self.family.armour)

    @property
    def save(self) -> int:
        """Added to its d20."""
        spellproof = 5 if Ability.SPELLPROOF in self.abilities else 0
        return self.rating * 2 // 3 + spellproof

    @property
    def save_needed(self) -> int:
        """By you, against it."""
        return 11 + self.rating // 3

    def health(self, percent: int) -> int:
        return on_curve(numbers.MONSTER_HEALTH, self.rating, self.health_percent * percent // 100)

    def damage(self, percent: int) -> int:
        return on_curve(numbers.MONSTER_DAMAGE, self.rating, self.damage_percent * percent // 100)


def _bred(family: Family, variant: Variant) -> Species:
    resists = dict.fromkeys((*family.fears, *filter(None, [variant.fears])), -_HALF)
    resists |= dict.fromkeys((*family.resists, *filter(None, [variant.element])), _HALF)
    return Species(
        variant.name.format(family.name),
        family,
        family.rating + variant.rating,
        variant.element or family.element,
        tuple(dict.fromkeys(family.abilities + variant.abilities)),
        tuple(sorted(resists.items())),
        family.health * variant.health // 100,
        family.damage * variant.damage // 100,
    )


def _all_species() -> dict[str, Species]:
    """A variant that would add nothing to its family is left out."""
    distinct: dict[object, Species] = {}
    for family in FAMILIES:
        for variant in VARIANTS:
            one = _bred(family, variant)
            distinct.setdefault((family.name, frozenset(one.abilities), one.resists), one)
    wyrm = _bred(WYRM, Variant(BLAZEFANG, 0))
    return {one.name: one for one in (*distinct.values(), wyrm)}


SPECIES = _all_species()


@cache
def rated(low: int, high: int) -> list[Species]:
    return [one for one in SPECIES.values() if low <= one.rating <= high and one.family is not WYRM]
