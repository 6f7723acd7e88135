"""The powers of named items and sets. Two of one perk add up."""

from enum import StrEnum
from typing import NamedTuple


class Perk(StrEnum):
    LIFESTEAL = "lifesteal"
    SPLASH = "splash"
    CHAIN = "chain"
    EXECUTE = "execute"
    OPENER = "opener"
    BREAKER = "breaker"
    PUNISHER = "punisher"
    PIERCING = "piercing"
    BANE = "bane"
    BERSERK = "berserk"
    LONER = "loner"
    COMMAND = "command"
    IGNITE = "ignite"
    CHILL = "chill"
    STAGGER = "stagger"
    BURST = "burst"
    REFRESH = "refresh"
    NIMBLE = "nimble"
    TRIUMPH = "triumph"
    VOLLEY = "volley"
    COUNTER = "counter"
    SECOND_WIND = "second wind"
    POISE = "poise"
    BULWARK = "bulwark"
    THORNS = "thorns"
    STALWART = "stalwart"
    LAST_STAND = "last stand"
    MANA_SHIELD = "mana shield"
    SIPHON = "siphon"
    CANTRIP = "cantrip"
    ECHO = "echo"
    SPELLBLADE = "spellblade"
    THIRST = "thirst"
    TOAST = "toast"
    COURAGE = "courage"
    FIREWATER = "firewater"
    GREED = "greed"
    LOCKPICK = "lockpick"


class PerkRule(NamedTuple):
    amount: int
    meaning: str  # with {} for the amount
    # How many percent stronger it makes a wearer, for choosing gear.
    in_arms: int
    in_magic: int


P = Perk
PERKS = {
    P.LIFESTEAL: PerkRule(4, "You heal by {}% of the damage that you do.", 16, 16),
    P.SPLASH: PerkRule(25, "Weapon blows also do {}% to every other monster.", 20, 0),
    P.CHAIN: PerkRule(35, "A spell at one monster does {}% to every other.", 0, 16),
    P.EXECUTE: PerkRule(60, "+{}% damage to a monster below a third of its health.", 12, 12),
    P.OPENER: PerkRule(70, "+{}% damage to an unhurt monster.", 12, 14),
    P.BREAKER: PerkRule(50, "+{}% damage to a monster with a big deed on the way.", 14, 14),
    P.PUNISHER: PerkRule(70, "+{}% damage to a reeling monster.", 12, 12),
    P.PIERCING: PerkRule(1, "No shield-bearer or parry stops you.", 10, 5),
    P.BANE: PerkRule(40, "+{}% damage with an element that the monster fears.", 5, 14),
    P.BERSERK: PerkRule(50, "+{}% damage while you are below half health.", 8, 8),
    P.LONER: PerkRule(45, "With no living ally, you do {}% more and take that much less.", 2, 2),
    P.COMMAND: PerkRule(25, "The rest of the party does {}% more damage.", 12, 12),
    P.IGNITE: PerkRule(12, "What you hit burns for {}% of the blow, for three rounds.", 12, 12),
    P.CHILL: PerkRule(1, "A critical hit slows.", 12, 0),
    P.STAGGER: PerkRule(1, "A critical hit interrupts.", 16, 0),
    P.BURST: PerkRule(25, "What you kill bursts over the rest, for {}% of its health.", 10, 10),
    P.REFRESH: PerkRule(1, "A kill makes all your skills ready.", 12, 8),
    P.NIMBLE: PerkRule(1, "Rounds that a skill needs between uses: {} fewer.", 10, 7),
    P.TRIUMPH: PerkRule(12, "When you stop a deed, the party heals {}%.", 14, 14),
    P.VOLLEY: PerkRule(1, "When you spend a turn on a skill, each ally attacks at once.", 25, 12),
    P.COUNTER: PerkRule(60, "On guard, you strike back for {}% of your blows.", 10, 3),
    P.SECOND_WIND: PerkRule(8, "Guarding against a big deed heals you {}%.", 10, 10),
    P.POISE: PerkRule(60, "After you guard, your next deed does {}% more.", 10, 10),
    P.BULWARK: PerkRule(1, "When you guard, you also attack.", 20, 5),
    P.THORNS: PerkRule(150, "A monster that strikes you takes {}% of the harm.", 8, 8),
    P.STALWART: PerkRule(1, "A blow leaves you with no bad effect.", 10, 10),
    P.LAST_STAND: PerkRule(1, "Once an hour, a killing blow leaves you standing.", 16, 16),
    P.MANA_SHIELD: PerkRule(30, "Your mana takes {}% of the damage meant for you.", 4, 14),
    P.SIPHON: PerkRule(8, "A kill restores {}% of your mana.", 1, 14),
    P.CANTRIP: PerkRule(120, "Level 0 spells do {}% more.", 1, 12),
    P.ECHO: PerkRule(40, "Every harmful spell echoes, for {}% more.", 0, 35),
    P.SPELLBLADE: PerkRule(50, "A harmful spell is followed by {}% of your blows.", 4, 6),
    P.THIRST: PerkRule(1, "Healing potions sate you half as fast.", 12, 12),
    P.TOAST: PerkRule(60, "Your healing potions heal each ally {}% as much.", 8, 8),
    P.COURAGE: PerkRule(35, "After a healing potion, your next deed does {}% more.", 8, 8),
    P.FIREWATER: PerkRule(300, "A healing potion burns your target for {}% as much.", 20, 20),
    P.GREED: PerkRule(50, "The party finds {}% more gold.", 6, 6),
    P.LOCKPICK: PerkRule(1, "Your keys never break, and you disarm every trap.", 3, 3),
}  # fmt: skip


def meaning(perk: Perk, amount: int | None = None) -> str:
    return PERKS[perk].meaning.format(amount or PERKS[perk].amount)
