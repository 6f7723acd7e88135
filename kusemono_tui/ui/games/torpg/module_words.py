"""A module's figures, and what it would change, in words."""

from ....rules.text import sentence_case
from ....rules.torpg.actives.table import Ability
from ....rules.torpg.aids.fitting import Fitting, Swing, is_a_gain
from ....rules.torpg.modules import Figures, Module
from ...text.inks import DANGER, DIM, GOOD, WARNING
from ...text.lines import Line, Span, wrapped
from . import inks

_UNSIGNED = ("weight", "blast", "cost", "reach")
_TIE = "\N{NO-BREAK SPACE}"  # holds a name to its number while a line is wrapped


def figure(name: str, value: int) -> str:
    return f"{name} {value}" if name in _UNSIGNED else f"{name} {value:+}"


def figures_in_words(module: Module) -> str:
    active = [str(module.active.name)] if module.active else []
    return ", ".join([*active, *(figure(*one) for one in module.effects.items())]) or "no use"


def active_in_words(ability: Ability) -> str:
    terms = f"{ability.cost} NRG, every {ability.traits.cooldown} turns"
    return f"{sentence_case(ability.name)} ({terms}): {ability.does}"


def icon_of(module: Module) -> Span:
    return f"{module.kind.icon} ", inks.POWER if module.active else inks.MODULE


def card(module: Module, width: int) -> list[Line]:
    """In green, for the side bar."""
    active = [f"{module.active.name}, {module.active.cost} NRG"] if module.active else []
    rows = [*active, *(figure(*effect) for effect in module.effects.items())]
    return [
        *wrapped([(module.name, inks.FIGURES)], width),
        *([(f" {row}", inks.FIGURES)] for row in rows),
    ]


def changes_of(way: Fitting) -> Line:
    """Actives come first, then gains, and weight last."""
    changes = sorted(way.changes.items(), key=lambda one: (one[0] == "weight", not is_a_gain(*one)))
    spans: Line = [(_swing(one), GOOD if one.worth > 0 else DANGER) for one in way.swings]
    spans += [(f"{name} {by:+}", GOOD if is_a_gain(name, by) else DANGER) for name, by in changes]
    return [(f"{text} ", ink) for text, ink in spans] or [("no change ", DIM)]


def change_lines(heading: Line, way: Fitting, width: int) -> list[Line]:
    """No line ends between a name and its number."""
    spans, after = changes_of(way), way.after
    if after.weight > after.capacity and after.speed < way.before.speed:
        spans.append(("(overloaded) " if after.speed else "(too heavy to move) ", WARNING))
    tied = [(text[:-1].replace(" ", _TIE) + " ", ink) for text, ink in spans]
    lines = wrapped([*heading, *tied], width)
    return [[(text.replace(_TIE, " "), ink) for text, ink in line] for line in lines]


def place_of(way: Fitting) -> str:
    if way.on is None:
        return "Taken off"
    return f"For the {way.off.name}" if way.off else f"In the free {way.on.kind.slot} slot"


def fitting_in_words(way: Fitting) -> str:
    return f"{place_of(way)}: {', '.join(text.strip() for text, _ in changes_of(way))}."


def load_in_words(figures: Figures) -> str:
    pace = (
        f"your speed would be {figures.speed / 100:.2f}" if figures.speed else "you could not move"
    )
    return f"At weight {figures.weight}/{figures.capacity}, {pace}."


def _swing(swing: Swing) -> str:
    name, before, after = swing
    if before is None or after is None:
        return f"{'gains' if after else 'loses'} {name}"
    if before.force != after.force:
        return f"{name} {after.force - before.force:+}"
    return f"{name} cost {after.cost - before.cost:+}"
