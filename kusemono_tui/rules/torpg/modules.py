"""Modules: their kinds, their figures, and the designs that they are made from."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct, structs

from ..formats.stored import Count, Signed, Words
from ..rng import Rng
from . import numbers
from .actives.table import ACTIVES, Ability, Active


class Slot(StrEnum):
    HEAD = "head"
    ARMS = "arms"
    HANDS = "hands"
    TORSO = "torso"
    BACK = "back"
    LEGS = "legs"
    FEET = "feet"
    INVENTORY = "inventory"


ROOM = {
    Slot.HEAD: 1,
    Slot.ARMS: 2,
    Slot.HANDS: 2,
    Slot.TORSO: 1,
    Slot.BACK: 1,
    Slot.LEGS: 2,
    Slot.FEET: 2,
}


class Kind(StrEnum):
    HEAD = "head"
    ARM = "arm"
    WEAPON = "weapon"
    GLOVE = "glove"
    TORSO = "torso"
    BACK = "back"
    LEG = "leg"
    FOOT = "foot"

    @property
    def slot(self) -> Slot:
        return _KINDS[self][0]

    @property
    def icon(self) -> str:
        return _KINDS[self][1]


_KINDS = {
    Kind.HEAD: (Slot.HEAD, '"'),
    Kind.ARM: (Slot.ARMS, "~"),
    Kind.WEAPON: (Slot.HANDS, "/"),
    Kind.GLOVE: (Slot.HANDS, ")"),
    Kind.TORSO: (Slot.TORSO, "["),
    Kind.BACK: (Slot.BACK, "%"),
    Kind.LEG: (Slot.LEGS, "!"),
    Kind.FOOT: (Slot.FEET, "_"),
}


class Figures(Struct, frozen=True):
    """Of a module, or of you with all that you wear."""

    weight: Count = 0
    armour: Signed = 0
    shield: Signed = 0
    charge: Signed = 0
    recharge: Signed = 0
    energy: Signed = 0
    power: Signed = 0
    repair: Signed = 0
    sight: Signed = 0
    speed: Signed = 0
    capacity: Signed = 0
    damage: Signed = 0
    blast: Count = 0
    cost: Count = 0
    reach: Count = 0


MEANINGS = {
    "weight": "slows you once the total passes your capacity",
    "armour": "class: stops from 0 up to this much of a blow",
    "shield": "class: a charged shield stops from 0 up to 17 times this",
    "charge": "how much the shield can stop before it is empty",
    "recharge": "charge regained in 100 turns, at one energy each",
    "energy": "how much energy you can hold",
    "power": "energy made in 100 turns, or used if it is negative",
    "repair": "integrity regained in 100 turns",
    "sight": "how far you see; a gain needs energy",
    "speed": "moves in 100 turns; a gain needs energy",
    "capacity": "weight that you carry at full speed",
    "damage": "the most that your blow does; the least is half",
    "blast": "the same for a blaster's shot",
    "cost": "energy for each shot",
    "reach": "how far it shoots",
}


class Module(Struct, frozen=True, cache_hash=True):
    id: int
    name: Words
    kind: Kind
    figures: Figures
    price: Count
    active: Ability | None = None
    upgrades: Count = 0

    @property
    def effects(self) -> dict[str, int]:
        return {name: value for name, value in structs.asdict(self.figures).items() if value}


class Design(NamedTuple):
    name: str
    kind: Kind
    weight: int
    gains: dict[str, tuple[int, int]]  # on level 0, and what ten more levels add
    fixed: dict[str, int]  # whatever its quality
    active: Active | None = None


DESIGNS = (
    Design("visor", Kind.HEAD, 20, {"armour": (1, 5)}, {"sight": 2}),
    Design("periscope", Kind.HEAD, 40, {"speed": (3, 4)}, {"sight": 4, "power": -15}),
    Design("helm", Kind.HEAD, 70, {"armour": (4, 12)}, {"sight": -1}),
    Design("halo", Kind.HEAD, 45, {"charge": (5, 20)}, {"shield": 1, "power": -30}),
    Design("bracer", Kind.ARM, 45, {"armour": (2, 8)}, {}),
    Design("piston", Kind.ARM, 75, {"damage": (4, 12)}, {"power": -10}),
    Design("crane", Kind.ARM, 40, {"capacity": (100, 70)}, {"speed": -3}),
    Design("buckler coil", Kind.ARM, 60, {"charge": (12, 35), "recharge": (50, 160)}, {}),
    Design("blaster", Kind.WEAPON, 50, {"blast": (13, 46)}, {"cost": 8, "reach": 6}),
    Design("cannon", Kind.WEAPON, 110, {"blast": (23, 78)}, {"cost": 18, "reach": 4}),
    Design("needler", Kind.WEAPON, 30, {"blast": (8, 29)}, {"cost": 3, "reach": 9}),
    Design("mitt", Kind.GLOVE, 25, {"armour": (2, 8)}, {}),
    Design("knuckle", Kind.GLOVE, 50, {"damage": (6, 15)}, {}),
    Design("arc glove", Kind.GLOVE, 35, {"damage": (7, 19)}, {"power": -25}),
    Design("cuirass", Kind.TORSO, 150, {"armour": (8, 25)}, {"speed": -5}),
    Design("aegis", Kind.TORSO, 90, {"shield": (1, 1), "charge": (15, 60)}, {"power": -20}),
    Design("mender", Kind.TORSO, 80, {"repair": (40, 90), "armour": (3, 10)}, {"power": -10}),
    Design("reactor", Kind.BACK, 130, {"power": (220, 700), "energy": (10, 20)}, {}),
    Design("battery", Kind.BACK, 70, {"energy": (40, 100), "power": (10, 20)}, {}),
    Design("capacitor", Kind.BACK, 80, {"charge": (25, 80), "recharge": (150, 450)}, {}),
    Design("pack frame", Kind.BACK, 30, {"capacity": (200, 150)}, {"speed": -4}),
    Design("greave", Kind.LEG, 65, {"armour": (3, 9)}, {}),
    Design("sprinter", Kind.LEG, 40, {"speed": (7, 7)}, {"power": -15}),
    Design("strut", Kind.LEG, 45, {"capacity": (80, 80), "armour": (1, 3)}, {"speed": -2}),
    Design("boot", Kind.FOOT, 40, {"armour": (2, 7)}, {}),
    Design("skate", Kind.FOOT, 25, {"speed": (6, 5)}, {"armour": -2}),
    Design("dynamo", Kind.FOOT, 45, {"power": (60, 190)}, {"speed": -2}),
)
# Each has about half the figures of a plain module, and an active.
POWERED = (
    Design("frost eye", Kind.HEAD, 40, {}, {"sight": 1}, Active.ICE),
    Design("storm crown", Kind.HEAD, 45, {"energy": (4, 8)}, {}, Active.ARC),
    Design("winch", Kind.ARM, 60, {"armour": (1, 4)}, {}, Active.GRAPPLE),
    Design("surge cell", Kind.ARM, 50, {"energy": (4, 8)}, {}, Active.OVERCHARGE),
    Design("ray lance", Kind.WEAPON, 70, {"energy": (4, 8)}, {}, Active.XRAY),
    Design("fang", Kind.GLOVE, 35, {"damage": (3, 8)}, {}, Active.VAMPIRE),
    Design("pulse core", Kind.TORSO, 100, {"armour": (4, 13)}, {}, Active.PULSE),
    Design("nanite vat", Kind.TORSO, 90, {"armour": (3, 10)}, {"repair": 20}, Active.FIX),
    Design("shell rack", Kind.BACK, 110, {"energy": (10, 30)}, {}, Active.MORTAR),
    Design("carapace", Kind.BACK, 90, {"armour": (1, 5)}, {}, Active.EXOSHELL),
    Design("gyro", Kind.LEG, 55, {"armour": (1, 5)}, {}, Active.CYCLONE),
    Design("afterburner", Kind.LEG, 45, {"speed": (2, 6)}, {}, Active.ZOOM),
    Design("jet boot", Kind.FOOT, 40, {"armour": (1, 3)}, {}, Active.DASH),
    Design("phase heel", Kind.FOOT, 30, {"speed": (2, 6)}, {}, Active.TELEPORT),
)
# What each mark adds to an active's cost, in percent. One with no force to gain gets cheaper.
_COST_A_MARK, _FORCELESS_COST_A_MARK = 5, -3
_MINOR = ("visor", "periscope", "crane", "pack frame", "strut")  # too slight to be a prize
_PRIZE_LUCK = 120


class _Build(NamedTuple):
    adjective: str
    weight: int  # percent
    quality: int
    extra: dict[str, int]


_PLAIN = _Build("", 100, 100, {})
_BUILDS = (
    *[_PLAIN] * 4,
    _Build("light ", 55, 85, {}),
    _Build("heavy ", 160, 135, {}),
    _Build("hot ", 100, 130, {"power": -20}),
    _Build("living ", 125, 100, {"repair": 20}),
)


def a_module(rng: Rng, id: int, depth: int, kind: Kind) -> Module:
    mark = max(1, depth + rng.between(0, 2))
    designs = POWERED if rng.percent(numbers.ACTIVE_PERCENT) else DESIGNS
    design = rng.choice([one for one in designs if one.kind is kind])
    return made(design, id, mark, rng.choice(_BUILDS), rng.between(85, 115))


def a_prize(rng: Rng, id: int, depth: int, is_powered: bool) -> Module:
    """Of a vault or a boss."""
    designs = POWERED if is_powered else [one for one in DESIGNS if one.name not in _MINOR]
    return made(rng.choice(designs), id, depth + numbers.PRIZE_MARKS, luck=_PRIZE_LUCK)


def made(design: Design, id: int, mark: int, build: _Build = _PLAIN, luck: int = 100) -> Module:
    figures = {"weight": design.weight * build.weight // 100, **design.fixed}
    quality = build.quality * luck // 100
    for name, gain in design.gains.items():
        figures[name] = max(1, _at_mark(gain, mark, quality))
    for name, extra in build.extra.items():
        figures[name] = figures.get(name, 0) + extra
    price = (30 + 22 * mark + 2 * mark * mark) * luck // 100
    name = f"{build.adjective}{design.name} Mk{mark}"
    # Its build tells on an active by half as much, since one may strike a whole band.
    active = ability(design.active, mark, (quality + 100) // 2) if design.active else None
    return Module(id, name, design.kind, Figures(**figures), price, active)


def ability(active: Active, mark: int, quality: int = 100) -> Ability:
    traits = ACTIVES[active]
    rise = (_COST_A_MARK if any(traits.force) else _FORCELESS_COST_A_MARK) * (mark - 1)
    cost = max(1, traits.cost * (100 + rise) // 100)
    return Ability(active, cost, _at_mark(traits.force, mark, quality))


def _at_mark(gain: tuple[int, int], mark: int, quality: int) -> int:
    first, more = gain
    return ((10 * first + more * (mark - 1)) * quality // 100 + 5) // 10
