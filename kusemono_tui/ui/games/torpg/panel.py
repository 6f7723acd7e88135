"""The side bar, on the left."""

from textual.geometry import Size

from ....rules.torpg import numbers, rage
from ....rules.torpg.view import View
from ...session import Session
from ...text.inks import BRIGHT, COOL, DANGER, DIM, GOOD, HEADING, TEXT, WARNING, Ink
from ...text.lines import Line, bar, cut, spread, width_of
from ...widgets.canvas import Painter
from . import inks
from .layers.stones import look_of

_LABEL = 13  # columns that a bar leaves for its figures


def panel(session: Session[View], lower: Painter, size: Size) -> list[Line]:
    lines = _your_lines(session.view, session.name, size.width)
    return lines + lower(Size(size.width, size.height - len(lines)))


def _figure(label: str, value: object, ink: Ink = BRIGHT) -> Line:
    return [(f"{label} ", DIM), (f"{value} ", ink)]


def _with_bar(left: Line, value: int, full: int, ink: Ink, width: int) -> Line:
    room = max(0, width - max(_LABEL, width_of(left)))
    return spread(left, bar(min(value, full), full, room, ink), width)


def _with_aside(left: Line, aside: Line, width: int) -> Line:
    return spread(left, aside, width) if width_of(left + aside) <= width else left


def _your_lines(view: View, name: str, width: int) -> list[Line]:
    you, figures = view.you, view.figures

    def gauge(label: str, value: int, full: int, ink: Ink) -> Line:
        left = _figure(label, f"{value}/{full}", DANGER if 3 * value < full else BRIGHT)
        return _with_bar(left, value, full, ink, width)

    load = WARNING if figures.weight > figures.capacity else BRIGHT
    shell: Line = [(f"+{you.barrier}", inks.POWER)] if you.barrier else []
    place, place_ink = view.theme.title_text, look_of(view.theme).name
    time = _figure("Time", view.turn)
    place = place if width_of(time) + len(place) <= width else place.split()[-1]
    return [
        [(cut(name, width), HEADING)],
        gauge("Int", you.integrity, you.max_integrity, GOOD),
        _figure("Bits", you.bits),
        _with_aside(_figure("Arm/Shld", f"{figures.armour}/{figures.shield}"), shell, width),
        gauge("Shld", you.charge, figures.charge, COOL),
        gauge("NRG", you.energy, figures.energy, WARNING),
        _experience(view, width),
        _figure("Wght", f"{figures.weight}/{figures.capacity}", load),
        spread(
            _figure("Dlvl", view.floor),
            _figure("Spd", f"{figures.speed / 100:.2f}", load),
            width + 1,
        ),
        _with_aside(time, [(place, place_ink)], width),
        _rage_meter(view, width),
    ]


def _experience(view: View, width: int) -> Line:
    """Its bar runs from your level to the next."""
    you = view.you
    start = you.next_level_xp // 2 if you.level > 1 else 0
    left = _figure("XP", f"{you.level}/{you.xp}")
    return _with_bar(left, max(0, you.xp - start), you.next_level_xp - start, DIM, width)


def _rage_meter(view: View, width: int) -> Line:
    you = view.you
    if you.raging:
        left: Line = [(f" RAGE! {you.raging} ", inks.RAGING)]
        return _with_bar(left, you.raging, numbers.RAGE_TURNS, DANGER, width)
    is_ripe = rage.is_ripe(you)
    full = f"{100 * you.rage // you.gauge}% ", inks.RING if is_ripe else TEXT
    left = [*_figure("Rage", you.rage_level), full]
    return _with_bar(left, you.rage, you.gauge, inks.RING if is_ripe else DANGER, width)
