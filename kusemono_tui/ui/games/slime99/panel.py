"""The side panel: the three sequences side by side, and the meta-abilities below."""

from collections.abc import Iterator
from itertools import zip_longest

from textual.geometry import Size

from ....rules.map.grid import distance
from ....rules.slime99 import numbers
from ....rules.slime99.items import REACTIONS, Effect, Item, Meta, Sequence
from ....rules.slime99.view import View
from ...text.inks import BRIGHT, DANGER, DIM, FAINT, GOOD, HEADING, TEXT, over
from ...text.lines import Line, Span, beside, cut, rule, spread, width_of, wrapped
from . import inks
from .glyphs import SIGILS, Cell, pickup_cell, slime_cell

_WIDTHS = {Sequence.HEALTH: 10, Sequence.ATTACK: 9, Sequence.ABILITY: 8}
_SHORT = {Sequence.HEALTH: "hlth", Sequence.ATTACK: "atk", Sequence.ABILITY: "abil"}
_META_ROWS = 4
_LEAST_FOR_NOTES = 8  # spare rows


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
    lines = [
        spread([name], place, size.width),
        *rows[: size.height - 1 - shown],
        *(a + b for a, b in pairs),
    ]
    if size.height - len(lines) >= _LEAST_FOR_NOTES:
        for note in _notes(view, size.width - 1):
            if len(lines) + len(note) > size.height:
                break
            lines += note
    return lines


def _notes(view: View, width: int) -> Iterator[list[Line]]:
    """What examining would tell, for a tall terminal. The most pressing come first."""

    def note(cell: Cell, name: str, words: str) -> list[Line]:
        upper, lower, ink = cell
        text = wrapped([(f"{name.capitalize()}. ", BRIGHT), (words, DIM)], width - 3)
        return beside([[(upper, ink)], [(lower, ink)]], 3, text)

    slimes = sorted(view.slimes, key=lambda slime: distance(slime.at, view.at), reverse=True)
    nearest = {slime.kind: slime for slime in slimes}.values()
    in_sight = [
        note(slime_cell(slime), slime.kind, REACTIONS[slime.kind])
        for slime in sorted(nearest, key=lambda slime: distance(slime.at, view.at))
    ]
    items = dict.fromkeys(pickup.item for pickup in view.pickups if pickup.at in view.sight)
    in_sight += [note(pickup_cell(item), str(item), item.does) for item in items]
    tops = [
        wrapped([(f"{str(top).capitalize()}: ", inks.SEQUENCES[sequence]), (top.does, DIM)], width)
        for sequence, held in view.sequences.items()
        for top in held[:1]
    ]
    for title, notes in (("In sight", in_sight), ("Next up", tops)):
        if notes:
            yield [[], rule(width, title, DIM), *notes[0]]
            yield from notes[1:]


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
