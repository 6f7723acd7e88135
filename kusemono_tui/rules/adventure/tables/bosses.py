"""How bosses fight. A boss is of any kind of monster, and of one of these styles."""

from typing import NamedTuple

from .abilities import Ability as A
from .effects import ALOFT, FURIOUS
from .ploys import Ploy as P


class Phase(NamedTuple):
    name: str
    below: int  # the percentage of its health at which it begins
    cry: str  # with {} for the boss's name
    ploys: tuple[P, ...]  # in turn; a big one takes a round of warning too
    helpers: tuple[A | None, ...] = ()  # who come as it begins, by what each can do
    effect: str = ""  # on the boss, for the whole phase


class Style(NamedTuple):
    epithets: tuple[str, ...]
    phases: tuple[Phase, ...]


WYRM = "wyrm"
STYLES = {
    "warlord": Style(("Loud", "Red", "Unbowed"), (
        Phase("holding court", 100, "{} gets up from a heap of shields.",
              (P.CRUSH, P.STRIKE, P.PARRY)),
        Phase("calling the guard", 60, "{} blows a horn, and the guard comes running.",
              (P.RALLY, P.CRUSH, P.STRIKE), (A.SHIELD, None)),
        Phase("cornered", 25, "{} throws the shield away.", (P.RAMPAGE, P.CRUSH), effect=FURIOUS),
    )),
    "necromancer": Style(("Pale", "Thrice-Buried", "Hollow"), (
        Phase("muttering", 100, "{} closes a book, and keeps a finger in the place.",
              (P.BOLT, P.DOOM, P.STRIKE)),
        Phase("raising the dead", 60, "{} knocks on the floor. Something knocks back.",
              (P.SUMMON, P.BOLT, P.DOOM), (A.HEAL,)),
        Phase("unravelling", 25, "{} begins to come apart, and laughs.",
              (P.BREATH, P.BOLT, P.DOOM), effect=FURIOUS),
    )),
    "duellist": Style(("Patient", "Uninvited", "Last"), (
        Phase("taking your measure", 100, "{} salutes you.", (P.STRIKE, P.PARRY, P.CRUSH)),
        Phase("cheating", 60, "{} whistles. So much for a fair fight.",
              (P.PARRY, P.RAMPAGE, P.STRIKE), (A.HEAL, A.PARRY)),
        Phase("in earnest", 25, "{} changes hands.", (P.CRUSH, P.PARRY, P.RAMPAGE), effect=FURIOUS),
    )),
    "juggernaut": Style(("Unfed", "Mountain", "Slow"), (
        Phase("waking", 100, "What you took for a wall is {}.", (P.CRUSH, P.STRIKE)),
        Phase("shedding", 60, "{} shakes, and things that lived on it drop off.",
              (P.QUAKE, P.RAMPAGE, P.CRUSH), (A.EXPLODE, None)),
        Phase("toppling", 25, "{} leans towards you, and keeps leaning.",
              (P.CRUSH, P.RAMPAGE), effect=FURIOUS),
    )),
    "stormcaller": Style(("Bright", "Restless", "Tempest"), (
        Phase("brooding", 100, "The air around {} has gone very still.",
              (P.BOLT, P.BREATH, P.STRIKE)),
        Phase("riding the storm", 60, "{} rises on a howling wind.",
              (P.BREATH, P.BOLT, P.CRUSH), (A.BOLT, A.SHIELD), ALOFT),
        Phase("breaking", 25, "The storm has got inside {}.", (P.BREATH, P.CRUSH), effect=FURIOUS),
    )),
    "broodmother": Style(("Greedy", "Many", "Doting"), (
        Phase("nesting", 100, "{} shifts, and the eggs shift too.", (P.SUMMON, P.STRIKE, P.CRUSH)),
        Phase("hatching", 60, "{} shrieks, and the whole nest answers.",
              (P.RALLY, P.DOOM, P.MEND, P.CRUSH), (None, A.EXPLODE)),
        Phase("grieving", 25, "{} has nothing left to protect.",
              (P.RAMPAGE, P.STRIKE, P.CRUSH), effect=FURIOUS),
    )),
    WYRM: Style((), (
        Phase("on his hoard", 100,
              "The hill of gold slides, and slides, and is a shoulder. An eye opens, as tall as "
              "you are. \"Thirty floors,\" says {}, \"and you have carried it all the way down "
              "to me. Put it with the rest.\"",
              (P.CRUSH, P.BREATH, P.STRIKE, P.PARRY)),
        Phase("on the wing", 70,
              "\"Enough.\" {} beats his wings, and coins fall like hail. His keepers hurry in.",
              (P.BREATH, P.CRUSH, P.RALLY, P.RAMPAGE), (A.HEAL, A.SHIELD), ALOFT),
        Phase("molten", 35,
              "{} crashes down with a torn wing. His hide splits, and the light of his heart "
              "pours out. He will only get hotter now.",
              (P.QUAKE, P.DOOM, P.BREATH, P.CRUSH, P.RAMPAGE), (A.EXPLODE,), FURIOUS),
    )),
}  # fmt: skip
# In the order of the puzzles.
LESSER_STYLES = ("warlord", "necromancer", "duellist", "juggernaut", "stormcaller", "broodmother")
