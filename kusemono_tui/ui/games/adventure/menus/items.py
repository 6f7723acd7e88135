"""The menus of what you carry, wear and find."""

from collections.abc import Callable, Sequence
from functools import partial

from .....rules import adventure as do
from .....rules.adventure import Command, Kind, numbers
from .....rules.adventure.party import YOU, Adventurer
from .....rules.adventure.tables.bonuses import described
from .....rules.adventure.tables.gems import gem_bonus
from .....rules.adventure.tables.items import PUZZLES, SLOTS, Item, Items, count_of, value
from .....rules.text import sentence_case
from ....text.inks import DIM, FAINT, GOOD, TEXT
from ....text.lines import Line
from ..details import adventurer_lines, ink_of, item_lines
from .menu import Action, Entry, Host, Listing, Menu


def member(host: Host, id: int) -> Adventurer:
    view = host.session.view
    return next((one for one in view.party if one.id == id), view.you)


def ordering(host: Host, key: str, does: str, command: Command, close: bool = False) -> Action:
    return Action(key, does, partial(host.act_from_menu, command, close))


def opening(host: Host, key: str, does: str, menu: Callable[[], Menu]) -> Action:
    return Action(key, does, lambda: host.navigator.open_page(menu()))


def choosing(host: Host, does: str, command: Command) -> Action:
    """For a menu that was opened to choose one thing."""

    async def choose() -> None:
        await host.navigator.close_page()
        await host.act_from_menu(command)

    return Action("enter", does, choose)


def item_entry(
    host: Host, item: Item, actions: Sequence[Action], note: str = "", who: int = YOU
) -> Entry:
    level = host.session.view.you.level
    ranks = {
        "kind": (list(Kind).index(item.kind), -item.rarity),
        "rarity": -item.rarity,
        "value": -value(item, level),
        "name": item.name.lower(),
        "newest": -item.id,
    }
    sockets = "*" * len(item.gems) + "o" * (item.sockets - len(item.gems))
    name = sentence_case(item.label) + ("" if item.known else " ?")

    def detail() -> list[Line]:
        return item_lines(item, member(host, who))

    return Entry(name, ink_of(item), note or sockets, detail, actions, item.kind, ranks, item.id)


def of_kind(items: Items, *kinds: Kind) -> list[Item]:
    return [item for item in items if item.kind in kinds]


def _uses(host: Host, item: Item) -> list[Action]:
    if item.is_gear and not item.known:
        return [ordering(host, "enter", "identify", do.Identify())]
    if item.is_gear:
        rings = of_kind(host.session.view.you.worn, Kind.RING) if item.kind is Kind.RING else []
        other = [
            ordering(host, "e", "for the second ring", do.Equip(item.id, YOU, r.id))
            for r in rings[1:]
        ]
        return [
            ordering(host, "enter", "equip", do.Equip(item.id)),
            *other,
            *_gem_actions(host, item),
        ]
    uses: dict[Kind, Action] = {
        Kind.POTION: ordering(host, "enter", "drink", do.Quaff(item.id)),
        Kind.SCROLL: ordering(host, "enter", "read", do.Read(item.id)),
        Kind.BOOK: ordering(host, "enter", "inscribe", do.Inscribe(item.id)),
        Kind.GEM: opening(host, "enter", "set it in...", partial(_sockets_for, host, item)),
    }
    return [uses[item.kind]] if item.kind in uses else []


def _gem_actions(host: Host, item: Item) -> list[Action]:
    actions = []
    if len(item.gems) < item.sockets:
        actions.append(opening(host, "g", "add a gem", partial(_gems_for, host, item)))
    if item.gems:
        actions.append(ordering(host, "x", "remove gems", do.Unsocket(item.id)))
    return actions


def inventory(host: Host) -> Menu:
    def entries() -> list[Entry]:
        return [
            item_entry(
                host, item, [*_uses(host, item), ordering(host, "D", "drop", do.Drop(item.id))]
            )
            for item in host.session.view.pack
        ]

    def load() -> list[Line]:
        room = numbers.PACK - len(host.session.view.pack)
        return [[(f"Room for {room} more" if room > 0 else "Full, but for supplies", DIM)]]

    return Menu(host, {"Inventory": Listing(entries, "You carry nothing.", load)})


def usable(host: Host, title: str, kind: Kind) -> Menu:
    """Potions, scrolls or books."""

    def entry(item: Item) -> Entry:
        is_known = kind is Kind.BOOK and item.base in host.session.view.spells
        every = [ordering(host, "a", "inscribe all", do.Inscribe())] if kind is Kind.BOOK else []
        return item_entry(host, item, _uses(host, item) + every, "known" if is_known else "")

    listing = Listing(
        lambda: list(map(entry, of_kind(host.session.view.pack, kind))), f"You have no {kind}."
    )
    return Menu(host, {title: listing})


def ground(host: Host) -> Menu:
    def entries() -> list[Entry]:
        every = ordering(host, "a", "get all", do.Get(), close=True)
        return [
            item_entry(host, item, [ordering(host, "enter", "get", do.Get(item.id)), every])
            for item in host.session.view.ground
        ]

    return Menu(host, {"On the ground": Listing(entries, "There is nothing here.")})


def equipment(host: Host, first: int = YOU) -> Menu:
    def entry(who: int, kind: Kind, item: Item | None) -> Entry:
        spares = len(of_kind(host.session.view.pack, kind))
        change = opening(host, "enter", "change", partial(_gear_for, host, who, kind, item))
        note = f"{spares} spare" if spares else ""
        if item is None:
            lines = partial(adventurer_lines, member(host, who))
            return Entry(f"(no {kind})", FAINT, note, lines, [change])
        actions = [
            change,
            ordering(host, "u", "take off", do.Unequip(item.id)),
            *_gem_actions(host, item),
        ]
        return item_entry(host, item, actions, note, who)._replace(group="", ranks={})

    def entries(who: int) -> list[Entry]:
        worn = member(host, who).worn
        return [
            entry(who, kind, item)
            for kind, room in SLOTS.items()
            for item in [*of_kind(worn, kind), *[None] * room][:room]
        ]

    party = host.session.view.party
    listings = {one.name or "Your equipment": Listing(partial(entries, one.id)) for one in party}
    return Menu(host, listings, [one.id for one in party].index(first))


def _gear_for(host: Host, who: int, kind: Kind, old: Item | None) -> Menu:
    def entry(item: Item) -> Entry:
        equip = choosing(host, "equip", do.Equip(item.id, who, old.id if old else None))
        identify = ordering(host, "enter", "identify", do.Identify())
        return item_entry(host, item, [equip if item.known else identify], who=who)

    listing = Listing(
        lambda: list(map(entry, of_kind(host.session.view.pack, kind))), f"You carry no {kind}."
    )
    return Menu(host, {f"Choose: {kind}": listing})


def _setting(host: Host, shown: Item, item: Item, gem: Item) -> Entry:
    bonus = described(*gem_bonus(gem.base, gem.rarity, item.setting))
    entry = item_entry(host, shown, [choosing(host, "set the gem", do.Socket(item.id, gem.id))])
    return entry._replace(detail=lambda: [[(f"It would give {bonus}.", GOOD)], [], *entry.detail()])


def _gems_for(host: Host, item: Item) -> Menu:
    gems = of_kind(host.session.view.pack, Kind.GEM)
    listing = Listing(lambda: [_setting(host, gem, item, gem) for gem in gems], "You carry no gem.")
    return Menu(host, {"Choose a gem": listing})


def _sockets_for(host: Host, gem: Item) -> Menu:
    open_items = [item for item in all_gear(host) if len(item.gems) < item.sockets]
    none = "Nothing of yours has an empty socket. A blacksmith can add one."
    return Menu(
        host,
        {
            "Choose a socket": Listing(
                lambda: [with_owner(host, _setting(host, i, i, gem)) for i in open_items], none
            )
        },
    )


def with_owner(host: Host, entry: Entry) -> Entry:
    for who in host.session.view.party:
        if any(item.id == entry.id for item in who.worn):
            return entry._replace(name=f"{who.name or 'You'}: {entry.name}")
    return entry


def all_gear(host: Host) -> list[Item]:
    view = host.session.view
    return [item for who in view.party for item in who.worn] + of_kind(view.pack, *SLOTS)


def puzzles(host: Host) -> Menu:
    def entry(puzzle: str) -> Entry:
        count = count_of(host.session.view.pack, Kind.PIECE, puzzle)
        pieces = "".join("[##]" if n < count else "[  ]" for n in range(numbers.PIECES))
        warning = (
            "A whole puzzle opens a portal in a room of the dungeon, and takes you straight to a "
            "boss. You can't leave until one of you is dead. The deeper the room, the worse the "
            "boss."
        )
        activate = ordering(host, "a", "activate", do.Activate(puzzle), close=True)
        lines: list[Line] = [[(pieces, GOOD)], [], [(warning, TEXT)]]
        actions = [activate._replace(possible=count >= numbers.PIECES)]
        return Entry(
            puzzle, TEXT if count else FAINT, f"{count} of {numbers.PIECES}", lines.copy, actions
        )

    return Menu(host, {"Puzzles": Listing(lambda: list(map(entry, PUZZLES)))})
