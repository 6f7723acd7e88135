"""The kinds of item."""

from enum import StrEnum


class Kind(StrEnum):
    WEAPON = "weapon"
    HELMET = "helmet"
    CHEST = "chest plate"
    GLOVES = "gloves"
    BELT = "belt"
    LEGGINGS = "leggings"
    BOOTS = "boots"
    AMULET = "amulet"
    RING = "ring"
    GEM = "gem"
    POTION = "potion"
    SCROLL = "scroll"
    BOOK = "spell book"
    KEY = "key"
    PIECE = "puzzle piece"
    GOLD = "gold"
