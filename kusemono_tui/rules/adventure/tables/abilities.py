"""What makes one monster differ from another."""

from enum import StrEnum

from .bonuses import Stat


class Ability(StrEnum):
    POISON = "poison"
    REND = "rend"
    STUN = "stun"
    WEAKEN = "weaken"
    BLIND = "blind"
    SLOW = "slow"
    FEAR = "fear"
    CURSE = "curse"
    SILENCE = "silence"
    WEB = "web"
    MANA_DRAIN = "mana drain"
    LIFE_DRAIN = "life drain"
    CORRODE = "corrode"
    STEAL = "steal"
    PIERCE = "pierce"
    TOUCH = "elemental touch"
    FLURRY = "flurry"
    BREATH = "breath"
    BOLT = "bolt"
    HEAL = "healer"
    SUMMON = "summon"
    REGENERATE = "regenerate"
    ENRAGE = "enrage"
    AMBUSH = "ambush"
    LEADER = "leader"
    THORNS = "thorns"
    FLYING = "flying"
    GHOSTLY = "ghostly"
    SPELLPROOF = "spellproof"
    SPLIT = "split"
    UNDYING = "undying"
    EXPLODE = "explode"
    CRUSH = "crush"
    SHIELD = "shield-bearer"
    PARRY = "parry"
    DOOM = "doom"
    QUAKE = "quake"


A = Ability

# What its hit leaves you, the stat that saves against it, and for how many minutes.
AFFLICTIONS = {
    A.POISON: ("poisoned", Stat.CONSTITUTION, 5),
    A.REND: ("bleeding", Stat.DEXTERITY, 3),
    A.STUN: ("stunned", Stat.CONSTITUTION, 1),
    A.WEAKEN: ("weakened", Stat.STRENGTH, 4),
    A.BLIND: ("blinded", Stat.DEXTERITY, 2),
    A.SLOW: ("slowed", Stat.WISDOM, 3),
    A.FEAR: ("afraid", Stat.CHARISMA, 4),
    A.CURSE: ("cursed", Stat.LUCK, 20),
    A.SILENCE: ("silenced", Stat.INTELLIGENCE, 2),
    A.WEB: ("entangled", Stat.STRENGTH, 2),
}
MEANINGS = {
    **{
        one: f"a hit leaves you {effect} ({stat} saves)"
        for one, (effect, stat, _) in AFFLICTIONS.items()
    },
    A.MANA_DRAIN: "a hit costs a tenth of your mana",
    A.LIFE_DRAIN: "heals by the damage that it does",
    A.CORRODE: "a hit wears your armour badly",
    A.STEAL: "a hit takes gold, until you kill it",
    A.PIERCE: "ignores half of your armour",
    A.TOUCH: "a hit adds a third in its element, which it also breathes",
    A.FLURRY: "attacks twice, a little less hard, and rampages",
    A.BREATH: "breathes its element over the party (dexterity halves)",
    A.BOLT: "casts a bolt that ignores armour (wisdom halves)",
    A.HEAL: "heals the worst hurt of its pack",
    A.SUMMON: "calls for help, up to three times",
    A.REGENERATE: "regains a twentieth each turn",
    A.ENRAGE: "rampages, and hits a third harder below half health",
    A.AMBUSH: "nearly always acts first",
    A.LEADER: "its pack aims better, and it rallies them",
    A.THORNS: "hurts those who hit it by hand",
    A.FLYING: "is hard to hit by hand",
    A.GHOSTLY: "takes 40% less from weapons",
    A.SPELLPROOF: "saves well, and takes 25% less from spells",
    A.SPLIT: "splits in two, once, below half health",
    A.UNDYING: "rises once from death",
    A.EXPLODE: "blows itself up, and bursts over a killer who fights by hand",
    A.CRUSH: "winds up a blow that can't miss",
    A.SHIELD: "covers another, who then takes a quarter",
    A.PARRY: "turns weapons aside for a round, and strikes back",
    A.DOOM: "lays a doom, which falls after three rounds",
    A.QUAKE: "brings the roof down on the party, once",
}
