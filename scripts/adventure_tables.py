"""The tables of Adventure Time's pages, from the rules' own."""

from kusemono_tui.rules.adventure.amounts import rounded_up
from kusemono_tui.rules.adventure.tables import orders, perks, shrines, skills
from kusemono_tui.rules.adventure.tables.bonuses import PURPOSES, Bonuses, described
from kusemono_tui.rules.adventure.tables.bosses import STYLES, Phase
from kusemono_tui.rules.adventure.tables.gems import GEMS, Setting
from kusemono_tui.rules.adventure.tables.legends import LEGENDS, SETS
from kusemono_tui.rules.adventure.tables.origins import GIFTS, TRAINING
from kusemono_tui.rules.adventure.tables.ploys import PLOYS
from kusemono_tui.rules.adventure.tables.themes import LEVELS_A_THEME, THEMES
from scripts.markdown import table


def main_page() -> list[str]:
    def gifts(bonuses: Bonuses) -> str:
        return ", ".join(rounded_up(described(*bonus)) for bonus in bonuses)

    themes = (
        (1 + n * LEVELS_A_THEME, one.name, ", ".join(one.elements), one.trap.name, one.trap.effect)
        for n, one in enumerate(THEMES)
    )
    boons = (
        (shrine, *(f"`{boon}`: {shrines.MEANINGS[boon]}" for boon in two))
        for shrine, two in shrines.SHRINES.items()
    )
    classes = (
        (f"`{name}`", one.health, one.mana, one.attack_levels, gifts(one.gifts))
        for name, one in TRAINING.items()
    )
    return [
        table(("from level", "theme", "most monsters are of", "trap", "it leaves you"), *themes),
        table(("shrine", "either", "or"), *boons),
        table(("race", "gives"), *((f"`{race}`", gifts(one)) for race, one in GIFTS.items())),
        table(("class", "health a level", "mana", "levels to an attack", "gives"), *classes),
        table(("stat", "is for"), *((f"`{stat}`", use) for stat, use in PURPOSES.items())),
    ]


def fights() -> list[str]:
    def phase(one: Phase) -> str:
        start = f"From {one.below}%" if one.below < 100 else "At first"
        helpers = [role or "anybody" for role in one.helpers]
        more = f"; helpers: {', '.join(helpers)}" if helpers else ""
        return f"{start}: {', '.join(one.ploys)}{more}{one.effect and f'; {one.effect}'}"

    deeds = (
        (
            f"`{ploy}`" + (", big" if rule.is_big else ""),
            f"{rule.percent}%{' on all' if rule.on_all else ''}" if rule.percent else "",
            f"{rule.guarded}%" if rule.percent else "",
            rule.answer.format(banes="a bane"),
        )
        for ploy, rule in PLOYS.items()
        if rule.percent or rule.answer
    )
    knacks = (
        (profession, one.level, f"`{one.name}`", one.cooldown, rounded_up(skills.purpose(one)))
        for profession, own in skills.SKILLS_OF.items()
        for one in own
    )
    styles = ((f"`{name}`", *map(phase, one.phases)) for name, one in STYLES.items())
    return [
        table(("deed", "force", "through a guard", "answer"), *deeds),
        table(("class", "level", "skill", "every so many rounds", "does"), *knacks),
        table(("order", "means"), *((f"`{one}`", does) for one, does in orders.MEANINGS.items())),
        table(("style", "first phase", "second", "third"), *styles),
    ]


def loot() -> list[str]:
    singles = (
        (one.name, one.base or one.kind, perks.meaning(one.perk))
        for one in LEGENDS.values()
        if one.perk
    )
    sets = (
        (
            one.name,
            ", ".join(piece.name for piece in one.pieces),
            *(" ".join(map(perks.meaning, gives)) for gives in one.gives.values()),
        )
        for one in SETS
    )
    gems = ((gem, *(f"`{name}`" for name in gives)) for gem, gives in GEMS.items())
    return [
        table(("name", "is", "perk"), *singles),
        table(("set", "pieces", "with two", "and with three"), *sets),
        table(("gem", *(f"in {setting}" for setting in Setting)), *gems),
    ]
