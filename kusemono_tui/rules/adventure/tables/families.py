"""The families of monsters, and the variants that each comes in."""

from typing import NamedTuple

from .abilities import Ability as A
from .bonuses import Element as E


class Family(NamedTuple):
    name: str
    rating: int
    health: int  # percent of the usual for its rating, as are the next two
    damage: int
    armour: int
    pack: int  # the most that travel together
    element: E
    abilities: tuple[A, ...] = ()
    resists: tuple[E, ...] = ()
    fears: tuple[E, ...] = ()


FAMILIES = (
    Family("rat", 0, 55, 55, 80, 3, E.NECROTIC),
    Family("bat", 0, 45, 55, 90, 3, E.THUNDER, (A.FLYING,), (), (E.THUNDER,)),
    Family("beetle", 0, 90, 80, 150, 1, E.ACID, (A.CRUSH,)),
    Family("kobold", 1, 60, 60, 90, 3, E.FIRE),
    Family("ooze", 1, 130, 70, 50, 1, E.ACID, (A.SPLIT,), (E.ACID,), (E.COLD,)),
    Family("goblin", 2, 60, 60, 100, 3, E.FIRE),
    Family("snake", 3, 80, 90, 100, 2, E.ACID, (A.POISON,), (), (E.COLD,)),
    Family("wolf", 4, 55, 55, 90, 4, E.COLD, (A.REND,)),
    Family("skeleton", 5, 75, 75, 110, 2, E.NECROTIC, (A.PARRY,), (E.NECROTIC,), (E.THUNDER,)),
    Family("spider", 6, 80, 80, 100, 2, E.ACID, (A.WEB,), (), (E.FIRE,)),
    Family("bandit", 7, 65, 65, 100, 3, E.FORCE, (A.STEAL, A.PARRY)),
    Family("zombie", 8, 120, 70, 60, 2, E.NECROTIC, (A.UNDYING,), (E.PSYCHIC,), (E.RADIANT,)),
    Family("fungus", 9, 110, 85, 60, 2, E.PSYCHIC, (A.BLIND,), (E.ACID,), (E.FIRE,)),
    Family("gnoll", 10, 60, 60, 100, 4, E.THUNDER, (A.ENRAGE,)),
    Family("harpy", 11, 70, 75, 90, 2, E.THUNDER, (A.FLYING, A.SILENCE)),
    Family("ogre", 12, 150, 130, 70, 1, E.FORCE, (A.STUN, A.CRUSH), (), (E.PSYCHIC,)),
    Family("scorpion", 13, 95, 100, 140, 1, E.ACID, (A.POISON, A.PIERCE)),
    Family("cultist", 14, 55, 60, 85, 3, E.NECROTIC, (A.BOLT, A.CURSE)),
    Family("mimic", 15, 130, 120, 110, 1, E.ACID, (A.AMBUSH, A.WEB, A.CRUSH)),
    Family("gargoyle", 16, 85, 80, 140, 2, E.FORCE, (A.FLYING, A.SHIELD), (E.FIRE,), (E.THUNDER,)),
    Family(
        "troll", 17, 140, 120, 80, 1, E.COLD, (A.REGENERATE, A.REND, A.CRUSH), (), (E.FIRE, E.ACID)
    ),
    Family(
        "wraith", 18, 60, 75, 90, 2, E.NECROTIC, (A.GHOSTLY, A.LIFE_DRAIN), (E.COLD,), (E.RADIANT,)
    ),
    Family("minotaur", 19, 135, 130, 90, 1, E.THUNDER, (A.ENRAGE, A.STUN, A.QUAKE)),
    Family("basilisk", 20, 120, 110, 130, 1, E.ACID, (A.SLOW, A.POISON, A.DOOM)),
    Family("elemental", 21, 80, 75, 100, 2, E.LIGHTNING, (A.TOUCH, A.EXPLODE), (E.LIGHTNING,)),
    Family(
        "mummy",
        22,
        85,
        80,
        100,
        2,
        E.NECROTIC,
        (A.CURSE, A.WEAKEN, A.DOOM),
        (E.NECROTIC,),
        (E.FIRE,),
    ),
    Family("golem", 23, 150, 120, 140, 1, E.FORCE, (A.SPELLPROOF, A.STUN, A.QUAKE), (E.PSYCHIC,)),
    Family("naga", 24, 80, 80, 100, 2, E.PSYCHIC, (A.BOLT, A.HEAL, A.POISON)),
    Family("giant", 25, 170, 140, 80, 1, E.COLD, (A.PIERCE, A.STUN, A.CRUSH, A.QUAKE), (E.COLD,)),
    Family(
        "vampire",
        26,
        110,
        110,
        110,
        1,
        E.NECROTIC,
        (A.LIFE_DRAIN, A.SUMMON, A.PARRY),
        (),
        (E.RADIANT,),
    ),
    Family("hydra", 27, 150, 115, 90, 1, E.ACID, (A.FLURRY, A.REGENERATE), (E.ACID,), (E.FIRE,)),
    Family("watcher", 27, 100, 115, 100, 1, E.PSYCHIC, (A.BOLT, A.FLYING, A.MANA_DRAIN)),
    Family("demon", 28, 75, 70, 110, 3, E.FIRE, (A.TOUCH, A.FEAR), (E.FIRE,), (E.RADIANT,)),
    Family(
        "lich", 29, 100, 125, 100, 1, E.COLD, (A.BOLT, A.UNDYING, A.SILENCE, A.DOOM), (E.NECROTIC,)
    ),
    Family("dragon", 29, 160, 120, 120, 1, E.FIRE, (A.BREATH, A.FLYING, A.FEAR), (E.FIRE,)),
)


class Variant(NamedTuple):
    name: str  # with {} for the family's
    rating: int  # added to the family's
    abilities: tuple[A, ...] = ()
    element: E | None = None  # that it resists, and uses in place of the family's
    fears: E | None = None
    health: int = 100  # percent of the family's, as is the next
    damage: int = 100


VARIANTS = (
    Variant("{}", 0),
    Variant("venomous {}", 1, (A.POISON,)),
    Variant("rabid {}", 1, (A.ENRAGE,)),
    Variant("skulking {}", 1, (A.AMBUSH,)),
    Variant("thieving {}", 1, (A.STEAL,)),
    Variant("barbed {}", 2, (A.THORNS,)),
    Variant("caustic {}", 2, (A.CORRODE,), E.ACID, E.THUNDER),
    Variant("frost {}", 2, (A.SLOW,), E.COLD, E.FIRE),
    Variant("booming {}", 2, (A.EXPLODE,), E.THUNDER, E.FORCE),
    Variant("gleaming {}", 3, (A.BLIND,), E.RADIANT, E.NECROTIC),
    Variant("arcane {}", 3, (A.BOLT,), E.FORCE, E.PSYCHIC),
    Variant("grave {}", 3, (A.LIFE_DRAIN,), E.NECROTIC, E.RADIANT),
    Variant("blazing {}", 4, (A.BREATH,), E.FIRE, E.COLD),
    Variant("storm {}", 4, (A.TOUCH, A.STUN), E.LIGHTNING, E.ACID),
    Variant("nightmare {}", 4, (A.MANA_DRAIN, A.FEAR), E.PSYCHIC, E.LIGHTNING),
    Variant("spectral {}", 5, (A.GHOSTLY, A.WEAKEN)),
    Variant("{} shaman", 5, (A.HEAL, A.CURSE)),
    Variant("{} warlord", 6, (A.LEADER, A.FLURRY)),
    Variant("elder {}", 7, (A.SPELLPROOF, A.REGENERATE, A.SILENCE)),
    Variant("deathless {}", 8, (A.UNDYING, A.WEAKEN, A.REND)),
    Variant("dread {}", 9, (A.FEAR, A.PIERCE, A.SUMMON)),
    Variant("hulking {}", 1, (A.CRUSH,), health=150, damage=115),
    Variant("{} guardian", 1, (A.SHIELD,), health=110, damage=70),
    Variant("{} mender", 1, (A.HEAL,), health=70, damage=60),
    Variant("wary {}", 1, (A.PARRY,)),
    Variant("{} caller", 2, (A.SUMMON,), health=80, damage=60),
    Variant("{} hexer", 2, (A.DOOM,), health=80, damage=90),
)

WYRM = Family(
    "great wyrm",
    38,
    400,
    75,
    100,
    1,
    E.FIRE,
    (A.BREATH, A.FLURRY, A.FEAR, A.CRUSH, A.QUAKE),
    (E.FIRE,),
    (E.COLD,),
)
