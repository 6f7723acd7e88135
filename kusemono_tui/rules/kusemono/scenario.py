"""A hand-made level, read from text. docs/scenarios.md describes the format."""

from string import ascii_letters
from typing import NamedTuple

from ..formats.pictures import SECOND_YOU, TAB, YOU, blame, floor_tables, picture_in
from ..formats.toml import Table
from ..map.grid import FLOOR, WALL, Pos
from ..prompts import MARKS, read_prompts
from ..rng import Rng
from ..text import plain, quoted
from .castes import TRAITS, Caste, Habit
from .living.assassins import Assassin
from .living.ground import GROUND, SEAL
from .living.numbers import ALARM_CEILING, RELICS_CARRIED
from .living.outfit import bring_to_life
from .living.relics import Relic
from .prompts import CUES, give_prompts
from .senses import remember
from .state import CALM, DOWN, UP, Ant, Attitude, Floor, Hive, HiveKind, Mode, You, join

MAX_ANTS = 2000
MAX_POINTS = 99_999

_GROUND = tuple(symbol for symbol in GROUND if symbol != SEAL)  # a seal comes only of play
_UNDERFOOT = tuple(symbol for symbol in _GROUND if not GROUND[symbol].is_solid)
_RELICS = {relic.value: relic for relic in Relic}
_NEEDS_LIFE = 'belongs to the living hive: put hive = "living" at the top of the file'


class _Letter(NamedTuple):
    """What a letter on the map stands for."""

    caste: Caste
    attitude: Attitude = Attitude.UNINTERESTED
    hp: int | None = None
    on: str = FLOOR
    posted: bool = False


def read_scenario(
    file: Table, kind: HiveKind = HiveKind.CLASSIC, assassin: Assassin | None = None
) -> Hive:
    """`kind` and `assassin` are for a file that doesn't name its own."""
    file.allow("title", "goal", "you", "floor", "ants", "prompt", "hive", "alarm", "hoard")
    is_living = (file.choice("hive", HiveKind) or kind) is HiveKind.LIVING
    yours = file.table("you")
    yours.allow("hp", "shield", "mode", "on", "assassin", "relics")
    tables = floor_tables(file)
    underfoot = (UP, DOWN, *(_UNDERFOOT if is_living else ()))
    letters = _read_letters(file.table("ants"), underfoot)
    maps = _Maps(letters, yours.choice("on", underfoot) or FLOOR, is_living)
    floors = [maps.read(table, number) for number, table in enumerate(tables, 1)]
    if maps.you is None:
        file.fail(f"no map has an {YOU} to show where you start")
    _join_stairs(floors, tables)
    _equip(maps.you, yours)
    for floor in floors:
        _brief_ants(floor, maps.you)

    title, goal = file.line("title"), file.line("goal")
    hive = Hive(floors, maps.you, Rng(0), title=title, goal=goal)
    hive.tally.deepest = maps.you.floor
    hive.prompts = read_prompts(file, CUES, maps.marks)
    if is_living:
        _enliven(hive, file, assassin)
    else:
        _refuse_living_keys(file)
    remember(hive)
    give_prompts(hive, [])
    return hive


def _enliven(hive: Hive, file: Table, assassin: Assassin | None) -> None:
    yours = file.table("you")
    hoard = dict.fromkeys(file.choices("hoard", "relic", _RELICS) or Relic)
    relics = yours.choices("relics", "relic", _RELICS) or ()
    bring_to_life(hive, yours.choice("assassin", Assassin) or assassin, hoard, relics)
    if len(hive.kit.relics) > RELICS_CARRIED:
        yours.fail(f"you can carry only {RELICS_CARRIED} relics, an assassin's own too", "relics")
    hive.alarm.level = file.number("alarm", 0, ALARM_CEILING) or 0


def _refuse_living_keys(file: Table) -> None:
    yours = file.table("you")
    for table, key in ((file, "alarm"), (file, "hoard"), (yours, "assassin"), (yours, "relics")):
        if table.has(key):
            table.fail(f"'{key}' {_NEEDS_LIFE}", key)


def _read_letters(ants: Table, underfoot: tuple[str, ...]) -> dict[str, _Letter]:
    letters = {traits.symbol: _Letter(caste) for caste, traits in TRAITS.items()}
    for letter, table in ants.named_tables().items():
        if len(letter) != 1 or letter not in ascii_letters:
            table.fail(f"an ant is named by one letter, a to z or A to Z, not {quoted(letter)}")
        table.allow("caste", "attitude", "hp", "on", "posted")
        caste = table.choice("caste", Caste)
        if caste is None and letter not in letters:
            table.fail(f"'caste' is missing, and {letter} is no caste's symbol")
        letters[letter] = _Letter(
            caste or letters[letter].caste,
            table.choice("attitude", Attitude) or Attitude.UNINTERESTED,
            table.number("hp", 1, MAX_POINTS),
            table.choice("on", underfoot) or FLOOR,
            bool(table.flag("posted")),
        )
    return letters


class _Maps:
    """Turns each floor's picture into terrain and ants, and finds you."""

    def __init__(self, letters: dict[str, _Letter], under_you: str, is_living: bool) -> None:
        self._letters = letters
        self._ground = (WALL, FLOOR, UP, DOWN, *(_GROUND if is_living else ()))
        self._terrain = {symbol: symbol for symbol in self._ground}
        self._terrain |= {" ": WALL, YOU: under_you} | dict.fromkeys(MARKS, FLOOR)
        self._terrain |= {symbol: letter.on for symbol, letter in letters.items()}
        self._ants = 0
        self.marks: dict[int, list[tuple[int, Pos]]] = {}
        self.you: You | None = None

    def read(self, table: Table, number: int) -> Floor:
        table.allow("map", "name")
        picture = picture_in(table)
        ants = []
        for y, row in enumerate(picture):
            for x, symbol in enumerate(row):
                if problem := self._problem_with(symbol):
                    blame(table, (x, y), problem)
                if symbol == YOU:
                    self.you = You(number, (x, y))
                elif symbol in MARKS:
                    self.marks.setdefault(int(symbol), []).append((number, (x, y)))
                elif symbol in self._letters:
                    ants.append(self._hatch(self._letters[symbol], number, (x, y)))
        rows = tuple("".join(map(self._terrain.__getitem__, row)) for row in picture)
        return Floor(number, plain(table.text("name") or "").strip(), rows, ants=ants)

    def _problem_with(self, symbol: str) -> str | None:
        if symbol == YOU and self.you is not None:
            return SECOND_YOU
        if symbol in self._letters and self._ants == MAX_ANTS:
            return f"one ant more than the limit of {MAX_ANTS:,}"
        if symbol in self._terrain:
            return None
        if symbol == "\t":
            return TAB
        if symbol not in ascii_letters:
            ground = " ".join(self._ground)
            problem = f"unknown symbol {symbol!a}; a map holds {ground} {YOU}, letters and digits"
            return f"{problem}. '{symbol}' {_NEEDS_LIFE}" if symbol in _GROUND else problem
        other = symbol.swapcase()
        hint = f"did you mean '{other}'? If not, " if other in self._letters else ""
        return f"unknown ant '{symbol}': {hint}define it under [ants.{symbol}]"

    def _hatch(self, letter: _Letter, floor: int, at: Pos) -> Ant:
        self._ants += 1
        ant = Ant.hatch(self._ants, letter.caste, floor, at)
        ant.attitude, ant.posted = letter.attitude, letter.posted
        ant.hp = letter.hp or ant.hp
        ant.max_hp = max(ant.max_hp, ant.hp)
        return ant


def _join_stairs(floors: list[Floor], tables: list[Table]) -> None:
    def stairs(index: int, symbol: str) -> list[Pos]:
        rows = floors[index].rows if 0 <= index < len(floors) else ()
        return [(x, y) for y, row in enumerate(rows) for x, at in enumerate(row) if at == symbol]

    for upper in range(-1, len(floors)):
        downs, ups = stairs(upper, DOWN), stairs(upper + 1, UP)
        if len(downs) != len(ups):
            index, (x, y), problem = (
                (upper, downs[len(ups)], f"this {DOWN} has no {UP} to match on the floor below")
                if len(downs) > len(ups)
                else (
                    upper + 1,
                    ups[len(downs)],
                    f"this {UP} has no {DOWN} to match on the floor above",
                )
            )
            blame(tables[index], (x, y), problem)
        for down, up in zip(downs, ups, strict=True):
            join(floors[upper], down, floors[upper + 1], up)


def _equip(you: You, table: Table) -> None:
    you.mode = table.choice("mode", Mode) or you.mode
    if (hp := table.number("hp", 1, MAX_POINTS)) is not None:
        you.hp, you.max_hp = hp, max(hp, you.max_hp)
    if (shield := table.number("shield", 0, MAX_POINTS)) is not None:
        you.shield, you.max_shield = shield, max(shield, you.max_shield)


def _brief_ants(floor: Floor, you: You) -> None:
    for ant in floor.ants:
        if ant.attitude not in CALM and floor.last_known is None:
            floor.last_known = you.at if floor.number == you.floor else ant.at
        if ant.habit is Habit.PATROL:
            ant.route = _corners(floor.terrain.haunts(ant.at))


def _corners(grids: list[Pos]) -> tuple[Pos, ...]:
    """A clockwise loop round a part of the map."""
    bearings = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    corners = (max(grids, key=lambda grid: grid[0] * dx + grid[1] * dy) for dx, dy in bearings)
    return tuple(dict.fromkeys(corners))
