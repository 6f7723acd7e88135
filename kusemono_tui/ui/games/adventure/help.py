"""`?`: the commands, the maps, the rules in brief, and the full spell list."""

from functools import partial

from ....rules.adventure import numbers as n
from ....rules.adventure.amounts import rounded_up
from ....rules.adventure.tables import skills
from ....rules.adventure.tables.effects import Timed
from ....rules.adventure.tables.gems import GEMS, Setting
from ....rules.adventure.tables.items import RARITIES
from ....rules.adventure.tables.legends import LEGENDS, SETS
from ....rules.adventure.tables.perks import meaning
from ....rules.adventure.tables.ploys import PLOYS
from ....rules.adventure.tables.spells import SPELLS, purpose
from ....rules.text import sentence_case
from ...input.keymap import Keymap
from ...text.inks import BRIGHT, COOL, DANGER, DIM, HEADING, TEXT
from ...text.lines import Chapter, Line, beside, wrapped
from . import inks
from .keys import ACTIONS
from .maps import BLOCKS, SHRINE, TRAP
from .stage.inks import ANNOUNCED, DUE

_START = (
    f"The mission:: Blazefang Cinderwing lies on level {n.LEVELS}. Kill him.",
    "In town:: `{talk}` deals with the NPCs: buy healing potions from the priest, and hire a "
    "mercenary from the innkeeper. `{points}` spends stat points. Then `{teleport}` takes you to "
    "the dungeon, and back to where you left it.",
    "Below:: `{go_north}` `{go_south}` `{go_west}` `{go_east}` or the arrows go from room to "
    "room. `{roam}` takes the loot and explores, and `{stairs_down}` walks to the stairs.",
    "In a fight:: Each monster shows its next deed. `{attack}` attacks, `{guard}` guards and "
    "`{skill_1}` interrupts: the screen says which a deed calls for. `{heal}` drinks a healing "
    "potion, which takes no turn. `{finish}` plays out a fight that holds no risk.",
    "Loot:: `{equip_best}` puts the best on the party, `{mark_junk}` marks the rest as junk, and "
    "`{sell_junk}` sells that to an NPC.",
    "In a list:: The arrows or `{south}` `{north}` choose, `tab` changes list, `r` sorts, `f` "
    "filters and `/` searches. Everything can be clicked.",
)
_MAPS = (
    "The room:: It has its own letter in the middle, and on each wall with a door the letter of "
    "the room beyond. `#B#` is a locked door: walk into it to use a key.",
    "What a room holds:: `C` an unopened chest, `c` an opened one, `X` items, `M` monsters, `N` "
    f"NPCs, `<` stairs up, `>` stairs down, `O` a portal, `{TRAP}` a trap, `{SHRINE}` a shrine.",
    "The level:: It shows the same letters as blocks. Rooms are yellow, or the colour of their "
    "stairs. Corridors are green, doors purple, and locked doors a pale blue `#`. Your room is "
    "grey, with `@`. Click a room, or press `{walk_to}` and its letter, to walk there.",
    "Traps and shrines:: `{use_feature}` springs a trap on the monsters, which ruins its chest, "
    "or disarms it once they are dead. Otherwise it goes off as the chest is opened. A shrine "
    "grants one of two boons.",
    f"Time:: An action takes a minute. Teleporting to town, identifying and resting each need "
    f"{n.COOLDOWN} minutes between uses, which `{{linger}}` waits out. In the dungeon, after "
    f"{n.QUIET_MINUTES} quiet minutes, each has a {n.WANDERER_PERCENT}% chance of wanderers.",
)
_COMBAT = (
    "Order:: It is rolled as a fight begins, with your initiative added. Monsters aim at you and "
    "each mercenary equally often. `{orders}` gives mercenaries their orders. They drink your "
    "potions, all but the last.",
    "Attacks:: Hand weapons go by Strength and ranged ones by Dexterity. Armour makes you harder "
    "to hit, and wears until a blacksmith repairs it. A save is a d20, plus your proficiency and "
    "the stat's bonus.",
    f"Potions:: One heals {n.HEALING_PERCENT}% of your health. Until the fight is won, each does "
    f"only {n.SATED_PERCENT}% of what the last did.",
    f"Fleeing:: Each monster gets a free attack, and then regains {n.RECOVERY_PERCENT}% a minute. "
    f"{n.REFILL_PERCENT}% of the time the room that you run into has been refilled.",
    f"Death:: In regular mode it costs {n.DEATH_GOLD_PERCENT}% of your gold, your progress to the "
    "next level, wear on your armour and score. You wake in town. In hardcore it ends the run.",
    "Fast keys:: A held or hurried key stops at new danger. When the next round could kill you, "
    "a red bar says so once, and only the key that it names goes on.",
    "Fractions:: They are kept, and shown rounded up: a blow of 10 may leave 1 of a monster's 10. "
    "`{settings}` can show the decimals.",
)
_DEEDS = (
    "A monster does its deed after your action. A big one is announced a round ahead, as "
    "`! CRUSH next`, and is then due, as `!! CRUSH`. Interrupt it in either round, but guard only "
    "when it is due. A boss that is stopped is then steadied, and for a while nothing stops it.",
)
_SKILLS = (
    "They cost no mana, and each needs some rounds between uses. All are ready again once the "
    "fight is won. `{skills}` shows your own.",
)


def chapters(keys: Keymap) -> dict[str, Chapter]:
    rows = [(f"{{{action}}}", does) for action, (_, does, *_) in ACTIONS.items()]
    rows.insert(list(ACTIONS).index("read"), ("{quick_1}-{quick_6}", "Quick casts, as are F1-F6"))
    return {
        "Start": lambda width: keys.paragraphs(width, _START, {}),
        "Commands": lambda width: keys.table(width, rows),
        "Dungeon": lambda width: keys.paragraphs(width, _MAPS, BLOCKS | {"#B#": inks.LOCKED}),
        "Combat": lambda width: keys.paragraphs(width, _COMBAT, {}),
        "Deeds": partial(_deeds, keys),
        "Skills": partial(_skills, keys),
        "Loot": partial(_loot, keys),
        "Full spell list": _spells,
    }


def _entry(name: Line, column: int, text: str, width: int) -> list[Line]:
    return beside([name], column, wrapped([(text, TEXT)], width - column))


def _deeds(keys: Keymap, width: int) -> list[Line]:
    lines = [*keys.paragraphs(width, _DEEDS, {"! CRUSH next": ANNOUNCED, "!! CRUSH": DUE}), []]
    for ploy, rule in sorted(PLOYS.items(), key=lambda one: not one[1].is_big):
        whom = "all" if rule.on_all else "one"
        force = f"{rule.percent}% of a blow, on {whom}. " if rule.percent else ""
        name = (ploy.upper(), DANGER) if rule.is_big else (ploy.value, COOL)
        if rule.answer:
            lines += _entry([name], 9, force + rule.answer.format(banes="a bane"), width)
    return lines


def _skills(keys: Keymap, width: int) -> list[Line]:
    lines = keys.paragraphs(width, _SKILLS, {})
    for profession, own in skills.SKILLS_OF.items():
        lines += [[], [(f"{profession.capitalize():<17}", HEADING), ("level wait", DIM)]]
        for number, skill in enumerate(own, 1):
            name = keys.prose(f"`{{skill_{number}}}` {skill.name:<15}", BRIGHT)
            name.append((f"{skill.level:>5}{skill.cooldown:>5}", TEXT))
            lines += _entry(name, 29, rounded_up(skills.purpose(skill)), width)
    return lines


def _named_items(keys: Keymap, width: int) -> list[Line]:
    about = (
        f"Named items:: There are {len(LEGENDS)}, and bosses carry them. Most have a power of "
        "their own. The rest make sets, which give powers to whoever wears enough pieces:"
    )
    lines = keys.paragraphs(width, [about], {})
    for one in SETS:
        lines.append([(sentence_case(one.name), BRIGHT)])
        for count, perks in one.gives.items():
            lines += _entry([(f"  {count} pieces", DIM)], 11, " ".join(map(meaning, perks)), width)
    return lines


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
        [],
        *_named_items(keys, width),
    ]


def _spells(width: int) -> list[Line]:
    lines: list[Line] = [[(f"{'level':<23}{'mana':<5}dice", DIM)]]
    for spell in SPELLS.values():
        gives = spell.effect and Timed(spell.effect, 1).meaning
        effect = f" ({rounded_up(gives)})" if gives and "a minute" not in gives else ""
        name: Line = [(f"{spell.level} ", DIM), (f"{spell.name:<21}", BRIGHT)]
        name.append((f"{spell.mana(1) // 10:<5}{spell.dice if spell.dice.number else ''}", TEXT))
        lines += beside([name], 34, wrapped([(purpose(spell), TEXT), (effect, DIM)], width - 34))
    return lines
