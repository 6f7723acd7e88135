"""A run from its seed: the floors, what lies on them, and what you start with."""

from functools import partial
from itertools import chain, count

from ...contract import Difficulty
from ...map.grid import FLOOR, WALL, Pos, crow_flight, distance
from ...rng import Rng
from .. import numbers
from ..ground import PLAIN, SLUDGE
from ..items import METAS, Effect, Item, Kind, Meta, Operation, Part, Sequence
from ..slimes import choose_next_moves
from ..state import STAIR, Floor, Pickup, Sewer, Slime
from .digging import HEIGHT, WIDTH, Dig, steps_from
from .layouts import FIRST, LAST, MIDDLE, Layout
from .stock import a_kit, a_locker, a_slime, an_item

GOAL = "It is 1999. Radioactive fallout breeds slime down here. Destroy its source."

_PARTS = {part.letter: part for part in Part}
_SUNKEN = 2  # pickups that lie in sludge, which are as good as a locker's
_PACK = 3  # slimes, at most


def build_sewer(seed: int, difficulty: Difficulty) -> Sewer:
    rng, ids = Rng(seed), count(1)
    layouts = [FIRST, *rng.shuffled(MIDDLE), LAST]
    floors = [_floor(rng.split(), one, depth, difficulty) for depth, one in enumerate(layouts, 1)]
    for floor in floors:
        for slime in floor.slimes:
            slime.id = next(ids)
    first, *others = _deck(rng)
    sewer = Sewer(floors, floors[0].start, _kit(rng), (first,), rng.split(), tuple(others))
    sewer.last_id, sewer.difficulty, sewer.goal = next(ids), difficulty, GOAL
    sewer.has_fresh_offers = True
    sewer.look_around()
    choose_next_moves(sewer)
    return sewer


def _deck(rng: Rng) -> list[Meta]:
    """Your first meta-ability, and then the offers. Each begins with a sure one for attacks."""
    piles = {one: [meta for meta in METAS if meta.sequence is one] for one in Sequence}
    gamble = Meta(Operation.SHUFFLE, Sequence.ATTACK)
    piles[Sequence.ATTACK].remove(gamble)
    # Dropping your own health is no reward, so the gamble takes its place.
    piles[Sequence.HEALTH].remove(Meta(Operation.SKIP, Sequence.HEALTH))
    piles[Sequence.HEALTH].append(gamble)
    health, (first, *attack), ability = map(rng.shuffled, piles.values())
    return [first, *chain(*zip(attack, health, ability, strict=False))]


def _kit(rng: Rng) -> dict[Sequence, tuple[Item, ...]]:
    fixed = {Sequence.HEALTH: [Item(Effect.DEATH)], Sequence.ATTACK: [Item(Effect.MISS)]}
    kit = {}
    for sequence in Sequence:
        last = fixed.get(sequence, [])
        drawn = [an_item(rng, sequence, 1) for _ in range(numbers.START[sequence] - len(last))]
        kit[sequence] = (*drawn, *last)
    kit[Sequence.ATTACK] = tuple(rng.shuffled(kit[Sequence.ATTACK]))
    return kit


def _floor(rng: Rng, layout: Layout, depth: int, difficulty: Difficulty) -> Floor:
    dig = Dig(rng)
    layout.dig(dig)
    spots = dig.bare()
    edge = 0 if dig.source else rng.choice((0, WIDTH))
    start = min(spots[:20], key=lambda at: abs(at[0] - edge))
    spots.remove(start)
    steps = steps_from(start, dig.open)
    tiles = dict.fromkeys(dig.open, FLOOR)
    guarded = []
    if not dig.source:
        guarded.append(stair := max(spots, key=steps.__getitem__))
        spots.remove(stair)
        tiles[stair] = STAIR
    floor = Floor(_rows(tiles, WALL), start, ground=_rows(dig.ground, PLAIN), name=layout.name)
    # Lockers lie well in, so that there is something to spend a sequence on before each.
    spots.sort(key=lambda at: 3 * steps[at] > max(steps.values()))
    for sequence in Sequence:
        floor.lockers.append(a_locker(rng, spots.pop(), sequence, depth))
    spots = rng.shuffled(spots)
    _strew_pickups(dig, floor, spots, depth)
    first, more = numbers.SLIMES[difficulty]
    lairs = [at for at in spots if distance(at, start) > numbers.SIGHT]
    guarded += [locker.at for locker in floor.lockers]
    slimes = (first + more * (depth - 1)) // (3 if dig.source else 1)
    _breed(rng, floor, lairs, guarded, slimes, depth)
    _grow_the_source(dig, floor)
    return floor


def _rows(cells: dict[Pos, str], rest: str) -> tuple[str, ...]:
    return tuple("".join([cells.get((x, y), rest) for x in range(WIDTH)]) for y in range(HEIGHT))


def _strew_pickups(dig: Dig, floor: Floor, spots: list[Pos], depth: int) -> None:
    rng = dig.rng
    loose = list(map(Sequence, numbers.PICKUPS))
    for lot in range(1, numbers.KITS + 1):
        kit = sorted(spots, key=partial(crow_flight, spots[-1]))[: numbers.KIT_SIZE]
        for at, item in zip(kit, a_kit(rng, depth), strict=True):
            spots.remove(at)
            floor.pickups.append(Pickup(at, item, lot))
    for sequence in loose:
        for _ in range(numbers.PICKUPS[sequence]):
            floor.pickups.append(Pickup(spots.pop(), an_item(rng, sequence, depth)))
    sludge = sorted(at for at, symbol in dig.ground.items() if symbol == SLUDGE)
    for at in rng.shuffled(sludge)[:_SUNKEN]:
        item = an_item(rng, rng.choice(loose), depth + numbers.LOCKER_LEAD)
        floor.pickups.append(Pickup(at, item))


def _breed(
    rng: Rng, floor: Floor, lairs: list[Pos], guarded: list[Pos], slimes: int, depth: int
) -> None:
    """In packs: first round what is worth guarding, and then anywhere."""
    while lairs and len(floor.slimes) < slimes:
        centre = guarded.pop(0) if guarded else rng.choice(lairs)
        lairs.sort(key=partial(crow_flight, centre))
        size = min(rng.between(1, _PACK), slimes - len(floor.slimes))
        for at in lairs[:size]:
            kind, hp = a_slime(rng, depth)
            floor.slimes.append(Slime(0, kind, at, hp))
        del lairs[:size]


def _grow_the_source(dig: Dig, floor: Floor) -> None:
    sizes = {
        part: numbers.PART_HP[part] + dig.rng.between(-spread, spread)
        for part, spread in numbers.PART_HP_SPREAD.items()
    }
    for at, letter in dig.source.items():
        hp = sizes[part := _PARTS[letter]]
        slime = Slime(0, Kind.SOURCE, at, hp, part=part, full=hp)
        if part is Part.HEART:
            floor.heart = slime
        else:
            floor.slimes.append(slime)
