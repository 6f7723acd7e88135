"""What you see, remember and feel, and what an ant sees."""

from collections.abc import Iterable

from ..map.grid import Pos, copy_seen, distance, inside, square
from . import numbers
from .living import knacks
from .state import Ant, Floor, Hive

ANT_SIGHT = 7
PLAIN_SIGHT = 3

# One quarter of the manual's diagram, with the ant at the top left. The rest mirrors it.
_QUARTER = (
    "03333322",
    "33221100",
    "32321100",
    "32231100",
    "31113100",
    "31111300",
    "20000020",
    "20000002",
)
DIAGRAM: dict[Pos, int] = {
    (dx, dy): number
    for dy in range(-ANT_SIGHT, ANT_SIGHT + 1)
    for dx in range(-ANT_SIGHT, ANT_SIGHT + 1)
    if (number := int(_QUARTER[abs(dy)][abs(dx)]))
}


def diagram(ant_at: Pos, grid: Pos) -> int:
    """An ant's sight number for a grid, if no wall is between them."""
    return DIAGRAM.get((grid[0] - ant_at[0], grid[1] - ant_at[1]), 0)


def sight_number(floor: Floor, ant: Ant, grid: Pos) -> int:
    number = diagram(ant.at, grid)
    # Sight is symmetric, so one field of view from the grid serves every ant that looks at it.
    return number if number and ant.at in floor.terrain.sight(grid, numbers.SIGHT) else 0


def sight_on_you(hive: Hive, floor: Floor, ant: Ant) -> int:
    number = sight_number(floor, ant, hive.you.at) if floor is hive.here else 0
    return 0 if number and knacks.is_hidden_from(hive, ant, number) else number


def sight(hive: Hive) -> frozenset[Pos]:
    return hive.here.terrain.sight(hive.you.at, numbers.SIGHT)


def remember(hive: Hive) -> None:
    floor = hive.here
    copy_seen(floor.known, floor.rows, floor.terrain.glimpse(hive.you.at, numbers.SIGHT))


def learn_map(floor: Floor, grids: Iterable[Pos] | None = None) -> None:
    """Some grids and all around them, or else every open grid and its walls."""
    around = {at for grid in grids or floor.terrain.open for at in square(grid, 1)}
    copy_seen(floor.known, floor.rows, [at for at in around if inside(floor.rows, at)])


def felt(hive: Hive) -> list[Pos]:
    """Sorted by place, so that the order doesn't tell which ant is which."""
    you = hive.you
    if not knacks.feels(hive.kit.relics, you.mode):
        return []
    seen = sight(hive)
    return sorted(
        ant.at
        for ant in hive.here.ants
        if ant.at not in seen and distance(ant.at, you.at) <= you.search_range
    )
