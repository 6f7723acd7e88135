"""Items: what each is, what it is called, and what it is worth."""

from enum import StrEnum
from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from ...formats.stored import Count, Positive, Signed
from ...text import with_article
from .. import numbers
from ..amounts import ONE, Dice
from .bonuses import NAMES, Bonuses
from .gems import GEMS, QUALITIES, Setting, gem_bonus
from .kinds import Kind as Kind
from .legends import LEGENDS
from .spells import SPELLS


class Mark(StrEnum):
    JUNK = "junk"  # to be sold or salvaged with the rest of the junk
    KEEP = "keep"  # never marked as junk or taken off, except by hand


ARMOUR = {
    Kind.HELMET: 2,
    Kind.CHEST: 4,
    Kind.GLOVES: 1,
    Kind.BELT: 1,
    Kind.LEGGINGS: 3,
    Kind.BOOTS: 1,
}
SLOTS = {Kind.WEAPON: 1, **dict.fromkeys(ARMOUR, 1), Kind.AMULET: 1, Kind.RING: 2}
RARITIES = (
    *("Common", "Uncommon", "Very Uncommon", "Unusual", "Very Unusual", "Rare", "Very Rare"),
    *("Ultra Rare", "Exceptional", "Quite Exceptional", "Exquisite", "Quite Exquisite"),
    *("Legendary", "Artifact", "Ancient Artifact", "Mythical", "Godforged"),
)
METALS = ("iron", "bronze", "steel", "silver", "cobalt", "obsidian", "meteoric", "dragonbone")


class Weapon(NamedTuple):
    dice: Dice
    is_ranged: bool = False
    gives: Bonuses = ()


WEAPONS = {
    "dagger": Weapon(Dice(1, 4), gives=(("critical_percent", 150), ("initiative", 30))),
    "sword": Weapon(Dice(1, 8), gives=(("attack_percent", 100),)),
    "spear": Weapon(Dice(1, 8), gives=(("initiative", 50),)),
    "mace": Weapon(Dice(2, 4), gives=(("critical_damage_percent", 400),)),
    "greataxe": Weapon(Dice(2, 6), gives=(("damage_percent", 100), ("armour_percent", -150))),
    "staff": Weapon(Dice(1, 6), gives=(("spell_percent", 200),)),
    "bow": Weapon(Dice(1, 8), True),
    "crossbow": Weapon(Dice(1, 12), True, (("initiative", -40),)),
}
FISTS = Weapon(Dice(1, 2))

HEALING, MANA, ANTIDOTE = "healing", "mana", "cleansing"
# The effect of each of the others.
DRAUGHTS = {
    "might": "mighty",
    "stone skin": "stone-skinned",
    "haste": "hasted",
    "regeneration": "regenerating",
    "fortune": "lucky",
    "warding": "warded",
    "clarity": "lucid",
    "heroism": "heroic",
}
PUZZLES = ("Copper Knot", "Bone Wheel", "Glass Labyrinth", "Iron Star", "Ember Cube", "Void Sphere")

_BASES = {
    Kind.WEAPON: tuple(WEAPONS),
    Kind.GEM: tuple(GEMS),
    Kind.POTION: (HEALING, MANA, ANTIDOTE, *DRAUGHTS),
    Kind.SCROLL: tuple(SPELLS),
    Kind.BOOK: tuple(SPELLS),
    Kind.PIECE: PUZZLES,
}
MOST_GRADE = 99
Rank = Annotated[int, Meta(ge=0, lt=len(RARITIES))]


class Item(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    id: int
    kind: Kind
    base: str = ""  # which weapon, gem, potion, spell or puzzle
    grade: Annotated[int, Meta(ge=0, le=MOST_GRADE)] = 0  # of gear: the depth that it is fit for
    rarity: Rank = 0  # or a gem's quality
    enchantments: tuple[tuple[str, Signed], ...] = ()
    sockets: Count = 0
    gems: tuple[tuple[str, Rank], ...] = ()
    wear: Annotated[int, Meta(ge=0, le=100)] = 0  # at 100, half of its armour is left
    known: bool = True
    count: Positive = 1
    legend: str = ""  # a named item's name
    mark: Mark | None = None

    @property
    def is_gear(self) -> bool:
        return self.kind in SLOTS

    @property
    def setting(self) -> Setting:
        if self.kind in (Kind.AMULET, Kind.HELMET, Kind.RING):
            return Setting.JEWELLERY
        return Setting.WEAPON if self.kind is Kind.WEAPON else Setting.ARMOUR

    @property
    def metal(self) -> str:
        return METALS[min(self.grade // 4, len(METALS) - 1)]

    @property
    def name(self) -> str:
        kind = self.kind
        if self.legend:
            return self.legend
        if self.is_gear:
            name = f"{self.metal} {self.base or kind}"
            return f"{RARITIES[self.rarity]} {name}" if self.rarity > 0 else name
        if kind is Kind.GEM:
            return f"{QUALITIES[self.rarity]} {self.base}"
        if kind is Kind.POTION:
            return f"{self.base} potion"
        if not self.base:
            return kind
        subject = f"the {self.base}" if kind is Kind.PIECE else self.base
        return f"{kind.split()[-1]} of {subject}"

    @property
    def label(self) -> str:
        if self.kind is Kind.GOLD:
            return f"{self.count:,} gold"
        return f"{self.name} x{self.count}" if self.count > 1 else self.name

    @property
    def spoken(self) -> str:
        """For the middle of a sentence."""
        is_many = self.count > 1 or self.kind in (Kind.GOLD, Kind.GLOVES, Kind.BOOTS, Kind.LEGGINGS)
        return self.label if is_many or self.legend else with_article(self.name)

    @property
    def called(self) -> str:
        return self.legend or f"the {self.name}"

    @property
    def plain_bonuses(self) -> Bonuses:
        """What it gives with no magic at all."""
        if self.kind is Kind.WEAPON:
            return (("damage", self.grade * ONE // 2), *WEAPONS[self.base].gives)
        armour = ARMOUR.get(self.kind, 0) * (ONE + 2 * self.grade) * (200 - self.wear) // 200
        return (("armour", armour),) if armour else ()

    @property
    def bonuses(self) -> Bonuses:
        gems = (gem_bonus(gem, quality, self.setting) for gem, quality in self.gems)
        return (*self.plain_bonuses, *self.enchantments, *gems)

    def stacks_with(self, other: "Item") -> bool:
        alike = (self.kind, self.base, self.rarity) == (other.kind, other.base, other.rarity)
        return alike and not self.is_gear


Items = tuple[Item, ...]


def bases_of(kind: Kind) -> tuple[str, ...]:
    return _BASES.get(kind, ("",))


def is_real(item: Item) -> bool:
    return (
        item.base in bases_of(item.kind)
        and all(name in NAMES for name, _ in item.enchantments)
        and (not item.legend or (item.is_gear and item.legend in LEGENDS))
        and all(gem in GEMS for gem, _ in item.gems)
        and len(item.gems) <= item.sockets <= numbers.MOST_SOCKETS
    )


def value(item: Item, level: int) -> int:
    """Of one, in gold. A potion does a share of your health, so its price goes by your level."""
    if item.is_gear:
        gems = sum(_gem_value(quality) for _, quality in item.gems)
        return (12 + 3 * item.grade) * (
            2 + item.rarity + item.sockets + 6 * bool(item.legend)
        ) + gems
    if item.kind is Kind.GEM:
        return _gem_value(item.rarity)
    if item.kind is Kind.POTION:
        return (10 + 5 * level + level * level // 3) * (1 if item.base in (HEALING, MANA) else 2)
    if item.kind in (Kind.SCROLL, Kind.BOOK):
        return (20 + 12 * SPELLS[item.base].level ** 2) * (4 if item.kind is Kind.BOOK else 1)
    return 15 + 3 * level if item.kind is Kind.KEY else 0


def _gem_value(quality: int) -> int:
    return 40 + 30 * quality + 6 * quality * quality


@lru_cache(maxsize=16)
def worth(items: Items, level: int) -> int:
    return sum(value(item, level) * item.count for item in items)


@lru_cache(maxsize=16)
def as_seen(items: Items) -> Items:
    """The enchantments of what is unidentified are no part of the view."""
    return tuple(item if item.known else replace(item, enchantments=()) for item in items)


def with_item(items: Items, item: Item) -> Items:
    for index, other in enumerate(items):
        if other.stacks_with(item):
            joined = replace(other, count=other.count + item.count)
            return (*items[:index], joined, *items[index + 1 :])
    return (*items, item)


def less(items: Items, item: Item, count: int = 1) -> Items:
    return tuple(
        replace(one, count=one.count - count) if one.id == item.id else one
        for one in items
        if one.id != item.id or one.count > count
    )


def count_of(items: Items, kind: Kind, base: str = "") -> int:
    return sum(item.count for item in items if item.kind is kind and item.base == base)


def swapped(items: Items, old: Item, new: Item) -> Items:
    """In the old one's place, so that a list keeps its order."""
    return tuple(new if one.id == old.id else one for one in items)
