"""Write the tables of the docs from the rules' own numbers."""

import re
from collections.abc import Mapping
from pathlib import Path

from kusemono_tui.rules.kusemono import numbers as n
from kusemono_tui.rules.kusemono.castes import TRAITS
from kusemono_tui.rules.kusemono.living import numbers as living
from kusemono_tui.rules.kusemono.living.assassins import CALLINGS
from kusemono_tui.rules.kusemono.living.ground import GROUND
from kusemono_tui.rules.kusemono.living.relics import LORE, PAIRS, Relic
from kusemono_tui.rules.kusemono.living.tools import TOOLS
from kusemono_tui.rules.slime99 import items
from kusemono_tui.rules.slime99.building.layouts import LAYOUTS
from kusemono_tui.rules.slime99.ground import LORE as GROUND_LORE
from kusemono_tui.rules.slime99.numbers import COOLDOWN, PART_HP, PART_HP_SPREAD
from scripts import adventure_tables, torpg_tables
from scripts.markdown import table

BEGIN, END = "<!-- numbers -->", "<!-- end -->"


def hive_tables() -> list[str]:
    figures = table(
        ("what", "number"),
        ("your power", n.POWER),
        ("your sight", f"{n.SIGHT} grids"),
        (
            "search range",
            f"+{n.SEARCH_GAIN} a turn, +{n.QUICK_SEARCH_GAIN} a half turn, up to {n.SEARCH_RANGE}",
        ),
        ("the spellbook's reach", f"{n.SWAP_REACH} grids"),
        ("suspicion for concerned, and for active", f"{n.CONCERNED_AT}, {n.ACTIVE_AT}"),
        ("a concerned ant calms after", f"{n.CONCERNED_TURNS} turns"),
        (
            "an active ant is lost after",
            f"{n.ACTIVE_TURNS} looks ({n.FOLLOWING_TURNS} on its way to a stair)",
        ),
        ("a lost ant calms after", f"{n.LOST_TURNS} turns"),
        ("a lost ant combs within", f"{n.COMB_STEPS} steps"),
        ("a shout carries", f"{n.SHOUT_STEPS} steps"),
        ("a burst's noise carries", f"{n.NOISE_STEPS} steps"),
        ("active ants follow by a stair within", f"{n.FOLLOW_STEPS} steps"),
        ("a calm guard stays near the Queen, within", f"{n.GUARD_STEPS} steps"),
        ("floors", n.FLOORS),
    )
    castes = table(
        ("caste", "symbol", "HP", "power", "what to know"),
        *(
            (f"`{caste}`", traits.symbol, *n.STRENGTH[caste], traits.description)
            for caste, traits in TRAITS.items()
        ),
    )
    return [figures, difficulty_table(n.DIFFICULTY), castes]


def difficulty_table(settings: Mapping[str, n.Setting]) -> str:
    return table(
        ("difficulty", "your HP", "your shield", "guards", "other ants on each floor"),
        *(
            (name, hp, shield, guards, ", ".join(str(len("".join(p.split()))) for p in roster))
            for name, (hp, shield, guards, roster) in settings.items()
        ),
    )


def living_tables() -> list[str]:
    def use(relic: Relic) -> str:
        if (tool := TOOLS.get(relic)) is None:
            return ""
        return f" It costs {tool.shield} shield and {'half a' if tool.is_quick else 'a'} turn."

    alarm = table(
        ("the alarm", "points"),
        ("an ant finds you, for the first time", f"+{living.ALARM_FOR_A_FINDING}"),
        ("the rod's ball or a bloater bursts", f"+{living.ALARM_FOR_A_BURST}"),
        ("you reach a new floor, after its muster", f"-{living.ALARM_EASED_BY_A_FLOOR}"),
        ("you cut a gland", "halved"),
        ("its ceiling", living.ALARM_CEILING),
    )
    ground = ((one.name, one.description) for one in GROUND.values())
    callings = ((one.label, relic.label, flaw.text) for one, (relic, flaw) in CALLINGS.items())
    relics = ((f"`{relic}`", lore.name, lore.rule + use(relic)) for relic, lore in LORE.items())
    pairs = ((f"{one.label} and {other.label}", plan) for (one, other), plan in PAIRS.items())
    return [
        alarm,
        table(("ground", "what to know"), *ground),
        table(("assassin", "starts with", "weakness"), *callings),
        table(("relic", "name", "rule"), *relics),
        table(("pair", "its plan"), *pairs),
        difficulty_table(living.DIFFICULTY),
    ]


def sewer_tables() -> list[str]:
    effects = (
        (traits.sequence, f"`{effect}`", traits.letter, traits.does.format(n="n", of="named"))
        for effect, traits in items.TRAITS.items()
    )
    kinds = ((f"`{kind}`", kind.letter, does) for kind, does in items.REACTIONS.items())
    metas = ((f"`{one}`", does, COOLDOWN[one]) for one, does in items.OPERATIONS.items())
    parts = (
        (f"`{one}`", one.letter, f"{PART_HP[one]} ± {PART_HP_SPREAD[one]}", does)
        for one, does in items.RIDDLES.items()
    )
    return [
        table(("sequence", "item", "letter", "does"), *effects),
        table(("slime", "letter", "what to know"), *kinds),
        table(("part of the source", "letter", "health", "what to know"), *parts),
        table(("operation", "on a sequence", "cooldown"), *metas),
        table(("ground", "to a slime", "to you"), *dict.fromkeys(GROUND_LORE.values())),
        table(("sewer", "what it is"), *((one.name, one.about) for one in LAYOUTS)),
    ]


PAGES = {
    Path("docs/rules.md"): hive_tables,
    Path("docs/living-hive.md"): living_tables,
    Path("docs/slime99.md"): sewer_tables,
    Path("docs/torpg.md"): torpg_tables.tables,
    Path("docs/adventure.md"): adventure_tables.main_page,
    Path("docs/adventure-fights.md"): adventure_tables.fights,
    Path("docs/adventure-loot.md"): adventure_tables.loot,
}


def page(path: Path) -> str:
    """A page has one block for all of its tables, or one for each."""
    text, tables = path.read_text(), PAGES[path]()
    blocks = iter(tables if text.count(BEGIN) > 1 else ["\n\n".join(tables)])
    return re.sub(
        f"{BEGIN}.*?{END}", lambda _: f"{BEGIN}\n\n{next(blocks)}\n\n{END}", text, flags=re.DOTALL
    )


if __name__ == "__main__":
    for path in PAGES:
        path.write_text(page(path))
