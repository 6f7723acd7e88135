"""The races and the classes."""

from enum import StrEnum
from typing import NamedTuple

from .bonuses import Bonuses, Stat, bonuses


class Race(StrEnum):
    HUMAN = "human"
    ELF = "elf"
    DWARF = "dwarf"
    HALFLING = "halfling"
    ORC = "orc"
    GNOME = "gnome"
    DRAGONKIN = "dragonkin"


GIFTS = {
    Race.HUMAN: bonuses(charisma=1, strength=1, intelligence=1, experience_percent=10),
    Race.ELF: bonuses(dexterity=2, intelligence=2, constitution=-1, mana_percent=15, initiative=2),
    Race.DWARF: bonuses(constitution=3, strength=1, charisma=-1, armour_percent=10, acid_resist=40),
    Race.HALFLING: bonuses(dexterity=2, luck=4, strength=-2, critical_percent=5),
    Race.ORC: bonuses(strength=4, intelligence=-2, critical_damage_percent=50, health_on_kill=2),
    Race.GNOME: bonuses(intelligence=3, wisdom=3, strength=-2, healing_percent=15),
    Race.DRAGONKIN: bonuses(strength=1, charisma=2, dexterity=-2, fire_resist=40, fire_dice=1),
}


class Profession(StrEnum):
    FIGHTER = "fighter"
    BARBARIAN = "barbarian"
    RANGER = "ranger"
    ROGUE = "rogue"
    PALADIN = "paladin"
    CLERIC = "cleric"
    WIZARD = "wizard"


class Training(NamedTuple):
    health: int  # for each level
    mana: int
    attack_levels: int  # between one more attack a turn and the next
    stat: Stat  # that it leans on
    weapon: str  # besides the sword that everyone is given
    spells: tuple[str, str]
    gifts: Bonuses


TRAINING = {
    Profession.FIGHTER: Training(
        10, 1, 6, Stat.STRENGTH, "", ("spark", "steady hand"), bonuses(armour_percent=15)
    ),
    Profession.BARBARIAN: Training(
        12, 1, 7, Stat.STRENGTH, "greataxe", ("thunderclap", "war cry"),
        bonuses(damage_percent=20, armour_percent=-15),
    ),
    Profession.RANGER: Training(
        8, 2, 6, Stat.DEXTERITY, "bow", ("thorn", "tangle"), bonuses(initiative=5, dexterity=2)
    ),
    Profession.ROGUE: Training(
        8, 2, 7, Stat.DEXTERITY, "crossbow", ("jeer", "knock"),
        bonuses(critical_percent=15, critical_damage_percent=75, luck=2),
    ),
    Profession.PALADIN: Training(
        9, 3, 8, Stat.STRENGTH, "", ("glint", "salve"), bonuses(charisma=4, healing_percent=20)
    ),
    Profession.CLERIC: Training(
        8, 5, 12, Stat.INTELLIGENCE, "", ("glint", "salve"),
        bonuses(healing_percent=50, spell_percent=25, wisdom=3),
    ),
    Profession.WIZARD: Training(
        7, 7, 20, Stat.INTELLIGENCE, "", ("ember", "force darts"),
        bonuses(spell_percent=60, intelligence=2),
    ),
}  # fmt: skip

# The spells that a mercenary of each class learns by level, besides those of the class's start.
REPERTOIRE = {
    Profession.PALADIN: ("circle of salves", "deep healing"),
    Profession.CLERIC: (
        *("shatterpeal", "leech", "circle of salves", "mind spike", "deep healing"),
        *("pillar of noon", "soul straw", "sunlance", "spring tide", "last word"),
    ),
    Profession.WIZARD: (
        *("rime", "scorch", "fireburst", "forked bolt", "hailstorm", "mind spike", "unmake"),
        *("storm lattice", "glacier's heart", "firestorm", "falling stars", "last word"),
    ),
}
