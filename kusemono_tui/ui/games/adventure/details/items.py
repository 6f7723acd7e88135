"""All about an item."""

from .....rules.adventure import Kind, Mark, View, numbers
from .....rules.adventure.amounts import exact
from .....rules.adventure.fights.potions import MINUTES
from .....rules.adventure.party import Adventurer
from .....rules.adventure.tables.bonuses import described
from .....rules.adventure.tables.effects import Timed
from .....rules.adventure.tables.gems import Setting, gem_bonus
from .....rules.adventure.tables.items import (
    ANTIDOTE,
    DRAUGHTS,
    HEALING,
    MANA,
    RARITIES,
    WEAPONS,
    Item,
)
from .....rules.adventure.tables.legends import LEGENDS, SET_OF
from .....rules.adventure.tables.perks import meaning
from .....rules.adventure.tables.spells import SPELLS
from .....rules.text import counted, sentence_case
from ....text.inks import BRIGHT, COOL, DIM, GOOD, TEXT, WARNING, Ink, over
from ....text.lines import Line, Span
from .. import inks
from .facts import joined, perk_line
from .spells import spell_lines

_USES = {
    HEALING: f"Restores {numbers.HEALING_PERCENT}% of your health, and takes no turn.",
    MANA: f"Restores {numbers.MANA_PERCENT}% of your mana.",
    ANTIDOTE: "Ends your bad effects.",
    Kind.KEY: "Opens a chest or a door. Dexterity and Luck keep it from breaking.",
    Kind.PIECE: f"With {numbers.PIECES} of these you can open a portal to a boss.",
}
_MARKS = {Mark.JUNK: ", junk", Mark.KEEP: ", kept", None: ""}


def ink_of(item: Item) -> Ink:
    if item.legend:
        return over(inks.SET if item.legend in SET_OF else inks.NAMED, inks.FAMOUS)
    return inks.GOLD if item.kind is Kind.GOLD else inks.RARITIES[item.rarity]


def item_lines(item: Item, who: Adventurer) -> list[Line]:
    """What it is and does. Its spell, if it has one, is as `who` would cast it."""
    return [_title(item), *(_gear_lines(item) if item.is_gear else _other_lines(item, who))]


def dice_of(weapon: Item) -> str:
    dice, more = WEAPONS[weapon.base].dice, dict(weapon.plain_bonuses[:1])["damage"]
    return f"{dice}+{exact(more)}" if more else str(dice)


def use_of(item: Item) -> str:
    """Of a potion, a key or a piece."""
    if item.base not in DRAUGHTS:
        return _USES.get(item.base) or _USES.get(item.kind, "")
    effect = Timed(DRAUGHTS[item.base], MINUTES)
    does = "a thirtieth of your health a minute" if effect.condition.bleeds else effect.meaning
    return f"{sentence_case(does)}, for {MINUTES} minutes."


def legend_lines(item: Item, who: Adventurer, view: View) -> list[Line]:
    """A named item's set, as far as `who` wears it, and its lore."""
    if not item.legend:
        return []
    lines: list[Line] = []
    if gear_set := SET_OF.get(item.legend):
        pieces = (_piece(piece.name, who, view) for piece in gear_set.pieces)
        lines.append([(f"Set of {gear_set.name}: ", inks.SET), *joined(pieces)])
        worn = len({one.legend for one in who.worn} & {one.name for one in gear_set.pieces})
        for needed, perks in gear_set.gives.items():
            state = (" (on): ", GOOD) if worn >= needed else (": ", inks.SET)
            gives = (" ".join(map(meaning, perks)), TEXT)
            lines.append([(f"{needed} pieces", inks.SET), state, gives])
    return [*lines, [(f'"{LEGENDS[item.legend].lore}"', DIM)]]


def _piece(name: str, who: Adventurer, view: View) -> Span:
    wearers = [one for one in view.party if any(item.legend == name for item in one.worn)]
    if any(one.id == who.id for one in wearers):
        return f"{name} (worn)", GOOD
    if wearers:
        return f"{name} (on {wearers[0].called})", BRIGHT
    is_owned = any(item.legend == name for item in (*view.pack, *view.stash))
    return (f"{name} (owned)", BRIGHT) if is_owned else (name, DIM)


def _title(item: Item) -> Line:
    line = [(sentence_case(item.label), ink_of(item))]
    if item.legend:
        what = f"{RARITIES[item.rarity]} {item.base or item.kind}"
        line += [(", ", DIM), (what, inks.RARITIES[item.rarity])]
    if item.is_gear or item.kind is Kind.GEM:
        scale = "rarity" if item.is_gear else "quality"
        line.append((f", {scale} {item.rarity + 1} of {len(RARITIES)}", DIM))
    return [*line, (_MARKS[item.mark], DIM)]


def _other_lines(item: Item, who: Adventurer) -> list[Line]:
    if item.kind is Kind.GEM:
        gives = ((one, described(*gem_bonus(item.base, item.rarity, one))) for one in Setting)
        return [[(f"In {one}: ", DIM), (text, COOL)] for one, text in gives]
    if item.kind in (Kind.SCROLL, Kind.BOOK):
        spell = SPELLS[item.base]
        return spell_lines(spell, who, max(1, spell.most_power(who.level)))[1:]
    return [[(use_of(item), TEXT)]]


def _gear_lines(item: Item) -> list[Line]:
    figures: list[Span] = [(f"{exact(armour)} armour", TEXT) for _, armour in item.plain_bonuses]
    if item.kind is Kind.WEAPON:
        weapon = WEAPONS[item.base]
        figures = [(f"{dice_of(item)} {'ranged' if weapon.is_ranged else 'hand'} weapon", TEXT)]
        figures += [(described(*bonus), TEXT) for bonus in weapon.gives]
    figures += [(f"{item.wear}% worn out", WARNING)] if item.wear else []
    figures += [(described(*bonus), COOL) for bonus in item.enchantments]
    figures += [] if item.known else [("unidentified", WARNING)]
    for gem, quality in item.gems:
        bonus = described(*gem_bonus(gem, quality, item.setting))
        figures.append((f"{bonus} ({gem})", inks.RARITIES[quality]))
    if empty := item.sockets - len(item.gems):
        figures.append((counted(empty, "empty socket"), DIM))
    perk = LEGENDS[item.legend].perk if item.legend else None
    return [line for line in (joined(figures), perk and perk_line(perk)) if line]
