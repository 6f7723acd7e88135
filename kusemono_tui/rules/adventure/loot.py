"""Making up items for a depth. Their ids are 0 until the world takes them in."""

from msgspec.structs import replace

from ..rng import Rng
from . import numbers
from .amounts import ONE
from .state import World
from .tables.bonuses import DICE, ENCHANTMENTS, RESIST, Bonuses, Element
from .tables.gems import GEMS
from .tables.items import ANTIDOTE, DRAUGHTS, HEALING, MANA, RARITIES, SLOTS, Item, Kind, bases_of
from .tables.legends import LEGENDS, SET_OF, Legend
from .tables.spells import SPELLS

_GEAR = (Kind.WEAPON, Kind.RING, *SLOTS)
_SET_PERCENT = 40  # of named items, that are a missing piece of a set that you have begun


def a_rank(rng: Rng, usual: int, luck: int) -> int:
    """A rarity or a quality: near the usual one, with a long tail that Luck makes longer."""
    rank = usual - rng.below(4)
    while rng.percent(min(60, 30 + luck)) and rank < len(RARITIES):
        rank += 1
    return max(0, min(rank, len(RARITIES) - 1))


def usual_rarity(depth: int) -> int:
    return 2 + depth * 2 // 5


def gear(rng: Rng, depth: int, luck: int = 0, kind: Kind | None = None, better: int = 0) -> Item:
    kind = kind or rng.choice(_GEAR)
    rarity = a_rank(rng, usual_rarity(depth) + better, luck)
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


def enchantments(rng: Rng, rarity: int, sure: tuple[str, ...] = ()) -> Bonuses:
    """Rarer gear has more of them, and each is stronger."""
    found = [_enchantment(rng, name, rarity) for name in sure]
    taken = {*sure, *(one for one in (DICE, RESIST) for name in sure if name.endswith(one))}
    others = [name for name in rng.shuffled(ENCHANTMENTS) if name not in taken]
    for name in others[: max(0, (rarity + 2) // 3 - len(sure))]:
        element = f"{rng.choice(list(Element))}_" if name in (DICE, RESIST) else ""
        found.append(_enchantment(rng, element + name, rarity))
    return tuple(found)


def _step(name: str) -> int:
    """0 for a bonus that only a scenario can give."""
    element, _, last = name.rpartition("_")
    return ENCHANTMENTS.get(last if element and last in (DICE, RESIST) else name, 0)


def _enchantment(rng: Rng, name: str, rarity: int) -> tuple[str, int]:
    amount = _step(name) * (rarity + 2) * rng.between(80, 120) // 100
    return name, max(1, (amount + ONE // 2) // ONE) * ONE if name.endswith(DICE) else amount


def prize(world: World, luck: int, kind: Kind | None = None) -> Item:
    """A named item that this run hasn't seen, or fine gear once there are none left."""
    rng = world.rng
    left = [one for one in LEGENDS.values() if one.name not in world.legends]
    left = [one for one in left if kind in (None, one.kind)]
    if not left:
        return gear(rng, world.depth, luck, kind, better=3)
    begun = [SET_OF[name] for name in world.legends if name in SET_OF]
    missing = [one for one in left if SET_OF.get(one.name) in begun]
    legend = rng.choice(missing if missing and rng.percent(_SET_PERCENT) else left)
    world.legends += (legend.name,)
    return named(rng, legend, world.depth)


def named(rng: Rng, legend: Legend, depth: int) -> Item:
    item = Item(0, legend.kind, legend.base, sockets=rng.below(2), legend=legend.name)
    return reforged(rng, item, depth)


def reforged(rng: Rng, item: Item, depth: int) -> Item:
    """A named item, made fit for that depth. Nothing that it had gets worse."""
    rarity = max(item.rarity, min(usual_rarity(depth) + 2, len(RARITIES) - 1))
    had = dict(item.enchantments)
    sure = tuple(dict.fromkeys((*LEGENDS[item.legend].enchantments.split(), *had)))
    rolled = enchantments(rng, rarity, tuple(name for name in sure if _step(name)))
    fresh = tuple((had | {name: max(amount, had.get(name, 0)) for name, amount in rolled}).items())
    return replace(
        item, grade=max(item.grade, depth + 1), rarity=rarity, enchantments=fresh, wear=0
    )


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
