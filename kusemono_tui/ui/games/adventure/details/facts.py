"""The small parts that every description is made of."""

from collections.abc import Iterable

from .....rules.adventure.tables.effects import Timed
from .....rules.adventure.tables.perks import Perk, meaning
from ....text.inks import BRIGHT, DANGER, DIM, GOOD, TEXT, Ink
from ....text.lines import Line, Span
from .. import inks


def fact(label: str, value: object, ink: Ink = BRIGHT) -> Line:
    return [(f"{label} ", DIM), (f"{value} ", ink)]


def joined(spans: Iterable[Span], by: str = ", ") -> Line:
    return [part for span in spans for part in ((by, DIM), span)][1:]


def perk_line(perk: Perk, amount: int | None = None) -> Line:
    return [(f"{perk.capitalize()}: ", inks.NAMED), (meaning(perk, amount), TEXT)]


def effect_lines(effects: tuple[Timed, ...]) -> list[Line]:
    return [
        [
            (f"{effect.name.capitalize()}, {effect.minutes} min: ", _ink_of_effect(effect)),
            (effect.meaning, TEXT),
        ]
        for effect in effects
    ]


def effect_names(effects: tuple[Timed, ...]) -> Line:
    worst_first = sorted(effects, key=lambda effect: not effect.condition.is_bad)
    return [(f"{effect.name} ", _ink_of_effect(effect)) for effect in worst_first]


def _ink_of_effect(effect: Timed) -> Ink:
    return DANGER if effect.condition.is_bad else GOOD
