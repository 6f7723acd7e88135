"""The generated levels: lettered rooms on a small grid, joined by corridors."""

from collections.abc import Iterator
from string import ascii_uppercase

from ..map.grid import Pos
from ..rng import Rng
from . import loot, numbers
from .packs import a_boss, a_pack, stragglers
from .state import DOWN, UP, Chest, Npc, Room, Trade, Way, World
from .tables.bestiary import BLAZEFANG, SPECIES
from .tables.items import PUZZLES, Item, Kind
from .tables.shrines import SHRINES
from .tables.themes import stretch_at, theme_at

_FIRST_BOSS = 3  # the level


def build_next_level(world: World) -> list[Room]:
    rng, depth = world.to_build.pop(0), len(world.levels) + 1
    is_bare = depth == numbers.LEVELS or (
        depth >= _FIRST_BOSS and rng.percent(numbers.BARE_PERCENT)
    )
    rooms = (_bare_level if is_bare else _usual_level)(world, rng, depth)
    rooms[0].stair = UP
    for room, name in zip(rooms, _names(rng, depth), strict=False):
        room.name = room.name or name
    # Any four of the five levels of a stretch hold enough pieces for its puzzle.
    puzzle = PUZZLES[stretch_at(depth)]
    rng.choice(rooms[1:-1]).items += (world.adopt(Item(0, Kind.PIECE, puzzle)),)
    world.levels.append(rooms)
    return rooms


def _usual_level(world: World, rng: Rng, depth: int) -> list[Room]:
    rooms = [_room(0, (rng.below(numbers.COLUMNS), rng.below(numbers.ROWS)))]
    for _ in range(rng.between(6, 8)):
        _dig(rng, rooms, rooms[-1:] if rng.percent(60) else rooms)
    rooms[-1].stair = DOWN
    # Only a dead end is ever locked, so the way down never needs a key.
    ends = [room for room in rooms[1:-1] if len(room.doors) == 1]
    vault = rng.choice(ends) if ends and rng.percent(60) else None
    for room in rooms:
        for way, other in _neighbours(rooms, room).items():
            if way not in room.doors and vault not in (room, other) and rng.percent(15):
                _join(room, way, other)
    if vault:
        _lock(rooms, vault)
        has_boss = depth >= _FIRST_BOSS and rng.one_in(3)
        vault.monsters = [a_boss(world, rng, depth)] if has_boss else a_pack(world, rng, depth)
        vault.name, vault.chest, vault.riches = "Vault", Chest.SHUT, 3
    _furnish(world, rng, depth, rng.shuffled(room for room in rooms[1:] if room is not vault))
    return rooms


def _bare_level(world: World, rng: Rng, depth: int) -> list[Room]:
    rooms = [_room(0, (0, rng.below(numbers.ROWS)))]
    for x in range(1, numbers.COLUMNS - rng.below(2)):
        rooms.append(_room(x, (x, rooms[0].at[1])))
        _join(rooms[-2], Way.E, rooms[-1])
    *_, last, lair = rooms
    _lock(rooms, lair)
    last.items = (world.adopt(Item(0, Kind.KEY)),)
    lair.name, lair.chest, lair.riches = "Throne Room", Chest.SHUT, 4
    if depth == numbers.LEVELS:
        lair.name, lair.monsters = "The Hoard", [world.spawn(SPECIES[BLAZEFANG])]
    else:
        lair.monsters, lair.stair = [a_boss(world, rng, depth)], DOWN
    return rooms


def _furnish(world: World, rng: Rng, depth: int, rooms: list[Room]) -> None:
    """A pack always has something worth fighting for."""
    trap = theme_at(depth).trap.name
    for room in rooms[: numbers.PACKS]:
        room.monsters = a_pack(world, rng, depth)
        room.trap = trap if rng.percent(numbers.TRAP_PERCENT) else ""
        if room.trap or rng.one_in(3):
            # What a trap guards is worth the thought of not springing it.
            room.chest, room.riches = _a_chest(rng), 1 if room.trap else 0
        else:
            room.items = (world.adopt(loot.anything(rng, depth)),)
    others = rooms[numbers.PACKS :]
    for room in others[: numbers.STRAGGLERS]:
        room.monsters = stragglers(world, rng, depth)
    *_, meeting, shrine = others
    store = rng.choice(others[:-2])
    if rng.percent(numbers.SHRINE_PERCENT):
        shrine.shrine = rng.choice(list(SHRINES))
    if rng.percent(45):
        meeting.npcs = (Npc(rng.choice(list(Trade))),)
    store.chest = _a_chest(rng)
    store.trap = trap if rng.percent(numbers.TRAP_PERCENT) else ""


def _a_chest(rng: Rng) -> Chest:
    return Chest.LOCKED if rng.percent(numbers.LOCKED_PERCENT) else Chest.SHUT


def _names(rng: Rng, depth: int) -> Iterator[str]:
    """No two rooms of a level share either word."""
    theme = theme_at(depth)
    moods, nouns = rng.shuffled(theme.moods.split()), rng.shuffled(theme.rooms.split())
    return (f"{mood} {noun}" for mood, noun in zip(moods, nouns, strict=True))


def _room(index: int, at: Pos) -> Room:
    return Room(ascii_uppercase[index], "", at)


def _neighbours(rooms: list[Room], room: Room) -> dict[Way, Room]:
    return {way: other for way in Way for other in rooms if other.at == way.beyond(room.at)}


def _dig(rng: Rng, rooms: list[Room], starts: list[Room]) -> None:
    taken = {room.at for room in rooms}
    free = {(x, y) for x in range(numbers.COLUMNS) for y in range(numbers.ROWS)} - taken
    ways = [(room, way) for room in starts for way in Way if way.beyond(room.at) in free]
    if not ways:
        _dig(rng, rooms, rooms)
        return
    room, way = rng.choice(ways)
    rooms.append(_room(len(rooms), way.beyond(room.at)))
    _join(room, way, rooms[-1])


def _join(room: Room, way: Way, other: Room) -> None:
    room.doors += (way,)
    other.doors += (way.back,)


def _lock(rooms: list[Room], room: Room) -> None:
    (way,) = room.locked = room.doors
    _neighbours(rooms, room)[way].locked += (way.back,)
