"""What is found at each depth. Deeper slimes are larger, and deeper items are better."""

from functools import cache

from ...map.grid import Pos
from ...rng import Rng
from .. import numbers
from ..items import Effect, Item, Kind, Sequence
from ..state import MOST_HP, Locker

# How common each is on the first floor, and how many quarters are added with each floor below.
_ODDS = {
    Effect.DODGE: (10, -5),
    Effect.PARRY: (6, 2),
    Effect.RIPOSTE: (3, 4),
    Effect.COOLDOWN: (4, 0),
    Effect.HIT: (22, 0),
    Effect.CLEAVE: (5, 2),
    Effect.SKEWER: (4, 2),
    Effect.CRIT: (0, 1),
    Effect.TELEPORT: (2, 0),
    Effect.BLINK: (4, 1),
    Effect.REPEL: (6, 2),
    Effect.ATTRACT: (4, 1),
    Effect.ADD_MISS: (3, -1),
    Effect.ADD_CRIT: (1, 1),
    Effect.SHUFFLE: (2, 0),
    Effect.SHED: (2, -1),
    Effect.RECHARGE: (3, 0),
}
# The first floor on which each is found, and how common it is. An exacter can plug a pipe.
_KINDS = {
    Kind.DIVIDER: (1, 4),
    Kind.SWAPPER: (1, 3),
    Kind.JUMPER: (1, 2),
    Kind.MIXER: (2, 2),
    Kind.BOUNCER: (2, 3),
    Kind.EXACTER: (3, 2),
}


def an_item(rng: Rng, sequence: Sequence, depth: int) -> Item:
    match effect := rng.choice(_effects(sequence, depth)):
        case Effect.HIT:
            return Item(effect, _a_size(rng, numbers.HIT, depth))
        case Effect.CLEAVE | Effect.SKEWER | Effect.RIPOSTE:
            return Item(effect, _a_size(rng, numbers.SPREAD, depth))
        case Effect.SHUFFLE:
            return Item(effect, of=rng.choice(list(Sequence)))
    return Item(effect)


def a_kit(rng: Rng, depth: int) -> list[Item]:
    """Health items to choose from, no two of one effect."""
    items: dict[Effect, Item] = {}
    while len(items) < numbers.KIT_SIZE:
        item = an_item(rng, Sequence.HEALTH, depth)
        items.setdefault(item.effect, item)
    return list(items.values())


def a_locker(rng: Rng, at: Pos, sequence: Sequence, depth: int) -> Locker:
    count = numbers.REFILL[sequence] - (sequence is Sequence.HEALTH)  # death never leaves
    items = [an_item(rng, sequence, depth + numbers.LOCKER_LEAD) for _ in range(count)]
    if sequence is Sequence.ATTACK:
        items[-1 - numbers.RUN_DOWN] = Item(Effect.CRIT)
    return Locker(at, sequence, tuple(items))


def a_slime(rng: Rng, depth: int) -> tuple[Kind, int]:
    kind = rng.choice(
        [kind for kind, (first, odds) in _KINDS.items() if first <= depth for _ in range(odds)]
    )
    # The arithmetic kinds are the size of a hit, so that the right blow can be found.
    if kind in (Kind.BOUNCER, Kind.EXACTER):
        return kind, _a_size(rng, numbers.HIT, depth)
    return kind, _a_size(rng, numbers.SLIME_HP, depth + (depth - 1) // numbers.SWELLING)


@cache
def _effects(sequence: Sequence, depth: int) -> list[Effect]:
    return [
        effect
        for effect, (odds, quarters) in _ODDS.items()
        if Item(effect).sequence is sequence
        for _ in range(odds + quarters * (depth - 1) // 4)
    ]


def _a_size(rng: Rng, span: tuple[int, int], depth: int) -> int:
    return min(MOST_HP, rng.between(*span) + depth - 1)
