"""Drinking."""

from ...contract import Refused
from .. import numbers
from ..amounts import ONE, exact, raised
from ..events import Deed
from ..party import Adventurer
from ..state import Turn, World
from ..tables.bonuses import Element
from ..tables.effects import CONDITIONS, POISED, SATED, Timed, strength_of
from ..tables.items import ANTIDOTE, DRAUGHTS, HEALING, MANA, Item, Kind, less
from ..tables.perks import Perk
from .blows import target_in
from .estimates import resisted
from .harm import afflict, heal
from .wounds import wound

MINUTES = 40


def carried_potion(world: World, base: str) -> Item | None:
    return next((one for one in world.pack if one.kind is Kind.POTION and one.base == base), None)


def potency(who: Adventurer) -> int:
    """The percentage of a healing potion that still works on them."""
    return strength_of(who.effects, SATED, 100)


def healing_from_a_potion(who: Adventurer) -> int:
    sheet = who.sheet
    whole = raised(sheet.max_health * numbers.HEALING_PERCENT // 100, sheet.healing_percent)
    return max(1, whole * potency(who) // 100)


def drink_healing(turn: Turn, who: Adventurer) -> None:
    world = turn.world
    if (potion := carried_potion(world, HEALING)) is None:
        raise Refused("You have no healing potion. Any priest sells them.")
    if who.health >= who.sheet.max_health:
        raise Refused("You are not hurt.")
    world.pack = less(world.pack, potion)
    gain = heal(who, healing_from_a_potion(who))
    turn.tell(Deed.HEALED, f"{who.does('drink')} a healing potion: +{exact(gain)}.")
    for ally in (one for one in world.living if one is not who):
        heal(ally, gain * who.perk(Perk.TOAST) // 100)
    if world.monsters or _has_just_fled(world):
        left = numbers.THIRSTY_PERCENT if who.perk(Perk.THIRST) else numbers.SATED_PERCENT
        afflict(who, Timed(SATED, numbers.SATED_MINUTES, potency(who) * left // 100))
    if world.monsters:
        turn.report.begin(who.label, "potion")
        turn.report.add(who.label, -gain)
        _after_drinking_in_a_fight(turn, who, gain)


def _has_just_fled(world: World) -> bool:
    """Stepping next door for a drink is no way round being sated."""
    return any(
        monster.is_met and world.minutes - room.left_at < numbers.SATED_MINUTES
        for room in world.rooms
        for monster in room.monsters
    )


def _after_drinking_in_a_fight(turn: Turn, who: Adventurer, gain: int) -> None:
    if courage := who.perk(Perk.COURAGE):
        afflict(who, Timed(POISED, 1, courage))
    if (fire := gain * who.perk(Perk.FIREWATER) // 100) and (monster := target_in(turn.world)):
        damage = resisted(monster, fire, Element.FIRE)
        turn.report.begin(who.label, "firewater")
        turn.tell(Deed.HIT, f"{who.does('spit')} fire at {monster.called} for {exact(damage)}.")
        wound(turn, monster, damage, who)


def quaff(turn: Turn, who: Adventurer, potion: Item) -> None:
    """Any but a healing potion."""
    sheet = who.sheet
    gain = min(sheet.max_mana - who.mana, sheet.max_mana * numbers.MANA_PERCENT // 100)
    if potion.base == MANA and gain <= 0:
        raise Refused("Your mana is full.")
    if potion.base == ANTIDOTE and not ails(who):
        raise Refused("Nothing ails you.")
    turn.world.pack = less(turn.world.pack, potion)
    turn.report.begin(who.label, potion.base)
    if potion.base == MANA:
        who.mana += gain
        turn.tell(Deed.HEALED, f"{who.does('drink')} a mana potion: +{exact(gain)} mana.")
    elif potion.base == ANTIDOTE:
        cure(who)
        turn.tell(Deed.BLESSED, f"{who.does('drink')}, and nothing ails {who.called} any more.")
    else:
        bless(turn, who, DRAUGHTS[potion.base], MINUTES, ONE)


def ails(who: Adventurer) -> bool:
    return any(effect.is_curable for effect in who.effects)


def cure(who: Adventurer) -> None:
    who.effects = tuple(effect for effect in who.effects if not effect.is_curable)


def bless(turn: Turn, who: Adventurer, name: str, minutes: int, strength: int) -> None:
    if CONDITIONS[name].bleeds:
        strength = max(1, who.sheet.max_health * strength // (30 * ONE))
    afflict(who, Timed(name, minutes, strength))
    turn.tell(Deed.BLESSED, f"{who.does('are')} {name}.")
    turn.report.add(who.label, note=name)
