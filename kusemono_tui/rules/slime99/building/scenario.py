"""A hand-made sewer, read from text. docs/slime99.md describes the format."""

from string import ascii_letters, digits
from typing import NamedTuple

from msgspec.structs import replace

from ...formats.pictures import SECOND_YOU, TAB, YOU, blame, floor_tables, picture_in
from ...formats.toml import Table
from ...map.grid import FLOOR, WALL, Pos
from ...prompts import MARKS, Place, read_prompts
from ...rng import Rng
from ...text import quoted, unknown
from .. import numbers
from ..advice import CUES, give_advice
from ..ground import PLAIN, SYMBOLS
from ..items import DAMAGING, METAS, Effect, Item, Kind, Part, Sequence
from ..slimes import choose_next_moves
from ..state import MOST_HP, STAIR, Floor, Locker, Pickup, Sewer, Slime

MAX_SLIMES = 2000

_ARRIVAL = "<"
_USUAL_HP = 5
_USUAL = {Sequence.HEALTH: ["dodge"] * 7, Sequence.ATTACK: ["hit 3"] * 9, Sequence.ABILITY: []}
_METAS = {str(meta): meta for meta in METAS}


class _Legend(NamedTuple):
    """What the letters and digits of a map stand for."""

    slimes: dict[str, Slime]
    pickups: Table
    lockers: dict[str, tuple[Item, ...]]
    marks: set[str]  # that prompts name


def read_scenario(file: Table) -> Sewer:
    file.allow("title", "goal", "you", "floor", "slimes", "pickups", "lockers", "prompt")
    yours, tables = file.table("you"), floor_tables(file)
    yours.allow(*Sequence, "metas")
    kinds, items = _read_slimes(file.table("slimes")), file.table("pickups")
    items.allow(*digits)
    lockers = _read_lockers(file.table("lockers"), items)
    marks = {str(prompt.number("on", 1, len(MARKS))) for prompt in file.tables("prompt")}
    legend = _Legend(kinds, items, lockers, marks)
    floors = [
        _read_floor(table, legend, depth == 1, depth == len(tables))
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
    sewer.prompts = read_prompts(file, CUES, _marks_in(tables))
    sewer.look_around()
    choose_next_moves(sewer)
    give_advice(sewer, [])
    return sewer


def _marks_in(tables: list[Table]) -> dict[int, list[Place]]:
    """A prompt can be given on any digit, whether or not something lies there."""
    marks: dict[int, list[Place]] = {}
    for depth, table in enumerate(tables, 1):
        for y, row in enumerate(picture_in(table)):
            for x, symbol in enumerate(row):
                if symbol in MARKS:
                    marks.setdefault(int(symbol), []).append((depth, (x, y)))
    return marks


def _read_slimes(slimes: Table) -> dict[str, Slime]:
    """By letter. Each has yet to be given its id and its place."""
    models = {kind.letter: _model(kind, None, None) for kind in Kind}
    models |= {part.letter: _model(Kind.SOURCE, part, None) for part in Part}
    for letter, table in slimes.named_tables().items():
        if len(letter) != 1 or letter not in ascii_letters:
            table.fail(f"a slime is named by one letter, not {quoted(letter)}")
        table.allow("kind", "part", "hp")
        kind, part = table.choice("kind", Kind), table.choice("part", Part)
        if part and kind not in (None, Kind.SOURCE):
            table.fail("only the source has parts", "part")
        if not (kind or part):
            if letter not in models:
                table.fail(f"'kind' is missing, and {letter} is no kind's letter")
            kind, part = models[letter].kind, models[letter].part
        models[letter] = _model(kind or Kind.SOURCE, part, table.number("hp", 1, MOST_HP))
    return models


def _model(kind: Kind, part: Part | None, hp: int | None) -> Slime:
    hp = hp or (numbers.PART_HP[part] if part else _USUAL_HP)
    return Slime(0, kind, (0, 0), hp, part=part, full=hp if part else 0)


def _read_lockers(table: Table, pickups: Table) -> dict[str, tuple[Item, ...]]:
    table.allow(*digits)
    lockers = {}
    for digit in filter(table.has, digits):
        if pickups.has(digit):
            table.fail(f"{digit} is a pickup too", digit)
        items = tuple(_read_item(text, table, digit) for text in table.texts(digit) or ())
        if len({item.sequence for item in items}) != 1:
            table.fail("a locker needs items, all of one sequence", digit)
        if len(items) > (most := numbers.REFILL[items[0].sequence]):
            table.fail(f"a locker of {items[0].sequence} holds at most {most}", digit)
        lockers[digit] = items
    return lockers


def _read_floor(table: Table, legend: _Legend, is_first: bool, is_last: bool) -> Floor:
    table.allow("map", "mapped")
    kinds, items, lockers, marks = legend
    picture, mark = picture_in(table), YOU if is_first else _ARRIVAL
    tiles = {WALL: WALL, " ": WALL, STAIR: STAIR}
    rows = tuple("".join(tiles.get(symbol, FLOOR) for symbol in row) for row in picture)
    floor, grounds = Floor(rows, (0, 0)), set(SYMBOLS) - kinds.keys()
    start: Pos | None = None
    for y, row in enumerate(picture):
        for x, symbol in enumerate(row):
            if symbol == mark:
                if start is not None:
                    blame(table, (x, y), SECOND_YOU.replace(YOU, mark))
                floor.start = start = (x, y)
            elif symbol in kinds:
                floor.slimes.append(replace(kinds[symbol], at=(x, y)))
            elif symbol in lockers:
                floor.lockers.append(Locker((x, y), lockers[symbol][0].sequence, lockers[symbol]))
            elif symbol in digits and (text := items.text(symbol)):
                floor.pickups.append(Pickup((x, y), _read_item(text, items, symbol)))
            elif symbol not in (WALL, FLOOR, " ", *grounds, *marks) and (
                symbol != STAIR or is_last
            ):
                blame(table, (x, y), _problem_with(symbol))
    if start is None:
        table.fail(f"the map has no {mark} to show where you start", "map")
    if not grounds.isdisjoint("".join(picture)):
        floor.ground = tuple("".join(s if s in grounds else PLAIN for s in row) for row in picture)
    if table.flag("mapped"):
        floor.known = list(rows)
    _sink_the_heart(table, floor)
    return floor


def _sink_the_heart(table: Table, floor: Floor) -> None:
    """It waits for the death of the floor's other rooted parts, if there are any."""
    parts = [slime for slime in floor.slimes if slime.part and slime.is_rooted]
    hearts = [part for part in parts if part.part is Part.HEART]
    if len(hearts) > 1:
        blame(table, hearts[1].at, "a second heart; a floor has at most one")
    if hearts and len(parts) > 1:
        floor.heart = hearts[0]
        floor.slimes.remove(floor.heart)


def _problem_with(symbol: str) -> str:
    if symbol in ascii_letters:
        return f"unknown slime '{symbol}': define it under [slimes.{symbol}]"
    if symbol in digits:
        return f"unknown pickup {symbol}: define it under [pickups] or [lockers]"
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
