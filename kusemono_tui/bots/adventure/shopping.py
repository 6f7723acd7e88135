"""A trip to town: each errand in turn, the most pressing first."""

from collections.abc import Iterator

from ...rules import adventure as do
from ...rules.adventure import Command, Kind, Mark, Stat, Trade, View, numbers
from ...rules.adventure.gear.appraisal import best_change
from ...rules.adventure.gear.junk import unwanted
from ...rules.adventure.npcs import prices
from ...rules.adventure.party import cost_of_raising, stat_to_train
from ...rules.adventure.tables.items import ANTIDOTE, HEALING, MANA, Item, count_of, value
from ...rules.adventure.tables.spells import SPELLS, Does

_CHARISMA_FROM = {1: 10, 8: 15}  # what it wants, by level


def errands(view: View) -> Iterator[Command]:
    yield from _training(view)
    yield from _selling(view)
    yield from _supplies(view)
    yield from _improvements(view)


def _training(view: View) -> Iterator[Command]:
    you = view.you
    wanted = max(stat for level, stat in _CHARISMA_FROM.items() if you.level >= level)
    if view.sheets[0].stats[Stat.CHARISMA] < 10 * wanted:
        if cost_of_raising(you.bought(Stat.CHARISMA)) <= you.points:
            yield do.Spend(Stat.CHARISMA)
    elif stat_to_train(you):
        yield do.Train(you.id)
    if any(map(stat_to_train, view.party[1:])):
        yield do.Train()


def _selling(view: View) -> Iterator[Command]:
    junk = [item for item in view.pack if item.mark is Mark.JUNK]
    enough = 3 if view.depth < 4 else 7
    if not junk and len(unwanted(view.party, view.pack, view.spells)) >= enough:
        yield do.MarkJunk()
    if junk:
        needs_shards = _stale(view) and view.shards < prices.reforging(view.depth)
        yield do.SalvageJunk() if needs_shards and any(i.is_gear for i in junk) else do.SellJunk()
    if len(view.pack) > numbers.PACK - 10:
        for item in (one for one in view.pack if one.kind is Kind.SCROLL or one.legend):
            yield do.Sell(Trade.SHOPKEEPER, item.id, item.count)


def _stale(view: View) -> list[Item]:
    return [item for item in view.you.worn if item.legend and item.grade < view.depth - 4]


def _supplies(view: View) -> Iterator[Command]:
    you = view.you
    yield from _top_up(view, Trade.SHOPKEEPER, Kind.KEY, "", 1, 1)
    yield from _top_up(view, Trade.PRIEST, Kind.POTION, HEALING, 4, 5)
    for who in view.party:
        if not who.health and prices.resurrection(who) <= view.gold:
            yield do.Resurrect(who.id)
    inn = view.npc(Trade.INNKEEPER)
    if inn and inn.recruits and len(view.party) <= view.sheets[0].followers:
        recruit = max(inn.recruits, key=lambda one: one.health)
        if prices.hire(recruit) <= view.gold:
            yield do.Hire(recruit.id)
    for book in _stock(view, Trade.WIZARD):
        if book.kind is Kind.BOOK and _is_wanted(view, book) and value(book, 1) <= view.gold:
            yield do.Buy(Trade.WIZARD, book.id)
    if view.gold // 40 < prices.repair(view.party) <= view.gold // 2:
        yield do.Repair()
    yield from _top_up(view, Trade.SHOPKEEPER, Kind.KEY, "", 3, 5)
    yield from _top_up(view, Trade.PRIEST, Kind.POTION, HEALING, 10, 12 + you.level // 2)
    if you.is_caster:
        yield from _top_up(view, Trade.WIZARD, Kind.POTION, MANA, 2, 3 + you.level // 6)
    if you.level > 3:
        yield from _top_up(view, Trade.ALCHEMIST, Kind.POTION, ANTIDOTE, 2, 3)


def _improvements(view: View) -> Iterator[Command]:
    for item in _stale(view) if view.shards >= prices.reforging(view.depth) else ():
        yield do.Reforge(item.id)
    for trade in (Trade.BLACKSMITH, Trade.JEWELER) if len(view.pack) < numbers.PACK else ():
        wares = [one for one in _stock(view, trade) if one.is_gear and value(one, 1) <= view.gold]
        if (change := best_change(view.party, view.you, wares)) and change.gain > 40:
            yield do.Buy(trade, next(item.id for item in change.worn if item in wares))


def _stock(view: View, trade: Trade) -> tuple[Item, ...]:
    npc = view.npc(trade)
    return npc.stock if npc else ()


def _is_wanted(view: View, book: Item) -> bool:
    """Anyone wants cold in time for the dragon."""
    spell, you = SPELLS[book.base], view.you
    if spell.does is not Does.HARM or spell.name in view.spells:
        return False
    if not spell.level:
        return spell.name == "rime" and you.level > 10
    best = max(SPELLS[name].level for name in view.spells if SPELLS[name].does is Does.HARM)
    return you.is_caster and best <= spell.level <= (you.level + 3) // 3


def _top_up(
    view: View, trade: Trade, kind: Kind, base: str, least: int, wanted: int
) -> Iterator[Command]:
    have = count_of(view.pack, kind, base)
    for item in _stock(view, trade) if have < least else ():
        count = min(wanted - have, view.gold // max(1, value(item, view.you.level)))
        if (item.kind, item.base) == (kind, base) and count > 0:
            yield do.Buy(trade, item.id, count)
