"""The NPCs' lists of items: to buy, sell, stash and work on."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from .....rules import adventure as do
from .....rules.adventure import Kind, Trade, View, numbers
from .....rules.adventure.npcs import prices
from .....rules.adventure.npcs.stock import PLENTY
from .....rules.adventure.tables.items import SLOTS, Item, count_of, value
from .....rules.text import counted
from ....text.inks import DIM, FAINT, TEXT
from ....text.lines import Span
from .. import inks
from .listing import Action, Entry, Host, Listing, ordering
from .loot import all_gear, item_entry, marking, of_kind, table

_HANDFUL, _FULL_STOCK = 5, 20


def _table(
    host: Host,
    items: Callable[[View], Iterable[Item]],
    entry: Callable[[Item], Entry],
    empty: str,
    status: str = "",
) -> Listing:
    listing = table(lambda: list(map(entry, items(host.session.view))), empty)
    return listing._replace(status=lambda: status)


def _gold(amount: int, can_pay: bool = True) -> Span:
    return f"{amount:,}", inks.GOLD if can_pay else FAINT


def wares(host: Host, trade: Trade) -> Listing:
    def stock(view: View) -> Iterable[Item]:
        return npc.stock if (npc := view.npc(trade)) else ()

    def entry(item: Item) -> Entry:
        view = host.session.view
        price, own = value(item, view.you.level), count_of(view.pack, item.kind, item.base)

        def buy(key: str, does: str, count: int) -> Action:
            action = ordering(host, key, does, do.Buy(trade, item.id, count))
            return action._replace(possible=count * price <= view.gold)

        actions, tag = [buy("enter", "buy", 1)], _gold(price, price <= view.gold)
        if item.count >= _HANDFUL:
            actions.append(buy("t", f"buy {_HANDFUL} for {_HANDFUL * price:,}", _HANDFUL))
        if item.count < PLENTY:
            return item_entry(host, item, actions, tag)
        if (more := min(_FULL_STOCK - own, view.gold // price)) > 0:
            actions.append(buy("T", f"stock up to {own + more} for {more * price:,}", more))
        return item_entry(host, replace(item, count=1), actions, tag, (f"you have {own}", TEXT))

    def ranked(item: Item) -> Entry:
        """Supplies come first in any order, so that the same keys always buy them."""
        found = entry(item)
        ranks = {order: (item.count < PLENTY, rank) for order, rank in found.ranks.items()}
        return found._replace(ranks=ranks)

    return _table(host, stock, ranked, "Sold out. There will be more tomorrow.")


def yours(host: Host, trade: Trade) -> Listing:
    def for_sale(view: View) -> Iterable[Item]:
        # Supplies go last, since most visits are to sell loot.
        pack = sorted(view.pack, key=lambda item: item.kind in (Kind.POTION, Kind.KEY))
        return (item for item in pack if item.kind is not Kind.PIECE)

    def entry(item: Item) -> Entry:
        one = ordering(host, "enter", "sell", do.Sell(trade, item.id))
        lot = ordering(host, "A", "sell them all", do.Sell(trade, item.id, item.count))
        actions = [one._replace(is_final=True), *([lot] if item.count > 1 else [])]
        price = _gold(prices.sale(item, host.session.view.you.level))
        return item_entry(host, item, actions + marking(host, item), price)

    return _table(host, for_sale, entry, "You have nothing to sell.")


def to_stash(host: Host, trade: Trade) -> Listing:
    def entry(item: Item) -> Entry:
        stash = ordering(host, "enter", "stash", do.Stash(item.id))
        return item_entry(host, item, [stash, *marking(host, item)])

    return _table(host, lambda view: view.pack, entry, "You carry nothing.")


def stashed(host: Host, trade: Trade) -> Listing:
    def entry(item: Item) -> Entry:
        return item_entry(host, item, [ordering(host, "enter", "take", do.Withdraw(item.id))])

    return _table(host, lambda view: view.stash, entry, "Your stash is empty.")


def sockets(host: Host, trade: Trade) -> Listing:
    def with_room(view: View) -> Iterable[Item]:
        return (item for item in all_gear(view) if item.sockets < numbers.MOST_SOCKETS)

    def entry(item: Item) -> Entry:
        cost = prices.new_socket(item)
        can_pay = cost <= host.session.view.gold
        add = ordering(host, "enter", "add a socket", do.AddSocket(item.id))
        actions = [add._replace(possible=can_pay, is_final=True)]
        return item_entry(host, item, actions, _gold(cost, can_pay))

    return _table(host, with_room, entry, "Nothing of yours has room for another socket.")


def reforging(host: Host, trade: Trade) -> Listing:
    def entry(item: Item) -> Entry:
        view = host.session.view
        cost, is_behind = prices.reforging(view.depth), prices.is_outgrown(item, view.depth)
        can = is_behind and cost <= view.shards
        does = f"reforge for {counted(cost, 'shard')}"
        action = ordering(host, "enter", does, do.Reforge(item.id))
        price = (str(cost), inks.MANA if can else FAINT) if is_behind else ("fit", DIM)
        found = item_entry(host, item, [action._replace(possible=can, is_final=True)], price)
        words = f"Made for depth {item.grade}."
        if is_behind:
            words += " Reforging fits it for yours, and nothing gets worse."
        return found._replace(detail=lambda: [*found.detail(), [], [(words, inks.MANA)]])

    return _table(
        host,
        lambda view: (item for item in all_gear(view) if item.legend),
        entry,
        "You have no named item. For shards, the blacksmith makes one fit for your depth.",
        "prices in shards",
    )


def to_salvage(host: Host, trade: Trade) -> Listing:
    def entry(item: Item) -> Entry:
        shards = prices.shards_from(item)
        does = f"destroy it for {counted(shards, 'shard')}"
        action = ordering(host, "enter", does, do.Salvage(item.id))._replace(is_final=True)
        return item_entry(host, item, [action, *marking(host, item)], (str(shards), inks.MANA))

    return _table(
        host,
        lambda view: of_kind(view.pack, *SLOTS),
        entry,
        "You carry no weapon, armour or jewellery.",
        "worth in shards",
    )
