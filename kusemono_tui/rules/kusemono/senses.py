"""What you see, remember and feel, and what an ant sees."""

from ..map.grid import Pos, copy_seen, distance
from . import numbers
from .state import Ant, Floor, Hive, Mode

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


def sight(hive: Hive) -> frozenset[Pos]:
    return hive.here.terrain.sight(hive.you.at, numbers.SIGHT)


def remember(hive: Hive) -> None:
    copy_seen(hive.here.known, hive.here.rows, sight(hive))


def felt(hive: Hive) -> list[Pos]:
    """Sorted by place, so that the order doesn't tell which ant is which."""
    you = hive.you
    if you.mode is not Mode.SEARCHING:
        return []
    seen = sight(hive)
    return sorted(
        ant.at
        for ant in hive.here.ants
        if ant.at not in seen and distance(ant.at, you.at) <= you.search_range
    )
