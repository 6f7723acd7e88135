"""The shrines. Each grants one of its two boons, once."""

from enum import StrEnum


class Boon(StrEnum):
    VALOUR = "valour"
    CHALLENGE = "challenge"
    MERCY = "mercy"
    BOTTLES = "bottles"
    EDGE = "edge"
    PLATE = "plate"
    RICHES = "riches"
    TITHE = "tithe"
    SIGHT = "sight"
    LORE = "lore"


SHRINES = {
    "altar of war": (Boon.VALOUR, Boon.CHALLENGE),
    "font of mercy": (Boon.MERCY, Boon.BOTTLES),
    "old anvil": (Boon.EDGE, Boon.PLATE),
    "idol of greed": (Boon.RICHES, Boon.TITHE),
    "oracle's lectern": (Boon.SIGHT, Boon.LORE),
}
MEANINGS = {
    Boon.VALOUR: "The party is heroic for an hour.",
    Boon.CHALLENGE: "A boss comes at once, and carries a named item.",
    Boon.MERCY: "The party is restored, and its dead are raised.",
    Boon.BOTTLES: "Take four healing potions and two of cleansing.",
    Boon.EDGE: "Your weapon gains four grades.",
    Boon.PLATE: "The armour that you wear is mended, and gains two grades.",
    Boon.RICHES: "Take a heap of gold, and be cursed for two hours.",
    Boon.TITHE: "Give half of your gold for three stat points.",
    Boon.SIGHT: "See the whole level, and identify all that you carry.",
    Boon.LORE: "Learn a spell of an element that you lack, or else any new one.",
}
