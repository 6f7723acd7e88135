"""A turn of a fight: the expert's, and the masher's."""

from ...rules import adventure as do
from ...rules.adventure import Command, Kind, Order, View
from ...rules.adventure.danger import deadly_round
from ...rules.adventure.fights.harm import is_helpless
from ...rules.adventure.fights.potions import healing_from_a_potion, potency
from ...rules.adventure.tables.effects import has
from ...rules.adventure.tables.items import DRAUGHTS, HEALING, count_of
from .judgement import Judge

_LEAST_POTENCY = 8  # percent
_BEFORE_A_BOSS = ("heroism", "regeneration", "warding")


def mash(view: View) -> Command:
    """It attacks the weakest, and drinks by the same rule as the expert."""
    attack = do.Attack(min(view.monsters, key=lambda monster: monster.health).id)
    return do.Heal() if _should_drink(view, attack) else attack


def fight(view: View) -> Command:
    if command := _give_orders(view):
        return command
    judge = Judge(view)
    options = sorted(judge.options(), key=lambda option: -option.worth)
    best = options[0]
    if finisher := judge.finisher():
        best = finisher
    elif _should_drink(view, best.command):
        return do.Heal()
    elif deadly_round(view, best.command):
        safe = (one for one in options if not deadly_round(view, one.command))
        best = next(safe, None) or best
        if (way_out := judge.way_out()) and judge.is_lost() and not deadly_round(view, way_out):
            return way_out
    elif potion := _draught(view):
        return potion
    if best.target is not None and best.target != view.target:
        return do.Target(best.target)
    return judge.free_skill(best) or best.command


def _should_drink(view: View, command: Command) -> bool:
    you, most = view.you, view.sheets[0].max_health
    if not count_of(view.pack, Kind.POTION, HEALING) or potency(you) < _LEAST_POTENCY:
        return False
    fits = most - you.health >= healing_from_a_potion(you)
    is_in_danger = 10 * you.health < 9 * most and deadly_round(view, command) is not None
    return is_in_danger or (fits and 3 * you.health < most)


def _give_orders(view: View) -> Command | None:
    """The first mercenary saves an interrupt for what you can't reach."""
    first = view.party[1] if len(view.party) > 2 else None
    return do.Instruct(first.id, Order.HINDER) if first and first.order is Order.ASSIST else None


def _draught(view: View) -> Command | None:
    """In a lull, early in a boss's fight."""
    boss = next((one for one in view.monsters if one.title), None)
    if not boss or boss.phase or (boss.intent and boss.intent.big) or is_helpless(view.you):
        return None
    for potion in (one for one in view.pack if one.base in _BEFORE_A_BOSS):
        if not has(view.you.effects, DRAUGHTS[potion.base]):
            return do.Quaff(potion.id)
    return None
