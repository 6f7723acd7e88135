"""Bots for Adventure Time. All but `random` play hardcore, so they can't die or load and go on."""

from ...rules.adventure import Profession, Race
from .. import Bots
from .flailer import Flailer
from .hero import Hero
from .tactics import mash

BOTS: Bots = {
    "expert": lambda seed: Hero(Race.DWARF, Profession.FIGHTER),
    "caster": lambda seed: Hero(Race.ELF, Profession.WIZARD),
    "masher": lambda seed: Hero(Race.DWARF, Profession.FIGHTER, mash),
    "barbarian": lambda seed: Hero(Race.ORC, Profession.BARBARIAN),
    "ranger": lambda seed: Hero(Race.ELF, Profession.RANGER),
    "rogue": lambda seed: Hero(Race.HALFLING, Profession.ROGUE),
    "paladin": lambda seed: Hero(Race.DRAGONKIN, Profession.PALADIN),
    "cleric": lambda seed: Hero(Race.GNOME, Profession.CLERIC),
    "random": Flailer,
}
