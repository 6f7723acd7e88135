"""A hand-made dungeon, read from text. docs/torpg.md describes the format."""

from string import ascii_letters, digits

from msgspec.structs import replace

from ..formats.pictures import SECOND_YOU, TAB, YOU, blame, floor_tables, picture_in
from ..formats.toml import Table
from ..map.grid import FLOOR, WALL, Pos
from ..prompts import Place, read_prompts
from ..rng import Rng
from ..text import plain, quoted
from . import numbers, rage
from .actives.table import Ability, Active
from .body import MOST_LEVELS, You
from .forms import FORMS
from .levels import stock_up
from .levels.signs import put_up_signs
from .modules import ROOM, Figures, Kind, Module, ability
from .places import DOORWAYS, GROUNDS, Theme
from .prompts import CUES, give_prompts
from .state import DOWN, UP, Door, Dungeon, Level, Lying, Patch, Pile, Snare, Trap, stair_in

MAX_MONSTERS = 2000
MAX_SEALS = 50  # vaults and gates on one map
PILE, TRAP, FABRICATOR, GATE = "$", "^", "&", "="

_MOST = 99_999
_UNSIGNED = ("weight", "blast", "cost", "reach")
_PILE_BITS = 50

Monsters = dict[str, tuple[str, int | None]]  # a form and a strength, by letter
Marks = dict[str, list[Place]]  # where each digit that a prompt names stands


def read_scenario(file: Table) -> Dungeon:
    file.allow("title", "goal", "you", "floor", "monsters", "modules", "prompt", "win")
    dungeon = Dungeon([], [], You((-1, -1)), Rng(0), wanderers=False)
    dungeon.title, dungeon.goal = file.line("title"), file.line("goal")
    modules, monsters = _read_modules(file.table("modules")), _read_monsters(file.table("monsters"))
    _read_you(file.table("you"), dungeon, modules)
    dungeon.is_won_by_clearing = file.choice("win", ("menace", "clear")) == "clear"
    tables, prompts = floor_tables(file), file.tables("prompt")
    marks: Marks = {str(on): [] for one in prompts if (on := one.number("on", 1, 9)) is not None}
    for table in tables:
        dungeon.levels.append(_read_level(table, dungeon, modules, monsters, marks))
    if dungeon.you.at == (-1, -1):
        tables[0].fail(f"the map has no {YOU} to show where you start", "map")
    for depth, (table, level) in enumerate(zip(tables, dungeon.levels, strict=True)):
        if depth and not stair_in(level.rows, UP):
            table.fail(f"the map has no {UP} to arrive at", "map")
        if bool(stair_in(level.rows, DOWN)) == (depth == len(tables) - 1):
            table.fail(f"each map but the last needs a {DOWN}, and the last has none", "map")
        if sum(door.is_sealed for door in level.doors) > MAX_SEALS:
            table.fail(f"a map has at most {MAX_SEALS} vaults and gates", "map")
        put_up_signs(level, (stair_in(level.rows, UP) if depth else None) or dungeon.you.at)
    if (count := sum(len(level.monsters) for level in dungeon.levels)) > MAX_MONSTERS:
        file.fail(f"there are {count:,} monsters, and the limit is {MAX_MONSTERS:,}")
    if dungeon.is_won_by_clearing and not count:
        file.fail("there is no monster to clear", "win")
    placed = {int(digit): places for digit, places in marks.items() if places}
    dungeon.prompts = read_prompts(file, CUES, placed)
    dungeon.look_around()
    give_prompts(dungeon, [])
    return dungeon


def _read_modules(tables: Table) -> dict[str, Module]:
    modules = {}
    for digit, table in tables.named_tables().items():
        if len(digit) != 1 or digit not in digits:
            table.fail(f"a module is named by one digit, not {quoted(digit)}")
        table.allow("kind", "name", "price", "active", "force", "drain", *Figures.__struct_fields__)
        if (kind := table.choice("kind", Kind)) is None:
            table.fail("'kind' is missing")
        figures = {
            name: table.number(name, 0 if name in _UNSIGNED else -_MOST, _MOST) or 0
            for name in Figures.__struct_fields__
        }
        name = " ".join(plain(table.text("name") or "").split())[:40] or f"{kind} module"
        price = table.number("price", 0, _MOST) or 0
        modules[digit] = Module(0, name, kind, Figures(**figures), price, _read_active(table))
    return modules


def _read_active(table: Table) -> Ability | None:
    force, drain = (table.number(key, 0, _MOST) for key in ("force", "drain"))
    if (active := table.choice("active", Active)) is None:
        if force is not None or drain is not None:
            table.fail("'force' and 'drain' belong to an active, and 'active' is missing")
        return None
    usual = ability(active, 1)
    return Ability(
        active, usual.cost if drain is None else drain, usual.force if force is None else force
    )


def _read_monsters(tables: Table) -> Monsters:
    monsters: Monsters = {form.letter: (name, None) for name, form in FORMS.items()}
    for letter, table in tables.named_tables().items():
        if len(letter) != 1 or letter not in ascii_letters:
            table.fail(f"a monster is named by one letter, not {quoted(letter)}")
        table.allow("form", "strength")
        form = table.choice("form", FORMS)
        if form is None and letter not in monsters:
            table.fail(f"'form' is missing, and {letter} is no form's letter")
        monsters[letter] = (form or monsters[letter][0], table.number("strength", 1, 999))
    return monsters


def _read_you(table: Table, dungeon: Dungeon, modules: dict[str, Module]) -> None:
    table.allow("level", "integrity", "charge", "energy", "bits", "rage", "worn", "pack")
    you = dungeon.you
    for key in ("worn", "pack"):
        for digit in (named := table.texts(key) or []):
            if digit not in modules:
                table.fail(f"unknown module {quoted(digit)}: define it under [modules.N]", key)
        setattr(you, key, tuple(replace(modules[digit], id=dungeon.new_id()) for digit in named))
    for slot, room in ROOM.items():
        if len(you.within(slot)) > room:
            table.fail(f"the {slot} slot holds only {room}", "worn")
    if len(you.pack) > numbers.PACK:
        table.fail(f"the inventory holds only {numbers.PACK}", "pack")
    you.level = table.number("level", 1, MOST_LEVELS) or 1
    you.xp = you.next_level_xp // 2 if you.level > 1 else 0
    you.fill_up()
    most = {"integrity": you.integrity, "charge": you.charge, "energy": you.energy}
    for key, high in (most | {"bits": _MOST, "rage": you.gauge - 1}).items():
        if (value := table.number(key, int(key == "integrity"), high)) is not None:
            setattr(you, key, value)
    you.ring = numbers.RINGS if rage.is_ripe(you) else 0


def _read_level(
    table: Table, dungeon: Dungeon, modules: dict[str, Module], monsters: Monsters, marks: Marks
) -> Level:
    table.allow("map", "theme")
    picture, depth = picture_in(table), len(dungeon.levels)
    tiles = {WALL: WALL, " ": WALL, UP: UP, DOWN: DOWN}
    level = Level(tuple("".join(tiles.get(symbol, FLOOR) for symbol in row) for row in picture))
    level.theme = table.choice("theme", Theme) or level.theme
    single: set[str] = set()
    doors, ground, has_gate = [], [], any(GATE in row for row in picture)
    for y, row in enumerate(picture):
        for x, symbol in enumerate(row):
            at: Pos = (x, y)
            if symbol in single or (symbol == YOU and depth):
                blame(table, at, SECOND_YOU if symbol == YOU else f"a second {symbol} on one map")
            single |= {symbol} & {YOU, UP, DOWN, FABRICATOR}
            if symbol in marks:
                marks[symbol].append((depth, at))
            if symbol == YOU:
                dungeon.you.at = at
            elif symbol in monsters:
                form, strength = monsters[symbol]
                level.monsters.append(
                    dungeon.spawn(form, at, strength or dungeon.you.level + depth, has_gate)
                )
            elif symbol in modules:
                level.modules.append(Lying(at, replace(modules[symbol], id=dungeon.new_id())))
            elif symbol == PILE:
                level.piles.append(Pile(at, _PILE_BITS))
            elif symbol == TRAP:
                level.traps.append(Trap(at, Snare.SPIKES))
            elif symbol == FABRICATOR:
                level.fabricator = at
                stock_up(dungeon, level, dungeon.rng, depth)
            elif symbol in DOORWAYS:
                doors.append(Door(at, DOORWAYS[symbol]))
            elif symbol in GROUNDS:
                ground.append(Patch(at, GROUNDS[symbol]))
            elif symbol not in (*tiles, FLOOR, *marks):
                blame(table, at, _problem_with(symbol))
    level.doors, level.ground = tuple(doors), tuple(ground)
    return level


def _problem_with(symbol: str) -> str:
    if symbol in ascii_letters:
        return f"unknown monster '{symbol}': define it under [monsters.{symbol}]"
    if symbol in digits:
        return f"unknown module {symbol}: define it under [modules.{symbol}]"
    return TAB if symbol == "\t" else f"unknown symbol {symbol!a}"
