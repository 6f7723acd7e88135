"""What is in sight, for the side bar: the monsters, and then the rest."""

from textual.geometry import Size

from .....rules.map.grid import distance
from .....rules.torpg.aids.targets import blow_on, by_nearness, volley_on
from .....rules.torpg.scenario import FABRICATOR
from .....rules.torpg.state import Monster
from .....rules.torpg.view import View
from ....text.inks import COOL, DANGER, DIM, TEXT, WARNING, Ink, over
from ....text.lines import Line, Span, clickable, cut, indented, wrapped
from ....widgets.map_widget import Spot
from .. import inks
from ..layers.glyphs import door_glyph, glyph_of
from ..layers.stones import GROUNDS
from ..module_words import icon_of
from ..words import span_of, state_of


def sights(view: View, marked: Monster | None, room: Size) -> list[Line]:
    """A boss is first. Spare rows go to the monsters' figures, and then to their tricks."""
    monsters = sorted(by_nearness(view), key=lambda one: not one.traits.is_boss)
    entries = [_entry(view, one, one is marked, room.width) for one in monsters]
    spare = room.height - sum(map(len, entries))
    for detail in (_exchange, _advice):
        for entry, monster in zip(entries, monsters, strict=True):
            if len(more := detail(view, monster, room.width - 2)) <= spare:
                entry += indented(more, 2)
                spare -= len(more)
    lines = at_most([line for entry in entries for line in entry], room.height)
    return lines + _things(view, room.width)[: max(0, spare)]


def rows_wanted(view: View) -> int:
    """For each monster to have its figures."""
    return sum(2 + monster.traits.is_boss for monster in view.monsters)


def at_most(lines: list[Line], rows: int) -> list[Line]:
    if len(lines) > rows > 0:
        return [*lines[: rows - 1], [(f"and {len(lines) - rows + 1} more", DIM)]]
    return lines


def _entry(view: View, monster: Monster, is_marked: bool, width: int) -> list[Line]:
    """A click on it is a click on the monster."""
    is_striking = any(strike.by == monster.id for strike in view.strikes)
    flag: Span = (" !", DANGER) if is_striking else (" z" if monster.dazed else "", COOL)
    number = f" {monster.integrity}"
    room = width - 2 - len(flag[0] + number)
    name = _on_a_bar(monster.form, monster.integrity, monster.max_integrity, room, TEXT)
    line = [glyph_of(monster.traits), ("▸" if is_marked else " ", WARNING), *name, flag]
    lines = [clickable([*line, (number, DIM)], Spot(monster.at))]
    return [*lines, _phase(monster, width)] if monster.traits.is_boss else lines


def _on_a_bar(words: str, value: int, full: int, width: int, ink: Ink) -> Line:
    text, filled = f"{cut(words, width):{width}}", -(-value * width // full)
    return [(text[:filled], over(ink, inks.HEALTH)), (text[filled:], ink)]


def _phase(boss: Monster, width: int) -> Line:
    """Its name lies on a bar of what is left of it."""
    phases, whole = boss.traits.phases, boss.max_integrity
    left = boss.integrity * len(phases) - (len(phases) - 1 - boss.phase) * whole
    count = f" {boss.phase + 1}/{len(phases)}"
    name, room = phases[boss.phase].name, width - 2 - len(count)
    bar = _on_a_bar(name, max(0, min(left, whole)), whole, room, inks.FABRICATOR)
    return [("  ", DIM), *bar, (count, DIM)]


def _exchange(view: View, monster: Monster, width: int) -> list[Line]:
    """What it is about to do, or else what you would do to each other."""
    if state := state_of(view, monster):
        return [[(cut(state, width), COOL if monster.dazed else DANGER)]]
    shot = volley_on(view, monster) if distance(monster.at, view.you.at) > 1 else None
    least, most = shot or blow_on(view, monster)
    yours = "kill" if least >= monster.integrity else span_of(least, most)
    # The span always stays, since its top alone would read as a sure kill.
    wordings = (f"{start} {yours}" for start in _starts(monster.damage))
    return [[(next((one for one in wordings if len(one) <= width), cut(yours, width)), DIM)]]


def _starts(damage: int) -> tuple[str, ...]:
    """The longest first."""
    return f"hits {damage}; you", f"hits {damage} you", f"hit {damage} you", f"{damage}; you"


def _advice(view: View, monster: Monster, width: int) -> list[Line]:
    traits = monster.traits
    advice = traits.phases[monster.phase].advice if traits.is_boss else traits.trick
    return wrapped([(advice, DIM)], width)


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
