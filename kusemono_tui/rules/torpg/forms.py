"""The forms that monsters take."""

from enum import StrEnum
from typing import NamedTuple

from . import numbers


class Trick(StrEnum):
    """Each is what examining a monster says of it."""

    NONE = ""
    SHOOTS = f"It shoots from up to {numbers.SHOT_REACH} cells away, every other move."
    DRAINS = "Its blows drain your energy."
    PIERCES = "Its blows pass through shields."
    CORRODES = "Armour stops only half as much of its blows."
    BURSTS = "It bursts as it dies, and hurts you if you are beside it."
    MENDS = "It mends itself quickly."
    STEALS = "Its blows steal bits, which it drops when it dies."
    HOWLS = "When it finds you, it brings others from far off."
    DAMPENS = "Blasters do it half their damage."


class Form(NamedTuple):
    letter: str
    depth: int  # the first level that has it
    integrity: int  # percent of the usual for its strength, as are the next two
    damage: int
    armour: int
    speed: int
    trick: Trick = Trick.NONE


MENACE = "dark menace"
FORMS = {
    "rust rat": Form("r", 0, 70, 85, 0, 100),
    "scrap crab": Form("c", 0, 100, 95, 250, 70),
    "gnat drone": Form("g", 0, 45, 70, 0, 150),
    "sludge": Form("s", 0, 160, 90, 0, 50, Trick.MENDS),
    "bit thief": Form("t", 1, 70, 75, 50, 120, Trick.STEALS),
    "leech coil": Form("l", 2, 90, 85, 50, 100, Trick.DRAINS),
    "bolt imp": Form("i", 2, 60, 80, 0, 100, Trick.SHOOTS),
    "wire hound": Form("h", 3, 80, 90, 50, 130, Trick.HOWLS),
    "puffer": Form("p", 4, 55, 80, 0, 80, Trick.BURSTS),
    "acid newt": Form("n", 5, 90, 85, 50, 100, Trick.CORRODES),
    "ogre chassis": Form("O", 6, 150, 135, 100, 70),
    "wraith": Form("W", 7, 85, 90, 0, 100, Trick.PIERCES),
    "mirror beetle": Form("B", 8, 100, 100, 220, 100, Trick.DAMPENS),
    "walking turret": Form("T", 9, 100, 105, 150, 60, Trick.SHOOTS),
    "razor mantis": Form("R", 10, 75, 92, 80, 170),
    "vat troll": Form("V", 11, 140, 112, 60, 100, Trick.MENDS),
    "null priest": Form("N", 12, 100, 108, 80, 100, Trick.DRAINS),
    "juggernaut": Form("J", 13, 190, 145, 200, 60),
    MENACE: Form("M", numbers.LAST_LEVEL + 1, 450, 115, 120, 100, Trick.SHOOTS),
}


def at_strength(curve: tuple[int, int, int], strength: int, percent: int = 100) -> int:
    first, each, square = curve
    return (first + each * strength + square * strength * strength) * percent // 1000
