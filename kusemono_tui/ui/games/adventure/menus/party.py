"""The menus of skills, stat points, mercenaries and their orders."""

from collections.abc import Sequence
from functools import partial
from itertools import starmap

from .....rules import adventure as do
from .....rules.adventure import Stat, numbers
from .....rules.adventure.amounts import exact
from .....rules.adventure.party import YOU, Adventurer, cost_of_raising
from .....rules.adventure.state import Area
from .....rules.adventure.tables.bonuses import PURPOSES
from .....rules.adventure.tables.orders import MEANINGS, Order
from .....rules.adventure.tables.origins import TRAINING
from .....rules.adventure.tables.ploys import PLOYS, Ploy
from .....rules.adventure.tables.skills import SKILLS_OF, Skill, purpose
from .....rules.text import counted
from ....dialogs.confirm import Confirm
from ....text.inks import BRIGHT, COOL, DIM, FAINT, HEADING, KEY, TEXT
from ....text.lines import Line
from ..details.adventurers import adventurer_lines, mercenary_lines, power_lines, skill_line
from ..details.facts import effect_lines, fact
from ..pictures.people import hero_picture
from .items import equipment
from .listing import Action, Entry, Host, Listing, arranging, member, opening, ordering
from .menu import Menu

_ORDER_KEYS = {Order.ASSIST: "a", Order.HUNT: "u", Order.HINDER: "i", Order.CAREFUL: "e"}
_NO_MERCENARY = "You have no mercenary. Any innkeeper has some for hire."
_CROWD = (
    f"For each living mercenary, monsters have {numbers.CROWD_HEALTH}% more health and do "
    f"{numbers.CROWD_DAMAGE}% more damage."
)


def skills(host: Host) -> Menu:
    """Each has the key that it has on the play screen."""
    portrait, keys = partial(hero_picture, host.session.view.you.profession), host.navigator.keys

    def entry(number: int, skill: Skill) -> Entry:
        view, name = host.session.view, skill.name.capitalize()
        wait, is_known = view.you.wait_for(skill.name, view.minutes), skill in view.you.skills
        state = f"in {counted(wait, 'round')}" if wait else "ready"
        lines: list[Line] = [
            [(name, HEADING)],
            fact("Level", skill.level) + fact("Cooldown", counted(skill.cooldown, "round")),
            [],
            [(purpose(skill), TEXT)],
        ]
        use = ordering(host, "enter", "use it", do.Use(skill.name))
        return Entry(
            name,
            COOL if is_known and not wait else FAINT,
            state if is_known else f"at level {skill.level}",
            lines.copy,
            [use._replace(possible=is_known and not wait and bool(view.monsters))],
            picture=portrait,
            key=keys.fill(f"{{skill_{number}}}"),
        )

    def guard() -> Entry:
        words = (
            f"For this round, {PLOYS[Ploy.STRIKE].guarded}% of a plain blow gets through to you, "
            f"and {PLOYS[Ploy.CRUSH].guarded}% of a crushing one. "
            "It shelters the whole party from a big deed."
        )
        lines: list[Line] = [[("Guard", HEADING)], [], [(words, TEXT)]]
        action = ordering(host, "enter", "guard", do.Guard())
        actions = [action._replace(possible=bool(host.session.view.monsters))]
        return Entry(
            "Guard", COOL, "ready", lines.copy, actions, picture=portrait, key=keys.fill("{guard}")
        )

    own = SKILLS_OF[host.session.view.you.profession]
    return Menu(host, {"Skills": Listing(lambda: [*starmap(entry, enumerate(own, 1)), guard()])})


def orders(host: Host) -> Menu:
    def choices(who: Adventurer) -> list[Line]:
        return [
            [
                (f"{key} ", KEY),
                (
                    f"{order.capitalize()}{' (now)' if order is who.order else ''}: ",
                    BRIGHT if order is who.order else COOL,
                ),
                (MEANINGS[order], TEXT if order is who.order else DIM),
            ]
            for order, key in _ORDER_KEYS.items()
        ]

    def entry(who: Adventurer) -> Entry:
        following = list(Order)[(list(Order).index(who.order) + 1) % len(Order)]
        actions = [
            arranging(host, "enter", "next order", do.Instruct(who.id, following)),
            *(
                arranging(host, key, one, do.Instruct(who.id, one))
                for one, key in _ORDER_KEYS.items()
            ),
        ]
        heading: Line = [(f"{who.name}, {who.profession} {who.level}", HEADING)]
        return mercenary_entry(who, actions)._replace(
            name=f"{who.name}, {who.profession}",
            note=f"{who.order:>7}",
            detail=lambda: [heading, [], *choices(who)],
        )

    listing = Listing(lambda: list(map(entry, host.session.view.party[1:])), _NO_MERCENARY)
    return Menu(host, {"Orders": listing})


def stats(host: Host, first: int = YOU) -> Menu:
    def entry(id: int, stat: Stat) -> Entry:
        who = member(host, id)
        cost = cost_of_raising(who.bought(stat))
        can = cost <= who.points and host.session.view.area is Area.TOWN
        spend = ordering(
            host, "enter", f"raise it for {counted(cost, 'point')}", do.Spend(stat, id)
        )
        leaning = TRAINING[who.profession].stat
        lines: list[Line] = [
            *adventurer_lines(who),
            [],
            [(f"{stat.capitalize()}: ", COOL), (PURPOSES[stat], TEXT)],
            [],
            [(f"A {who.profession} would raise {leaning} and constitution.", DIM)],
        ]
        return Entry(
            stat.capitalize(),
            TEXT,
            f"{exact(who.sheet.stats[stat])}, costs {cost}",
            lines.copy,
            [spend._replace(possible=can)],
            picture=partial(hero_picture, who.profession),
        )

    def listing(id: int) -> Listing:
        return Listing(
            lambda: [entry(id, stat) for stat in Stat],
            actions=lambda: [_training(host, member(host, id)), *_training_for_all(host)],
            status=lambda: f"{counted(member(host, id).points, 'point')} to spend, in town",
        )

    party = host.session.view.party
    listings = {one.name or "Your stats": listing(one.id) for one in party}
    return Menu(host, listings, [one.id for one in party].index(first))


def _training(host: Host, who: Adventurer) -> Action:
    does = f"spend {counted(who.points, 'point')} as a {who.profession} would"
    can = who.points > 0 and host.session.view.area is Area.TOWN
    return ordering(host, "t", does, do.Train(who.id))._replace(possible=can)


def _training_for_all(host: Host) -> list[Action]:
    view = host.session.view
    can = view.area is Area.TOWN and any(who.points for who in view.party[1:])
    action = ordering(host, "T", "train all mercenaries", do.Train())._replace(possible=can)
    return [action] if view.party[1:] else []


def mercenary_entry(who: Adventurer, actions: Sequence[Action]) -> Entry:
    return Entry(
        who.name,
        TEXT if who.health else FAINT,
        f"{who.profession}, {who.order}" if who.health else "dead",
        lambda: [*mercenary_lines(who), *effect_lines(who.effects), [], [(_CROWD, DIM)]],
        actions,
        id=who.id,
        picture=partial(hero_picture, who.profession),
        extras=lambda: [[], *map(skill_line, who.skills), *power_lines(who)],
    )


def followers(host: Host) -> str:
    view = host.session.view
    most = counted(view.sheets[0].followers, "follower")
    return f"You have {len(view.party) - 1}, and your Charisma is enough for {most}"


def mercenaries(host: Host) -> Menu:
    async def release(who: Adventurer) -> None:
        go = partial(host.act_from_menu, do.Release(who.id))
        text = f"{who.name} leaves for good. You keep the gear."
        await host.navigator.open_page(Confirm("Release?", text, "release", go))

    def entry(who: Adventurer) -> Entry:
        points = f"stats ({counted(who.points, 'point')})"
        actions = [
            opening(host, "enter", "gear", partial(equipment, host, who.id)),
            opening(host, "p", points, partial(stats, host, who.id)),
            Action("x", "release", partial(release, who)),
        ]
        return mercenary_entry(who, actions)

    def for_all() -> list[Action]:
        training = _training_for_all(host)
        return [opening(host, "U", "orders", partial(orders, host)), *training] if training else []

    listing = Listing(
        lambda: list(map(entry, host.session.view.party[1:])),
        _NO_MERCENARY,
        actions=for_all,
        status=partial(followers, host),
    )
    return Menu(host, {"Mercenaries": listing})
