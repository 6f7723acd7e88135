"""All that a race, a class, an enchantment, a gem or an effect can add to."""

from enum import StrEnum

from ...text import counted
from ..amounts import ONE, exact

Bonuses = tuple[tuple[str, int], ...]  # by name, in tenths


class Stat(StrEnum):
    STRENGTH = "strength"
    DEXTERITY = "dexterity"
    CONSTITUTION = "constitution"
    INTELLIGENCE = "intelligence"
    WISDOM = "wisdom"
    CHARISMA = "charisma"
    LUCK = "luck"

    @property
    def short(self) -> str:
        return (self if self is Stat.LUCK else self[:3]).capitalize()


PURPOSES = {
    Stat.STRENGTH: "Aim and damage with hand weapons.",
    Stat.DEXTERITY: "Armour, initiative, aim and damage with ranged weapons, and sparing keys.",
    Stat.CONSTITUTION: "Health for each level.",
    Stat.INTELLIGENCE: "Mana for each level, and how strong and hard to resist your spells are.",
    Stat.WISDOM: "Saves against monsters' spells, and a little on every other save.",
    Stat.CHARISMA: "One mercenary at 10, and another for each 5 more.",
    Stat.LUCK: "More and rarer loot, and sparing keys.",
}


class Element(StrEnum):
    ACID = "acid"
    COLD = "cold"
    FIRE = "fire"
    FORCE = "force"
    LIGHTNING = "lightning"
    NECROTIC = "necrotic"
    PSYCHIC = "psychic"
    RADIANT = "radiant"
    THUNDER = "thunder"


DICE, RESIST = "dice", "resist"  # each follows an element, as in fire_dice

# What each step of rarity adds, in tenths.
ENCHANTMENTS = {
    DICE: 2,
    RESIST: 25,
    "initiative": 4,
    "experience_percent": 8,
    "healing_percent": 15,
    "armour": 7,
    "health": 20,
    "health_on_kill": 6,
    "health_percent": 6,
    "armour_percent": 9,
    "critical_damage_percent": 25,
    "experience": 25,
    "attack": 7,
    "damage": 4,
    "attack_percent": 10,
    "critical_percent": 3,
    "damage_percent": 8,
    **dict.fromkeys(map(str, Stat), 3),
}
STEPS = ENCHANTMENTS | {"mana": 20, "mana_percent": 10}
NAMES = frozenset(
    {*STEPS, "spell_percent", "attacks"} - {DICE, RESIST}
    | {f"{element}_{what}" for element in Element for what in (DICE, RESIST)}
)

_LABELS = {
    "experience": "experience a kill",
    "critical_percent": "critical hit",
    "spell_percent": "spell power",
    "dealt_percent": "damage dealt",
    "taken_percent": "damage taken",
}


def bonuses(**whole: int) -> Bonuses:
    return tuple((name, value * ONE) for name, value in whole.items())


def described(name: str, value: int) -> str:
    first, _, last = name.rpartition("_")
    sign = "+" if value >= 0 else ""
    if last == DICE:
        return f"+{value // ONE}d6 {first} damage"
    if last == RESIST:
        return f"{sign}{exact(value)}% {first} resistance"
    if name == "attacks":
        return f"{sign}{counted(value // ONE, 'attack')} a turn"
    label = _LABELS.get(name) or name.removesuffix("_percent").replace("_", " ")
    unit = "%" if last == "percent" else ""
    return f"{sign}{exact(value)}{unit} {label}"
