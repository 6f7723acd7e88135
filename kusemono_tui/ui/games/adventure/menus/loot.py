"""What all lists of items share: an item's entry, and the keys for gear and junk."""

from collections.abc import Callable, Sequence
from functools import partial

from .....rules import adventure as do
from .....rules.adventure import Adventurer, Kind, Mark, Trade, View
from .....rules.adventure.gear.appraisal import Change, best_change, upgrade
from .....rules.adventure.gear.junk import unwanted
from .....rules.adventure.npcs import prices
from .....rules.adventure.tables.items import SLOTS, Item, Items, value
from .....rules.text import sentence_case
from ....text.inks import DIM, GOOD, TEXT
from ....text.lines import Line, Span
from ..details.card import Card
from ..details.comparison import comparison, displaced, gain_text
from ..details.facts import joined
from ..details.items import ink_of, item_lines, legend_lines
from ..pictures.things import item_picture
from .listing import Action, Entry, Host, Listing, arranging, member, ordering
from .loot_rows import LootRow


def of_kind(items: Items, *kinds: Kind) -> list[Item]:
    return [item for item in items if item.kind in kinds]


def all_gear(view: View) -> list[Item]:
    return [item for who in view.party for item in who.worn] + of_kind(view.pack, *SLOTS)


def table(
    entries: Callable[[], list[Entry]],
    empty: str,
    actions: Callable[[], list[Action]] = list,
    aside: Callable[[], Card] = Card,
) -> Listing:
    return Listing(entries, empty, actions=actions, aside=aside, is_table=True, holds="items")


def item_entry(
    host: Host,
    item: Item,
    actions: Sequence[Action],
    price: Span | None = None,
    verdict: Span | None = None,
    who: Adventurer | None = None,
) -> Entry:
    """It is judged for `who`, or else for its wearer, or else for whoever it would help."""
    view = host.session.view
    wearer = next((one for one in view.party if item in one.worn), None)
    change = None if wearer else gain_from(view, item, who)
    subject = who or wearer or member(host, change.who if change else view.you.id)
    ranks = {
        "kind": (list(Kind).index(item.kind), -item.rarity),
        "rarity": -item.rarity,
        "gain": -change.gain if change else 0,
        "value": -value(item, view.you.level),
        "name": item.name.lower(),
        "newest": -item.id,
    }
    row = LootRow(item, host.preferences.format, verdict or _verdict(view, item, change), price)

    def detail() -> list[Line]:
        rival = displaced(subject, change) if change else None
        compared = comparison(item, subject, rival) if item.is_gear else []
        return _spaced(item_lines(item, subject), compared, legend_lines(item, subject, view))

    return Entry(
        sentence_case(item.label),
        ink_of(item),
        detail=detail,
        actions=actions,
        group=item.kind,
        ranks=ranks,
        id=item.id,
        picture=partial(item_picture, item),
        extras=list if wearer else partial(_for_the_party, view, item, subject),
        row=row.line,
    )


def gain_from(view: View, item: Item, who: Adventurer | None = None) -> Change | None:
    if not (item.is_gear and item.known):
        return None
    return best_change(view.party, who, [item]) if who else upgrade(view.party, item)


def equipping(host: Host, item: Item) -> tuple[str, do.Equip]:
    """The words and the command for putting it where it would help, or else on you."""
    if not (change := gain_from(host.session.view, item)):
        return "equip", do.Equip(item.id)
    who = member(host, change.who)
    rival = displaced(who, change)
    command = do.Equip(item.id, who.id, rival.id if rival else None)
    return f"give to {who.name}" if who.name else "equip", command


def marking(host: Host, item: Item) -> list[Action]:
    """Each key sets its mark, or takes it off again. What is in use can only be kept."""

    def toggle(key: str, mark: Mark) -> Action:
        if item.mark is mark:
            return arranging(host, key, "unmark", do.SetMark(item.id))
        return arranging(host, key, mark, do.SetMark(item.id, mark))

    if item.kind is Kind.PIECE:
        return []
    keep = toggle("K", Mark.KEEP)
    return [toggle("m", Mark.JUNK), keep] if item in host.session.view.pack else [keep]


def equip_best(host: Host) -> Action:
    return ordering(host, "b", "equip best", do.EquipBest())


def junk_actions(host: Host, trade: Trade | None = None) -> list[Action]:
    """Marking it all, and getting rid of it to `trade`, or else to anyone here who will have it."""
    view = host.session.view
    count = len(unwanted(view.party, view.pack, view.spells))
    mark = arranging(host, "J", f"mark {count or 'all'} junk", do.MarkJunk())
    actions = [mark._replace(possible=count > 0)]
    here = [trade] if trade else [npc.trade for npc in view.npcs]
    junk = [item for item in view.pack if item.mark is Mark.JUNK]
    if any(one is not Trade.INNKEEPER for one in here):
        gold = prices.junk_sale(view.pack, view.you.level)
        does = f"sell junk for {gold:,}" if junk else "sell junk"
        actions.append(ordering(host, "$", does, do.SellJunk(trade))._replace(possible=bool(junk)))
    if trade is Trade.WIZARD:
        shards = prices.junk_shards(view.pack)
        does = f"salvage junk for {shards:,}" if shards else "salvage junk"
        actions.append(ordering(host, "S", does, do.SalvageJunk())._replace(possible=shards > 0))
    return actions


def tidying(host: Host, trade: Trade | None = None) -> list[Action]:
    return [equip_best(host), *junk_actions(host, trade)]


def _verdict(view: View, item: Item, change: Change | None) -> Span:
    if change:
        who = next(one for one in view.party if one.id == change.who)
        return f"{gain_text(change)} {who.called}", GOOD
    if item.kind is Kind.BOOK:
        return ("known", DIM) if item.base in view.spells else ("new spell", GOOD)
    return next(((f"on {one.called}", TEXT) for one in view.party if item in one.worn), ("", DIM))


def _for_the_party(view: View, item: Item, subject: Adventurer) -> list[Line]:
    """What it would do for each of them, since the row has room for only the first."""
    if not (item.is_gear and item.known and len(view.party) > 1):
        return []
    changes = [(who, gain_from(view, item, who)) for who in view.party]
    gains = [(f"{who.label} {gain_text(one)}", GOOD) for who, one in changes if one]
    others = [
        comparison(item, who, displaced(who, one))[:1]
        for who, one in changes
        if one and who is not subject
    ]
    summary: Line = [("Stronger with it: ", DIM), *(joined(gains) or [("nobody", DIM)])]
    return [[], *_spaced([summary], *others)]


def _spaced(*blocks: list[Line]) -> list[Line]:
    return [line for block in blocks if block for line in ([], *block)][1:]
