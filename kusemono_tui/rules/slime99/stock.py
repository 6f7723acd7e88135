"""What is found at each depth. Deeper slimes are larger, and deeper items are better."""

from ..rng import Rng
from .items import Effect, Item, Kind, Sequence

# How common each is on the first floor, and how that changes with each floor below.
_ODDS = {
    Effect.DODGE: (14, -2),
    Effect.PARRY: (4, 1),
    Effect.RIPOSTE: (3, 1),
    Effect.COOLDOWN: (5, 0),
    Effect.HIT: (20, -1),
    Effect.CLEAVE: (4, 1),
    Effect.SKEWER: (4, 1),
    Effect.CRIT: (0, 0.5),
    Effect.TELEPORT: (3, 0),
    Effect.BLINK: (4, 1),
    Effect.REPEL: (4, 0.5),
    Effect.ATTRACT: (2, 0),
    Effect.ADD_MISS: (3, -0.5),
    Effect.ADD_CRIT: (1, 0.5),
    Effect.SHUFFLE: (2, 0),
    Effect.SHED: (2, -0.25),
    Effect.RECHARGE: (3, 0),
}
# The first floor on which each is found, and how common it is. An exacter can plug a pipe.
_KINDS = {
    Kind.DIVIDER: (1, 4),
    Kind.SWAPPER: (1, 3),
    Kind.JUMPER: (1, 3),
    Kind.MIXER: (2, 3),
    Kind.BOUNCER: (3, 2),
    Kind.EXACTER: (4, 1),
}
_MOST_SPREAD = 9  # damage, of a blow that hits several or that costs no attack


def an_item(rng: Rng, sequence: Sequence, depth: int) -> Item:
    effects = [
        effect
        for effect, (odds, change) in _ODDS.items()
        if Item(effect).sequence is sequence
        for _ in range(max(0, int(odds + change * (depth - 1))))
    ]
    match effect := rng.choice(effects):
        case Effect.HIT:
            return Item(effect, _a_size(rng, depth))
        case Effect.CLEAVE | Effect.SKEWER | Effect.RIPOSTE:
            return Item(effect, min(_MOST_SPREAD, rng.between(depth + 1, depth + 3)))
        case Effect.SHUFFLE:
            return Item(effect, of=rng.choice(list(Sequence)))
    return Item(effect)


def a_slime(rng: Rng, depth: int) -> tuple[Kind, int]:
    kind = rng.choice(
        [kind for kind, (first, odds) in _KINDS.items() if first <= depth for _ in range(odds)]
    )
    # The arithmetic kinds are the size of a hit, so that the right blow can be found.
    is_exact = kind in (Kind.BOUNCER, Kind.EXACTER)
    return kind, _a_size(rng, depth) + (0 if is_exact else rng.between(-2, 2))


def _a_size(rng: Rng, depth: int) -> int:
    return rng.between(depth + 2, 2 * depth + 3)
