"""What a monster can do with a turn, and what answers each."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from .abilities import Ability as A
from .bonuses import Stat


class Ploy(StrEnum):
    STRIKE = "strike"
    BOLT = "bolt"
    MEND = "mend"
    RALLY = "rally"
    COVER = "cover"
    PARRY = "parry"
    PAUSE = "pause"  # it winds up, reels or dawdles
    CRUSH = "crush"
    RAMPAGE = "rampage"
    BREATH = "breath"
    BLAST = "blast"
    DOOM = "doom"
    QUAKE = "quake"
    SUMMON = "summon"


class Intent(Struct, frozen=True, omit_defaults=True):
    """What a monster will do after your next action."""

    ploy: Ploy
    at: int | None = None  # the member of the party that it aims at, or the monster that it covers
    then: Ploy | None = None  # a big deed, announced for the round after

    @property
    def big(self) -> Ploy | None:
        """The big deed that is announced or due."""
        return self.then or (self.ploy if PLOYS[self.ploy].is_big else None)

    @property
    def can_be_interrupted(self) -> bool:
        return PLOYS[self.big or self.ploy].can_interrupt


class PloyRule(NamedTuple):
    abilities: tuple[A, ...] = ()  # any of which gives it
    percent: int = 0  # of the monster's usual blow
    guarded: int = 50  # the percentage of that which gets through a guard
    on_all: bool = False
    can_interrupt: bool = False
    is_spell: bool = False  # so that silence stops it
    save: Stat | None = None  # which halves it; such a deed is of the monster's element
    omen: str = ""  # only a big deed has one
    answer: str = ""  # {banes} stands for the elements that stop the monster's breath

    @property
    def is_big(self) -> bool:
        return bool(self.omen)


PLOYS = {
    Ploy.STRIKE: PloyRule(percent=100),
    Ploy.PAUSE: PloyRule(),
    Ploy.BOLT: PloyRule(
        (A.BOLT,), 130, can_interrupt=True, is_spell=True, save=Stat.WISDOM,
        answer="Interrupt it, or guard for half.",
    ),
    Ploy.MEND: PloyRule(
        (A.HEAL,), can_interrupt=True, is_spell=True,
        answer="Kill the healer first, or interrupt it.",
    ),
    Ploy.RALLY: PloyRule(
        (A.LEADER,), can_interrupt=True, is_spell=True,
        answer="Interrupt it, or its pack hits harder.",
    ),
    Ploy.COVER: PloyRule(
        (A.SHIELD,), can_interrupt=True,
        answer="Change target, interrupt it, or hit them all at once.",
    ),
    Ploy.PARRY: PloyRule(
        (A.PARRY,), answer="Change target, or cast: weapons are turned and answered.",
    ),
    Ploy.CRUSH: PloyRule(
        (A.CRUSH,), 350, 20, can_interrupt=True,
        omen="rears up for a crushing blow",
        answer="Guard as it lands, or interrupt it. Either leaves it reeling.",
    ),
    Ploy.RAMPAGE: PloyRule(
        (A.ENRAGE, A.FLURRY), 200, 20, on_all=True,
        omen="works itself into a frenzy",
        answer="Guard as it lands. Nothing interrupts it.",
    ),
    Ploy.BREATH: PloyRule(
        (A.BREATH, A.TOUCH), 260, 50, on_all=True, save=Stat.DEXTERITY,
        omen="draws a long breath",
        answer="Hit it with {banes} to choke it, or guard for half.",
    ),
    Ploy.BLAST: PloyRule(
        (A.EXPLODE,), 400, 25, on_all=True,
        omen="swells, and starts to tick",
        answer="Kill it first, guard as it bursts, or flee.",
    ),
    Ploy.DOOM: PloyRule(
        (A.DOOM,), 450, 100, can_interrupt=True, is_spell=True,
        omen="begins a chant of doom",
        answer="Interrupt it, or drink a cleansing potion after. No guard helps.",
    ),
    Ploy.QUAKE: PloyRule(
        (A.QUAKE,), 260, 75, on_all=True,
        omen="pounds the pillars, and the roof cracks",
        answer="Flee: their parting blows are halved, and the roof falls on them.",
    ),
    Ploy.SUMMON: PloyRule(
        (A.SUMMON,), can_interrupt=True, is_spell=True,
        omen="starts to call for help",
        answer="Interrupt it, or kill it first.",
    ),
}  # fmt: skip
