"""The ways to dig a level out of solid rock. What they leave unjoined, `join` joins."""

from collections.abc import Iterable, Set
from itertools import pairwise, product
from typing import NamedTuple

from ...map.grid import Pos, crow_flight, neighbours, orthogonals
from ...map.paths import Exits, Steps
from ...rng import Rng
from ..numbers import SIDE

INSIDE = frozenset(product(range(1, SIDE - 1), range(1, SIDE - 1)))

_CELLS = 3  # to a side, each with a room at most
_EXTRA_CORRIDORS = 2
_LEAST_PART = 12  # cells; a smaller one is filled in rather than joined


class Dug(NamedTuple):
    rooms: set[Pos]
    passages: set[Pos]


def box(left: int, top: int, width: int, height: int) -> list[Pos]:
    return list(product(range(left, left + width), range(top, top + height)))


def rooms_and_corridors(rng: Rng) -> Dug:
    span, rooms = (SIDE - 1) // _CELLS, []
    for column, row in rng.shuffled(product(range(_CELLS), repeat=2))[1 + rng.below(2) :]:
        width, height = rng.between(5, span - 4), rng.between(4, span - 5)
        left = 1 + column * span + rng.below(span - width)
        top = 1 + row * span + rng.below(span - height)
        room = box(left, top, width, height)
        if rng.one_in(3) and height > 5:
            corners = set(product((left, left + width - 1), (top, top + height - 1)))
            room = [at for at in room if at not in corners]
        rooms.append(room)
    return _with_corridors(rng, rooms, [rng.choice(room) for room in rooms])


def pillared_halls(rng: Rng) -> Dug:
    """Two rows of three great halls, wall to wall."""
    dug, top = Dug(set(), set()), rng.between(6, 11)
    for row in range(2):
        left, height = rng.between(1, 5), rng.choice((7, 9))
        for column in range(3):
            width = rng.choice((7, 9, 11))
            pillars = product((left + 2, left + width - 3), (top + 2, top + height - 3))
            dug.rooms.update(set(box(left, top, width, height)) - set(pillars))
            if column:
                dug.passages.add((left - 1, top + rng.below(height)))
            if row and column != 1:
                dug.passages.update(box(left + rng.between(1, width - 2), top - 3, 1, 3))
            left += width + 1
        top += height + 3
    return dug


def caves(rng: Rng) -> Dug:
    """Noise in a disc, smoothed until it is rock and hollows."""
    middle = SIDE // 2, SIDE // 2
    disc = [at for at in sorted(INSIDE) if crow_flight(at, middle) < 16 * 16]
    hollow = {at for at in disc if rng.percent(54)}
    for _ in range(3):
        hollow = {
            at for at in disc if len(hollow.intersection(neighbours(at))) + (at in hollow) > 4
        }
    return Dug(hollow, set())


def round_chambers(rng: Rng) -> Dug:
    """Each around its vat, if it is large enough."""
    centres: list[Pos] = []
    for at in rng.shuffled(box(6, 6, SIDE - 12, SIDE - 12)):
        if len(centres) < 6 and all(crow_flight(at, other) > 130 for other in centres):
            centres.append(at)
    rooms = []
    for x, y in centres:
        outer, inner = rng.choice(((12, -1), (20, 1), (20, 2)))
        rooms.append(
            [at for at in box(x - 4, y - 4, 9, 9) if inner < crow_flight(at, (x, y)) <= outer]
        )
    dug = _with_corridors(rng, rooms, centres)
    vats = {at for centre in centres for at in (centre, *neighbours(centre))}
    return Dug(dug.rooms, dug.passages - vats)


def stacks(rng: Rng) -> Dug:
    """A long gallery, with a reading room or a room of shelves behind each of its doors."""
    gallery, left = SIDE // 2 - 1, rng.between(2, 4)
    dug = Dug(set(box(left, gallery, 33, 3)), set())
    for top, door in ((gallery - 8, gallery - 1), (gallery + 4, gallery + 3)):
        x = left
        for width in rng.shuffled((5, 7, 9, 9)):
            room = set(box(x, top, width, 7))
            if width == 9:
                room -= {at for dx in (2, 6) for at in box(x + dx, top + 2, 1, 3)}
            if not rng.one_in(5):
                dug.rooms.update(room)
                dug.passages.add((x + rng.between(1, width - 2), door))
            x += width + 1
    if rng.one_in(2):
        return Dug(*({(y, x) for x, y in cells} for cells in dug))
    return dug


def rings(rng: Rng) -> Dug:
    """Two rings, one within the other."""
    middle, dug = (SIDE // 2, SIDE // 2), Dug(set(), set())
    for inner, outer in ((2, 7), (11, 16)):
        dug.rooms.update(at for at in INSIDE if inner**2 < crow_flight(at, middle) <= outer**2)
    for dx, dy in rng.shuffled(((0, 1), (1, 0), (0, -1), (-1, 0)))[:3]:
        dug.passages.update((middle[0] + n * dx, middle[1] + n * dy) for n in range(8, 12))
    return dug


def _with_corridors(rng: Rng, rooms: list[list[Pos]], ends: list[Pos]) -> Dug:
    """Each room joins the nearest of those before it, and a few join the next nearest too."""
    dug = Dug({at for room in rooms for at in room}, set())
    for count, end in enumerate(ends):
        nearest = sorted(ends[:count], key=lambda other: crow_flight(end, other))
        for other in nearest[: 1 + (count >= len(ends) - _EXTRA_CORRIDORS)]:
            bend = (end[0], other[1]) if rng.one_in(2) else (other[0], end[1])
            for leg in pairwise((end, bend, other)):
                (left, top), (right, bottom) = sorted(leg)
                dug.passages.update(product(range(left, right + 1), range(top, bottom + 1)))
    return Dug(dug.rooms, dug.passages - dug.rooms)


def reached(cells: Set[Pos], start: Pos) -> list[Pos]:
    """Nearest first."""
    return list(Steps(Exits(cells), [start]).within(len(cells)))


def join(dug: Dug, entries: Iterable[Pos], solid: Set[Pos]) -> None:
    """Tunnel until all is one, the entries too, without touching what is solid."""
    cells, parts = dug.rooms | dug.passages, []
    while cells:
        parts.append(reached(cells, min(cells)))
        cells.difference_update(parts[-1])
    parts.sort(key=len, reverse=True)
    for part in parts[1:]:
        if len(dug.rooms.intersection(part)) < _LEAST_PART:
            dug.rooms.difference_update(part)
            dug.passages.difference_update(part)
    whole, rock = set(parts[0]), Exits(INSIDE - solid, orthogonals)
    kept = [part for part in parts[1:] if part[0] in dug.rooms | dug.passages]
    for part in (*kept, *([entry] for entry in entries)):
        steps = Steps(rock, sorted(whole))
        at = min(part, key=lambda cell: (steps.at(cell) or 0, cell))
        tunnel = [at]
        while ways := steps.ways(tunnel[-1]):
            tunnel.append(ways[0])
        dug.passages.update(set(tunnel) - dug.rooms)
        whole.update(part, tunnel)


def trim(dug: Dug, kept: Set[Pos]) -> None:
    """Fill in the passages that lead nowhere."""
    cells = dug.rooms | dug.passages

    def is_dead_end(at: Pos) -> bool:
        ways = [near for near in neighbours(at) if near in cells]
        return len(ways) < 2 or (len(ways) == 2 and crow_flight(*ways) == 1)

    is_changed = True
    while is_changed:
        is_changed = False
        for at in sorted(dug.passages - kept):
            if is_dead_end(at):
                cells.remove(at)
                dug.passages.remove(at)
                is_changed = True


def doorways(dug: Dug) -> list[Pos]:
    """Where a passage meets a room between two walls."""
    cells, found = dug.rooms | dug.passages, list[Pos]()
    for at in sorted(dug.passages):
        north, east, south, west = (near in cells for near in orthogonals(at))
        is_narrow = north == south != east == west
        is_apart = not any(near in found for near in neighbours(at))
        if is_narrow and is_apart and dug.rooms.intersection(orthogonals(at)):
            found.append(at)
    return found
