"""The actives, and what each costs and does."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from ...formats.stored import Count
from ..numbers import BOSS_DAZE_TURNS


class Active(StrEnum):
    """No two share an initial, so that each can have a key of its own."""

    ARC = "arc"
    CYCLONE = "cyclone"
    DASH = "dash"
    EXOSHELL = "exoshell"
    FIX = "fix"
    GRAPPLE = "grapple"
    ICE = "ice"
    MORTAR = "mortar"
    OVERCHARGE = "overcharge"
    PULSE = "pulse"
    TELEPORT = "teleport"
    VAMPIRE = "vampire"
    XRAY = "xray"
    ZOOM = "zoom"


class Aiming(StrEnum):
    NONE = "none"
    MONSTER = "monster"
    CELL = "cell"


class Traits(NamedTuple):
    aim: Aiming
    reach: int
    cooldown: int  # turns
    cost: int  # energy, at Mk1
    force: tuple[int, int]  # at Mk1, and what ten more marks add
    does: str
    turns: int = 0  # for which it dazes, or lasts
    is_free: bool = False  # whether it takes no time


ARC_LEAP = 3
ARC_MONSTERS = 4
ARC_LEAP_FORCE = 75  # percent
MORTAR_SPLASH = 50  # percent
PULSE_PUSH = 2
ZOOM_SPEED = 100

ACTIVES = {
    Active.ARC: Traits(
        Aiming.MONSTER, 4, 4, 18, (20, 104),
        "Shocks a monster within {reach} for up to {force}, and leaps on to "
        f"{ARC_MONSTERS - 1} more, each within {ARC_LEAP} of the last, for {ARC_LEAP_FORCE}%.",
    ),
    Active.CYCLONE: Traits(
        Aiming.NONE, 1, 3, 14, (9, 42),
        "Strikes every monster beside you, for your blow and up to {force} more.",
    ),
    Active.DASH: Traits(
        Aiming.CELL, 4, 7, 16, (6, 30),
        "Rushes up to {reach} cells. Aimed at a monster 2 or more away, it strikes for your "
        "blow and up to {force} more, and dazes it for a turn.",
        turns=1,
    ),
    Active.EXOSHELL: Traits(
        Aiming.NONE, 0, 16, 18, (28, 115),
        "Takes no time. Absorbs the next {force} damage that gets past your armour, for {turns} "
        "turns.",
        turns=6, is_free=True,
    ),
    Active.FIX: Traits(
        Aiming.NONE, 0, 18, 20, (40, 175),
        "Repairs {force} integrity.",
    ),
    Active.GRAPPLE: Traits(
        Aiming.MONSTER, 6, 7, 15, (10, 44),
        "Hauls in a monster from up to {reach} cells away, for up to {force} damage, and dazes it "
        "for {turns} turns.",
        turns=2,
    ),
    Active.ICE: Traits(
        Aiming.MONSTER, 5, 11, 19, (7, 36),
        "Freezes a monster within {reach} for up to {force} damage, and dazes it for {turns} "
        f"turns, or a boss for {BOSS_DAZE_TURNS} unless a phase is opening.",
        turns=4,
    ),
    Active.MORTAR: Traits(
        Aiming.MONSTER, 7, 5, 20, (27, 130),
        "Shells a monster 2 to {reach} cells away for up to {force}, and those beside it for "
        f"{MORTAR_SPLASH}%.",
    ),
    Active.OVERCHARGE: Traits(
        Aiming.NONE, 0, 14, 22, (50, 30),
        "Takes no time. All that you do deals {force}% more damage for {turns} turns.",
        turns=3, is_free=True,
    ),
    Active.PULSE: Traits(
        Aiming.NONE, 2, 7, 18, (16, 78),
        "Hits every monster within {reach} for up to {force}, throws it "
        f"{PULSE_PUSH} cells back and dazes it for a turn.",
        turns=1,
    ),
    Active.TELEPORT: Traits(
        Aiming.CELL, 5, 12, 18, (0, 0),
        "Takes no time. Moves you to any free cell that you see within {reach}.",
        is_free=True,
    ),
    Active.VAMPIRE: Traits(
        Aiming.MONSTER, 1, 6, 15, (7, 36),
        "Strikes for your blow and up to {force} more, and repairs you by half of the damage.",
    ),
    Active.XRAY: Traits(
        Aiming.MONSTER, 8, 4, 18, (27, 130),
        "Burns every monster on a line of {reach} cells for up to {force}, through its armour.",
    ),
    Active.ZOOM: Traits(
        Aiming.NONE, 0, 16, 26, (0, 0),
        f"Takes no time. Adds {ZOOM_SPEED} to your speed for {{turns}} turns.",
        turns=3, is_free=True,
    ),
}  # fmt: skip


class Ability(Struct, frozen=True):
    """An active, as one module has it."""

    name: Active
    cost: Count
    force: Count

    @property
    def traits(self) -> Traits:
        return ACTIVES[self.name]

    @property
    def does(self) -> str:
        traits = self.traits
        return traits.does.format(reach=traits.reach, force=self.force, turns=traits.turns)
