"""Danger as you know it. All here is worked out from views, so it can give nothing away."""

from collections.abc import Collection, Iterable, Set

from ...map.grid import FLOOR, UNKNOWN, WALL, Pos, distance, with_tile
from ..detection import after_seeing
from ..living.ground import SOLID
from ..living.knacks import uncloaked
from ..state import Attitude
from ..view import View
from ..watching import watched_by

_STRIDE = 2  # the furthest that an ant goes in a turn


def watched(view: View) -> dict[Pos, int]:
    """The highest sight number on each known grid, of the ants that you see or feel."""
    highest, rows = watch_on_you(view, view.occupied), view.map
    return {grid: number for grid, number in highest.items() if rows[grid[1]][grid[0]] != UNKNOWN}


def watch_on_you(view: View, ants: Iterable[Pos]) -> dict[Pos, int]:
    """Where some ants would see you, and with what number."""
    return uncloaked(view.relics, view.tiles, watched_by(view.tiles, _awake(view, ants)))


def sure_watch_on_you(view: View, ants: Collection[Pos]) -> dict[Pos, int]:
    return uncloaked(view.relics, view.tiles, surely_watched(view.tiles, _awake(view, ants)))


def _awake(view: View, ants: Iterable[Pos]) -> list[Pos]:
    """One in its last turn of confusion counts, so that you have a turn to get clear."""
    dazed = {ant.at for ant in view.known_ants if ant.dazed}
    return [at for at in ants if at not in dazed]


def uncertain(view: View, grids: Set[Pos]) -> Set[Pos]:
    """Those of the watched grids that a wall in unknown ground could hide from every ant."""
    return grids and grids - sure_watch_on_you(view, view.occupied).keys()


def surely_watched(known: tuple[str, ...], ants: Collection[Pos]) -> dict[Pos, int]:
    """What some ants watch even if all unknown ground is wall."""
    rows = [row.replace(UNKNOWN, WALL) for row in known]
    for x, y in ants:
        if rows[y][x] in SOLID:
            rows[y] = with_tile(rows[y], x, FLOOR)
    return watched_by(tuple(rows), ants)


def new_danger(before: View, after: View) -> str | None:
    """What a careful player would stop for, in a few words."""
    if after.tally.damage > before.tally.damage:
        return "you are hurt"
    if after.tally.times_seen > before.tally.times_seen:
        return "you are seen"
    known = {ant.id for ant in before.ants}
    strangers = (ant for ant in after.ants if ant.id not in known and ant.at not in before.felt)
    if stranger := next(strangers, None):
        return f"you see {stranger.caste.one}"
    # A felt ant has no name, so it is new unless one that you knew of could have gone there.
    still_seen = {ant.id for ant in after.ants}
    unclaimed = [*before.felt, *(ant.at for ant in before.ants if ant.id not in still_seen)]
    for at in sorted(after.felt, key=lambda at: at not in unclaimed):
        nearest = min(unclaimed, key=lambda was: distance(was, at), default=None)
        if nearest is None or distance(nearest, at) > _STRIDE:
            return "you feel an ant"
        unclaimed.remove(nearest)
    return None


def least_to_alarm(attitude: Attitude, suspicion: int) -> int:
    """The lowest sight number that would make an ant active at its next look."""
    return next(n for n in (1, 2, 3) if after_seeing(attitude, suspicion, n)[0] is Attitude.ACTIVE)
