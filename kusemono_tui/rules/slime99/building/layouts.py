"""The kinds of sewer. Each digs a floor that is all in one piece."""

from collections.abc import Callable
from itertools import pairwise, product
from typing import NamedTuple

from ...map.grid import FLOOR, WALL, Pos, crow_flight, square
from ..commands import Way
from ..ground import FLOWING, GRATE, SLUDGE, SYMBOLS, ahead
from .chambers import CHAMBERS, DOORS
from .digging import HEIGHT, WIDTH, Dig, box, loops, steps_from


def _cisterns(dig: Dig, columns: int = 3, across: int = 10) -> list[list[Pos]]:
    rng, rooms = dig.rng, {}
    for column, row in product(range(columns), range(3)):
        width, height = rng.between(across - 5, across - 2), rng.between(3, 4)
        left = 1 + column * across + rng.below(across - width)
        rooms[column, row] = box(left, 1 + row * 5 + rng.below(5 - height), width, height)
        dig.open.update(rooms[column, row])
    for one, other in loops(rng, list(rooms), 3):
        dig.pipe(rng.choice(rooms[one]), rng.choice(rooms[other]))
    return list(rooms.values())


def _tanks(dig: Dig) -> None:
    _cisterns(dig)
    dig.grates(14)
    dig.pools(2, 3)


def _canals(dig: Dig) -> None:
    rng, levels = dig.rng, (2, 8, 14)
    spans = [(rng.between(1, 5), rng.between(WIDTH - 7, WIDTH - 2)) for _ in levels]
    for y, (left, right) in zip(levels, spans, strict=True):
        dig.open.update(box(left, y - 1, right - left + 1, 3))
    for upper, lower in pairwise(levels):
        for x in (rng.between(6, 9), rng.between(14, 18), rng.between(23, 26)):
            dig.pipe((x, upper), (x, lower))
    for y, (left, right) in zip(levels, spans, strict=True):
        # A fall of masonry blocks each canal, so that the way on winds through all three.
        fall = rng.choice((11, 12, 20, 21))
        whole = set(dig.open)
        dig.open -= set(box(fall, y - 1, 1, 3))
        if len(steps_from(min(dig.open), dig.open)) < len(dig.open):
            dig.open = whole
        way = rng.choice((Way.E, Way.W))
        for first, last in ((left + 1, fall - 2), (fall + 2, right - 1)):
            for x in range(first, last - 2, 6):
                length = min(4, last - x)
                dig.current((x if way is Way.E else x + length, y), way, length)


def _sump(dig: Dig) -> None:
    """Caves that the slime has eaten out, along a few winding ways."""
    rng, inside = dig.rng, set(box(1, 1, WIDTH - 2, HEIGHT - 2))
    hollows = {
        (column, row): (3 + 6 * column + rng.between(0, 2), 2 + 5 * row + rng.between(0, 2))
        for column, row in product(range(5), range(3))
    }
    for one, other in loops(rng, list(hollows), 4):
        (x, y), (to_x, to_y) = hollows[one], hollows[other]
        while (x, y) != (to_x, to_y):
            dig.open.add((x, y))
            if rng.below(abs(to_x - x) + abs(to_y - y)) < abs(to_x - x):
                x += 1 if to_x > x else -1
            else:
                y += 1 if to_y > y else -1
    for x, y in hollows.values():
        dig.open.update(inside.intersection(box(x - 1, y - 1, 3, 3)))
        for _ in range(3):
            bulge = box(x - rng.between(0, 2), y - rng.between(0, 1), rng.between(3, 4), 2)
            dig.open.update(inside.intersection(bulge))
    dig.pools(13, 5)
    dig.grates(5)


def _pipeworks(dig: Dig) -> None:
    rng = dig.rng
    joints = {(x, y): (4 + 5 * x, 2 + 4 * y) for x, y in product(range(6), range(4))}
    pipes = loops(rng, list(joints), 8)
    for one, other in pipes:
        dig.pipe(joints[one], joints[other])
    chambers = [at for (x, y), at in joints.items() if (x + y) % 2 == 0 or rng.one_in(4)]
    for x, y in chambers:
        dig.open.update(box(x - 1, y - 1, 3, 3))
    for at in chambers:
        if not rng.one_in(4):
            dig.lay([at], GRATE)
    for one, other in rng.shuffled(pipes)[:12]:
        (x, y), (to_x, to_y) = joints[one], joints[other]
        ways = (Way.E, Way.W) if y == to_y else (Way.S, Way.N)
        pipe = box(x + 1, y, to_x - x - 1, 1) if y == to_y else box(x, y + 1, 1, to_y - y - 1)
        dig.ground |= dict.fromkeys(pipe, FLOWING[rng.choice(ways)])


def _filter_beds(dig: Dig) -> None:
    rng, halls = dig.rng, {}
    for column, row in product(range(3), range(2)):
        left, top = 1 + 11 * column, 1 + 8 * row + rng.below(2)
        halls[column, row] = (left, top)
        dig.open.update(box(left, top, 9, 6))
        dig.open -= {(left + x, top + y) for x, y in product((0, 8), (0, 5))}
        dig.open -= {(left + x, top + y) for x, y in product((2, 6), (1, 4))}
    for one, other in loops(rng, list(halls), 2):
        (x, y), (to_x, to_y), shift = halls[one], halls[other], rng.below(2)
        dig.pipe((x + 4 + shift, y + 2 + shift), (to_x + 4 + shift, to_y + 2 + shift))
    for (left, top), symbol in zip(halls.values(), rng.shuffled([GRATE, SLUDGE] * 3), strict=True):
        beds = [(3, 2, 3, 2)] if symbol == SLUDGE else [(1, 2, 2, 1), (6, 3, 2, 1), (4, 2, 1, 2)]
        for x, y, width, height in beds:
            dig.lay(box(left + x, top + y, width, height), symbol)


def _clarifiers(dig: Dig) -> None:
    """Round tanks. In each of the large ones, a current circles an island and runs into a grate."""
    rng, tanks = dig.rng, {}
    for column, row in product(range(3), range(2)):
        is_large = (column + row) % 2 == 0
        inset, reach = (5, 4) if is_large else (3, 2)
        centre = tanks[column, row] = (6 + 10 * column, HEIGHT - 1 - inset if row else inset)
        cells = square(centre, reach)
        dig.open.update(at for at in cells if crow_flight(at, centre) <= reach * reach + 1)
    for one, other in loops(rng, list(tanks), 2):
        dig.pipe(*rng.shuffled([tanks[one], tanks[other]]))
    for x, y in (tanks[0, 0], tanks[1, 1], tanks[2, 0]):
        corners = {Way.E: (x - 2, y - 2), Way.S: (x + 2, y - 2), Way.W: (x + 2, y + 2)}
        corners[Way.N] = (x - 2, y + 2)
        dig.lay([rng.choice(list(corners.values()))], GRATE)
        for way, corner in corners.items():
            at: Pos | None = corner
            for _ in range(4):
                assert at is not None
                dig.ground.setdefault(at, FLOWING[way])
                at = ahead(at, way)
    dig.pools(3, 3)


def _outfall(dig: Dig) -> None:
    rooms, left, top = _cisterns(dig, columns=2, across=9), WIDTH - 14, 3
    for y, row in enumerate(dig.rng.choice(CHAMBERS), top):
        for x, symbol in enumerate(row, left):
            if symbol != WALL:
                dig.open.add((x, y))
                dig.reserved.add((x, y))
            if symbol in SYMBOLS:
                dig.ground[x, y] = symbol
            elif symbol not in (WALL, FLOOR):
                dig.source[x, y] = symbol
    for room, door in zip((rooms[3], rooms[5]), DOORS, strict=True):
        dig.pipe((left, top + door), dig.rng.choice(room))
    dig.grates(6)
    dig.pools(3, 3)


class Layout(NamedTuple):
    name: str
    about: str
    dig: Callable[[Dig], None]


FIRST = Layout("cisterns", "Tanks joined by pipes, with drains in their floors.", _tanks)
MIDDLE = (
    Layout("storm canals", "Long tunnels, whose currents run into grates.", _canals),
    Layout("sump", "Caves that the slime has eaten out, full of sludge.", _sump),
    Layout("pipeworks", "A maze of narrow pipes, where it is easy to be caught.", _pipeworks),
    Layout("filter beds", "Wide halls of pillars, with beds of grates and sludge.", _filter_beds),
    Layout("clarifiers", "Round tanks, where currents circle and run into grates.", _clarifiers),
)
LAST = Layout("outfall", "The fallout drains here, into the chamber of the source.", _outfall)
LAYOUTS = (FIRST, *MIDDLE, LAST)
