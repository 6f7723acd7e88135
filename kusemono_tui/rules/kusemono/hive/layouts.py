"""The kinds of floor. Each digs its own shapes; joining up and stairs come later."""

from collections.abc import Callable
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from ...map.grid import Pos
from .rock import HEIGHT, INTERIOR, WIDTH, Rock, box, oval


class Layout(StrEnum):
    TUNNELS = "tunnels"
    GALLERY = "gallery"
    NURSERY = "nursery"
    CAVERN = "cavern"
    BARRACKS = "barracks"


def _tunnels(rock: Rock) -> None:
    """Round chambers on winding tunnels: short views, and ambushes at every mouth."""
    rng = rock.rng
    levels = [
        [(6 + 13 * column + rng.between(-1, 1), y + rng.between(-1, 1)) for column in range(6)]
        for y in (4, 15)
    ]
    for level in levels:
        for centre in level:
            rock.dig(oval(centre, rng.between(3, 5), rng.between(2, 3)))
        for west, east in pairwise(level):
            rock.tunnel(
                (west[0], west[1] + rng.between(-2, 2)), (east[0], east[1] + rng.between(-2, 2))
            )
    for column in [0, 5, *rng.shuffled(range(1, 5))[:3]]:
        upper, lower = levels[0][column], levels[1][column]
        rock.tunnel(
            (upper[0] + rng.between(-2, 2), upper[1]), (lower[0] + rng.between(-2, 2), lower[1])
        )
    for x, y in levels[0] + levels[1]:
        _pillars(rock, [(x + rng.between(-2, 2), y + rng.between(-1, 1)) for _ in range(3)])


def _gallery(rock: Rock) -> None:
    """Wide halls of pillars: long views, broken by cover that you can dance round."""
    rng = rock.rng
    halls = []
    for left in (3, 22, 41, 60):
        columns, pitch = rng.choice(((4, 3), (4, 3), (3, 4)))
        rows = rng.between(3, 4)
        right, bottom = left + columns * pitch + 1, 3 * rows + 1
        top = rng.between(1, HEIGHT - 2 - bottom)
        rock.dig(box(left, top, right, top + bottom))
        for column in range(columns):
            for row in range(rows):
                x, y = left + 2 + column * pitch, top + 2 + 3 * row
                if not rng.one_in(8):
                    rock.fill(box(x, y, x + pitch - 3, y))
        halls.append((left, top, right, top + bottom))
    for west, east in pairwise(halls):
        middle = (west[2] + east[0]) // 2
        for side, outward in ((1, -1), (3, 1)):
            # The northern and southern passages turn in different columns, so they never meet.
            west_y, east_y = west[side], east[side]
            lane = middle + outward * (1 if west_y > east_y else -1)
            rock.dig(box(west[2], west_y, lane, west_y) + box(lane, east_y, east[0], east_y))
            rock.dig(box(lane, min(west_y, east_y), lane, max(west_y, east_y)))


def _nursery(rock: Rock) -> None:
    """A comb of small cells with thin walls: you feel far more than you see."""
    rng = rock.rng
    comb = [
        (7 + 7 * column, 3 + 4 * row + 2 * (column % 2)) for column in range(10) for row in range(4)
    ]
    cells = rng.shuffled(comb)[rng.between(4, 7) :]
    for x, y in cells:
        rock.dig(box(x - 2, y - 1, x + 2, y + 1) + box(x - 3, y, x + 3, y))
        doors = {
            (x, y + 4): box(x - 2, y + 2, x + 2, y + 2) if rng.one_in(4) else [(x, y + 2)],
            (x + 7, y + 2): box(x + 3, y + 1, x + 4, y + 1),
            (x + 7, y - 2): box(x + 3, y - 1, x + 4, y - 1),
        }
        for neighbour, door in doors.items():
            if neighbour in cells and rng.below(100) < 65:
                rock.dig(door)


def _cavern(rock: Rock) -> None:
    """Ragged caves, with stalks of fungus: no straight walls to count on."""
    rng = rock.rng
    cave = [
        [(x, y) in INTERIOR and rng.below(100) < 53 for x in range(WIDTH)] for y in range(HEIGHT)
    ]
    for _ in range(3):
        # A grid follows the majority of the nine around it.
        columns = [
            list(map(sum, zip(*cave[y - 1 : y + 2], strict=True))) for y in range(1, HEIGHT - 1)
        ]
        cave[1:-1] = [
            [0 < x < WIDTH - 1 and sum(row[x - 1 : x + 2]) >= 5 for x in range(WIDTH)]
            for row in columns
        ]
    rock.dig((x, y) for x, y in INTERIOR if cave[y][x])
    for x in range(4, WIDTH - 12, 12):
        for y in (3, HEIGHT - 4):
            rock.tunnel((x, y + rng.between(-1, 1)), (x + 12, y + rng.between(-1, 1)))
    _pillars(rock, rng.shuffled(sorted(rock.open))[:90])


def _barracks(rock: Rock) -> None:
    """Straight corridors, which put you on an ant's lines, and rooms to duck into."""
    rng = rock.rng
    north, south = 5, 14
    crossings = [2, rng.between(18, 22), rng.between(37, 41), rng.between(55, 59), WIDTH - 3]
    for y in (north, south):
        rock.dig(box(crossings[0], y, crossings[-1], y))
    for x in crossings:
        rock.dig(box(x, north, x, south))
    for west, east in pairwise(crossings):
        wall = (west + east) // 2 + rng.between(-1, 1)
        for left, right in ((west + 2, wall - 1), (wall + 1, east - 2)):
            rock.dig(box(left, north + 2, right, south - 2))
            rock.dig((rng.between(left, right), y) for y in (north + 1, south - 1))
            bunks = rng.choice((north + 3, north + 4, south - 4))
            rock.fill((x, y) for x in range(left + 1, right, 3) for y in (bunks, bunks + 1))
            top, door = rng.choice(((1, north - 1), (south + 2, south + 1)))
            rock.dig([*box(left, top, right, top + 2), (left, door), (right, door)])
        rock.dig([(wall, rng.between(north + 2, south - 2))])


def _pillars(rock: Rock, spots: list[Pos]) -> None:
    for spot in spots:
        if rock.room_at(spot) == 8:
            rock.fill([spot])


class Style(NamedTuple):
    dig: Callable[[Rock], None]
    names: tuple[str, ...]


STYLES = {
    Layout.TUNNELS: Style(
        _tunnels, ("The Winding Ways", "The Root Tunnels", "The Crawlways", "The Old Diggings")
    ),
    Layout.GALLERY: Style(
        _gallery, ("The Pillared Halls", "The Resin Gallery", "The Colonnade", "The Echoing Halls")
    ),
    Layout.NURSERY: Style(
        _nursery, ("The Brood Comb", "The Nursery", "The Wax Cells", "The Hatchery")
    ),
    Layout.CAVERN: Style(
        _cavern, ("The Fungus Gardens", "The Spore Caves", "The Pale Grove", "The Mould Pits")
    ),
    Layout.BARRACKS: Style(
        _barracks, ("The Barracks", "The Muster Halls", "The Drill Rows", "The Garrison")
    ),
}
