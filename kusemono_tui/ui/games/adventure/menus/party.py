"""The menus of skills, stat points, mercenaries and their orders."""

from functools import partial

from .....rules import adventure as do
from .....rules.adventure import Stat
from .....rules.adventure.amounts import exact
from .....rules.adventure.party import YOU, Adventurer, cost_of_raising
from .....rules.adventure.state import Area
from .....rules.adventure.tables.bonuses import PURPOSES
from .....rules.adventure.tables.orders import MEANINGS, Order
from .....rules.adventure.tables.skills import SKILLS_OF, Skill, purpose
from .....rules.text import counted
from ....dialogs.confirm import Confirm
from ....text.inks import COOL, DIM, FAINT, TEXT
from ....text.lines import Line
from ..details import adventurer_lines, effect_lines
from .items import equipment, member, opening, ordering
from .menu import Action, Entry, Host, Listing, Menu


def stats(host: Host, first: int = YOU) -> Menu:
    def entry(id: int, stat: Stat) -> Entry:
        who = member(host, id)
        cost = cost_of_raising(who.bought(stat))
        can = cost <= who.points and host.session.view.area is Area.TOWN
        spend = ordering(host, "enter", "raise it", do.Spend(stat, id))._replace(possible=can)
        note = f"{exact(who.sheet.stats[stat])}, next for {cost}"
        return Entry(stat.capitalize(), TEXT, note, lambda: [[], [(PURPOSES[stat], TEXT)]], [spend])

    def above(id: int) -> list[Line]:
        who = member(host, id)
        return [
            [(f"{counted(who.points, 'point')} to spend, in town", COOL)],
            *adventurer_lines(who),
        ]

    def listing(id: int) -> Listing:
        return Listing(lambda: [entry(id, stat) for stat in Stat], above=partial(above, id))

    party = host.session.view.party
    listings = {one.name or "Your stats": listing(one.id) for one in party}
    return Menu(host, listings, [one.id for one in party].index(first))


def mercenaries(host: Host) -> Menu:
    async def release(who: Adventurer) -> None:
        go = partial(host.act_from_menu, do.Release(who.id))
        text = f"{who.name} leaves for good. You keep the gear."
        await host.navigator.open_page(Confirm("Release?", text, "release", go))

    def entry(who: Adventurer) -> Entry:
        actions = [
            opening(host, "enter", "gear", partial(equipment, host, who.id)),
            opening(
                host, "p", f"stats ({counted(who.points, 'point')})", partial(stats, host, who.id)
            ),
            Action("x", "release", partial(release, who)),
        ]
        note = f"{who.profession} {who.level}" if who.health else "dead"
        lines = adventurer_lines(who) + effect_lines(who.effects)
        return Entry(who.name, TEXT if who.health else FAINT, note, lines.copy, actions)

    def limit() -> list[Line]:
        most = counted(host.session.view.sheets[0].followers, "follower")
        return [[(f"Your Charisma is enough for {most}.", DIM)]]

    none = "You have none. Any innkeeper has some for hire."
    return Menu(
        host,
        {
            "Mercenaries": Listing(
                lambda: list(map(entry, host.session.view.party[1:])), none, limit
            )
        },
    )


def skills(host: Host) -> Menu:
    def entry(skill: Skill) -> Entry:
        use = ordering(host, "enter", "use it", do.Use(skill.name))
        note = f"level {skill.level}, every {skill.cooldown} rounds"
        return Entry(skill.name.capitalize(), TEXT, note, lambda: [[(purpose(skill), TEXT)]], [use])

    guard = Entry("Guard", actions=[ordering(host, "enter", "guard", do.Guard())])
    entries = [*map(entry, SKILLS_OF[host.session.view.you.profession]), guard]
    return Menu(host, {"Skills": Listing(entries.copy)})


def orders(host: Host) -> Menu:
    def entry(who: Adventurer) -> Entry:
        actions = [
            Action(key, order, partial(host.act, do.Instruct(who.id, order)))
            for key, order in zip("auie", Order, strict=True)
        ]
        return Entry(who.name, TEXT, who.order, lambda: [[(MEANINGS[who.order], TEXT)]], actions)

    listing = Listing(lambda: list(map(entry, host.session.view.party[1:])), "You have none.")
    return Menu(host, {"Orders": listing})
