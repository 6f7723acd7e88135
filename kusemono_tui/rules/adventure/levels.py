"""The generated levels: lettered rooms on a small grid, joined by corridors."""

from string import ascii_uppercase

from ..map.grid import Pos
from ..rng import Rng
from . import loot, numbers
from .state import DOWN, UP, Chest, Monster, Npc, Room, Trade, Way, World
from .tables.bestiary import BLAZEFANG, SPECIES, rated
from .tables.items import PUZZLES, Item, Kind

_MOODS = (
    "Dripping Silent Crooked Sooty Echoing Mossy Cold Ruined Painted Sunken Narrow Gilded".split()
)
_ROOMS = "Hall Crypt Cellar Gallery Cistern Chapel Kitchen Armoury Library Kennel Forge Den".split()
_BOSSES = "Grask Ulmira Thessok Vorn Old-Mag Skarn Ithrel Bolgo Nyx Harrow Quill Drusk".split()
_EPITHETS = "Unfed Pale Patient Red Uninvited Thrice-Buried Loud Hollow Greedy Last".split()
_LEVELS_A_PUZZLE = numbers.LEVELS // len(PUZZLES)


def build_next_level(world: World) -> list[Room]:
    rng, depth = world.to_build.pop(0), len(world.levels) + 1
    is_bare = depth == numbers.LEVELS or (depth > 2 and rng.percent(numbers.BARE_PERCENT))
    rooms = (_bare_level if is_bare else _usual_level)(world, rng, depth)
    rooms[0].stair = UP
    # Any four of the five levels of a stretch hold enough pieces for its puzzle.
    puzzle = PUZZLES[min((depth - 1) // _LEVELS_A_PUZZLE, len(PUZZLES) - 1)]
    rng.choice(rooms[1:-1]).items += (world.adopt(Item(0, Kind.PIECE, puzzle)),)
    world.levels.append(rooms)
    return rooms


def a_pack(world: World, rng: Rng, depth: int) -> list[Monster]:
    species = rng.choice(rated(depth - 2, depth))
    return [world.spawn(species) for _ in range(rng.between(1, species.family.pack))]


def a_boss(world: World, rng: Rng, depth: int) -> Monster:
    rating = depth + 1 + depth // 10
    title = f"{rng.choice(_BOSSES).replace('-', ' ')} the {rng.choice(_EPITHETS)}"
    return world.spawn(rng.choice(rated(rating - 1, rating)), title)


def _usual_level(world: World, rng: Rng, depth: int) -> list[Room]:
    rooms = [_room(rng, 0, (rng.below(numbers.COLUMNS), rng.below(numbers.ROWS)))]
    for _ in range(rng.between(8, 11)):
        _dig(rng, rooms, rooms[-1:] if rng.percent(60) else rooms)
    rooms[-1].stair = DOWN
    # Only a dead end is ever locked, so the way down never needs a key.
    ends = [room for room in rooms[1:-1] if len(room.doors) == 1]
    vault = rng.choice(ends) if ends and rng.percent(60) else None
    for room in rooms:
        for way, other in _neighbours(rooms, room).items():
            if way not in room.doors and vault not in (room, other) and rng.percent(15):
                _join(room, way, other)
    for room in rooms[1:]:
        if room is vault:
            _lock(rooms, room)
            room.monsters = (
                [a_boss(world, rng, depth)] if rng.one_in(3) else a_pack(world, rng, depth)
            )
            room.name, room.chest, room.riches = "Vault", Chest.SHUT, 3
        else:
            _furnish(world, rng, depth, room)
    return rooms


def _bare_level(world: World, rng: Rng, depth: int) -> list[Room]:
    rooms = [_room(rng, 0, (0, rng.below(numbers.ROWS)))]
    for x in range(1, numbers.COLUMNS - rng.below(2)):
        rooms.append(_room(rng, x, (x, rooms[0].at[1])))
        _join(rooms[-2], Way.E, rooms[-1])
    *_, last, lair = rooms
    _lock(rooms, lair)
    last.items = (world.adopt(Item(0, Kind.KEY)),)
    lair.name, lair.chest, lair.riches = "Throne Room", Chest.SHUT, 4
    if depth == numbers.LEVELS:
        lair.monsters = [world.spawn(SPECIES[BLAZEFANG])]
    else:
        lair.monsters, lair.stair = [a_boss(world, rng, depth)], DOWN
    return rooms


def _furnish(world: World, rng: Rng, depth: int, room: Room) -> None:
    if rng.percent(68):
        room.monsters = a_pack(world, rng, depth)
    elif rng.percent(20):
        room.npcs = (Npc(rng.choice(list(Trade))),)
    if rng.percent(28):
        room.chest = Chest.LOCKED if rng.percent(numbers.LOCKED_PERCENT) else Chest.SHUT
    if rng.percent(15):
        room.items = (world.adopt(loot.anything(rng, depth)),)


def _room(rng: Rng, index: int, at: Pos) -> Room:
    return Room(ascii_uppercase[index], f"{rng.choice(_MOODS)} {rng.choice(_ROOMS)}", at)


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
    rooms.append(_room(rng, len(rooms), way.beyond(room.at)))
    _join(room, way, rooms[-1])


def _join(room: Room, way: Way, other: Room) -> None:
    room.doors += (way,)
    other.doors += (way.back,)


def _lock(rooms: list[Room], room: Room) -> None:
    (way,) = room.locked = room.doors
    _neighbours(rooms, room)[way].locked += (way.back,)
