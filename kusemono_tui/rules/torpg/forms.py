"""The forms that monsters take."""

from enum import StrEnum
from typing import NamedTuple

from . import numbers

_MOST_XP_STRENGTH = 80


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
    CHARGES = "It marks a line and charges down it. If it hits nothing, it is dazed."
    SLAMS = "It marks the cells around it, and slams them."
    LOBS = "It marks a cross under you from afar, and shells it."
    BEAMS = "It marks a line through you, and burns it."
    REPAIRS = f"It hangs back, and repairs others within {numbers.REPAIR_REACH} cells."
    GUARDS = f"Others within {numbers.AURA_REACH} cells of it take half damage."
    JAMS = f"You can activate nothing within {numbers.AURA_REACH} cells of it."
    PLATED = "It takes half damage unless it is dazed, as it is when its charge hits nothing."
    BREEDS = "It hatches a brood, and takes half damage while two of them live."


class Pattern(StrEnum):
    """An attack that is marked on the floor before it lands."""

    CHARGE = "charge"
    SLAM = "slam"
    LOB = "lob"
    BEAM = "beam"
    STAR = "star"
    QUAKE = "quake"
    ECLIPSE = "eclipse"


class Phase(NamedTuple):
    """A boss's phases divide its integrity evenly."""

    name: str
    advice: str
    patterns: tuple[Pattern, ...]  # used in turn
    windup: int  # turns between them
    summons: tuple[str, ...] = ()  # as it begins
    brood: str = ""  # hatched with each pattern


class Form(NamedTuple):
    letter: str
    depth: int  # the first level that has it
    integrity: int  # percent of the usual for its strength, as are the next two
    damage: int
    armour: int
    speed: int
    trick: Trick = Trick.NONE
    phases: tuple[Phase, ...] = ()

    @property
    def is_boss(self) -> bool:
        return bool(self.phases)


WARDEN, MOTHER, MENACE = "forge warden", "vat mother", "dark menace"
_WARDEN = (
    Phase("Stoked", "Step out of its charge, and strike while it is dazed.", (Pattern.CHARGE,), 2),
    Phase("White hot", "It slams between its charges now.", (Pattern.SLAM, Pattern.CHARGE), 1),
)
_MOTHER = (
    Phase(
        "Brooding", "Thin her brood, or she takes half damage.",
        (Pattern.LOB,), 4, ("vat spawn", "vat spawn"), "vat spawn",
    ),
    Phase(  # To open with the slam would crush the helpers that come with it.
        "Boiling over", "Burst her puffer from afar, while it is beside her.",
        (Pattern.LOB, Pattern.SLAM), 3, ("puffer", "mortar toad"), "vat spawn",
    ),
)  # fmt: skip
_MENACE = (
    Phase("The Eye", "Stand off its lines.", (Pattern.STAR, Pattern.BEAM), 2),
    Phase(
        "The Host", "Any ward drone near it halves your damage.",
        (Pattern.LOB, Pattern.STAR), 3, ("ward drone", "lens sentry"),
    ),
    Phase(
        "The Maw", "Back away from its quake. In an eclipse, get beside it or behind a pillar.",
        (Pattern.QUAKE, Pattern.ECLIPSE), 1,
    ),
)  # fmt: skip

FORMS = {
    "rust rat": Form("r", 0, 70, 90, 0, 100),
    "scrap crab": Form("c", 0, 100, 115, 250, 70),
    "gnat drone": Form("g", 0, 45, 70, 0, 150),
    "sludge": Form("s", 0, 120, 135, 0, 50, Trick.MENDS),
    "rail ram": Form("a", 0, 100, 110, 80, 100, Trick.CHARGES),
    "bit thief": Form("t", 1, 70, 85, 50, 120, Trick.STEALS),
    "puffer": Form("p", 1, 55, 80, 0, 80, Trick.BURSTS),
    "leech coil": Form("l", 2, 95, 100, 50, 100, Trick.DRAINS),
    "bolt imp": Form("i", 2, 70, 90, 0, 100, Trick.SHOOTS),
    "tinker": Form("k", 2, 75, 60, 0, 100, Trick.REPAIRS),
    "wire hound": Form("h", 3, 85, 95, 50, 130, Trick.HOWLS),
    "ogre chassis": Form("O", 3, 150, 135, 100, 70, Trick.SLAMS),
    "mortar toad": Form("m", 3, 80, 90, 30, 80, Trick.LOBS),
    "walking turret": Form("T", 4, 90, 105, 150, 60, Trick.SHOOTS),
    "acid newt": Form("n", 6, 90, 85, 50, 100, Trick.CORRODES),
    "wraith": Form("W", 7, 85, 90, 0, 100, Trick.PIERCES),
    "mirror beetle": Form("B", 8, 100, 100, 220, 100, Trick.DAMPENS),
    "ward drone": Form("w", 9, 70, 60, 100, 100, Trick.GUARDS),
    "vat troll": Form("V", 9, 125, 105, 60, 100, Trick.MENDS),
    "vat spawn": Form("v", 10, 30, 65, 0, 100),
    "razor mantis": Form("R", 10, 75, 92, 80, 170),
    "null priest": Form("N", 12, 75, 75, 60, 100, Trick.JAMS),
    "lens sentry": Form("e", 12, 75, 100, 80, 90, Trick.BEAMS),
    "juggernaut": Form("J", 13, 170, 135, 170, 60, Trick.CHARGES),
    WARDEN: Form("F", 5, 800, 150, 80, 100, Trick.PLATED, _WARDEN),
    MOTHER: Form("Q", 10, 500, 125, 40, 50, Trick.BREEDS, _MOTHER),
    MENACE: Form("M", numbers.LAST_LEVEL, 590, 104, 100, 100, Trick.SHOOTS, _MENACE),
}
# Its phases need room to dodge. With no hall, as in any first-release level, it only fights.
BARE_MENACE = FORMS[MENACE]._replace(
    integrity=260,
    damage=85,
    phases=(Phase("Cornered", "If you flee by a stair, it rebuilds itself.", (), 0),),
)


def traits_of(form: str, has_hall: bool) -> Form:
    return BARE_MENACE if form == MENACE and not has_hall else FORMS[form]


def at_strength(curve: tuple[int, int, int], strength: int, percent: int = 100) -> int:
    first, each, square = curve
    return (first + each * strength + square * strength * strength) * percent // 10_000


def xp_at(strength: int) -> int:
    doublings, odd = divmod(min(strength, _MOST_XP_STRENGTH) - 1, 2)
    return numbers.MONSTER_XP[odd] << doublings
