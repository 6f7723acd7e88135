"""What is in sight, for the side bar: the monsters, and then the rest."""

from textual.geometry import Size

from .....rules.map.grid import distance
from .....rules.torpg.aids.targets import blow_on, by_nearness, volley_on
from .....rules.torpg.scenario import FABRICATOR
from .....rules.torpg.state import Monster
from .....rules.torpg.view import View
from ....text.inks import COOL, DANGER, DIM, RULE, TEXT, WARNING, over
from ....text.lines import Line, Span, bar, clickable, cut, indented, spread, wrapped
from ....widgets.map_widget import Spot
from .. import inks
from ..layers.glyphs import door_glyph, glyph_of
from ..layers.stones import GROUNDS
from ..module_words import icon_of
from ..words import span_of, state_of


def sights(view: View, marked: Monster | None, room: Size) -> list[Line]:
    """A boss is first. Each monster gets as much as there is room to say of all."""
    monsters = sorted(by_nearness(view), key=lambda one: not one.traits.is_boss)
    lines: list[Line] = []
    for detail in (2, 1, 0):
        entries = (_entry(view, one, one is marked, room.width, detail) for one in monsters)
        if len(lines := [line for entry in entries for line in entry]) <= room.height:
            break
    return (
        at_most(lines, room.height) + _things(view, room.width)[: max(0, room.height - len(lines))]
    )


def at_most(lines: list[Line], rows: int) -> list[Line]:
    if len(lines) > rows > 0:
        return [*lines[: rows - 1], [(f"and {len(lines) - rows + 1} more", DIM)]]
    return lines


def _entry(view: View, monster: Monster, is_marked: bool, width: int, detail: int) -> list[Line]:
    """A click on it is a click on the monster."""
    lines = [clickable(_name_line(view, monster, is_marked, width), Spot(monster.at))]
    traits, more = monster.traits, list[Line]()
    if traits.is_boss:
        lines.append(_phases(monster, width))
    if detail > 0:
        more.append(_exchange(view, monster, width - 2))
    if detail > 1:
        advice = traits.phases[monster.phase].advice if traits.is_boss else traits.trick
        more += wrapped([(advice, DIM)], width - 2)
    return lines + indented(more, 2)


def _name_line(view: View, monster: Monster, is_marked: bool, width: int) -> Line:
    """Its ground is a bar of its integrity."""
    is_striking = any(strike.by == monster.id for strike in view.strikes)
    flag: Span = ("!", DANGER) if is_striking else ("z" if monster.dazed else " ", COOL)
    number = str(monster.integrity)
    room = width - 3 - len(number)
    name = f"{cut(monster.form, room):{room}}"
    filled = -(-monster.integrity * room // monster.max_integrity)
    return [
        glyph_of(monster.traits),
        ("▸" if is_marked else " ", WARNING),
        (name[:filled], over(TEXT, inks.HEALTH)),
        (name[filled:], TEXT),
        flag,
        (number, DIM),
    ]


def _phases(boss: Monster, width: int) -> Line:
    """Its phase's name, and a bar for each phase. The last is on the left."""
    phases = boss.traits.phases
    name = cut(phases[boss.phase].name, width - 3 * len(phases) - 1)
    each = (width - len(name) - 1) // len(phases) - 1
    bars: Line = []
    for index in range(len(phases)):
        left = max(
            0, min(boss.max_integrity, boss.integrity * len(phases) - index * boss.max_integrity)
        )
        bars += [(" ", RULE), *bar(left, boss.max_integrity, each, DANGER)]
    return spread([(name, inks.FABRICATOR)], bars, width)


def _exchange(view: View, monster: Monster, width: int) -> Line:
    """What it is about to do, or else what you would do to each other."""
    if state := state_of(view, monster):
        return [(cut(state, width), COOL if monster.dazed else DANGER)]
    shot = volley_on(view, monster) if distance(monster.at, view.you.at) > 1 else None
    least, most = shot or blow_on(view, monster)
    words = f"hits {monster.damage}; {'shot' if shot else 'blow'} "
    whole = words + span_of(least, most)
    return [(cut(whole if len(whole) <= width else f"{words}{most}", width), DIM)]


def _things(view: View, width: int) -> list[Line]:
    things = [(icon_of(one.module), one.module.name, one.at) for one in reversed(view.modules)]
    for door in view.doors:
        if door.is_sealed and door.at in view.sight:
            things.append((door_glyph(door), door.kind, door.at))
    if view.fabricator and view.fabricator in view.sight:
        things.append(((FABRICATOR, inks.FABRICATOR), "fabricator", view.fabricator))
    lines = [
        clickable([(glyph[0], ink), (f" {cut(name, width - 2)}", TEXT)], Spot(at))
        for (glyph, ink), name, at in things
    ]
    kinds = dict.fromkeys(patch.kind for patch in view.ground if patch.at in view.sight)
    return lines + [[GROUNDS[kind], (f" {kind}", DIM)] for kind in kinds]
