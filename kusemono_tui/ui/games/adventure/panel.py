"""The side panel, and the heads-up display."""

from textual.geometry import Size

from ....rules.adventure import Kind, View, numbers
from ....rules.adventure.danger import is_badly_hurt
from ....rules.adventure.tables.items import HEALING, MANA, count_of
from ....rules.text import counted
from ...session import Session
from ...text.inks import BRIGHT, COOL, DANGER, DIM, GOOD, HEADING, TEXT, Ink
from ...text.lines import Line, beside, cut, rule, spread, width_of, wrapped
from ...widgets.tabs import tab_line
from . import inks
from .details import effect_names, fact
from .maps import level_map, whereabouts
from .pictures.people import hero_picture
from .pictures.picture import drawn
from .stage.card import card, gauge
from .stage.fight import MOST_BESIDE_A_PICTURE
from .stage.gallery import SMALL
from .stage.look import Look

_MAP_ROWS = 11
_CARD_ROWS = 10  # at least
_NARROW = 40


def panel(session: Session[View], look: Look, size: Size) -> list[Line]:
    """Short of room for both the map and the monster, it has a tab for each."""
    view, width = session.view, size.width
    lines = player_info(view, session.name, look, width)
    has_picture = width < _NARROW and len(view.monsters) > MOST_BESIDE_A_PICTURE
    room = Size(width, size.height - len(lines) - 1)
    if room.height <= _MAP_ROWS + _CARD_ROWS:
        if view.monsters and not look.shows_map:
            return [*lines, tab_line(["Map", "Monster"], 1), *card(view, look, room, has_picture)]
        return [*lines, tab_line(["Map", "Monster"], 0), *level_map(view, room)]
    chart = level_map(view, Size(width, _MAP_ROWS))
    lines += [rule(width, whereabouts(view), DIM), *chart, *[[]] * (_MAP_ROWS - len(chart))]
    room = Size(width, size.height - len(lines) - 1)
    if view.monsters:
        lines += [rule(width, "Monster", DIM), *card(view, look, room, has_picture)]
    party = [rule(width, "Party", DIM), *_party(view, look, width)]
    return lines + party if not view.monsters or len(lines + party) <= size.height else lines


def clock(minutes: int) -> str:
    day, minute = divmod(minutes + numbers.START_MINUTE, numbers.DAY)
    return f"Day {day + 1} {minute // 60:02}:{minute % 60:02}"


def player_info(view: View, name: str, look: Look, width: int) -> list[Line]:
    you, sheet = view.you, view.sheets[0]
    who = f"{you.race} {you.profession} {you.level}"
    healing, mana = (count_of(view.pack, Kind.POTION, base) for base in (HEALING, MANA))
    potions = fact("Heal", healing, BRIGHT if healing > 2 else DANGER) + fact("Mana", mana)
    wealth = fact("Gold", f"{view.gold:,}", inks.GOLD) + fact("Keys", count_of(view.pack, Kind.KEY))
    aside: Line = [(counted(you.points, "stat point"), COOL)] if you.points else []
    if width_of(potions + aside) > width:
        aside = [(counted(you.points, "point"), COOL)]
    health = _health_ink(you.health, sheet.max_health)
    return [
        spread([(cut(name, max(4, width - len(who) - 1)), HEADING)], [(who, TEXT)], width),
        gauge("HP", you.health, sheet.max_health, health, width, look),
        gauge("MP", you.mana, sheet.max_mana, inks.MANA, width, look),
        gauge("XP", you.xp, you.next_level_xp, inks.GOLD, width, look),
        wealth,
        spread(potions, aside if you.points and width_of(potions + aside) <= width else [], width),
        spread([(clock(view.minutes), TEXT)], fact("Time", view.minutes), width + 1),
        *(wrapped(effect_names(you.effects), width)[:2] or [[]]),
    ]


def display(view: View, look: Look, width: int) -> Line:
    """The fullest form that fits: figures, then percentages, then short names."""
    for has_figures, letters in ((True, 12), (False, 12), (False, 4), (False, 3)):
        line: Line = []
        for who, sheet in zip(view.party, view.sheets, strict=True):
            health = f"{-(-100 * who.health // sheet.max_health)}%"
            if has_figures:
                health = f"{look.amount(who.health)}/{look.amount(sheet.max_health)}"
            ink = _health_ink(who.health, sheet.max_health)
            line += fact(who.label[:letters], health if who.health else "dead", ink)
        if width_of(line) <= width:
            break
    armour = fact("Armour", look.amount(view.sheets[0].armour))
    return line + armour if width_of(line + armour) <= width else line


def _health_ink(health: int, most: int) -> Ink:
    return DANGER if is_badly_hurt(health, most) else GOOD


def _party(view: View, look: Look, width: int) -> list[Line]:
    sheet = view.sheets[0]
    figures = [
        fact("Armour", look.amount(sheet.armour)),
        fact("Attack", look.amount(sheet.attack)),
        fact("Attacks", sheet.attacks),
        fact("A hit", look.amount(sheet.mean_hit)),
        fact("Shards", f"{view.shards:,}"),
        fact("Score", f"{view.score:,}"),
    ]
    mercenaries = [
        gauge(who.label, who.health, most, _health_ink(who.health, most), width, look)
        for who, most in zip(view.party, (one.max_health for one in view.sheets), strict=True)
        if who.name
    ]
    face = drawn(hero_picture(view.you.profession), SMALL, look.palette)
    return mercenaries + beside(list(face), SMALL.width + 2, [[], *figures])
