"""`N`: choosing an NPC, and each one's lists."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from .....rules.adventure import Trade
from ....text.inks import DIM, HEADING, TEXT
from ....text.lines import Line
from ..details.card import Card
from ..pictures.people import npc_picture
from . import services, trading
from .listing import Entry, Host, Listing, opening
from .loot import junk_actions, tidying
from .menu import Menu

_Lists = dict[str, Callable[[Host, Trade], Listing]]


class _Npc(NamedTuple):
    key: str  # j, s and w would move the cursor
    offers: str
    says: str
    lists: _Lists


_SHOP: _Lists = {"Buy": trading.wares, "Sell": trading.yours}
_NPCS = {
    Trade.ALCHEMIST: _Npc("a", "potions", "Don't sniff that one.", _SHOP),
    Trade.BLACKSMITH: _Npc(
        "b",
        "arms, repairs, sockets",
        "Who chewed this?",
        _SHOP
        | {
            "Repair": services.repair,
            "Add a socket": trading.sockets,
            "Reforge": trading.reforging,
        },
    ),
    Trade.INNKEEPER: _Npc(
        "i",
        "rest, hiring, stash",
        "Boots off the beds.",
        {
            "Rest": services.bed,
            "Hire": services.recruits,
            "Stash": trading.to_stash,
            "Take back": trading.stashed,
        },
    ),
    Trade.JEWELER: _Npc("e", "jewellery, gems", "Look, don't breathe.", _SHOP),
    Trade.SHOPKEEPER: _Npc("g", "keys, general goods", "No refunds to ghosts.", _SHOP),
    Trade.PRIEST: _Npc(
        "p",
        "healing, resurrection",
        "Mercy is free. Ish.",
        _SHOP | {"Restore and resurrect": services.rites},
    ),
    Trade.WIZARD: _Npc(
        "z",
        "spells, mana, gambling",
        "Feeling lucky?",
        _SHOP | {"Make shards": trading.to_salvage, "Gamble": services.wagers},
    ),
}


def npcs(host: Host) -> Menu:
    here = host.session.view.npcs
    if len(here) == 1:
        return dealings(host, here[0].trade)

    def entry(trade: Trade) -> Entry:
        npc = _NPCS[trade]
        return Entry(
            trade.capitalize(),
            TEXT,
            npc.offers,
            lambda: [
                [(trade.capitalize(), HEADING)],
                _greeting(trade),
                [],
                [(", ".join(npc.lists), TEXT)],
            ],
            [opening(host, "enter", "talk", partial(dealings, host, trade))],
            picture=partial(npc_picture, trade),
            key=npc.key,
        )

    listing = Listing(
        lambda: [entry(npc.trade) for npc in here],
        "There is nobody here.",
        actions=partial(junk_actions, host),
    )
    return Menu(host, {"NPCs": listing})


def dealings(host: Host, trade: Trade) -> Menu:
    portrait = partial(Card, [_greeting(trade)], npc_picture(trade))
    listings = {
        tab: listing(host, trade)._replace(aside=portrait, actions=partial(tidying, host, trade))
        for tab, listing in _NPCS[trade].lists.items()
    }
    return Menu(host, listings, title=trade.capitalize())


def _greeting(trade: Trade) -> Line:
    return [(f'"{_NPCS[trade].says}"', DIM)]
