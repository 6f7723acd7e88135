"""Each class's own abilities. They cost no mana, and each needs some rounds between uses."""

from enum import StrEnum
from typing import NamedTuple

from ...text import counted
from .bonuses import Element
from .effects import CONDITIONS, MARKED, OVERCHARGED, RAGING, TRANSMUTING, Timed
from .origins import Profession


class Stance(StrEnum):
    """How someone meets the rest of the round. Each is told as the end of a sentence."""

    GUARD = "guard"
    RIPOSTE = "guard, and strike back at all who go for you"
    EVADE = "guard the party, and take no blow yourself"
    OPEN = "take half as much again this round"


GUARDS = (Stance.GUARD, Stance.RIPOSTE, Stance.EVADE)


class Opening(StrEnum):
    """When a skill does double."""

    DISTRACTED = "isn't aiming at you"
    WOUNDED = "is below half health"


class Skill(NamedTuple):
    name: str
    level: int
    cooldown: int  # in rounds
    percent: int = 0  # of a round of weapon blows, or of a surge of magic; it never misses
    on_all: bool = False  # the monsters
    element: Element | None = None
    is_magic: bool = False
    finds_bane: bool = False  # it is of whatever element the monster fears
    opening: Opening | None = None
    interrupts: bool = False
    inflicts: str = ""
    grants: str = ""
    minutes: int = 3  # of either effect
    heals: int = 0  # a percentage of their health
    for_party: bool = False  # what it grants or heals; or else you, or whoever is worst hurt
    cures: bool = False
    stance: Stance | None = None
    is_free: bool = False  # it takes no turn

    @property
    def is_hostile(self) -> bool:
        return bool(self.percent or self.inflicts)


_P, _E = Profession, Element
SKILLS_OF = {
    _P.FIGHTER: (
        Skill("shield bash", 1, 4, 50, interrupts=True),
        Skill("cleave", 3, 3, 70, on_all=True),
        Skill("riposte", 8, 3, stance=Stance.RIPOSTE),
        Skill("sunder", 15, 5, 150, inflicts="exposed"),
    ),
    _P.BARBARIAN: (
        Skill("headbutt", 1, 4, 70, interrupts=True),
        Skill("wild swing", 3, 2, 170, stance=Stance.OPEN),
        Skill("whirlwind", 8, 4, 80, on_all=True, inflicts="bleeding"),
        Skill("blood rage", 15, 9, grants=RAGING, is_free=True),
    ),
    _P.RANGER: (
        Skill("pinning shot", 1, 4, 60, interrupts=True, inflicts="slowed", minutes=2),
        Skill("bane arrow", 3, 3, 120, finds_bane=True),
        Skill("hunter's mark", 8, 5, 70, inflicts=MARKED, minutes=4),
        Skill("volley", 15, 3, 90, on_all=True),
    ),
    _P.ROGUE: (
        Skill("low blow", 1, 4, 50, interrupts=True, inflicts="blinded", minutes=2),
        Skill("backstab", 3, 3, 95, opening=Opening.DISTRACTED),
        Skill("smoke bomb", 8, 6, on_all=True, inflicts="blinded", stance=Stance.EVADE),
        Skill("coup de grace", 15, 5, 125, opening=Opening.WOUNDED),
    ),
    _P.PALADIN: (
        Skill("rebuke", 1, 4, 45, interrupts=True, inflicts="weakened"),
        Skill("smite", 3, 3, 170, element=_E.RADIANT),
        Skill("lay on hands", 8, 7, heals=25, cures=True, is_free=True),
        Skill("aegis", 15, 4, 80, stance=Stance.GUARD),
    ),
    _P.CLERIC: (
        Skill("command", 1, 4, 60, element=_E.PSYCHIC, is_magic=True, interrupts=True),
        Skill("prayer", 3, 6, heals=20, is_free=True),
        Skill("sanctuary", 8, 5, grants="regenerating", for_party=True, stance=Stance.GUARD),
        Skill("judgement", 15, 4, 120, True, _E.RADIANT, True, for_party=True, cures=True),
    ),
    _P.WIZARD: (
        Skill("counterspell", 1, 4, 40, element=_E.FORCE, is_magic=True, interrupts=True),
        Skill("transmute", 3, 5, grants=TRANSMUTING, minutes=1, is_free=True),
        Skill("blink", 8, 7, stance=Stance.EVADE),
        Skill("overcharge", 15, 7, grants=OVERCHARGED, minutes=1, is_free=True),
    ),
}
SKILLS = {skill.name: skill for skills in SKILLS_OF.values() for skill in skills}


def purpose(skill: Skill) -> str:
    foes = "every monster" if skill.on_all else "your target"
    hurt = "the party" if skill.for_party else "whoever is worst hurt"
    element = " of the element that it fears" if skill.finds_bane else ""
    element = f" as {skill.element}" if skill.element else element
    blow = "a surge of magic" if skill.is_magic else "your blows"
    lasting = f"for {counted(skill.minutes, 'round')}"
    sentences = (
        skill.interrupts and "Interrupts your target.",
        skill.percent and f"Hits {foes} for {skill.percent}% of {blow}{element}.",
        skill.opening and f"Does double if it {skill.opening}.",
        skill.inflicts and f"Leaves {foes} {_effect(skill.inflicts)} {lasting}.",
        skill.grants
        and f"Makes {'the party' if skill.for_party else 'you'} {_effect(skill.grants)} {lasting}.",
        skill.heals and f"Heals {hurt} by {skill.heals}%.",
        skill.cures and f"Ends the bad effects on {hurt}.",
        skill.stance and f"You {skill.stance}.",
        skill.is_free and "Takes no turn.",
    )
    return " ".join(one for one in sentences if one and isinstance(one, str))


def _effect(name: str) -> str:
    return name if CONDITIONS[name].bleeds else f"{name} ({Timed(name, 1).meaning})"
