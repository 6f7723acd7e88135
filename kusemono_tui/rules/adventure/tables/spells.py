"""The spells, and what a power level does to each."""

from enum import StrEnum
from typing import NamedTuple

from ..amounts import ONE, Dice
from .bonuses import Element as E
from .bonuses import Stat
from .effects import STUNNED


class Does(StrEnum):
    HARM = "harm"
    DRAIN = "drain"  # harms, and heals you by half as much
    HEX = "hex"
    HEAL = "heal"
    BLESS = "bless"
    CURE = "cure"
    RAISE = "raise"
    IDENTIFY = "identify"
    UNLOCK = "unlock"
    REVEAL = "reveal"
    MEND = "mend"


HOSTILE = (Does.HARM, Does.DRAIN, Does.HEX)
_FIXED = (Does.CURE, Does.RAISE, Does.IDENTIFY, Does.UNLOCK, Does.REVEAL, Does.MEND)
_MANA = (0, 4, 7, 11, 16, 22, 29, 37, 46, 56)


class Spell(NamedTuple):
    name: str
    level: int
    does: Does
    dice: Dice = Dice(0, 0)
    element: E | None = None
    save: Stat | None = None
    effect: str = ""
    on_all: bool = False  # the monsters, or the party

    @property
    def caster_level(self) -> int:
        return max(1, 3 * self.level - 2)

    @property
    def increment(self) -> int:
        """The levels from one power level to the next."""
        return 4 if not self.level else 3 if self.level < 7 else 2

    @property
    def first_bump(self) -> int:
        return self.caster_level + self.increment

    @property
    def powers(self) -> int:
        return 1 if self.does in _FIXED else 5 if self.level else 8

    def most_power(self, level: int) -> int:
        """0 if the spell is beyond that level."""
        return max(0, min(self.powers, 1 + (level - self.caster_level) // self.increment))

    def level_for(self, power: int) -> int:
        return self.caster_level + self.increment * (power - 1)

    def mana(self, power: int) -> int:
        return _MANA[self.level] * ONE * (3 + power) // 4

    def dice_at(self, power: int) -> Dice:
        number, sides = self.dice
        return Dice(number + (power - 1) * -(-number // 3), sides)

    def minutes(self, power: int) -> int:
        if self.effect == STUNNED:
            return 1
        return 2 + power if self.does in HOSTILE else 20 + 10 * power


_STR, _DEX, _CON, _INT, _WIS, _CHA, _ = Stat


def _harm(
    name: str, level: int, dice: str, element: E, save: Stat, effect: str = "", on_all: bool = False
) -> Spell:
    number, sides = map(int, dice.split("d"))
    return Spell(name, level, Does.HARM, Dice(number, sides), element, save, effect, on_all)


def _blast(name: str, level: int, dice: str, element: E, save: Stat, effect: str = "") -> Spell:
    return _harm(name, level, dice, element, save, effect, on_all=True)


def _hex(name: str, level: int, save: Stat, effect: str, on_all: bool = False) -> Spell:
    return Spell(name, level, Does.HEX, save=save, effect=effect, on_all=on_all)


def _bless(name: str, level: int, effect: str, on_all: bool = False) -> Spell:
    return Spell(name, level, Does.BLESS, effect=effect, on_all=on_all)


SPELLS = {
    spell.name: spell
    for spell in (
        _harm("ember", 0, "1d10", E.FIRE, _DEX),
        _harm("spark", 0, "1d8", E.LIGHTNING, _DEX),
        _harm("glint", 0, "1d8", E.RADIANT, _WIS),
        _harm("thorn", 0, "1d8", E.FORCE, _STR),
        _harm("rime", 0, "1d6", E.COLD, _CON, "slowed"),
        _harm("jeer", 0, "1d4", E.PSYCHIC, _CHA, "afraid"),
        _harm("wilt", 0, "1d10", E.NECROTIC, _CON),
        _blast("thunderclap", 0, "1d4", E.THUNDER, _CON),
        _blast("acid drizzle", 0, "1d4", E.ACID, _DEX),
        Spell("force darts", 1, Does.HARM, Dice(3, 6), E.FORCE),
        _blast("fan of flame", 1, "2d8", E.FIRE, _DEX),
        _harm("ice needle", 1, "3d8", E.COLD, _DEX),
        _hex("lullaby", 1, _WIS, "asleep"),
        _hex("tangle", 1, _STR, "entangled", True),
        _bless("steady hand", 1, "sure"),
        _bless("war cry", 1, "mighty"),
        _bless("unseen shield", 1, "shielded"),
        Spell("salve", 1, Does.HEAL, Dice(3, 6)),
        Spell("identify", 1, Does.IDENTIFY),
        Spell("knock", 1, Does.UNLOCK),
        _harm("vitriol", 2, "5d6", E.ACID, _DEX, "exposed"),
        _harm("scorch", 2, "5d6", E.FIRE, _DEX, "burning"),
        _blast("shatterpeal", 2, "3d10", E.THUNDER, _CON),
        _hex("sand in the eyes", 2, _DEX, "blinded", True),
        _hex("hush", 2, _CHA, "silenced", True),
        _bless("burning blade", 2, "flaming"),
        _bless("four-leaf charm", 2, "lucky"),
        Spell("cleanse", 2, Does.CURE, on_all=True),
        Spell("mend", 2, Does.MEND, on_all=True),
        _blast("fireburst", 3, "5d10", E.FIRE, _DEX),
        _harm("forked bolt", 3, "7d10", E.LIGHTNING, _DEX),
        Spell("leech", 3, Does.DRAIN, Dice(6, 8), E.NECROTIC, _CON),
        _hex("leaden limbs", 3, _WIS, "slowed", True),
        _bless("quicken", 3, "hasted"),
        _bless("oilskin", 3, "weatherproof", True),
        Spell("circle of salves", 3, Does.HEAL, Dice(6, 6), on_all=True),
        Spell("surveyor's eye", 3, Does.REVEAL),
        _blast("hailstorm", 4, "7d10", E.COLD, _DEX),
        _harm("mind spike", 4, "10d10", E.PSYCHIC, _INT),
        _harm("serpent's kiss", 4, "9d8", E.ACID, _CON, "poisoned"),
        _hex("wither", 4, _STR, "weakened", True),
        _bless("granite hide", 4, "stone-skinned"),
        _bless("razor's edge", 4, "keen", True),
        _blast("pillar of noon", 5, "10d10", E.RADIANT, _DEX),
        _harm("battering ram", 5, "13d10", E.FORCE, _STR, "stunned"),
        _hex("evil eye", 5, _CHA, "cursed", True),
        _bless("troll's blood", 5, "regenerating", True),
        Spell("deep healing", 5, Does.HEAL, Dice(18, 8)),
        Spell("resurrect", 5, Does.RAISE),
        _blast("storm lattice", 6, "13d10", E.LIGHTNING, _DEX),
        _harm("unmake", 6, "19d10", E.FORCE, _DEX),
        _blast("grave mist", 6, "11d10", E.NECROTIC, _CON, "weakened"),
        _bless("clear mind", 6, "lucid"),
        _bless("heroes' supper", 6, "hearty", True),
        _blast("firestorm", 7, "16d10", E.FIRE, _DEX, "burning"),
        Spell("soul straw", 7, Does.DRAIN, Dice(21, 10), E.NECROTIC, _CON),
        _harm("glacier's heart", 7, "24d10", E.COLD, _CON, "slowed"),
        _bless("ninefold ward", 7, "warded", True),
        _blast("earthshout", 8, "20d10", E.THUNDER, _STR, "stunned"),
        _harm("sunlance", 8, "30d10", E.RADIANT, _CON, "blinded"),
        _hex("long night", 8, _WIS, "asleep", True),
        Spell("spring tide", 8, Does.HEAL, Dice(34, 8), on_all=True),
        _blast("falling stars", 9, "27d10", E.FORCE, _DEX),
        _harm("last word", 9, "39d10", E.PSYCHIC, _INT),
        _blast("world of vitriol", 9, "24d10", E.ACID, _CON, "exposed"),
        _bless("apotheosis", 9, "heroic", True),
    )
}

_WORDS = {
    Does.CURE: "Ends the party's bad effects.",
    Does.RAISE: "Brings your dead mercenaries back, with half their health.",
    Does.IDENTIFY: "Identifies all that you carry, with no cooldown.",
    Does.UNLOCK: "Unlocks this room's chest and doors.",
    Does.REVEAL: "Maps the whole level.",
    Does.MEND: "Takes 30 points of wear off the party's armour.",
}


def purpose(spell: Spell) -> str:
    foes, friends = ("every monster", "the party") if spell.on_all else ("your target", "you")
    if spell.does in (Does.HARM, Does.DRAIN):
        more = f", and leaves it {spell.effect}" if spell.effect else ""
        if spell.does is Does.DRAIN:
            more += ", and you gain half of it"
        return f"Does {spell.element} damage to {foes}{more}."
    words = {
        Does.HEX: f"Leaves {foes} {spell.effect}.",
        Does.BLESS: f"Makes {friends} {spell.effect}.",
        Does.HEAL: f"Heals {'the party' if spell.on_all else 'whoever is worst hurt'}.",
    }
    return (words | _WORDS)[spell.does]
