"""The generated levels: rooms in solid rock, joined by corridors that leave a few loops."""

from itertools import pairwise, product

from ..contract import Difficulty
from ..map.grid import FLOOR, WALL, Pos, crow_flight, distance, neighbours
from ..rng import Rng
from . import numbers
from .body import You
from .forms import FORMS, MENACE
from .modules import DESIGNS, a_module, made
from .state import DOWN, UP, Dungeon, Level, Lying, Pile, Snare, Trap, stair_in

GOAL = f"A dark menace waits on level {numbers.LAST_LEVEL}. Gear up, go down and kill it."

_CELLS = 3  # to a side, each with a room at most
_EXTRA_CORRIDORS = 2
_KIT = ("blaster", "bracer")
_MARKS_AHEAD = 2  # of what a fabricator makes, over what lies about


def build_dungeon(seed: int, difficulty: Difficulty) -> Dungeon:
    rng = Rng(seed)
    streams = [rng.split() for _ in range(numbers.LAST_LEVEL + 1)]
    dungeon = Dungeon([], streams, You((0, 0)), rng.split(), difficulty=difficulty, goal=GOAL)
    you = dungeon.you
    you.worn = tuple(made(one, dungeon.new_id(), 1) for one in DESIGNS if one.name in _KIT)
    you.fill_up()
    you.at = stair_in(build_next_level(dungeon).rows, UP) or you.at
    dungeon.look_around()
    return dungeon


def build_next_level(dungeon: Dungeon) -> Level:
    rng, depth = dungeon.to_build.pop(0), len(dungeon.levels)
    rooms = _rooms(rng)
    dug = {at for room in rooms for at in room} | _corridors(rng, rooms)
    # Only where it can be walked around may there be a trap, or a stair.
    spots = rng.shuffled(at for room in rooms for at in room if dug.issuperset(neighbours(at)))
    up = spots.pop()
    spots.remove(down := max(spots, key=lambda at: crow_flight(at, up)))
    is_last = depth == numbers.LAST_LEVEL
    tiles = dict.fromkeys(dug, FLOOR) | {up: UP, down: FLOOR if is_last else DOWN}
    side = range(numbers.SIDE)
    level = Level(tuple("".join(tiles.get((x, y), WALL) for x in side) for y in side))
    dungeon.levels.append(level)
    _furnish(dungeon, level, rng, spots)
    lairs = [at for room in rooms for at in room if distance(at, up) > numbers.HEARING]
    count = numbers.MONSTERS[dungeon.difficulty] + depth // 3
    strength = dungeon.you.level + depth
    for at in rng.shuffled(at for at in lairs if at != down)[:count]:
        level.monsters.append(dungeon.spawn(a_form(rng, depth), at, strength))
    if is_last:
        level.monsters.append(dungeon.spawn(MENACE, down, strength))
    return level


def a_form(rng: Rng, depth: int) -> str:
    return rng.choice([name for name, form in FORMS.items() if form.depth <= depth][-10:])


def _furnish(dungeon: Dungeon, level: Level, rng: Rng, spots: list[Pos]) -> None:
    depth = len(dungeon.levels) - 1
    for _ in range(numbers.MODULES):
        level.modules.append(Lying(spots.pop(), a_module(rng, dungeon.new_id(), depth)))
    for _ in range(numbers.PILES):
        level.piles.append(Pile(spots.pop(), rng.between(5, 15) * (2 + depth) // 2))
    if depth in numbers.FABRICATOR_LEVELS:
        level.fabricator = spots.pop()
        stock_up(dungeon, level, rng, depth)
    for at in spots:
        is_apart = all(distance(at, trap.at) > 1 for trap in level.traps)
        if is_apart and len(level.traps) < numbers.TRAPS + depth // 2:
            level.traps.append(Trap(at, rng.choice(list(Snare))))


def stock_up(dungeon: Dungeon, level: Level, rng: Rng, depth: int) -> None:
    ids = (dungeon.new_id() for _ in range(numbers.STOCK))
    level.stock = [a_module(rng, id, depth + _MARKS_AHEAD) for id in ids]


def _rooms(rng: Rng) -> list[list[Pos]]:
    span, rooms = (numbers.SIDE - 1) // _CELLS, []
    for column, row in rng.shuffled(product(range(_CELLS), repeat=2))[rng.below(2) :]:
        width, height = rng.between(5, span - 4), rng.between(4, span - 5)
        left = 1 + column * span + rng.below(span - width)
        top = 1 + row * span + rng.below(span - height)
        room = list(product(range(left, left + width), range(top, top + height)))
        if rng.one_in(3) and height > 5:
            corners = set(product((left, left + width - 1), (top, top + height - 1)))
            room = [at for at in room if at not in corners]
        rooms.append(room)
    return rooms


def _corridors(rng: Rng, rooms: list[list[Pos]]) -> set[Pos]:
    """Each room joins the nearest of those before it, and a few join the next nearest too."""
    doors = [rng.choice(room) for room in rooms]
    dug: set[Pos] = set()
    for count, door in enumerate(doors):
        nearest = sorted(doors[:count], key=lambda other: crow_flight(door, other))
        for other in nearest[: 1 + (count >= len(doors) - _EXTRA_CORRIDORS)]:
            bend = (door[0], other[1]) if rng.one_in(2) else (other[0], door[1])
            for ends in pairwise((door, bend, other)):
                (left, top), (right, bottom) = sorted(ends)
                dug.update(product(range(left, right + 1), range(top, bottom + 1)))
    return dug
