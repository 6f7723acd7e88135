"""Robbing a vault, and choosing what to carry."""

from ...contract import Event, Refused
from ...map.grid import Pos
from ...text import listed
from ..events import Kind
from ..senses import remember
from ..state import Hive
from . import numbers
from .effects import ON_A_FLOOR, follow
from .ground import PAVING
from .relics import Relic, pairs_with


def rob(hive: Hive, at: Pos) -> list[Event]:
    kit, events = hive.kit, take_by_default(hive)
    hive.here.lay(PAVING, [at])
    remember(hive)
    kit.robbed += 1
    hoard = [relic for relic in kit.hoard if relic not in kit.relics]
    offer = hoard[: numbers.RELICS_OFFERED]
    partners = [relic for relic in hoard if pairs_with(relic, kit.relics)]
    if kit.robbed == numbers.PAIRING_CASKET and partners and partners[0] not in offer:
        offer[-1] = partners[0]
    kit.offer = tuple(offer)
    kit.hoard = tuple(relic for relic in hoard if relic not in offer)
    found = listed([relic.label for relic in offer]) if offer else "nothing"
    return [*events, Event(Kind.ROBBED, f"You break open the casket, and find: {found}.")]


def take(hive: Hive, relic: Relic | None, drop: Relic | None) -> list[Event]:
    kit = hive.kit
    if not kit.offer:
        raise Refused("No relic is on offer. Rob a casket first.")
    if relic is None:
        kit.offer = ()
        return [Event(Kind.TOOK, "You leave the relics.")]
    if relic not in kit.offer:
        raise Refused(f"The casket has no {relic.label}.")
    if drop is not None and drop not in kit.relics:
        raise Refused(f"You carry no {drop.label}.")
    if drop is None and len(kit.relics) >= numbers.RELICS_CARRIED:
        raise Refused(f"You can carry only {numbers.RELICS_CARRIED} relics. Name one to drop.")
    kit.relics = (*(carried for carried in kit.relics if carried is not drop), relic)
    kit.offer = ()
    if drop is Relic.THREAD:
        kit.knot = None
    instead = f", and leave the {drop.label}" if drop else ""
    taken = Event(Kind.TOOK, f"You take the {relic.label}{instead}.")
    return [taken, *follow(ON_A_FLOOR, hive, hive.here)]


def take_by_default(hive: Hive) -> list[Event]:
    """The first on offer if you have room for it, or else none."""
    kit = hive.kit
    if not kit.offer:
        return []
    return take(hive, kit.offer[0] if len(kit.relics) < numbers.RELICS_CARRIED else None, None)
