"""Changing the sequences. Death stays last, whatever is done."""

from msgspec.structs import replace

from ..contract import Refused
from ..rng import Rng
from ..text import listed
from . import numbers
from .events import Deed
from .items import Effect, Item, Meta, Operation, Sequence
from .state import MOST_HP, Sewer, Turn

Items = tuple[Item, ...]


def operate(sewer: Sewer, operation: Operation, sequence: Sequence) -> None:
    held = sewer.sequences[sequence]
    sewer.sequences[sequence] = rearranged(held, operation, sequence, sewer.rng)


def rearranged(
    held: Items, operation: Operation, sequence: Sequence, rng: Rng | None = None
) -> Items:
    """Only a shuffle needs `rng`."""
    items = held[: -1 if sequence is Sequence.HEALTH else None]
    match operation:
        case Operation.BURY:
            changed = items[1:] + items[:1]
        case Operation.SWAP:
            changed = items[1:2] + items[:1] + items[2:]
        case Operation.SHUFFLE:
            assert rng is not None
            changed = tuple(rng.shuffled(items))
        case Operation.SKIP:
            changed = items[1:]
        case Operation.DREDGE:
            changed = items[-1:] + items[:-1]
        case Operation.COPY:
            changed = items[:1] + items
        case Operation.FUSE:
            changed = (replace(items[0], n=min(MOST_HP, items[0].n + items[1].n)), *items[2:])
        case Operation.HALVE:
            top, half = items[0], items[0].n // 2
            changed = (replace(top, n=top.n - half), replace(top, n=half), *items[1:])
    return changed + held[len(items) :]


def spend(sewer: Sewer, sequence: Sequence) -> Item:
    """Take the top item. Death stays, even once it has been met."""
    items = sewer.sequences[sequence]
    if sequence is not Sequence.HEALTH or len(items) > 1:
        sewer.sequences[sequence] = items[1:]
    return items[0]


def put_on_top(sewer: Sewer, item: Item) -> None:
    """In a full sequence, the last item makes room."""
    sequence = item.sequence
    sewer.sequences[sequence] = (item, *sewer.sequences[sequence])[: numbers.CAP[sequence]]


def cool_down(turn: Turn, by: int = 1) -> None:
    sewer = turn.sewer
    if ready := [str(meta) for meta in sewer.metas if 0 < meta.cooldown <= by]:
        turn.tell(Deed.READY, f"Ready: {listed(ready)}.")
    sewer.metas = tuple(
        replace(meta, cooldown=max(0, meta.cooldown - by)) if meta.cooldown else meta
        for meta in sewer.metas
    )


def hindrance(meta: Meta, held: Items) -> str | None:
    """Why a meta-ability can't work on its sequence as it is, in a few words."""
    operation = meta.operation
    count = len(held) - (meta.sequence is Sequence.HEALTH)
    if count < (1 if operation in (Operation.SKIP, Operation.COPY, Operation.HALVE) else 2):
        return "there is too little in it"
    if operation in (Operation.COPY, Operation.HALVE) and len(held) >= numbers.CAP[meta.sequence]:
        return "it is full"
    if operation is Operation.COPY and held[0].effect in (Effect.CRIT, Effect.ADD_CRIT):
        return "a crit can't be copied"
    if operation is Operation.FUSE and not (held[0].n and held[1].n):
        return "the top two must do damage"
    if operation is Operation.HALVE and held[0].n < 2:
        return "the top must do 2 or more"
    return None


def use_meta(turn: Turn, operation: Operation, sequence: Sequence) -> None:
    sewer = turn.sewer
    meta = next(
        (m for m in sewer.metas if m.operation is operation and m.sequence is sequence), None
    )
    if meta is None:
        raise Refused(f"You have not gained {operation} {sequence}.")
    if meta.cooldown:
        raise Refused(f"That has {meta.cooldown} of its cooldown left, and time won't shorten it.")
    before = sewer.sequences[sequence]
    if why := hindrance(meta, before):
        raise Refused(f"You can't {operation} your {sequence} sequence: {why}.")
    operate(sewer, operation, sequence)
    used = replace(meta, cooldown=numbers.COOLDOWN[operation])
    sewer.metas = tuple(used if other is meta else other for other in sewer.metas)
    turn.tell(Deed.META, _account_of(meta, before, sewer.sequences[sequence]))


def _account_of(meta: Meta, before: Items, after: Items) -> str:
    match meta.operation:
        case Operation.SHUFFLE:
            return f"You shuffle your {meta.sequence} sequence."
        case Operation.SWAP:
            return f"You swap {before[0]} for {after[0]}."
        case Operation.DREDGE:
            return f"You dredge up {after[0]}."
        case Operation.FUSE:
            return f"You fuse {before[0]} and {before[1]} into {after[0]}."
        case Operation.HALVE:
            return f"You halve {before[0]} into {after[0]} and {after[1]}."
        case Operation.BURY | Operation.SKIP | Operation.COPY:
            return f"You {meta.operation} {before[0]}."
