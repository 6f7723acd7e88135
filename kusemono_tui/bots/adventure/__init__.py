"""Bots for Adventure Time. All but `random` play hardcore, so they can't die or load and go on."""

from ...rules.adventure import Profession, Race
from .. import Bots
from .flailer import Flailer
from .hero import Hero

BOTS: Bots = {
    "expert": lambda seed: Hero(Race.DWARF, Profession.FIGHTER),
    "caster": lambda seed: Hero(Race.ELF, Profession.WIZARD),
    "random": Flailer,
}
