"""Drinking."""

from ...contract import Refused
from .. import numbers
from ..amounts import ONE, exact, raised
from ..events import Deed
from ..party import Adventurer
from ..state import Turn, World
from ..tables.effects import CONDITIONS, Timed
from ..tables.items import ANTIDOTE, DRAUGHTS, HEALING, MANA, Item, Kind, less
from .harm import afflict, heal

MINUTES = 40


def healing_potion(world: World) -> Item | None:
    return next(
        (one for one in world.pack if one.kind is Kind.POTION and one.base == HEALING), None
    )


def drink_healing(turn: Turn, who: Adventurer) -> None:
    potion, sheet = healing_potion(turn.world), who.sheet
    if potion is None:
        raise Refused("You have no healing potion. Any priest sells them.")
    if who.health >= sheet.max_health:
        raise Refused("You are not hurt.")
    turn.world.pack = less(turn.world.pack, potion)
    gain = heal(
        who, raised(sheet.max_health * numbers.HEALING_PERCENT // 100, sheet.healing_percent)
    )
    turn.tell(Deed.HEALED, f"{who.does('drink')} a healing potion: +{exact(gain)}.")


def quaff(turn: Turn, potion: Item) -> None:
    """Any but a healing potion."""
    you, sheet = turn.you, turn.you.sheet
    if potion.base == MANA:
        gain = min(sheet.max_mana - you.mana, sheet.max_mana * numbers.MANA_PERCENT // 100)
        if gain <= 0:
            raise Refused("Your mana is full.")
        you.mana += gain
        turn.tell(Deed.HEALED, f"You drink a mana potion: +{exact(gain)} mana.")
    elif potion.base == ANTIDOTE:
        if not cure(you):
            raise Refused("Nothing ails you.")
        turn.tell(Deed.BLESSED, "You drink, and nothing ails you any more.")
    else:
        bless(turn, you, DRAUGHTS[potion.base], MINUTES, ONE)
    turn.world.pack = less(turn.world.pack, potion)


def cure(who: Adventurer) -> bool:
    before = who.effects
    who.effects = tuple(effect for effect in before if not effect.condition.is_bad)
    return who.effects != before


def bless(turn: Turn, who: Adventurer, name: str, minutes: int, strength: int) -> None:
    if CONDITIONS[name].bleeds:
        strength = max(1, who.sheet.max_health * strength // (30 * ONE))
    afflict(who, Timed(name, minutes, strength))
    turn.tell(Deed.BLESSED, f"{who.does('are')} {name}.")
