"""The generated sewers: cisterns on a grid, joined by pipes that leave loops."""

from itertools import count, product

from ..contract import Difficulty
from ..map.grid import FLOOR, WALL, Pos, distance, orthogonals
from ..map.paths import Exits, Steps
from ..rng import Rng
from . import numbers
from .items import METAS, Effect, Item, Kind, Sequence
from .slimes import choose_next_moves
from .state import STAIR, Floor, Pickup, Sewer, Slime
from .stock import a_slime, an_item

GOAL = "Find the source of slime, seven floors down, and destroy it."
WIDTH, HEIGHT = 41, 19

_COLUMNS, _ROWS = 4, 3
_EXTRA_PIPES = 4


def build_sewer(seed: int, difficulty: Difficulty) -> Sewer:
    rng, ids = Rng(seed), count(1)
    floors = [_floor(rng.split(), depth, difficulty) for depth in range(1, numbers.FLOORS + 1)]
    for floor in floors:
        for slime in floor.slimes:
            slime.id = next(ids)
    first, *others = rng.shuffled(METAS)
    sewer = Sewer(floors, floors[0].start, _kit(rng), (first,), rng.split(), tuple(others))
    sewer.last_id, sewer.difficulty, sewer.goal = next(ids), difficulty, GOAL
    sewer.look_around()
    choose_next_moves(sewer)
    return sewer


def _kit(rng: Rng) -> dict[Sequence, tuple[Item, ...]]:
    fixed = {Sequence.HEALTH: [Item(Effect.DEATH)], Sequence.ATTACK: [Item(Effect.MISS)]}
    kit = {}
    for sequence in Sequence:
        last = fixed.get(sequence, [])
        drawn = [an_item(rng, sequence, 1) for _ in range(numbers.START[sequence] - len(last))]
        kit[sequence] = (*drawn, *last)
    kit[Sequence.ATTACK] = tuple(rng.shuffled(kit[Sequence.ATTACK]))
    return kit


def _floor(rng: Rng, depth: int, difficulty: Difficulty) -> Floor:
    rooms = {place: _cistern(rng, place) for place in product(range(_COLUMNS), range(_ROWS))}
    wet = {at for room in rooms.values() for at in room}
    for one, other in _pipes(rng, list(rooms)):
        (x, y), (to_x, to_y) = rng.choice(rooms[one]), rng.choice(rooms[other])
        wet.update((along, y) for along in range(min(x, to_x), max(x, to_x) + 1))
        wet.update((to_x, along) for along in range(min(y, to_y), max(y, to_y) + 1))
    start = rng.choice(rooms[rng.choice((0, _COLUMNS - 1)), rng.below(_ROWS)])
    steps = Steps(Exits(wet, orthogonals), [start]).within(WIDTH * HEIGHT)
    # Nothing lies in a pipe, where it could not be stepped round.
    spots = rng.shuffled(at for room in rooms.values() for at in room if at != start)
    goal = max((at for at in spots if wet.issuperset(orthogonals(at))), key=steps.__getitem__)
    spots.remove(goal)

    is_last = depth == numbers.FLOORS
    tiles = dict.fromkeys(wet, FLOOR) | ({} if is_last else {goal: STAIR})
    rows = tuple("".join(tiles.get((x, y), WALL) for x in range(WIDTH)) for y in range(HEIGHT))
    floor = Floor(rows, start, [Slime(0, Kind.SOURCE, goal, numbers.SOURCE_HP)] if is_last else [])
    for sequence in Sequence:
        for _ in range(numbers.PICKUPS[sequence]):
            floor.pickups.append(Pickup(spots.pop(), an_item(rng, sequence, depth)))
    first, more = numbers.SLIMES[difficulty]
    lairs = [at for at in spots if distance(at, start) > numbers.SIGHT]
    for at in lairs[: first + more * (depth - 1)]:
        kind, hp = a_slime(rng, depth)
        floor.slimes.append(Slime(0, kind, at, hp))
    return floor


def _cistern(rng: Rng, place: Pos) -> list[Pos]:
    across, down = (WIDTH - 1) // _COLUMNS, (HEIGHT - 1) // _ROWS
    width, height = rng.between(4, across - 2), rng.between(3, down - 1)
    left = 1 + place[0] * across + rng.below(across - width)
    top = 1 + place[1] * down + rng.below(down - height)
    cells = list(product(range(left, left + width), range(top, top + height)))
    if width > 5 and height > 3:
        cells.remove((left + rng.between(2, width - 3), top + rng.between(1, height - 2)))
    return cells


def _pipes(rng: Rng, places: list[Pos]) -> list[tuple[Pos, Pos]]:
    """Enough to join all the cisterns, and a few more."""
    part = {place: {place} for place in places}
    pairs = [(one, other) for one in places for other in orthogonals(one)[1:3] if other in part]
    needed: list[tuple[Pos, Pos]] = []
    spare: list[tuple[Pos, Pos]] = []
    for one, other in rng.shuffled(pairs):
        (spare if other in part[one] else needed).append((one, other))
        joined = part[one] | part[other]
        part.update(dict.fromkeys(joined, joined))
    return needed + spare[:_EXTRA_PIPES]
