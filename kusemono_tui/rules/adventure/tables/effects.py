"""Timed effects, on the party and on monsters alike."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from ...formats.stored import Count, Positive
from ..amounts import ONE, exact
from .bonuses import Bonuses, Element, bonuses, described


class Condition(NamedTuple):
    is_bad: bool
    gives: Bonuses = ()  # at a strength of 1.0
    note: str = ""
    bleeds: int = 0  # 1 if it costs its strength in health each minute, and -1 if it restores it


def _warding(percent: int, *elements: Element) -> Bonuses:
    return bonuses(**{f"{element}_resist": percent for element in elements})


STUNNED, ASLEEP, STEADIED = "stunned", "asleep", "steadied"
SLOWED, SILENCED, ENTANGLED = "slowed", "silenced", "entangled"
REELING, MARKED, DOOMED, SATED = "reeling", "marked", "doomed", "sated"
RALLIED, FURIOUS, ALOFT = "rallied", "furious", "aloft"
RAGING, TRANSMUTING, OVERCHARGED, POISED = "raging", "transmuting", "overcharged", "poised"
CONDITIONS = {
    "poisoned": Condition(True, bleeds=1),
    "bleeding": Condition(True, bleeds=1),
    "burning": Condition(True, bleeds=1),
    STUNNED: Condition(True, note="loses the turn, but can guard and drink healing potions"),
    ASLEEP: Condition(True, note="loses every turn until hurt"),
    SLOWED: Condition(True, note="has half as many attacks, or with only one does half as much"),
    SILENCED: Condition(True, note="can cast only level 0 spells"),
    ENTANGLED: Condition(True, bonuses(armour_percent=-25), "can't flee"),
    "weakened": Condition(True, bonuses(damage_percent=-30)),
    "blinded": Condition(True, bonuses(attack_percent=-50)),
    "afraid": Condition(True, bonuses(attack_percent=-25, damage_percent=-15)),
    "cursed": Condition(True, bonuses(healing_percent=-30, attack_percent=-15)),
    "exposed": Condition(True, bonuses(armour_percent=-50)),
    STEADIED: Condition(False, note="can't be stunned, interrupted or put to sleep yet"),
    REELING: Condition(True, bonuses(taken_percent=50)),
    MARKED: Condition(True, bonuses(taken_percent=35), "can't be covered"),
    DOOMED: Condition(True),  # its strength is the damage to come
    SATED: Condition(True),  # its strength is the percentage of a potion that still works
    RALLIED: Condition(False, bonuses(damage_percent=40)),
    FURIOUS: Condition(False, bonuses(damage_percent=6), "grows each round"),
    ALOFT: Condition(False, note="is hard to hit by hand"),
    RAGING: Condition(False, bonuses(dealt_percent=40), "heals by a twentieth of it"),
    TRANSMUTING: Condition(False, note="spells are of the element that each monster fears"),
    OVERCHARGED: Condition(False, bonuses(dealt_percent=60)),
    POISED: Condition(False, bonuses(dealt_percent=10)),
    "regenerating": Condition(False, bleeds=-1),
    "sure": Condition(False, bonuses(attack_percent=25)),
    "mighty": Condition(False, bonuses(damage_percent=20)),
    "shielded": Condition(False, bonuses(armour_percent=25)),
    "stone-skinned": Condition(False, bonuses(armour_percent=60)),
    "hasted": Condition(False, bonuses(attacks=1, initiative=5)),
    "lucky": Condition(False, bonuses(luck=8, critical_percent=5)),
    "keen": Condition(False, bonuses(critical_percent=15)),
    "lucid": Condition(False, bonuses(intelligence=6, wisdom=6)),
    "hearty": Condition(False, bonuses(health_percent=20)),
    "flaming": Condition(False, bonuses(fire_dice=2)),
    "weatherproof": Condition(False, _warding(40, Element.FIRE, Element.COLD, Element.LIGHTNING)),
    "warded": Condition(False, _warding(35, *Element)),
    "heroic": Condition(False, bonuses(damage_percent=35, attack_percent=35, armour_percent=35)),
}


class Timed(Struct, frozen=True):
    name: str
    minutes: Positive
    strength: Count = ONE

    @property
    def condition(self) -> Condition:
        return CONDITIONS[self.name]

    @property
    def is_curable(self) -> bool:
        """If a potion could cure being sated, potions would never run out."""
        return self.condition.is_bad and self.name != SATED

    @property
    def gives(self) -> Bonuses:
        """There is no such thing as part of an attack."""
        return tuple(
            (name, value if name == "attacks" else value * self.strength // ONE)
            for name, value in self.condition.gives
        )

    @property
    def meaning(self) -> str:
        condition = self.condition
        if condition.bleeds:
            return f"{'-' if condition.bleeds > 0 else '+'}{exact(self.strength)} health a minute"
        if self.name == DOOMED:
            return f"{exact(self.strength)} damage when it runs out, unless cleansed or victorious"
        if self.name == SATED:
            return f"healing potions do {self.strength}% as much, until a fight is won"
        if len(self.gives) == len(Element):
            return f"+{exact(self.gives[0][1])}% resistance to every element"
        return ", ".join(filter(None, [*(described(*one) for one in self.gives), condition.note]))


Effects = tuple[Timed, ...]


def has(effects: Effects, *names: str) -> bool:
    return bool(effects) and any(effect.name in names for effect in effects)


def strength_of(effects: Effects, name: str, otherwise: int = 0) -> int:
    return next((effect.strength for effect in effects if effect.name == name), otherwise)


def without(effects: Effects, name: str) -> Effects:
    return tuple(effect for effect in effects if effect.name != name)


@lru_cache(maxsize=256)
def total(effects: Effects, bonus: str) -> int:
    return sum(value for effect in effects for name, value in effect.gives if name == bonus)


def aged(effects: Effects, minutes: int) -> Effects:
    return tuple(
        Timed(e.name, e.minutes - minutes, e.strength) for e in effects if e.minutes > minutes
    )
