"""A trip to town: each errand in turn, the most pressing first."""

from collections.abc import Iterator

from ...rules import adventure as do
from ...rules.adventure import Command, Kind, Profession, Stat, Trade, View, numbers
from ...rules.adventure.npcs import prices
from ...rules.adventure.party import Adventurer, cost_of_raising
from ...rules.adventure.tables.items import HEALING, MANA, Item, count_of, value
from ...rules.adventure.tables.origins import TRAINING
from ...rules.adventure.tables.spells import SPELLS, Does
from .outfit import best_change


def errands(view: View, junk: set[int]) -> Iterator[Command]:
    you, is_caster = view.you, view.you.profession is Profession.WIZARD
    for who in view.party:
        if cost_of_raising(who.bought(stat := _neediest(who))) <= who.points:
            yield do.Spend(stat, who.id)
    for item in view.pack:
        if item.id in junk or _is_spare(view, item):
            yield do.Sell(Trade.SHOPKEEPER, item.id, item.count)
    yield from _top_up(view, Trade.SHOPKEEPER, Kind.KEY, "", 1)
    yield from _top_up(view, Trade.PRIEST, Kind.POTION, HEALING, 4 + you.level // 2)
    for who in view.party:
        if not who.health and prices.resurrection(who) <= view.gold:
            yield do.Resurrect(who.id)
    inn = view.npc(Trade.INNKEEPER)
    if inn and inn.recruits and len(view.party) <= view.sheets[0].followers:
        recruit = max(inn.recruits, key=lambda one: one.health)
        if prices.hire(recruit) <= view.gold:
            yield do.Hire(recruit.id)
    if is_caster:
        for book in _stock(view, Trade.WIZARD):
            if book.kind is Kind.BOOK and _is_wanted(view, book) and value(book, 1) <= view.gold:
                yield do.Buy(Trade.WIZARD, book.id)
    if 0 < prices.repair(view.party) <= view.gold // 2:
        yield do.Repair()
    yield from _top_up(view, Trade.SHOPKEEPER, Kind.KEY, "", 3)
    mana_potions = 2 + you.level // 6 if is_caster else 0
    yield from _top_up(view, Trade.WIZARD, Kind.POTION, MANA, mana_potions)
    yield from _top_up(view, Trade.PRIEST, Kind.POTION, HEALING, 10 + you.level)
    if len(view.pack) < numbers.PACK:
        for trade in (Trade.BLACKSMITH, Trade.JEWELER):
            wares = (
                one for one in _stock(view, trade) if one.is_gear and value(one, 1) <= view.gold
            )
            if (change := best_change(you, wares)) and change.gain > 1.04:
                yield do.Buy(trade, change.item.id)
    yield from _top_up(view, Trade.PRIEST, Kind.POTION, HEALING, 3 * you.level)


def _stock(view: View, trade: Trade) -> tuple[Item, ...]:
    npc = view.npc(trade)
    return npc.stock if npc else ()


def _neediest(who: Adventurer) -> Stat:
    main = TRAINING[who.profession].stat
    if who.id == 0 and who.bought(Stat.CHARISMA) < 11:
        return Stat.CHARISMA
    return min((main, Stat.CONSTITUTION), key=who.bought)


def _is_wanted(view: View, book: Item) -> bool:
    spell = SPELLS[book.base]
    is_current = not spell.level or spell.level >= (view.you.level + 1) // 3
    return spell.does is Does.HARM and spell.name not in view.spells and is_current


def _is_spare(view: View, item: Item) -> bool:
    if item.kind is Kind.GEM:
        return item.rarity < view.depth // 3 - 1
    return item.kind in (Kind.SCROLL, Kind.BOOK)


def _top_up(view: View, trade: Trade, kind: Kind, base: str, wanted: int) -> Iterator[Command]:
    for item in _stock(view, trade):
        if (item.kind, item.base) == (kind, base):
            count = min(
                wanted - count_of(view.pack, kind, base), view.gold // value(item, view.you.level)
            )
            if count > 0:
                yield do.Buy(trade, item.id, count)
