"""The side panel: the three sequences, the meta-abilities, and notes if there is room."""

from collections.abc import Iterator
from itertools import zip_longest
from string import ascii_lowercase

from textual.geometry import Size

from ....rules.slime99 import numbers
from ....rules.slime99.ground import LORE
from ....rules.slime99.items import Effect, Item, Meta, Sequence
from ....rules.slime99.sequences import hindrance
from ....rules.slime99.view import View
from ...text.inks import BRIGHT, DANGER, DIM, FAINT, GOOD, HEADING, KEY, TEXT, over
from ...text.lines import Line, Span, beside, cut, padded, rule, spread, width_of, wrapped
from . import inks, notes
from .glyphs import SIGILS
from .notes import Note, can_use

META_KEYS = ascii_lowercase.replace("c", "")  # c cancels

_LEAST_WIDTHS = (10, 9, 8)  # of the columns, gaps included
_MOST_WIDTHS = (15, 14, 18)
_ROOMY = 40  # columns, from which it shows what each meta-ability would do
_LEAST_FOR_NOTES = 4  # spare rows


def panel(view: View, heading: Span, size: Size, meta_key: str) -> list[Line]:
    width, height = size
    longest = max(map(len, view.sequences.values()))
    metas = _metas_in_full(view, width, meta_key)
    if 2 + longest + len(metas) > height:
        metas = _metas_in_pairs(view, width)
    lines = [_heading(view, heading, width), *_sequences(view, width)[: height - 1 - len(metas)]]
    lines += metas
    if height - len(lines) >= _LEAST_FOR_NOTES:
        for note in _notes(view, width - 1):
            if len(lines) + len(note) > height:
                break
            lines += note
    return lines


def note_lines(note: Note, width: int) -> list[Line]:
    upper, lower, ink = note.cell
    text = wrapped([(f"{note.name}. ", BRIGHT), (note.words, DIM)], width - 3)
    return beside([[(upper, ink)], [(lower, ink)]], 3, text)


def _heading(view: View, heading: Span, width: int) -> Line:
    place: Line = [(" Floor ", DIM), (str(view.floor), BRIGHT)]
    if width >= _ROOMY:
        place += [(f" of {view.floors} ", DIM), (view.sewer and f"{view.sewer} ", inks.OOZE)]
    place += [(" Time ", DIM), (f"{view.turn} ", BRIGHT)]
    return spread([(cut(heading[0], max(1, width - width_of(place))), heading[1])], place, width)


def _sequences(view: View, width: int) -> list[Line]:
    widths, spare = list(_LEAST_WIDTHS), width - sum(_LEAST_WIDTHS)
    for column in (0, 1, *[2] * 6, *[0, 1, 2] * 4)[: max(0, spare)]:
        widths[column] = min(widths[column] + 1, _MOST_WIDTHS[column])
    columns = [_column(view, *pair) for pair in zip(Sequence, widths, strict=True)]
    return [list(spans) for spans in zip(*columns, strict=True)]


def _column(view: View, sequence: Sequence, width: int) -> list[Span]:
    items, ink = view.sequences[sequence], inks.SEQUENCES[sequence]
    room = width if sequence is Sequence.ABILITY else width - 1
    title = SIGILS[sequence] + sequence.capitalize()
    counted = f"{title} {len(items)}"
    column = [(counted if len(counted) <= room and width > 10 else title, over(HEADING, ink))]
    for index, item in enumerate(items):
        is_poor = item.is_a_price or item.is_stale(view.floor)
        shade = over(BRIGHT, ink) if not index else FAINT if is_poor else TEXT
        column.append((_label(item, room), DANGER if item.effect is Effect.DEATH else shade))
    empty = [("·", FAINT)] * (numbers.CAP[sequence] - len(items))
    # A locker goes by the count, so it must show somewhere.
    column += [(f"({len(items)})", DIM), *empty[1:]] if empty and column[0][0] == title else empty
    column += [("", TEXT)] * (max(numbers.CAP.values()) + 1 - len(column))
    return [(text.ljust(width), shade) for text, shade in column]


def _label(item: Item, width: int) -> str:
    """No word is cut. A sequence's sigil may stand for its name, and a space may go."""
    if len(str(item)) <= width:
        return str(item)
    return f"{item.effect}{SIGILS[item.of] if item.of else item.n}"


def _metas_in_full(view: View, width: int, meta_key: str) -> list[Line]:
    lines = [rule(width - 1, "Meta-abilities", DIM)] if view.metas else []
    for letter, meta in zip(META_KEYS, view.metas, strict=False):
        key, ink = (KEY, inks.SEQUENCES[meta.sequence]) if can_use(meta, view) else (FAINT, DIM)
        line: Line = [(meta_key + letter, key), (f" {meta!s:<16}", ink)]
        lines.append(line + _outlook(meta, view, width - width_of(line) - 1, width >= _ROOMY))
    return lines


def _outlook(meta: Meta, view: View, room: int, is_roomy: bool) -> Line:
    if meta.cooldown:
        return [(f"{meta.cooldown} to go", DIM)]
    if why := hindrance(meta, view.sequences[meta.sequence]):
        return [(why if len(why) <= room else "not now", DIM)]
    result = [(cut(f"  → {notes.result_of(meta, view)}", room - 2), DIM)] if is_roomy else []
    return [("ok", GOOD), *result]


def _metas_in_pairs(view: View, width: int) -> list[Line]:
    """Each has the sigil of its sequence."""
    metas: list[Line] = [
        [
            (f"{SIGILS[meta.sequence]}{meta.operation:<8}", inks.SEQUENCES[meta.sequence]),
            ("ok", GOOD) if can_use(meta, view) else (str(meta.cooldown or "no"), DIM),
        ]
        for meta in view.metas
    ]
    pairs = zip_longest(metas[::2], metas[1::2], fillvalue=list[Span]())
    return [padded(left, (width + 1) // 2) + right for left, right in pairs]


def _notes(view: View, width: int) -> Iterator[list[Line]]:
    """What examining would tell. The most pressing come first."""
    for title, lot in (("In sight", _in_sight(view)), ("Ground", _grounds(view))):
        for index, note in enumerate(lot):
            yield ([] if index else [[], rule(width, title, DIM)]) + note_lines(note, width)
    yield [[], rule(width, "Next up", DIM)] + [
        line
        for sequence, held in view.sequences.items()
        for top in held[:1]
        for line in wrapped(
            [(f"{str(top).capitalize()}: ", inks.SEQUENCES[sequence]), (top.does, DIM)], width
        )
    ]


def _in_sight(view: View) -> Iterator[Note]:
    told: set[str] = set()
    for slime in notes.slimes_by_nearness(view):
        yield notes.slime_note(view, slime, with_rule=slime.name not in told)
        told.add(slime.name)
    yield from (notes.locker_note(view, one) for one in view.lockers if one.at in view.sight)
    pickups = {pickup.item: pickup for pickup in view.pickups if pickup.at in view.sight}
    yield from map(notes.pickup_note, pickups.values())


def _grounds(view: View) -> Iterator[Note]:
    symbols = sorted({view.ground_at(at) for at in view.sight} & LORE.keys())
    return map(notes.ground_note, {LORE[symbol].name: symbol for symbol in symbols}.values())
