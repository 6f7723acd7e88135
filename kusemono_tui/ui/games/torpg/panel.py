"""The side bar, on the left."""

from textual.geometry import Size

from ....rules.map.grid import distance
from ....rules.torpg import numbers, rage
from ....rules.torpg.modules import ROOM, Module
from ....rules.torpg.state import Monster
from ....rules.torpg.view import View
from ...session import Session
from ...text.inks import BRIGHT, COOL, DANGER, DIM, GOOD, HEADING, TEXT, WARNING, Ink
from ...text.lines import Line, bar, cut, rule, spread, width_of, wrapped
from ...widgets.canvas import Painter
from . import inks
from .glyphs import glyph_of

_BAR = 7
_LEAST_FOR_WORN = 5  # rows
_UNSIGNED = ("weight", "blast", "cost", "reach")


def by_nearness(view: View) -> list[Monster]:
    return sorted(view.monsters, key=lambda one: (distance(one.at, view.you.at), one.integrity))


def panel(session: Session[View], lower: Painter, size: Size) -> list[Line]:
    lines = _your_lines(session.view, session.name, size.width)
    return lines + lower(Size(size.width, size.height - len(lines)))


def _your_lines(view: View, name: str, width: int) -> list[Line]:
    you, figures = view.you, view.figures

    def line(label: str, value: object, ink: Ink = BRIGHT) -> Line:
        return [(f"{label} ", DIM), (f"{value} ", ink)]

    def gauge(label: str, value: int, full: int, ink: Ink) -> Line:
        left = line(label, f"{value}/{full}", DANGER if 3 * value < full else BRIGHT)
        room = max(0, min(_BAR, width - width_of(left)))
        return spread(left, bar(min(value, full), full, room, ink), width)

    load = WARNING if figures.weight > figures.capacity else BRIGHT
    to_go: Line = [(f"next {you.next_level_xp}", DIM)]
    experience = line("XP", f"{you.level}/{you.xp}")
    return [
        [(cut(name, width), HEADING)],
        gauge("Int", you.integrity, you.max_integrity, GOOD),
        line("Bits", you.bits),
        line("Arm/Shld", f"{figures.armour}/{figures.shield}"),
        gauge("Shld", you.charge, figures.charge, COOL),
        gauge("NRG", you.energy, figures.energy, WARNING),
        spread(experience, to_go if width_of(experience + to_go) <= width else [], width),
        line("Wght", f"{figures.weight}/{figures.capacity}", load),
        spread(
            line("Dlvl", view.floor), line("Spd", f"{figures.speed / 100:.2f}", load), width + 1
        ),
        line("Time", view.turn),
        *_rage_meter(view, width),
    ]


def _rage_meter(view: View, width: int) -> list[Line]:
    you = view.you
    if you.raging:
        left: Line = [(f" RAGE! {you.raging} ", inks.RAGING)]
        return [left, bar(min(you.raging, numbers.RAGE_TURNS), numbers.RAGE_TURNS, width, DANGER)]
    ink = inks.RING if rage.is_ripe(you) else DANGER
    full: Line = [(f"{100 * you.rage // you.gauge}%", ink if rage.is_ripe(you) else TEXT)]
    label: Line = [("Rage ", DIM), (str(you.rage_level), BRIGHT)]
    return [spread(label, full, width), bar(min(you.rage, you.gauge), you.gauge, width, ink)]


def monster_lines(view: View, marked: Monster | None, room: Size) -> list[Line]:
    lines: list[Line] = []
    for monster in by_nearness(view):
        name = cut(monster.form, room.width - 7)
        left: Line = [glyph_of(monster), ("▸" if monster is marked else " ", WARNING), (name, TEXT)]
        lines.append(spread(left, [(str(monster.integrity), DIM)], room.width))
    return _at_most(lines, room.height)


def worn_lines(view: View, room: Size) -> list[Line]:
    worn = [module for slot in ROOM for module in view.you.within(slot)]
    if not worn or room.height < _LEAST_FOR_WORN:
        return []
    lines: list[Line] = [
        [(f"{module.kind.icon} ", inks.MODULE), (cut(module.name, room.width - 2), TEXT)]
        for module in worn
    ]
    return [rule(room.width, "Worn", DIM), *_at_most(lines, room.height - 2), []]


def _at_most(lines: list[Line], rows: int) -> list[Line]:
    if len(lines) > rows > 0:
        return [*lines[: rows - 1], [(f"and {len(lines) - rows + 1} more", DIM)]]
    return lines


def figure(name: str, value: int) -> str:
    return f"{name} {value}" if name in _UNSIGNED else f"{name} {value:+}"


def module_lines(module: Module, width: int) -> list[Line]:
    return [
        [],
        *wrapped([(module.name, inks.FIGURES)], width),
        *([(f" {figure(*effect)}", inks.FIGURES)] for effect in module.effects.items()),
    ]
