"""A hand-made level, read from text. docs/adventure.md describes the format."""

from string import ascii_uppercase

from ..formats.pictures import TAB, blame, picture_in
from ..formats.toml import Table
from ..map.grid import Pos
from ..rng import Rng
from ..text import plain, quoted
from . import loot, numbers
from .amounts import ONE
from .creation import bare_world, character, outfit
from .fights.rounds import make_ready
from .fights.spoils import raise_free_casts
from .npcs.stock import mercenary
from .soundness import MOST_SIDE
from .state import UP, Area, Chest, Npc, Room, Trade, Turn, Way, World
from .tables.bestiary import SPECIES
from .tables.bonuses import NAMES, Stat
from .tables.bosses import LESSER_STYLES, STYLES
from .tables.items import MOST_GRADE, RARITIES, SLOTS, Item, Items, Kind, bases_of, with_item
from .tables.legends import LEGENDS
from .tables.origins import Profession, Race
from .tables.shrines import SHRINES
from .tables.spells import SPELLS
from .tables.themes import TRAPS
from .travel import arrive

_MOST = 9_999_999
_CORRIDORS, _LOCK = "-|", "+"
_SPELLS = {name: name for name in SPELLS}
_LEGENDS = {name.lower(): legend for name, legend in LEGENDS.items()}
_SPECIES = {name.lower(): species for name, species in SPECIES.items()}


def read_scenario(file: Table) -> World:
    file.allow("title", "goal", "map", "you", "rooms", "items")
    if file.is_empty:
        file.fail("the file is empty")
    world = bare_world(Rng(0))
    world.title, world.goal = file.line("title"), file.line("goal")
    items = {name: _read_item(table) for name, table in file.table("items").named_tables().items()}
    _read_you(file.table("you"), world, items)
    rooms = _read_map(file) if file.has("map") else {"A": Room("A", "Room A")}
    for letter, table in file.table("rooms").named_tables().items():
        if letter not in rooms:
            table.fail(f"the map has no room {quoted(letter)}")
        _read_room(table, world, rooms[letter], items)
    world.levels = [[rooms[letter] for letter in sorted(rooms)]]
    world.levels[0][0].stair = UP
    if file.has("map"):
        world.area = Area.DUNGEON
        if rooms["A"].monsters:  # You get the first move, so the level can't be lost unplayed.
            world.order = (*(one.id for one in world.party), *(m.id for m in rooms["A"].monsters))
    monsters, order, world.room.monsters = world.room.monsters, world.order, []
    arrive(Turn(world))
    world.room.monsters, world.order = monsters, order
    make_ready(Turn(world))
    world.legends = tuple(dict.fromkeys(item.legend for item in items.values() if item.legend))
    return world


def _read_map(file: Table) -> dict[str, Room]:
    picture, rooms = picture_in(file), dict[str, Room]()
    marks: dict[Pos, str] = {
        (x, y): mark for y, row in enumerate(picture) for x, mark in enumerate(row) if mark != " "
    }
    for (x, y), mark in marks.items():
        if mark in ascii_uppercase:
            if mark in rooms or x % 2 or y % 2 or max(x, y) >= 2 * MOST_SIDE:
                blame(file, (x, y), "each letter is one room, in an odd row and column up to 51")
            doors = tuple(way for way in Way if way.beyond((x, y)) in marks)
            locked = tuple(way for way in doors if marks[way.beyond((x, y))] == _LOCK)
            rooms[mark] = Room(mark, f"Room {mark}", (x // 2, y // 2), doors, locked)
        elif mark not in _CORRIDORS + _LOCK:
            blame(file, (x, y), TAB if mark == "\t" else f"unknown symbol {mark!a}")
        else:
            ends = ((x - x % 2, y - y % 2), (x + x % 2, y + y % 2))
            if x % 2 == y % 2 or not all(marks.get(end, " ") in ascii_uppercase for end in ends):
                blame(file, (x, y), "a corridor must lie between two rooms")
    if "A" not in rooms:
        file.fail("the map has no room A to start in", "map")
    return rooms


def _read_you(table: Table, world: World, items: dict[str, Item]) -> None:
    keys = "race class level health gold shards points hardcore spells worn pack mercenaries"
    table.allow(*keys.split(), *Stat)
    race, profession = table.choice("race", Race), table.choice("class", Profession)
    you = character(race or Race.HUMAN, profession or Profession.FIGHTER, {})
    a, b, c, d, e, f, g = (table.number(stat, 1, 9999) or 10 for stat in Stat)
    you.stats, you.points = (a, b, c, d, e, f, g), table.number("points", 0, 9999) or 0
    you.level = table.number("level", 1, numbers.MOST_LEVEL) or 1
    outfit(world, you)
    raise_free_casts(world)
    if table.has("worn"):
        you.worn = _named_items(table, "worn", world, items)
    for kind in Kind:
        if sum(item.kind is kind for item in you.worn) > SLOTS.get(kind, 0):
            table.fail(f"you can wear {SLOTS.get(kind, 0)} of the kind '{kind}'", "worn")
    if table.has("pack"):
        world.pack = tuple(
            i for i in _named_items(table, "pack", world, items) if i.kind is not Kind.GOLD
        )
    world.spells = tuple(dict.fromkeys((*world.spells, *table.choices("spells", "spell", _SPELLS))))
    professions = table.choices("mercenaries", "class", {str(one): one for one in Profession})
    if len(professions) > numbers.MOST_MERCENARIES:
        table.fail(f"the limit is {numbers.MOST_MERCENARIES} mercenaries", "mercenaries")
    for name, one in zip(("Bran", "Odile", "Tull", "Wren"), professions, strict=False):
        world.party.append(mercenary(world, name, one))
    you.fill_up()
    you.health = min(you.health, ONE * (table.number("health", 1, _MOST) or _MOST))
    gold = table.number("gold", 0, _MOST)
    world.gold, world.shards = (
        world.gold if gold is None else gold,
        table.number("shards", 0, _MOST) or 0,
    )
    world.hardcore = bool(table.flag("hardcore"))


def _read_room(table: Table, world: World, room: Room, items: dict[str, Item]) -> None:
    table.allow("name", "monsters", "items", "chest", "npcs", "boss", "trap", "shrine")
    room.name = " ".join(plain(table.text("name") or "").split())[:30] or room.name
    kinds = table.choices("monsters", "monster", _SPECIES)
    if len(kinds) > numbers.MOST_MONSTERS:
        table.fail(f"the limit is {numbers.MOST_MONSTERS} monsters in a room", "monsters")
    room.monsters = [world.spawn(kind) for kind in kinds]
    if style := table.choice("boss", LESSER_STYLES):
        if not kinds:
            table.fail("a boss needs a monster to be: it is the room's first", "boss")
        room.monsters[0] = world.spawn(kinds[0], f"Grask the {STYLES[style].epithets[0]}")
        room.monsters[0].style = style
    room.trap, room.shrine = (
        table.choice("trap", TRAPS) or "",
        table.choice("shrine", SHRINES) or "",
    )
    room.items, room.chest = (
        _named_items(table, "items", world, items),
        table.choice("chest", Chest),
    )
    trades = dict.fromkeys(table.choices("npcs", "NPC", {str(one): one for one in Trade}))
    room.npcs = tuple(map(Npc, trades))


def _read_item(table: Table) -> Item:
    if table.has("name"):
        table.allow("name", "grade")
        legend = _LEGENDS[table.choice("name", _LEGENDS) or ""]
        return loot.named(Rng(0), legend, (table.number("grade", 1, MOST_GRADE) or 1) - 1)
    table.allow(
        "name", "kind", "base", "grade", "rarity", "sockets", "count", "identified", *sorted(NAMES)
    )
    if (kind := table.choice("kind", Kind)) is None:
        table.fail("'kind' is missing")
    bases = {base.lower(): base for base in bases_of(kind)}
    is_gear = kind in SLOTS
    return Item(
        0,
        kind,
        bases[table.choice("base", bases) or next(iter(bases))],
        grade=table.number("grade", 0, MOST_GRADE) or 0,
        rarity=table.number("rarity", 0, len(RARITIES) - 1) or 0,
        enchantments=tuple(
            (name, ONE * amount)
            for name in sorted(NAMES)
            if (amount := table.number(name, -999, _MOST))
        ),
        sockets=table.number("sockets", 0, numbers.MOST_SOCKETS) or 0,
        known=table.flag("identified") is not False or not is_gear,
        count=table.number("count", 1, 1 if is_gear else _MOST) or 1,
    )


def _named_items(table: Table, key: str, world: World, items: dict[str, Item]) -> Items:
    found: Items = ()
    names = table.texts(key) or []
    if len(names) > numbers.PACK:
        table.fail(f"the limit is {numbers.PACK} items", key)
    for name in names:
        if name not in items:
            table.fail(f"unknown item {quoted(name)}: define it under [items.NAME]", key)
        found = with_item(found, world.adopt(items[name]))
    return found
