"""What gear is worth to a member of the party, and the next change that would help."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from ...rules import adventure as do
from ...rules.adventure import Command, Kind, Profession, View, numbers
from ...rules.adventure.amounts import WHOLE, on_curve
from ...rules.adventure.party import Adventurer, sheet_of
from ...rules.adventure.tables.items import SLOTS, Item, Items

_WORTH_IT = 1.003


class Change(NamedTuple):
    gain: float  # as a ratio
    item: Item
    instead_of: Item | None


def might(who: Adventurer, worn: Items) -> float:
    """The damage that they do before they fall, against a monster of their level."""
    sheet = sheet_of(who.race, who.profession, who.level, who.stats, worn)
    attack, armour = (
        on_curve(c, who.level) for c in (numbers.MONSTER_ATTACK, numbers.MONSTER_ARMOUR)
    )
    if who.profession is Profession.WIZARD:
        offence = (WHOLE + sheet.spell_percent) * (sheet.max_mana + 1) ** 0.4
    else:
        hit = sheet.dice.mean + sheet.damage + 35 * sum(sheet.elements.values())
        critical = sheet.critical_percent * (sheet.critical_damage_percent - WHOLE) / WHOLE
        offence = hit * (WHOLE + sheet.damage_percent) * (WHOLE + critical)
        offence *= sheet.attack / (sheet.attack + armour)
    defence = sheet.max_health * (attack + sheet.armour) * (3 * WHOLE + sheet.healing_percent)
    return float(offence * defence * (30 * WHOLE + sum(sheet.resists.values())))


def best_change(who: Adventurer, items: Iterable[Item]) -> Change | None:
    now, changes = might(who, who.worn), []
    for item in items:
        rivals = [one for one in who.worn if one.kind is item.kind]
        for rival in rivals if len(rivals) >= SLOTS[item.kind] else [None]:
            worn = (*(one for one in who.worn if one is not rival), item)
            bare = tuple(replace(one, gems=()) if one is rival else one for one in who.worn)
            before = might(who, bare) if rival and rival.gems and item.sockets else now
            changes.append(Change(might(who, worn) / before, item, rival))
    best = max(changes, key=lambda change: change.gain, default=None)
    return best if best and best.gain > _WORTH_IT else None


class Outfitter:
    """Each thing is weighed once, and is junk from then on."""

    def __init__(self) -> None:
        self.junk: set[int] = set()

    def next_change(self, view: View) -> Command | None:
        return next(self._changes(view), None)

    def _changes(self, view: View) -> Iterator[Command]:
        for item in view.pack:
            if item.gems:
                yield do.Unsocket(item.id)
            elif item.is_gear and item.known and item.id not in self.junk:
                for who in view.party:
                    if change := best_change(who, [item]):
                        old = change.instead_of
                        self.junk.update([old.id] if old and who is not view.you else [])
                        yield do.Equip(item.id, who.id, old.id if old else None)
                self.junk.add(item.id)
        gems = [item for item in view.pack if item.kind is Kind.GEM]
        for who in view.party if gems else ():
            for item in (item for item in who.worn if len(item.gems) < item.sockets):
                gem = max(gems, key=lambda gem: might(who, _set(who, item, gem)))
                if might(who, _set(who, item, gem)) > might(who, who.worn):
                    yield do.Socket(item.id, gem.id)


def _set(who: Adventurer, item: Item, gem: Item) -> Items:
    jewelled = replace(item, gems=(*item.gems, (gem.base, gem.rarity)))
    return tuple(jewelled if one is item else one for one in who.worn)
