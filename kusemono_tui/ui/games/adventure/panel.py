"""The side panel, and the other areas that are not maps: the display and the quick casts."""

from collections.abc import Callable
from dataclasses import dataclass

from textual.geometry import Size

from ....rules.adventure import Kind, View, numbers
from ....rules.adventure.amounts import exact
from ....rules.adventure.danger import is_badly_hurt
from ....rules.adventure.fights.estimates import chance_to_hit
from ....rules.adventure.fights.threats import chance_to_hit as chance_to_be_hit
from ....rules.adventure.state import Area, Monster
from ....rules.adventure.tables.items import HEALING, MANA, count_of
from ....rules.adventure.tables.spells import SPELLS
from ....rules.text import sentence_case
from ...input.keymap import Keymap, Stroke
from ...session import Session
from ...text.inks import BRIGHT, COOL, DANGER, DIM, FAINT, GOOD, HEADING, KEY, TEXT, WARNING, Ink
from ...text.lines import Line, bar, beside, clickable, cut, fitted, rule, spread, width_of, wrapped
from ...widgets.selection import window_on
from ...widgets.tabs import tab_line
from . import inks, portraits
from .details import effect_names, fact, ink_of, species_lines
from .maps import level_map

Say = Callable[[str], str]

_MAP_ROWS = 11
_MONSTER_ROWS = 10  # at least


@dataclass(frozen=True)
class Foe:
    """A click on a monster's name."""

    id: int


def panel(session: Session[View], shows_map: bool, say: Say, size: Size) -> list[Line]:
    """Short of room for both, it has the monster, unless `shows_map`."""
    view = session.view
    lines = player_info(view, session.name, size.width, say)
    monster = next((one for one in view.monsters if one.id == view.target), None)
    room = Size(size.width, size.height - len(lines) - 1)
    if room.height > _MAP_ROWS + _MONSTER_ROWS:
        chart = level_map(view, Size(size.width, _MAP_ROWS))
        lines += [rule(size.width, whereabouts(view), DIM), *chart]
        lines += [
            *[[] for _ in range(_MAP_ROWS - len(chart))],
            rule(size.width, "Monster", DIM),
        ]
        room = Size(size.width, size.height - len(lines))
        return lines + (monster_info(view, monster, room, say) if monster else [])
    if monster and not shows_map:
        return [
            *lines,
            tab_line(["Map", "Monster"], 1),
            *monster_info(view, monster, room, say),
        ]
    return [*lines, tab_line(["Map", "Monster"], 0), *level_map(view, room)]


def whereabouts(view: View) -> str:
    return {Area.TOWN: "Town", Area.LAIR: "Lair"}.get(view.area, f"Level {view.floor}")


def clock(minutes: int) -> str:
    day, minute = divmod(minutes + numbers.START_MINUTE, numbers.DAY)
    return f"Day {day + 1} {minute // 60:02}:{minute % 60:02}"


def gauge(label: str, value: int, most: int, ink: Ink, width: int, say: Say) -> Line:
    left = fact(label, say(f"{exact(value)}/{exact(most)}"), DANGER if ink is DANGER else BRIGHT)
    room = max(0, min(width - 16, width - width_of(left)))
    return spread(left, bar(min(value, most), most, room, ink), width)


def player_info(view: View, name: str, width: int, say: Say) -> list[Line]:
    you, sheet = view.you, view.sheets[0]
    who = f"{you.race} {you.profession} {you.level}"
    health = DANGER if is_badly_hurt(you.health, sheet.max_health) else GOOD
    healing, mana = (count_of(view.pack, Kind.POTION, base) for base in (HEALING, MANA))
    potions = fact("Heal", healing, BRIGHT if healing > 2 else DANGER) + fact("Mana", mana)
    wealth = fact("Gold", f"{view.gold:,}", inks.GOLD) + fact("Keys", count_of(view.pack, Kind.KEY))
    aside: Line = [(f"{you.points} stat points", COOL)] if you.points else []
    return [
        spread([(cut(name, max(4, width - len(who) - 1)), HEADING)], [(who, TEXT)], width),
        gauge("HP", you.health, sheet.max_health, health, width, say),
        gauge("MP", you.mana, sheet.max_mana, inks.MANA, width, say),
        gauge("XP", you.xp, you.next_level_xp, inks.GOLD, width, say),
        wealth,
        spread(potions, aside if width_of(potions + aside) <= width else [], width),
        spread([(clock(view.minutes), TEXT)], fact("Time", view.minutes), width + 1),
        effect_names(you.effects),
    ]


def monster_info(view: View, monster: Monster, size: Size, say: Say) -> list[Line]:
    species, sheet = monster.species, view.sheets[0]
    ink = inks.ELEMENTS[species.element]
    face: list[Line] = [[(row, ink)] for row in portraits.FAMILIES[species.family.name]]
    figures = [
        fact("Rating", species.rating) + fact("Hit", say(exact(monster.damage))),
        fact("You hit it", f"{chance_to_hit(sheet, monster)}%"),
        fact("It hits you", f"{chance_to_be_hit(monster, sheet.armour, view.monsters)}%"),
    ]
    name = monster.name if monster.name == monster.kind else f"{monster.name}, {monster.kind}"
    notes = [effect_names(monster.effects), *species_lines(species)]
    lines = [
        *wrapped([(sentence_case(name), DANGER if monster.title else BRIGHT)], size.width),
        gauge("HP", monster.health, monster.max_health, WARNING, size.width, say),
        *beside(face, portraits.WIDTH + 1, figures),
    ]
    whole = [row for line in notes for row in wrapped(line, size.width)]
    if len(lines) + len(whole) <= size.height:
        return lines + whole
    # Short of room, abilities go by name alone. The bestiary explains them.
    names: Line = [(", ".join(species.abilities), WARNING)]
    brief = [*notes[: len(notes) - len(species.abilities)], names]
    return lines + [row for line in brief for row in wrapped(line, size.width)]


def room_info(view: View, size: Size, say: Say) -> list[Line]:
    """Beside the room's map: the monsters to select from, or else what is here."""
    if view.monsters:
        ids, lines = [monster.id for monster in view.monsters], list[Line]()
        rows = size.height - 1 if len(ids) > size.height else size.height
        for index in window_on(len(ids), ids.index(view.target) if view.target in ids else 0, rows):
            monster = view.monsters[index]
            health = say(exact(monster.health))
            is_target = monster.id == view.target
            name = (cut(monster.name, size.width - len(health) - 3), BRIGHT if is_target else TEXT)
            line = spread(
                [("▸ " if is_target else "  ", KEY), name], [(health, WARNING)], size.width
            )
            lines.append(clickable(line, Foe(monster.id)))
        more = clickable([(f"  and {len(ids) - rows} more", DANGER)], Stroke("", "select"))
        return [*lines, more] if len(ids) > rows else lines
    lines = wrapped([(", ".join(npc.trade for npc in view.npcs), inks.MANA)], size.width)
    lines += [[(f"{view.chest} chest", TEXT)]] if view.chest else []
    lines += [[(cut(item.label, size.width), ink_of(item))] for item in view.ground]
    if len(lines) > size.height:
        lines[size.height - 1 :] = [[(f"and {len(lines) - size.height + 1} more", DIM)]]
    return lines


def display(view: View, say: Say) -> Line:
    line: Line = []
    for who, sheet in zip(view.party, view.sheets, strict=True):
        health = say(f"{exact(who.health)}/{exact(sheet.max_health)}")
        health = health if len(view.party) < 3 else f"{-(-100 * who.health // sheet.max_health)}%"
        ink = DANGER if is_badly_hurt(who.health, sheet.max_health) else GOOD
        name = (who.name or "You")[: 7 if len(view.party) < 4 else 3]
        line += fact(name, health if who.health else "dead", ink)
    if len(view.party) < 3:
        line += fact("Armour", say(exact(view.sheets[0].armour)))
    return line


def quick_casts(view: View, keys: Keymap, width: int) -> Line:
    """The empty ones give their room to the rest."""
    taken = sum(map(bool, view.quick))
    room = min(26, (width - 5 * (len(view.quick) - taken)) // max(1, taken))
    line: Line = []
    for number, quick in enumerate(view.quick, 1):
        key = keys.fill(f"{{quick_{number}}}")
        button: Line = [(f" {key} - ", FAINT)]
        if quick:
            name, power = quick
            can = SPELLS[name].mana(power) <= view.you.mana
            label = cut(name, room - 6) + (f" {power}" if power > 1 else "")
            button = [(f" {key} ", KEY if can else FAINT), (f"{label} ", COOL if can else FAINT)]
        line += clickable(button, Stroke("", f"quick_{number}"))
    return fitted(line, width)
