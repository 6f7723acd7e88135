"""The side panel: the three sequences side by side, and the meta-abilities below."""

from itertools import zip_longest

from textual.geometry import Size

from ....rules.slime99 import numbers
from ....rules.slime99.items import Effect, Item, Meta, Sequence
from ....rules.slime99.view import View
from ...text.inks import BRIGHT, DANGER, DIM, FAINT, GOOD, HEADING, TEXT, over
from ...text.lines import Line, Span, cut, spread, width_of
from . import inks
from .glyphs import SIGILS

_WIDTHS = {Sequence.HEALTH: 10, Sequence.ATTACK: 9, Sequence.ABILITY: 8}
_SHORT = {Sequence.HEALTH: "hlth", Sequence.ATTACK: "atk", Sequence.ABILITY: "abil"}
_META_ROWS = 4


def panel(view: View, heading: Span, size: Size) -> list[Line]:
    place: Line = [
        (" Floor ", DIM),
        (str(view.floor), BRIGHT),
        (" Time ", DIM),
        (f"{view.turn} ", BRIGHT),
    ]
    name = (cut(heading[0], max(1, size.width - width_of(place))), heading[1])
    columns = [_column(sequence, items) for sequence, items in view.sequences.items()]
    rows: list[Line] = [list(spans) for spans in zip(*columns, strict=True)]
    metas = list(map(_meta, view.metas))
    shown = max(_META_ROWS, -(-len(metas) // 2))
    pairs = zip_longest(metas[:shown], metas[shown:], fillvalue=list[Span]())
    return [
        spread([name], place, size.width),
        *rows[: size.height - 1 - shown],
        *(a + b for a, b in pairs),
    ]


def _label(item: Item, width: int) -> str:
    if item.of:
        return f"mix {_SHORT[item.of]}"
    return str(item) if len(str(item)) <= width else f"{item.effect[: width - 3]} {item.n}"


def _column(sequence: Sequence, items: tuple[Item, ...]) -> list[Span]:
    width, ink = _WIDTHS[sequence], inks.SEQUENCES[sequence]
    room = width if sequence is Sequence.ABILITY else width - 1
    column = [(SIGILS[sequence] + sequence.capitalize(), over(HEADING, ink))]
    for index, item in enumerate(items):
        shade = DANGER if item.effect is Effect.DEATH else TEXT if index else over(BRIGHT, ink)
        column.append((_label(item, room), shade))
    column += [("·", FAINT)] * (numbers.CAP[sequence] - len(items))
    column += [("", TEXT)] * (max(numbers.CAP.values()) + 1 - len(column))
    return [(text.ljust(width), shade) for text, shade in column]


def _meta(meta: Meta) -> Line:
    name = f"{meta.operation[:4]} {_SHORT[meta.sequence]}"
    if meta.cooldown:
        return [(f"{name:<10}{meta.cooldown:<4}", DIM)]
    return [(f"{name:<10}", TEXT), ("ok  ", GOOD)]
