"""Taking what lies at your feet. Each item that you take shortens every cooldown."""

from ..text import counted
from . import numbers
from .events import Deed
from .sequences import cool_down, put_on_top
from .state import Locker, Pickup, Turn


def pick_up(turn: Turn) -> None:
    sewer = turn.sewer
    for pickup in sewer.here.pickups:
        if pickup.at == sewer.at:
            return _take(turn, pickup)
    for locker in sewer.here.lockers:
        if locker.at == sewer.at:
            return _open(turn, locker)
    return None


def pass_over(turn: Turn) -> None:
    sewer = turn.sewer
    left = [str(one.item) for one in sewer.here.pickups if one.at == sewer.at]
    left += [f"the {one.sequence} locker" for one in sewer.here.lockers if one.at == sewer.at]
    for name in left:
        turn.tell(Deed.CROSSED, f"You leave {name} where it is.")


def _take(turn: Turn, pickup: Pickup) -> None:
    sewer, item = turn.sewer, pickup.item
    if len(sewer.sequences[item.sequence]) >= numbers.CAP[item.sequence]:
        turn.tell(Deed.FULL, f"Your {item.sequence} sequence has no room for {item}.")
        return
    sewer.here.pickups.remove(pickup)
    put_on_top(sewer, item)
    turn.tell(Deed.PICKED_UP, f"Picked up a new top {item.sequence}: {item}.")
    if spoiled := [one for one in sewer.here.pickups if one.lot and one.lot == pickup.lot]:
        sewer.here.pickups = [one for one in sewer.here.pickups if one not in spoiled]
        turn.tell(Deed.SPOILED, "The rest of the kit spoils.")
    cool_down(turn)


def _open(turn: Turn, locker: Locker) -> None:
    sewer, sequence = turn.sewer, locker.sequence
    held = sewer.sequences[sequence]
    items, kept = locker.gives(held, sewer.depth), locker.spares(held, sewer.depth)
    if not items:
        mark = numbers.REFILL[sequence]
        turn.tell(Deed.FULL, f"The locker opens once your {sequence} sequence is below {mark}.")
        return
    sewer.here.lockers.remove(locker)
    sewer.sequences[sequence] = items + kept
    turn.tell(Deed.REFILLED, f"The locker refills your {sequence}: {counted(len(items), 'item')}.")
    if stale := len(held) - len(kept):
        turn.tell(Deed.SPOILED, f"You throw out {counted(stale, 'stale attack')}.")
    cool_down(turn, len(items))
