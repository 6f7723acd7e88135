"""What wearing something else would change."""

from .....rules.adventure import Stat
from .....rules.adventure.amounts import exact
from .....rules.adventure.gear.appraisal import Change
from .....rules.adventure.party import Adventurer, Sheet, sheet_wearing
from .....rules.adventure.tables.items import SLOTS, Item
from ....text.inks import DANGER, DIM, GOOD
from ....text.lines import Line, Span
from .facts import joined


def gain_text(change: Change) -> str:
    return f"▲{max(1, change.gain // 10)}%"


def displaced(who: Adventurer, change: Change) -> Item | None:
    return next((item for item in who.worn if item not in change.worn), None)


def comparison(item: Item, who: Adventurer, first: Item | None = None) -> list[Line]:
    """With each thing that it could replace, beginning with `first`."""
    if item in who.worn or not item.known:
        return []
    rivals = sorted(
        (one for one in who.worn if one.kind is item.kind), key=lambda one: one != first
    )
    lines: list[Line] = []
    for rival in rivals if len(rivals) >= SLOTS[item.kind] else [None]:
        worn = (*(one for one in who.worn if one is not rival), item)
        whose = f"{who.name}'s" if who.name else "your"
        heading = f"In place of {whose} {rival.name}" if rival else f"In {whose} empty slot"
        changes = _changes(sheet_wearing(who, who.worn), sheet_wearing(who, worn)) or [
            ("no change", DIM)
        ]
        lines.append([(f"{heading}: ", DIM), *joined(changes)])
    return lines


def _changes(before: Sheet, after: Sheet) -> list[Span]:
    def more(one: Sheet, other: Sheet) -> list[str]:
        return [perk for perk, amount in one.perks.items() if amount > other.perks.get(perk, 0)]

    was, now = _figures(before), _figures(after)
    changes = {name: now[name] - was[name] for name in was if now[name] != was[name]}
    return [
        *((f"gains {perk}", GOOD) for perk in more(after, before)),
        *((f"loses {perk}", DANGER) for perk in more(before, after)),
        *(
            (f"+{exact(change)}{name}", GOOD) if change > 0 else (f"{exact(change)}{name}", DANGER)
            for name, change in changes.items()
        ),
    ]


def _figures(sheet: Sheet) -> dict[str, int]:
    """Those that gear is judged by, each under the words that follow its number."""
    return {
        " damage a hit": sheet.mean_hit,
        " health": sheet.max_health,
        " mana": sheet.max_mana,
        " armour": sheet.armour,
        " attack": sheet.attack,
        "% spell power": sheet.spell_percent,
        "% healing": sheet.healing_percent,
        "% experience": sheet.experience_percent,
        "% resistance": sum(sheet.resists.values()),
        " initiative": sheet.initiative,
        " health on kill": sheet.health_on_kill,
        **{f" {stat}": sheet.stats[stat] for stat in (Stat.WISDOM, Stat.CHARISMA, Stat.LUCK)},
    }
