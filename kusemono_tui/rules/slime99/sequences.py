"""Changing the sequences. Death stays last, whatever is done."""

from msgspec.structs import replace

from ..contract import Refused
from . import numbers
from .events import Deed
from .items import Item, Operation, Sequence
from .state import Sewer, Turn


def movable(sewer: Sewer, sequence: Sequence) -> tuple[Item, ...]:
    return sewer.sequences[sequence][: -1 if sequence is Sequence.HEALTH else None]


def operate(sewer: Sewer, operation: Operation, sequence: Sequence) -> None:
    items = movable(sewer, sequence)
    match operation:
        case Operation.BURY:
            changed = items[1:] + items[:1]
        case Operation.SWAP:
            changed = items[1:2] + items[:1] + items[2:]
        case Operation.SHUFFLE:
            changed = tuple(sewer.rng.shuffled(items))
        case Operation.SKIP:
            changed = items[1:]
    sewer.sequences[sequence] = changed + sewer.sequences[sequence][len(items) :]


def spend(sewer: Sewer, sequence: Sequence) -> Item:
    """Take the top item. Death stays, even once it has been met."""
    top = sewer.sequences[sequence][0]
    operate(sewer, Operation.SKIP, sequence)
    return top


def put_on_top(sewer: Sewer, item: Item) -> None:
    """In a full sequence, the last item makes room."""
    sewer.sequences[item.sequence] = (item, *sewer.sequences[item.sequence])[
        : numbers.CAP[item.sequence]
    ]


def cool_down(sewer: Sewer) -> None:
    sewer.metas = tuple(replace(meta, cooldown=max(0, meta.cooldown - 1)) for meta in sewer.metas)


def use_meta(turn: Turn, operation: Operation, sequence: Sequence) -> None:
    sewer = turn.sewer
    meta = next(
        (m for m in sewer.metas if (m.operation, m.sequence) == (operation, sequence)), None
    )
    if meta is None:
        raise Refused(f"You have not gained {operation} {sequence}.")
    if meta.cooldown:
        raise Refused(f"That has {meta.cooldown} of its cooldown left, and time won't shorten it.")
    if len(movable(sewer, sequence)) < (1 if operation is Operation.SKIP else 2):
        raise Refused(f"Your {sequence} sequence has too little in it to {operation}.")
    operate(sewer, operation, sequence)
    used = replace(meta, cooldown=numbers.COOLDOWN[operation])
    sewer.metas = tuple(used if other is meta else other for other in sewer.metas)
    turn.tell(Deed.META, f"Meta: {meta}.")


def pick_up(turn: Turn) -> None:
    sewer = turn.sewer
    pickup = next((pickup for pickup in sewer.here.pickups if pickup.at == sewer.at), None)
    if pickup is None:
        return
    item = pickup.item
    if len(sewer.sequences[item.sequence]) >= numbers.CAP[item.sequence]:
        turn.tell(Deed.FULL, f"No room for {item}.")
        return
    sewer.here.pickups.remove(pickup)
    put_on_top(sewer, item)
    turn.tell(Deed.PICKED_UP, f"You take {item}.")
