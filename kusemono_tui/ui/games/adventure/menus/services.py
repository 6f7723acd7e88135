"""The NPCs' lists of services: a bed, recruits, repairs, rites and gambles."""

from functools import partial

from .....rules import adventure as do
from .....rules.adventure import Adventurer, Command, Item, Kind, Trade
from .....rules.adventure.npcs import prices
from .....rules.adventure.tables.items import SLOTS
from .....rules.text import counted
from ....text.inks import DIM, HEADING, TEXT, WARNING
from ....text.lines import Line
from ..details.facts import joined
from ..details.items import ink_of
from ..pictures.people import hero_picture
from ..pictures.things import item_picture
from .listing import Action, Entry, Host, Listing, choosing, ordering
from .loot import equipping, item_entry, marking, of_kind, table
from .menu import Menu
from .party import followers, mercenary_entry


def _paying(host: Host, does: str, cost: int, command: Command) -> Action:
    return ordering(host, "enter", does, command)._replace(possible=cost <= host.session.view.gold)


def _service(host: Host, name: str, cost: int, words: str, command: Command) -> Entry:
    action = _paying(host, name.split()[0].lower(), cost, command)
    lines: list[Line] = [[(name, HEADING)], [(words, TEXT)]]
    return Entry(name, TEXT, f"{cost:,}" if cost else "", lines.copy, [action])


def bed(host: Host, trade: Trade) -> Listing:
    words = "Eight hours that nothing will disturb. It restores the party's health and mana."
    return Listing(lambda: [_service(host, "Sleep", 0, words, do.Rest())])


def recruits(host: Host, trade: Trade) -> Listing:
    def entry(who: Adventurer) -> Entry:
        cost = prices.hire(who)
        hire = _paying(host, "hire", cost, do.Hire(who.id))
        return mercenary_entry(who, [hire])._replace(note=f"{who.profession} {cost:>6,}")

    def entries() -> list[Entry]:
        npc = host.session.view.npc(trade)
        return list(map(entry, npc.recruits if npc else ()))

    return Listing(entries, "Nobody else is for hire today.", status=partial(followers, host))


def repair(host: Host, trade: Trade) -> Listing:
    def entries() -> list[Entry]:
        party = host.session.view.party
        words = "Blows wear armour down, to half of its worth at worst. This mends all of it."
        entry = _service(host, "Repair all armour", prices.repair(party), words, do.Repair())
        wear = {who.label: max((item.wear for item in who.worn), default=0) for who in party}
        worst = joined((f"{name} {most}%", WARNING) for name, most in wear.items() if most)
        state: Line = [("Worst wear: ", DIM), *worst] if worst else [("None is worn.", DIM)]
        return [entry._replace(detail=lambda: [*entry.detail(), [], state])]

    return Listing(entries)


def rites(host: Host, trade: Trade) -> Listing:
    def raising(who: Adventurer) -> Entry:
        words = f"{who.name} comes back with full health and mana."
        cost, command = prices.resurrection(who), do.Resurrect(who.id)
        entry = _service(host, f"Resurrect {who.name}", cost, words, command)
        return entry._replace(picture=partial(hero_picture, who.profession))

    def entries() -> list[Entry]:
        view = host.session.view
        words = "Full health and mana for the living, and an end to bad effects."
        restore = _service(host, "Restore", prices.restore(view.you.level), words, do.Restore())
        return [restore, *(raising(who) for who in view.party if not who.health)]

    return Listing(entries)


def wagers(host: Host, trade: Trade) -> Listing:
    async def gamble(kind: Kind) -> None:
        had = {item.id for item in host.session.view.pack}
        await host.act_from_menu(do.Gamble(kind))
        for prize in (item for item in host.session.view.pack if item.id not in had):
            await host.navigator.open_page(_winnings(host, prize.id))

    def entry(kind: Kind) -> Entry:
        view = host.session.view
        cost, worn = prices.gamble(view.depth), of_kind(view.you.worn, kind)
        words = "As a rule it is three rarities better than you would find, and it may be named."
        yours = joined((item.name, ink_of(item)) for item in worn) or [("none", TEXT)]
        lines: list[Line] = [
            [(kind.capitalize(), HEADING)],
            [(words, TEXT)],
            [],
            [("You wear ", DIM), *yours],
        ]
        sample = Item(0, kind, "sword" if kind is Kind.WEAPON else "", grade=view.depth)
        return Entry(
            kind.capitalize(),
            TEXT,
            counted(cost, "shard"),
            lines.copy,
            [Action("enter", "gamble", partial(gamble, kind), cost <= view.shards, is_final=True)],
            picture=partial(item_picture, sample),
        )

    return Listing(lambda: list(map(entry, SLOTS)))


def _winnings(host: Host, id: int) -> Menu:
    """Enter only goes back, since it is the key that has just been pressed."""

    def entry(item: Item) -> Entry:
        back = Action("enter", "go on", host.navigator.close_page)
        equip = choosing(host, *equipping(host, item), key="e")
        entry = item_entry(host, item, [equip, *marking(host, item), back])
        return entry._replace(group="", ranks={})

    listing = table(lambda: [entry(item) for item in host.session.view.pack if item.id == id], "")
    return Menu(host, {"You win": listing}, title="Wizard")
