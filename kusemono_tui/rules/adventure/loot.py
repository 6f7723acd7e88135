"""Making up items for a depth. Their ids are 0 until the world takes them in."""

from ..rng import Rng
from . import numbers
from .amounts import ONE
from .tables.bonuses import DICE, ENCHANTMENTS, RESIST, Bonuses, Element
from .tables.gems import GEMS
from .tables.items import ANTIDOTE, DRAUGHTS, HEALING, MANA, RARITIES, SLOTS, Item, Kind, bases_of
from .tables.spells import SPELLS

_GEAR = (Kind.WEAPON, Kind.RING, *SLOTS)


def a_rank(rng: Rng, usual: int, luck: int) -> int:
    """A rarity or a quality: near the usual one, with a long tail that Luck makes longer."""
    rank = usual - rng.below(4)
    while rng.percent(min(60, 30 + luck)) and rank < len(RARITIES):
        rank += 1
    return max(0, min(rank, len(RARITIES) - 1))


def gear(rng: Rng, depth: int, luck: int = 0, kind: Kind | None = None, better: int = 0) -> Item:
    kind = kind or rng.choice(_GEAR)
    rarity = a_rank(rng, 2 + depth * 2 // 5 + better, luck)
    rarity = max(rarity, int(kind in (Kind.AMULET, Kind.RING)))  # they have no other use
    return Item(
        0,
        kind,
        rng.choice(bases_of(kind)),
        grade=max(0, depth + rng.between(-2, 1)),
        rarity=rarity,
        enchantments=enchantments(rng, rarity),
        sockets=min(numbers.MOST_SOCKETS, max(0, rng.below(5 + depth // 10) - 3)),
        known=not rarity,
    )


def enchantments(rng: Rng, rarity: int) -> Bonuses:
    """Rarer gear has more of them, and each is stronger."""
    found = []
    for name in rng.shuffled(ENCHANTMENTS)[: (rarity + 2) // 3]:
        amount = ENCHANTMENTS[name] * (rarity + 2) * rng.between(80, 120) // 100
        if name == DICE:
            amount = max(1, (amount + ONE // 2) // ONE) * ONE
        element = f"{rng.choice(list(Element))}_" if name in (DICE, RESIST) else ""
        found.append((element + name, amount))
    return tuple(found)


def gem(rng: Rng, depth: int, luck: int = 0) -> Item:
    return Item(0, Kind.GEM, rng.choice(list(GEMS)), rarity=a_rank(rng, 1 + depth * 2 // 5, luck))


def writing(rng: Rng, depth: int, kind: Kind) -> Item:
    """A scroll or a book, mostly of the highest levels that the depth has."""
    top = min(9, (depth + 3) // 3)
    least = 0 if rng.one_in(4) else top - 1
    return Item(0, kind, rng.choice([s.name for s in SPELLS.values() if least <= s.level <= top]))


def potion(rng: Rng) -> Item:
    return Item(0, Kind.POTION, rng.choice([ANTIDOTE, *DRAUGHTS]))


def gold(rng: Rng, depth: int, times: int = 1) -> Item:
    return Item(0, Kind.GOLD, count=times * rng.between(3 + 2 * depth, 8 + 5 * depth))


def anything(rng: Rng, depth: int, luck: int = 0) -> Item:
    roll = rng.below(100)
    if roll < 50:
        return gear(rng, depth, luck)
    if roll < 61:
        return gem(rng, depth, luck)
    if roll < 76:
        return Item(0, Kind.POTION, HEALING if roll < 72 else MANA)
    if roll < 81:
        return potion(rng)
    if roll < 94:
        return writing(rng, depth, Kind.SCROLL if roll < 86 else Kind.BOOK)
    return Item(0, Kind.KEY)


def hoard(rng: Rng, depth: int, luck: int, count: int) -> list[Item]:
    """Luck may add one more."""
    count += rng.percent(20 + 3 * luck)
    return [anything(rng, depth, luck) for _ in range(count)]
