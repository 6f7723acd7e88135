"""You and your mercenaries, and the figures that follow from all that each has."""

from collections import Counter
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from ..formats.stored import Count, Positive, Signed, Words
from . import numbers
from .amounts import ONE, WHOLE, Dice, on_curve, raised
from .tables.bonuses import DICE, RESIST, Bonuses, Element, Stat
from .tables.effects import SLOWED, Effects, has
from .tables.items import FISTS, WEAPONS, Items, Kind
from .tables.legends import perks_of
from .tables.orders import Order
from .tables.origins import GIFTS, TRAINING, Profession, Race
from .tables.perks import Perk
from .tables.skills import SKILLS_OF, Skill

YOU = 0  # your id
Stats = tuple[Positive, Positive, Positive, Positive, Positive, Positive, Positive]

_AVERAGE = 10 * ONE
_MOST_ATTACKS = 20


class Sheet(Struct, frozen=True):
    """All in tenths but `attacks`, `proficiency` and the dice."""

    stats: dict[Stat, Signed]
    max_health: Positive
    max_mana: Count
    armour: Count
    attack: Count
    attacks: Count
    is_ranged: bool
    dice: Dice
    damage: Signed
    elements: dict[Element, Count]  # the d6 that a hit adds
    resists: dict[Element, Signed]
    initiative: Signed
    proficiency: Count
    critical_percent: Signed
    critical_damage_percent: Signed
    damage_percent: Signed
    spell_percent: Signed
    healing_percent: Signed
    experience_percent: Signed
    experience: Signed
    health_on_kill: Signed
    perks: dict[Perk, Count] = {}  # these are whole numbers

    @property
    def mean_hit(self) -> int:
        """With critical hits, against a monster that resists nothing."""
        hit = self.dice.mean + self.damage + Dice(sum(self.elements.values()), 6).mean
        return with_criticals(self, raised(hit, self.damage_percent))

    def modifier(self, stat: Stat) -> int:
        return (self.stats[stat] - _AVERAGE) // 2

    def save(self, stat: Stat) -> int:
        """Added to a d20."""
        return self.proficiency + (self.modifier(stat) + self.modifier(Stat.WISDOM) // 2) // ONE

    def save_needed(self, power: int) -> int:
        """By a monster, against your spell."""
        return 8 + self.proficiency + self.modifier(Stat.INTELLIGENCE) // ONE + power - 1

    @property
    def luck(self) -> int:
        return self.modifier(Stat.LUCK) // ONE

    @property
    def key_percent(self) -> int:
        """The chance that a key outlasts a lock."""
        if Perk.LOCKPICK in self.perks:
            return 100
        return max(5, min(90, numbers.KEY_KEEPS + deftness(self)))

    @property
    def followers(self) -> int:
        most = (self.stats[Stat.CHARISMA] - _AVERAGE) // (5 * ONE) + 1
        return max(0, min(most, numbers.MOST_MERCENARIES))


class Adventurer(Struct):
    id: int
    name: Words  # empty for you
    race: Race
    profession: Profession
    stats: Stats  # as bought, in the order of `Stat`
    level: Annotated[int, Meta(ge=1, le=numbers.MOST_LEVEL)] = 1
    xp: Count = 0  # towards the next level
    points: Count = 0
    health: Count = 0
    mana: Count = 0
    worn: Items = ()
    effects: Effects = ()
    order: Order = Order.ASSIST  # a mercenary's
    ready_at: dict[str, Count] = {}  # the minute, by skill; replaced and never changed

    @property
    def is_caster(self) -> bool:
        return TRAINING[self.profession].stat is Stat.INTELLIGENCE

    @property
    def skills(self) -> tuple[Skill, ...]:
        return tuple(one for one in SKILLS_OF[self.profession] if one.level <= self.level)

    @property
    def label(self) -> str:
        return self.name or "You"

    def wait_for(self, skill: str, now: int) -> int:
        return max(0, self.ready_at.get(skill, 0) - now)

    def perk(self, perk: Perk) -> int:
        return self.sheet.perks.get(perk, 0)

    @property
    def sheet(self) -> Sheet:
        return _sheet_under(
            self.race, self.profession, self.level, self.stats, self.worn, self.effects
        )

    @property
    def next_level_xp(self) -> int:
        return numbers.KILLS_A_LEVEL * on_curve(numbers.MONSTER_XP, self.level - 1) // ONE * ONE

    @property
    def called(self) -> str:
        return self.name or "you"

    def does(self, verb: str) -> str:
        """The start of a sentence, from a verb as it follows "you"."""
        if not self.name:
            return f"You {verb}"
        first, space, rest = verb.partition(" ")
        first = {"are": "is", "have": "has"}.get(first) or first + (
            "es" if first[-1] in "sh" else "s"
        )
        return f"{self.name} {first}{space}{rest}"

    def bought(self, stat: Stat) -> int:
        return self.stats[list(Stat).index(stat)]

    def raise_stat(self, stat: Stat) -> None:
        self.points -= cost_of_raising(self.bought(stat))
        a, b, c, d, e, f, g = (self.bought(one) + (one is stat) for one in Stat)
        self.stats = (a, b, c, d, e, f, g)

    def train(self) -> int:
        """Spend points on what the class leans on, and Constitution. Return how many raises."""
        before, raises = self.sheet, 0
        while stat := stat_to_train(self):
            self.raise_stat(stat)
            raises += 1
        self.grow_from(before)
        return raises

    def grow_from(self, before: Sheet) -> None:
        """What the most has grown by is yours at once."""
        if self.health:
            self.health += max(0, self.sheet.max_health - before.max_health)
            self.mana += max(0, self.sheet.max_mana - before.max_mana)

    def fill_up(self) -> None:
        self.health, self.mana = self.sheet.max_health, self.sheet.max_mana

    def spill(self) -> None:
        sheet = self.sheet
        self.health, self.mana = min(self.health, sheet.max_health), min(self.mana, sheet.max_mana)


def with_criticals(sheet: Sheet, damage: int) -> int:
    """What a hit of that much comes to on average."""
    return raised(damage, sheet.critical_percent * (sheet.critical_damage_percent - WHOLE) // WHOLE)


def deftness(sheet: Sheet) -> int:
    """The percentage points that Dexterity and Luck add, with a key or a trap."""
    return 3 * (sheet.modifier(Stat.DEXTERITY) + sheet.modifier(Stat.LUCK)) // ONE


def sheet_wearing(who: Adventurer, worn: Items) -> Sheet:
    """With no passing effect."""
    return sheet_of(who.race, who.profession, who.level, who.stats, worn)


def stat_to_train(who: Adventurer) -> Stat | None:
    """The lower of what the class leans on and Constitution, if there are the points for it."""
    stat = min(TRAINING[who.profession].stat, Stat.CONSTITUTION, key=who.bought)
    return stat if cost_of_raising(who.bought(stat)) <= who.points else None


def cost_of_raising(stat: int) -> int:
    return 1 + max(0, stat - 9) // 4


def novice(id: int, name: str, race: Race, profession: Profession) -> Adventurer:
    base = numbers.BASE_STAT
    stats = (base, base, base, base, base, base, base)
    return Adventurer(id, name, race, profession, stats, points=numbers.FIRST_POINTS)


@lru_cache(maxsize=32)
def _sheet_under(
    race: Race, profession: Profession, level: int, bought: Stats, worn: Items, effects: Effects
) -> Sheet:
    """A round asks for each sheet dozens of times."""
    passing = tuple(bonus for effect in effects for bonus in effect.gives)
    return sheet_of(race, profession, level, bought, worn, passing, has(effects, SLOWED))


@lru_cache(maxsize=256)
def sheet_of(
    race: Race,
    profession: Profession,
    level: int,
    bought: Stats,
    worn: Items,
    passing: Bonuses = (),
    slowed: bool = False,
) -> Sheet:
    training, got = TRAINING[profession], Counter[str]()
    for source in (GIFTS[race], training.gifts, passing, *(item.bonuses for item in worn)):
        for name, amount in source:
            got[name] += amount
    stats = {
        stat: max(ONE, ONE * base + got[stat]) for stat, base in zip(Stat, bought, strict=True)
    }
    modifier = {stat: (value - _AVERAGE) // 2 for stat, value in stats.items()}
    weapon = next((WEAPONS[item.base] for item in worn if item.kind is Kind.WEAPON), FISTS)
    knack = modifier[Stat.DEXTERITY if weapon.is_ranged else Stat.STRENGTH]
    health = 20 * ONE + level * (training.health * ONE + modifier[Stat.CONSTITUTION] // 2)
    mana = 6 * ONE + level * max(0, training.mana * ONE + modifier[Stat.INTELLIGENCE] // 2)
    attacks = min(
        _MOST_ATTACKS, max(1, 1 + level // training.attack_levels + got["attacks"] // ONE)
    )

    def grown(base: int, name: str) -> int:
        return max(0, raised(base + got[name], got[f"{name}_percent"]))

    def slowing(percent: int) -> int:
        """One attack can't be halved, so what it does is."""
        return (percent - WHOLE) // 2 if slowed and attacks == 1 else percent

    return Sheet(
        stats=stats,
        max_health=max(ONE, grown(health, "health")),
        max_mana=grown(mana, "mana"),
        armour=grown(5 * ONE + modifier[Stat.DEXTERITY], "armour"),
        attack=grown(9 * ONE + 2 * ONE * level + knack, "attack"),
        attacks=-(-attacks // 2) if slowed else attacks,
        is_ranged=weapon.is_ranged,
        dice=weapon.dice,
        damage=knack + got["damage"],
        elements={one: n for one in Element if (n := got[f"{one}_{DICE}"] // ONE) > 0},
        resists={
            one: min(percent, numbers.MOST_RESISTANCE * ONE)
            for one in Element
            if (percent := got[f"{one}_{RESIST}"])
        },
        initiative=modifier[Stat.DEXTERITY] + got["initiative"],
        proficiency=2 + level // 4,
        critical_percent=numbers.CRITICAL * ONE + got["critical_percent"],
        critical_damage_percent=numbers.CRITICAL_DAMAGE * ONE + got["critical_damage_percent"],
        damage_percent=slowing(got["damage_percent"]),
        spell_percent=slowing(
            got["spell_percent"] + got["damage_percent"] + 8 * modifier[Stat.INTELLIGENCE]
        ),
        healing_percent=got["healing_percent"],
        experience_percent=got["experience_percent"],
        experience=got["experience"],
        health_on_kill=got["health_on_kill"],
        perks=perks_of(item.legend for item in worn),
    )
