"""A hand-made sewer, read from text. docs/slime99.md describes the format."""

from string import ascii_letters, digits

from ..formats.pictures import SECOND_YOU, TAB, YOU, blame, floor_tables, picture_in
from ..formats.toml import Table
from ..map.grid import FLOOR, WALL, Pos
from ..rng import Rng
from ..text import quoted, unknown
from . import numbers
from .items import DAMAGING, METAS, Effect, Item, Kind, Sequence
from .slimes import choose_next_moves
from .state import MOST_HP, STAIR, Floor, Pickup, Sewer, Slime

MAX_SLIMES = 2000

_ARRIVAL = "<"
_USUAL_HP = 5
_USUAL = {Sequence.HEALTH: ["dodge"] * 7, Sequence.ATTACK: ["hit 3"] * 9, Sequence.ABILITY: []}
_METAS = {str(meta): meta for meta in METAS}


def read_scenario(file: Table) -> Sewer:
    file.allow("title", "goal", "you", "floor", "slimes", "pickups")
    yours, tables = file.table("you"), floor_tables(file)
    yours.allow(*Sequence, "metas")
    kinds, items = _read_slimes(file.table("slimes")), file.table("pickups")
    items.allow(*digits)
    floors = [
        _read_floor(table, kinds, items, depth == 1, depth == len(tables))
        for depth, table in enumerate(tables, 1)
    ]
    slimes = [slime for floor in floors for slime in floor.slimes]
    if len(slimes) > MAX_SLIMES:
        file.fail(f"there are {len(slimes):,} slimes, and the limit is {MAX_SLIMES:,}")
    for id, slime in enumerate(slimes, 1):
        slime.id = id
    metas = tuple(dict.fromkeys(yours.choices("metas", "meta-ability", _METAS)))
    sequences = {sequence: _read_sequence(yours, sequence) for sequence in Sequence}
    others = tuple(meta for meta in _METAS.values() if meta not in metas)
    sewer = Sewer(floors, floors[0].start, sequences, metas, Rng(0), others, last_id=len(slimes))
    sewer.title, sewer.goal = file.line("title"), file.line("goal")
    sewer.look_around()
    choose_next_moves(sewer)
    return sewer


def _read_slimes(slimes: Table) -> dict[str, tuple[Kind, int]]:
    kinds = {kind.letter: (kind, _USUAL_HP) for kind in Kind}
    for letter, table in slimes.named_tables().items():
        if len(letter) != 1 or letter not in ascii_letters:
            table.fail(f"a slime is named by one letter, not {quoted(letter)}")
        table.allow("kind", "hp")
        kind = table.choice("kind", Kind)
        if kind is None and letter not in kinds:
            table.fail(f"'kind' is missing, and {letter} is no kind's letter")
        kinds[letter] = (kind or kinds[letter][0], table.number("hp", 1, MOST_HP) or _USUAL_HP)
    return kinds


def _read_floor(
    table: Table, kinds: dict[str, tuple[Kind, int]], items: Table, is_first: bool, is_last: bool
) -> Floor:
    table.allow("map")
    picture, mark = picture_in(table), YOU if is_first else _ARRIVAL
    start: Pos | None = None
    slimes, pickups = [], []
    for y, row in enumerate(picture):
        for x, symbol in enumerate(row):
            if symbol == mark:
                if start is not None:
                    blame(table, (x, y), SECOND_YOU.replace(YOU, mark))
                start = (x, y)
            elif symbol in kinds:
                slimes.append(Slime(0, kinds[symbol][0], (x, y), kinds[symbol][1]))
            elif symbol in digits and (text := items.text(symbol)):
                pickups.append(Pickup((x, y), _read_item(text, items, symbol)))
            elif symbol not in f"{WALL}{FLOOR} " and (symbol != STAIR or is_last):
                blame(table, (x, y), _problem_with(symbol))
    if start is None:
        table.fail(f"the map has no {mark} to show where you start", "map")
    tiles = {WALL: WALL, " ": WALL, STAIR: STAIR}
    rows = tuple("".join(tiles.get(symbol, FLOOR) for symbol in row) for row in picture)
    return Floor(rows, start, slimes, pickups)


def _problem_with(symbol: str) -> str:
    if symbol in ascii_letters:
        return f"unknown slime '{symbol}': define it under [slimes.{symbol}]"
    if symbol in digits:
        return f"unknown pickup {symbol}: define it under [pickups]"
    problems = {
        "\t": TAB,
        STAIR: "this stair has no floor below it",
        YOU: f"only the first floor has an {YOU}; on the others you arrive at {_ARRIVAL}",
        _ARRIVAL: f"the first floor has no {_ARRIVAL}; you start at {YOU}",
    }
    return problems.get(symbol, f"unknown symbol {symbol!a}")


def _read_sequence(yours: Table, sequence: Sequence) -> tuple[Item, ...]:
    texts = _USUAL[sequence] if (given := yours.texts(sequence)) is None else given
    if sequence is Sequence.HEALTH and texts and texts[-1].strip().lower() == Effect.DEATH:
        texts = texts[:-1]
    items = [_read_item(text, yours, sequence) for text in texts]
    for item in items:
        if item.sequence is not sequence:
            yours.fail(f"{item} belongs in '{item.sequence}'", sequence)
    if sequence is Sequence.HEALTH:
        items.append(Item(Effect.DEATH))
    if len(items) > numbers.CAP[sequence]:
        yours.fail(f"'{sequence}' holds at most {numbers.CAP[sequence]}", sequence)
    return tuple(items)


def _read_item(text: str, table: Table, key: str) -> Item:
    name, _, rest = " ".join(text.lower().split()).replace("add ", "add_").partition(" ")
    if name not in list(Effect):
        table.fail(unknown("item", name, Effect), key)
    effect = Effect(name)
    if effect is Effect.DEATH:
        table.fail("death is always last in 'health', and need not be written", key)
    if effect in DAMAGING:
        if rest not in map(str, range(1, MOST_HP + 1)):
            table.fail(f'{effect} needs its damage, from 1 to {MOST_HP}, as in "{effect} 3"', key)
        return Item(effect, int(rest))
    if effect is Effect.SHUFFLE:
        if rest not in list(Sequence):
            table.fail(unknown("sequence to shuffle", rest, Sequence), key)
        return Item(effect, of=Sequence(rest))
    if rest:
        table.fail(f"{effect} takes nothing after it, not {quoted(rest)}", key)
    return Item(effect)
