"""`?`: the commands, the maps, the rules in brief, and the full spell list."""

from functools import partial

from ....rules.adventure import numbers as n
from ....rules.adventure.amounts import rounded_up
from ....rules.adventure.tables.effects import Timed
from ....rules.adventure.tables.gems import GEMS, Setting
from ....rules.adventure.tables.items import RARITIES
from ....rules.adventure.tables.spells import SPELLS, purpose
from ...input.keymap import Keymap
from ...text.inks import BRIGHT, DIM, HEADING, TEXT
from ...text.lines import Chapter, Line, beside, wrapped
from . import inks
from .keys import ACTIONS

_START = (
    f"The mission:: Blazefang Cinderwing lies on level {n.LEVELS}. Kill him.",
    "In town:: `{talk}` deals with the NPCs: buy healing potions from the priest, and hire a "
    "mercenary from the innkeeper. `{points}` spends stat points. Then `{teleport}` takes you to "
    "the dungeon, and back to where you left it.",
    "Below:: `{go_north}` `{go_south}` `{go_west}` `{go_east}` or the arrows go from room to "
    "room. `{attack}` attacks, and `{heal}` drinks a healing potion, which takes no turn: it is "
    "what keeps you alive. `{get_all}` takes the loot, `{identify}` identifies it and "
    "`{equipment}` puts it on.",
    f"Time:: An action takes a minute. Teleporting to town, identifying and resting each need "
    f"{n.COOLDOWN} minutes between uses. The NPCs have new stock every 24 hours.",
    "In a list:: The arrows or `{south}` `{north}` choose, `tab` changes list, `r` sorts, `f` "
    "filters and `/` searches. Gear is compared with what you wear. Everything can be clicked.",
)
_MAPS = (
    "The room:: It has its own letter in the middle, and on each wall with a door the letter of "
    "the room beyond. `#B#` is a locked door: walk into it to use a key.",
    "What a room holds:: `C` an unopened chest, `c` an opened one, `X` items, `M` monsters, `N` "
    "NPCs, `<` stairs up, `>` stairs down, `O` a portal.",
    "The level:: It shows the same letters as blocks. Rooms are yellow, or the colour of their "
    "stairs. Corridors are green, doors purple, and locked doors a pale blue `#`. Your room is "
    "grey, with `@`.",
)
_COMBAT = (
    "Order:: It is rolled as a fight begins, with your initiative added. Monsters attack you and "
    "each mercenary equally often. Mercenaries attack your target, and drink your potions but "
    "the last.",
    "Attacks:: Hand weapons go by Strength and ranged ones by Dexterity. You gain attacks as you "
    "level. Armour makes you harder to hit, and wears with each blow until a blacksmith repairs "
    "it.",
    "Saves:: A save is a d20, plus your proficiency and the stat's bonus. `{effects}` lists what "
    "is on you.",
    f"Fleeing:: It gives each monster a free attack, and {n.REFILL_PERCENT}% of the time the room "
    "that you run into has been refilled. You can't teleport out of a fight.",
    f"Death:: In regular mode it costs {n.DEATH_GOLD_PERCENT}% of your gold, your progress to the "
    "next level, wear on your armour and score. You wake in town. In hardcore it ends the run.",
    "Held keys:: A held key stops at new danger until you let go of it. When the next round could "
    "kill you, a red bar says so once, and only the key that it names goes on.",
    "Fractions:: They are kept, and shown rounded up: a blow of 10 may leave 1 of a monster's 10. "
    "`{settings}` can show the decimals.",
)


def chapters(keys: Keymap) -> dict[str, Chapter]:
    rows = [(f"{{{action}}}", does) for action, (_, does, *_) in ACTIONS.items()]
    rows.insert(13, ("{quick_1}-{quick_6}", "Quick casts; so are F1 to F6"))
    return {
        "Start": lambda width: keys.paragraphs(width, _START, {}),
        "Commands": lambda width: keys.table(width, rows),
        "Maps": lambda width: keys.paragraphs(width, _MAPS, inks.BLOCKS | {"#B#": inks.LOCKED}),
        "Combat": lambda width: keys.paragraphs(width, _COMBAT, {}),
        "Loot": partial(_loot, keys),
        "Full spell list": _spells,
    }


def _loot(keys: Keymap, width: int) -> list[Line]:
    def cell(bonus: str) -> str:
        return f"{bonus.replace('_percent', ' %').replace('_', ' '):<23}"

    rarities: Line = [(f"{name}, ", inks.RARITIES[rank]) for rank, name in enumerate(RARITIES)]
    about = "in that order. The rarer it is, the more enchantments it has, and the stronger."
    gems = (
        "Gems:: They go into sockets, and come out again freely. In a list `o` is an empty "
        "socket and `*` a full one; `?` is unidentified.",
    )
    return [
        *wrapped([("Rarities. ", HEADING), *rarities, (about, TEXT)], width),
        [],
        *keys.paragraphs(width, gems, {}),
        [],
        [(" " * 9 + "".join(map(cell, Setting)), DIM)],
        *(
            [(f"{gem:<9}", BRIGHT), ("".join(map(cell, gives)), TEXT)]
            for gem, gives in GEMS.items()
        ),
    ]


def _spells(width: int) -> list[Line]:
    lines: list[Line] = [[(f"{'level':<23}{'mana':<5}dice", DIM)]]
    for spell in SPELLS.values():
        meaning = spell.effect and Timed(spell.effect, 1).meaning
        effect = f" ({rounded_up(meaning)})" if meaning and "a minute" not in meaning else ""
        name: Line = [(f"{spell.level} ", DIM), (f"{spell.name:<21}", BRIGHT)]
        name.append((f"{spell.mana(1) // 10:<5}{spell.dice if spell.dice.number else ''}", TEXT))
        lines += beside([name], 34, wrapped([(purpose(spell), TEXT), (effect, DIM)], width - 34))
    return lines
