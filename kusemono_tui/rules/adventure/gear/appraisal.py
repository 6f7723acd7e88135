"""What gear is worth to a member of the party."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import isqrt
from typing import NamedTuple

from msgspec.structs import replace

from .. import numbers
from ..amounts import ONE, WHOLE, on_curve
from ..party import YOU, Adventurer, Stats, sheet_of, sheet_wearing
from ..tables.bonuses import Stat
from ..tables.items import SLOTS, Item, Items, Mark, swapped
from ..tables.legends import SET_OF
from ..tables.origins import TRAINING, Profession, Race
from ..tables.perks import PERKS

_LEAST_GAIN = 3  # thousandths
_SOCKET = 15  # thousandths, since a gem can be moved into it


class Change(NamedTuple):
    gain: int  # in thousandths
    who: int
    worn: Items  # afterwards


def might(who: Adventurer, worn: Items) -> int:
    """The damage that they do before they fall, against a monster of their level."""
    return _might(who.race, who.profession, who.level, who.stats, worn)


@lru_cache(maxsize=1024)
def _might(race: Race, profession: Profession, level: int, stats: Stats, worn: Items) -> int:
    sheet = sheet_of(race, profession, level, stats, worn)
    is_caster = TRAINING[profession].stat is Stat.INTELLIGENCE
    if is_caster:
        offence = (WHOLE + sheet.spell_percent) * isqrt(10_000 * (sheet.max_mana + ONE * level))
    else:
        armour = on_curve(numbers.MONSTER_ARMOUR, level)
        offence = 1000 * sheet.attacks * sheet.mean_hit * sheet.attack // (sheet.attack + armour)
    # About half of what hurts you takes no notice of armour.
    defence = sheet.max_health * (2 * on_curve(numbers.MONSTER_ATTACK, level) + sheet.armour)
    defence *= (3 * WHOLE + sheet.healing_percent) * (20 * WHOLE + sum(sheet.resists.values()))
    perks = sum(
        (PERKS[perk].in_magic if is_caster else PERKS[perk].in_arms) * amount // PERKS[perk].amount
        for perk, amount in sheet.perks.items()
    )
    sockets = sum(item.sockets - len(item.gems) for item in worn)
    return max(1, offence) * max(1, defence) * (100 + perks) * (1000 + _SOCKET * sockets)


def best_change(
    party: Sequence[Adventurer], who: Adventurer, items: Iterable[Item]
) -> Change | None:
    """One thing, or several pieces of a set. Gems count for nothing, since they can be moved."""
    now = might(who, _bare(who.worn))
    changes = (
        Change(1000 * might(who, _bare(worn)) // now - 1000, who.id, worn)
        for worn in _outfits(who.worn, [one for one in items if one.is_gear and one.known])
        if not loses_followers(party, who, worn)
    )
    best = max(changes, key=lambda change: change.gain, default=None)
    return best if best and best.gain >= _LEAST_GAIN else None


def upgrade(party: Sequence[Adventurer], item: Item) -> Change | None:
    """For you if it would help you, or else for the first mercenary that it would."""
    return next(filter(None, (best_change(party, who, [item]) for who in party)), None)


def loses_followers(party: Sequence[Adventurer], who: Adventurer, worn: Items) -> bool:
    """Whether wearing that would leave you too little Charisma for those that you have hired."""
    if who.id != YOU or len(party) == 1:
        return False
    after = sheet_wearing(who, worn).followers
    return after < min(len(party) - 1, who.sheet.followers)


def _outfits(worn: Items, items: list[Item]) -> Iterator[Items]:
    for item in items:
        yield from _with(worn, item)
    pieces = [item for item in items if item.legend in SET_OF]
    for name in dict.fromkeys(SET_OF[item.legend].name for item in pieces):
        outfits = [worn]
        for piece in (one for one in pieces if SET_OF[one.legend].name == name):
            outfits += [more for outfit in outfits for more in _with(outfit, piece)]
        yield from outfits[1:]


def _with(worn: Items, item: Item) -> list[Items]:
    rivals = [one for one in worn if one.kind is item.kind]
    if len(rivals) < SLOTS[item.kind]:
        return [(*worn, item)]
    return [swapped(worn, rival, item) for rival in rivals if rival.mark is not Mark.KEEP]


def _bare(worn: Items) -> Items:
    return tuple(map(_without_gems, worn))


@lru_cache(maxsize=256)
def _without_gems(item: Item) -> Item:
    """Nor does wear count, since a blacksmith mends it."""
    return replace(item, gems=(), wear=0)
