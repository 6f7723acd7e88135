"""What the expert thinks each thing is worth. A step towards its goal is worth about 2."""

from msgspec.structs import replace

from ...rules.rng import Rng
from ...rules.slime99 import Effect, Item, Meta, Operation, Pickup, Sequence
from ...rules.slime99.state import Sewer

# By the length of the sequence. The last few items are worth most.
HEALTH = [sum(9 + 50 // n for n in range(1, count)) for count in range(18)]
ABILITIES = {
    Effect.BLINK: 22,
    Effect.TELEPORT: 16,
    Effect.REPEL: 10,
    Effect.ATTRACT: 1,
    Effect.ADD_CRIT: 26,
}
CRIT, MISS = 26, -7

_LIKED = (
    *(Meta(Operation(name), Sequence.ATTACK) for name in ("fuse", "bury", "swap", "dredge")),
    Meta(Operation.COPY, Sequence.HEALTH),
    *(Meta(Operation(name), Sequence.ATTACK) for name in ("copy", "halve", "skip")),
    Meta(Operation.COPY, Sequence.ABILITY),
    *(Meta(Operation(name), Sequence.HEALTH) for name in ("swap", "bury", "dredge")),
    *(Meta(Operation(name), Sequence.ABILITY) for name in ("bury", "swap", "dredge")),
)


def of_attack(item: Item, thrift: float = 1) -> float:
    if item.n:
        return thrift * (2 + item.n / 3)
    return CRIT if item.effect is Effect.CRIT else MISS


def of_health(pickup: Pickup) -> int:
    """Against the others of its kit."""
    return pickup.item.n + (pickup.item.effect is not Effect.DODGE)


def best_of(offer: tuple[Meta, ...]) -> int:
    return next((offer.index(meta) for meta in _LIKED if meta in offer), 0)


def branch(sewer: Sewer) -> Sewer:
    """A copy to try a command on."""
    twin, floor = replace(sewer), replace(sewer.floors[0])
    floor.slimes = list(map(replace, floor.slimes))
    floor.pickups, floor.lockers = floor.pickups[:], floor.lockers[:]
    twin.floors, twin.sequences, twin.rng = [floor], sewer.sequences.copy(), Rng(sewer.turn)
    return twin
