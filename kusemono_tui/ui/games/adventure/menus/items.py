"""The menus of what you carry, wear and find."""

from functools import partial

from msgspec.structs import replace

from .....rules import adventure as do
from .....rules.adventure import Adventurer, Kind, Mark, numbers
from .....rules.adventure.amounts import exact
from .....rules.adventure.gear.appraisal import best_change
from .....rules.adventure.party import YOU
from .....rules.adventure.tables.bonuses import described
from .....rules.adventure.tables.gems import gem_bonus
from .....rules.adventure.tables.items import PUZZLES, SLOTS, Item, count_of
from ....text.inks import DIM, FAINT, GOOD, HEADING, TEXT
from ....text.lines import Line, Span
from ..details.adventurers import adventurer_card
from ..details.comparison import displaced, gain_text
from ..pictures.things import puzzle_picture
from .listing import Action, Entry, Host, Listing, choosing, member, opening, ordering
from .loot import all_gear, equip_best, equipping, item_entry, marking, of_kind, table, tidying
from .loot_rows import LootRow, empty_slot
from .menu import Menu


def _uses(host: Host, item: Item) -> list[Action]:
    if item.is_gear and not item.known:
        return [ordering(host, "enter", "identify", do.Identify())]
    if item.is_gear:
        return [*_ways_to_wear(host, item), *_gem_actions(host, item)]
    uses: dict[Kind, Action] = {
        Kind.POTION: ordering(host, "enter", "drink", do.Quaff(item.id)),
        Kind.SCROLL: ordering(host, "enter", "read", do.Read(item.id)),
        Kind.BOOK: ordering(host, "enter", "inscribe", do.Inscribe(item.id)),
        Kind.GEM: opening(host, "enter", "set it in...", partial(_sockets_for, host, item)),
    }
    return [uses[item.kind]] if item.kind in uses else []


def _ways_to_wear(host: Host, item: Item) -> list[Action]:
    does, command = equipping(host, item)
    best = ordering(host, "enter", does, command)
    if command.who != YOU:
        return [best, ordering(host, "e", "equip", do.Equip(item.id))]
    rivals = of_kind(host.session.view.you.worn, item.kind)
    if len(rivals) < 2:
        return [best]
    other = rivals[0] if command.instead_of == rivals[1].id else rivals[1]
    return [best, ordering(host, "e", "other hand", do.Equip(item.id, YOU, other.id))]


def _gem_actions(host: Host, item: Item) -> list[Action]:
    actions = []
    if len(item.gems) < item.sockets:
        actions.append(opening(host, "g", "add gem", partial(_gems_for, host, item)))
    if item.gems:
        actions.append(ordering(host, "x", "remove gems", do.Unsocket(item.id)))
    return actions


def inventory(host: Host) -> Menu:
    def entry(item: Item) -> Entry:
        drop = ordering(host, "D", "drop", do.Drop(item.id))
        return item_entry(host, item, [*_uses(host, item), *marking(host, item), drop])

    def load() -> str:
        room = numbers.PACK - len(host.session.view.pack)
        return f"room for {room} more" if room > 0 else "full, but for supplies"

    listing = table(
        lambda: list(map(entry, host.session.view.pack)),
        "You carry nothing.",
        partial(tidying, host),
        lambda: adventurer_card(host.session.view.you),
    )
    return Menu(host, {"Inventory": listing._replace(status=load)})


def usable(host: Host, title: str, kind: Kind) -> Menu:
    """Potions, scrolls or books."""
    every = [ordering(host, "a", "inscribe all", do.Inscribe())] if kind is Kind.BOOK else []

    def entries() -> list[Entry]:
        items = of_kind(host.session.view.pack, kind)
        return [item_entry(host, item, _uses(host, item) + every) for item in items]

    return Menu(host, {title: table(entries, f"You have no {kind}.")})


def ground(host: Host) -> Menu:
    def entries() -> list[Entry]:
        every = ordering(host, "a", "get all", do.Get(), close=True)
        return [
            item_entry(host, item, [ordering(host, "enter", "get", do.Get(item.id)), every])
            for item in host.session.view.ground
        ]

    return Menu(host, {"On the ground": table(entries, "There is nothing here.")})


def equipment(host: Host, first: int = YOU) -> Menu:
    def spares(id: int, kind: Kind, item: Item | None) -> Span:
        view = host.session.view
        others = of_kind(view.pack, kind)
        change = best_change(view.party, member(host, id), others)
        if change and displaced(member(host, id), change) == item:
            return f"{gain_text(change)} spare", GOOD
        return f"{len(others)} spare" if others else "", DIM

    def entry(id: int, kind: Kind, item: Item | None) -> Entry:
        who, verdict = member(host, id), spares(id, kind, item)
        change = opening(host, "enter", "change", partial(_gear_for, host, id, kind, item))
        if item is None:
            row = partial(empty_slot, kind, verdict)
            lines: list[Line] = [[(f"{who.does('wear')} nothing here.", DIM)]]
            return Entry(f"(no {kind})", detail=lines.copy, actions=[change], row=row)
        take_off = ordering(host, "u", "take off", do.Unequip(item.id))
        actions = [change, take_off, *_gem_actions(host, item), *marking(host, item)]
        return item_entry(host, item, actions, verdict=verdict, who=who)._replace(
            group="", ranks={}
        )

    def entries(id: int) -> list[Entry]:
        worn = member(host, id).worn
        return [
            entry(id, kind, item)
            for kind, room in SLOTS.items()
            for item in [*of_kind(worn, kind), *[None] * room][:room]
        ]

    def figures(id: int) -> str:
        sheet = member(host, id).sheet
        return host.preferences.format(
            f"health {exact(sheet.max_health)} · armour {exact(sheet.armour)} · "
            f"attack {exact(sheet.attack)} · damage {sheet.attacks} x {exact(sheet.mean_hit)}"
        )

    def listing(id: int) -> Listing:
        return table(
            partial(entries, id),
            "",
            lambda: [equip_best(host)],
            lambda: adventurer_card(member(host, id)),
        )._replace(status=partial(figures, id))

    party = host.session.view.party
    listings = {one.name or "Your equipment": listing(one.id) for one in party}
    return Menu(host, listings, [one.id for one in party].index(first))


def _gear_for(host: Host, id: int, kind: Kind, old: Item | None) -> Menu:
    def wearer() -> Adventurer:
        """As if they meant to keep all else, so that a ring is judged for the chosen hand."""
        who = member(host, id)
        worn = (
            replace(one, mark=None if old and one.id == old.id else Mark.KEEP) for one in who.worn
        )
        return replace(who, worn=tuple(worn))

    def entry(item: Item) -> Entry:
        equip = choosing(host, "equip", do.Equip(item.id, id, old.id if old else None))
        identify = ordering(host, "enter", "identify", do.Identify())
        actions = [equip if item.known else identify, *marking(host, item)]
        return item_entry(host, item, actions, who=wearer())

    listing = table(
        lambda: list(map(entry, of_kind(host.session.view.pack, kind))),
        f"You carry no {kind}.",
        aside=lambda: adventurer_card(member(host, id)),
    )
    return Menu(host, {f"Choose {kind} for {member(host, id).called}": listing})


def _setting(host: Host, shown: Item, item: Item, gem: Item) -> Entry:
    bonus = described(*gem_bonus(gem.base, gem.rarity, item.setting))
    entry = item_entry(host, shown, [choosing(host, "set the gem", do.Socket(item.id, gem.id))])
    if shown is gem:
        entry = entry._replace(row=LootRow(gem, host.preferences.format, summary=bonus).line)
    return entry._replace(detail=lambda: [[(f"It would give {bonus}.", GOOD)], [], *entry.detail()])


def _gems_for(host: Host, item: Item) -> Menu:
    gems = of_kind(host.session.view.pack, Kind.GEM)
    listing = table(lambda: [_setting(host, gem, item, gem) for gem in gems], "You carry no gem.")
    return Menu(host, {f"Choose a gem for {item.called}": listing})


def _sockets_for(host: Host, gem: Item) -> Menu:
    open_items = [item for item in all_gear(host.session.view) if len(item.gems) < item.sockets]
    listing = table(
        lambda: [_setting(host, item, item, gem) for item in open_items],
        "Nothing of yours has an empty socket. A blacksmith can add one.",
    )
    return Menu(host, {f"Choose a socket for {gem.called}": listing})


def puzzles(host: Host) -> Menu:
    def entry(puzzle: str) -> Entry:
        count = count_of(host.session.view.pack, Kind.PIECE, puzzle)
        warning = (
            "A whole puzzle opens a portal in a room of the dungeon, and takes you straight to a "
            "boss. You can't leave until one of you is dead. The deeper the room, the worse the "
            "boss."
        )
        activate = ordering(host, "a", "activate", do.Activate(puzzle), close=True)
        note, is_whole = f"{count} of {numbers.PIECES}", count >= numbers.PIECES
        lines: list[Line] = [[(puzzle, HEADING), (f", {note} pieces", DIM)], [], [(warning, TEXT)]]
        return Entry(
            puzzle,
            GOOD if is_whole else TEXT if count else FAINT,
            note,
            lines.copy,
            [activate._replace(possible=is_whole)],
            picture=partial(puzzle_picture, puzzle, count),
        )

    return Menu(host, {"Puzzles": Listing(lambda: list(map(entry, PUZZLES)))})
