"""What the NPCs ask and pay."""

from collections.abc import Iterable

from msgspec.structs import replace

from .. import numbers
from ..party import Adventurer
from ..tables.items import Item, Mark, value, worth


def sale(item: Item, level: int) -> int:
    """Half for what is unidentified."""
    return value(item, level) * numbers.SALE_PERCENT // (100 if item.known else 200)


def repair(party: Iterable[Adventurer]) -> int:
    return sum(-(-item.wear * (8 + 2 * item.grade) // 40) for one in party for item in one.worn)


def new_socket(item: Item) -> int:
    return (40 + 15 * item.grade) * (item.sockets + 1) ** 2


def hire(who: Adventurer) -> int:
    return 10 * who.level**2 + worth(who.worn, who.level) // 5


def restore(level: int) -> int:
    return 15 + 5 * level + level * level // 2


def resurrection(who: Adventurer) -> int:
    return 20 + 15 * who.level + 2 * who.level**2


def shards_from(item: Item) -> int:
    return 1 + item.rarity + item.grade // 5


def is_outgrown(item: Item, depth: int) -> bool:
    """Whether it is a named item that reforging would better."""
    return bool(item.legend) and item.grade <= depth


def junk_sale(pack: Iterable[Item], level: int) -> int:
    """Its gems stay with you, and so fetch nothing."""
    junk = (replace(item, gems=()) for item in pack if item.mark is Mark.JUNK)
    return sum(sale(item, level) * item.count for item in junk)


def junk_shards(pack: Iterable[Item]) -> int:
    return sum(shards_from(item) for item in pack if item.mark is Mark.JUNK and item.is_gear)


def reforging(depth: int) -> int:
    """In shards."""
    return 6 + depth


def gamble(depth: int) -> int:
    return 10 + 2 * depth
