"""`N`: choosing an NPC, and each one's trade and services."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from .....rules import adventure as do
from .....rules.adventure import Command, Kind, Trade, numbers
from .....rules.adventure.npcs import prices
from .....rules.adventure.npcs.stock import PLENTY
from .....rules.adventure.state import Npc
from .....rules.adventure.tables.items import SLOTS, Item, count_of, value
from .....rules.text import counted, sentence_case
from ....text.inks import DIM, HEADING, TEXT
from ....text.lines import Line, beside
from .. import inks, portraits
from ..details import adventurer_lines
from .items import all_gear, item_entry, of_kind, opening, ordering, with_owner
from .menu import Entry, Host, Listing, Menu

# What each does, and what each says.
_NPCS = {
    Trade.ALCHEMIST: ("potions", "Don't sniff that one."),
    Trade.BLACKSMITH: ("arms, repairs, sockets", "Who chewed this?"),
    Trade.INNKEEPER: ("rest, hiring, stash", "Boots off the beds."),
    Trade.JEWELER: ("jewellery, gems", "Look, don't breathe."),
    Trade.SHOPKEEPER: ("keys, a bit of everything", "No refunds to ghosts."),
    Trade.PRIEST: ("healing, resurrection", "Mercy is free. Ish."),
    Trade.WIZARD: ("spells, mana, gambling", "Feeling lucky?"),
}


def npcs(host: Host) -> Menu:
    here = host.session.view.npcs
    if len(here) == 1:
        return dealings(host, here[0].trade)

    def entry(trade: Trade) -> Entry:
        talk = opening(host, "enter", "talk", partial(dealings, host, trade))
        return Entry(trade.capitalize(), TEXT, _NPCS[trade][0], partial(_portrait, trade), [talk])

    return Menu(
        host, {"NPCs": Listing(lambda: [entry(npc.trade) for npc in here], "There is nobody here.")}
    )


def dealings(host: Host, trade: Trade) -> Menu:
    lists: dict[str, Callable[[Host, Trade], list[Entry]]] = {"Buy": _wares, "Sell": _yours}
    if trade is Trade.INNKEEPER:
        lists = {"Rest": _bed, "Hire": _recruits, "Stash": _to_stash, "Take back": _stashed}
    elif trade is Trade.BLACKSMITH:
        lists |= {"Repair": _repair, "Add a socket": _sockets}
    elif trade is Trade.PRIEST:
        lists |= {"Restore and resurrect": _rites}
    elif trade is Trade.WIZARD:
        lists |= {"Make shards": _to_salvage, "Gamble": _wagers}
    above = partial(_portrait, trade)
    return Menu(
        host,
        {tab: Listing(partial(list_, host, trade), above=above) for tab, list_ in lists.items()},
    )


def _portrait(trade: Trade) -> list[Line]:
    words: list[Line] = [[(trade.capitalize(), HEADING)], [(_NPCS[trade][1], DIM)]]
    return beside([[(row, inks.MANA)] for row in portraits.NPCS[trade]], portraits.WIDTH + 1, words)


def _npc(host: Host, trade: Trade) -> Npc:
    return host.session.view.npc(trade) or Npc(trade)


def _service(host: Host, name: str, cost: int, words: str, command: Command) -> Entry:
    action = ordering(host, "enter", type(command).__name__.lower(), command)._replace(
        possible=cost <= host.session.view.gold
    )
    return Entry(name, TEXT, f"{cost:,}" if cost else "", lambda: [[(words, TEXT)]], [action])


def _wares(host: Host, trade: Trade) -> list[Entry]:
    view = host.session.view

    def entry(item: Item) -> Entry:
        price = value(item, view.you.level)
        actions = [
            ordering(host, key, does, do.Buy(trade, item.id, n))._replace(
                possible=n * price <= view.gold
            )
            for key, does, n in (("enter", "buy", 1), ("t", "buy five", 5))
            if n <= item.count
        ]
        found = item_entry(
            host, replace(item, count=1) if item.count >= PLENTY else item, actions, f"{price:,}"
        )
        if item.kind is Kind.BOOK and item.base in view.spells:
            return found._replace(name=f"{found.name} (known)")
        own = f"{sentence_case(item.name)} (you have {count_of(view.pack, item.kind, item.base)})"
        return found._replace(name=own) if item.count >= PLENTY else found

    return list(map(entry, _npc(host, trade).stock))


def _yours(host: Host, trade: Trade) -> list[Entry]:
    def entry(item: Item) -> Entry:
        one = ordering(host, "enter", "sell", do.Sell(trade, item.id))
        lot = ordering(host, "A", "sell them all", do.Sell(trade, item.id, item.count))
        actions = [one._replace(is_final=True), *([lot] if item.count > 1 else [])]
        return item_entry(
            host, item, actions, f"{prices.sale(item, host.session.view.you.level):,}"
        )

    # Supplies go last, since most visits are to sell loot.
    pack = sorted(host.session.view.pack, key=lambda item: item.kind in (Kind.POTION, Kind.KEY))
    return [entry(item) for item in pack if item.kind is not Kind.PIECE]


def _bed(host: Host, trade: Trade) -> list[Entry]:
    words = "Eight hours that nothing will disturb. It restores the party's health and mana."
    return [_service(host, "Sleep", 0, words, do.Rest())]


def _recruits(host: Host, trade: Trade) -> list[Entry]:
    return [
        _service(
            host, f"{who.name}, {who.profession}", prices.hire(who), "", do.Hire(who.id)
        )._replace(detail=partial(adventurer_lines, who))
        for who in _npc(host, trade).recruits
    ]


def _to_stash(host: Host, trade: Trade) -> list[Entry]:
    pack = host.session.view.pack
    return [
        item_entry(host, one, [ordering(host, "enter", "stash", do.Stash(one.id))]) for one in pack
    ]


def _stashed(host: Host, trade: Trade) -> list[Entry]:
    stash = host.session.view.stash
    return [
        item_entry(host, one, [ordering(host, "enter", "take", do.Withdraw(one.id))])
        for one in stash
    ]


def _repair(host: Host, trade: Trade) -> list[Entry]:
    words = (
        "Blows wear armour down, to half of its worth at worst. This mends all that the party "
        "has on."
    )
    return [
        _service(
            host,
            "Repair the party's armour",
            prices.repair(host.session.view.party),
            words,
            do.Repair(),
        )
    ]


def _sockets(host: Host, trade: Trade) -> list[Entry]:
    def entry(item: Item) -> Entry:
        add = ordering(host, "enter", "add one", do.AddSocket(item.id))._replace(is_final=True)
        found = item_entry(host, item, [add])
        return with_owner(host, found._replace(note=f"{found.note} {prices.new_socket(item):,}"))

    return [entry(item) for item in all_gear(host) if item.sockets < numbers.MOST_SOCKETS]


def _rites(host: Host, trade: Trade) -> list[Entry]:
    view, words = (
        host.session.view,
        "Full health and mana for the living, and an end to bad effects.",
    )
    return [
        _service(host, "Restore", prices.restore(view.you.level), words, do.Restore()),
        *(
            _service(
                host, f"Resurrect {who.name}", prices.resurrection(who), "", do.Resurrect(who.id)
            )
            for who in view.party
            if not who.health
        ),
    ]


def _to_salvage(host: Host, trade: Trade) -> list[Entry]:
    def entry(item: Item) -> Entry:
        action = ordering(host, "enter", "destroy it", do.Salvage(item.id))._replace(is_final=True)
        return item_entry(host, item, [action], counted(prices.shards_from(item), "shard"))

    return list(map(entry, of_kind(host.session.view.pack, *SLOTS)))


def _wagers(host: Host, trade: Trade) -> list[Entry]:
    cost = prices.gamble(host.session.view.depth)
    words = "Something of this kind, as a rule three rarities better than you would find."
    return [
        _service(host, kind.capitalize(), 0, words, do.Gamble(kind))._replace(note=f"{cost} shards")
        for kind in SLOTS
    ]
