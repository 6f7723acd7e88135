"""What ants do while they are active or lost."""

from collections.abc import Callable

from ...contract import Event
from ...map.grid import COMPASS, FLOOR, Pos, distance, in_line, rays, tile
from .. import numbers
from ..castes import Caste
from ..combat import BITES, bite
from ..detection import glance
from ..events import Kind, if_seen
from ..living.ground import BREAKABLE, FIXTURES
from ..senses import remember, sight
from ..stairs import ant_climbs
from ..state import Ant, Floor, Hive
from .traffic import Traffic


def chase(hive: Hive, traffic: Traffic, floor: Floor, ant: Ant) -> list[Event]:
    def is_clear(at: Pos) -> bool:
        return at in floor.terrain.open and traffic.is_free(floor, at)

    for _ in range(actions_of(ant)):
        if floor is hive.here and (deed := attack_on(hive.you.at, ant.caste, ant.at, is_clear)):
            ant.stair = None
            return bite(hive, ant, deed)
        if ant.at == ant.stair:
            return ant_climbs(hive, traffic, floor, ant)
        short_cut = _short_cut(floor, ant)
        if short_cut and tile(floor.rows, short_cut) in BREAKABLE:
            return _dig(hive, floor, ant, short_cut)
        if not traffic.step(floor, ant, short_cut or ant.stair or _lead(floor, ant)):
            break
    return []


def prowl(hive: Hive, traffic: Traffic, floor: Floor, ant: Ant) -> list[Event]:
    """A lost ant goes to the last known position, combs around it, and glances after each step."""
    short_cut = _short_cut(floor, ant)
    if short_cut and tile(floor.rows, short_cut) in BREAKABLE:
        return _dig(hive, floor, ant, short_cut)
    moved = traffic.step(floor, ant, short_cut or _comb(traffic, floor, ant))
    return glance(hive, floor, ant) if moved else []


def spit_line(spitter: Pos, target: Pos) -> list[Pos] | None:
    """The grids between the two, which must be clear; None if out of line or range."""
    apart = distance(spitter, target)
    if apart > numbers.SPIT_RANGE or not in_line(spitter, target):
        return None
    return rays(spitter, target, apart - 1)[0]


def attack_on(you: Pos, caste: Caste, at: Pos, is_clear: Callable[[Pos], bool]) -> str | None:
    """How an ant could attack you from a grid."""
    if distance(at, you) == 1:
        return BITES
    line = spit_line(at, you) if caste is Caste.SPITTER and at != you else None
    return "spits acid at you" if line and all(map(is_clear, line)) else None


def actions_of(ant: Ant) -> int:
    """At full HP an active ant moves twice, or moves and attacks. Wounded, it does one thing."""
    return 2 if ant.hp == ant.max_hp else 1


def _track(floor: Floor, ant: Ant) -> list[Pos]:
    """The last known position, and for a trailer the way that you went from there."""
    return [floor.last_known or ant.at, *(floor.trail if ant.caste is Caste.TRAILER else ())]


def _lead(floor: Floor, ant: Ant) -> Pos:
    """The start of the ant's track, or once it is on it, the next grid along."""
    track = _track(floor, ant)
    trodden = [index for index, at in enumerate(track) if at == ant.at]
    return track[min(trodden[-1] + 1, len(track) - 1)] if trodden else track[0]


def _comb(traffic: Traffic, floor: Floor, ant: Ant) -> Pos:
    centre = _track(floor, ant)[-1]
    if ant.combing != centre:
        lead = _lead(floor, ant)
        if not traffic.has_reached(floor, ant, lead):
            return lead
        ant.combing, ant.goal = centre, None
    if ant.goal is None or traffic.has_reached(floor, ant, ant.goal):
        # No dice: the bearing turns with time, and differs between ants so that they fan out.
        dx, dy = COMPASS[3 * (ant.id + ant.quiet) % len(COMPASS)]
        around = floor.terrain.around(centre, numbers.COMB_STEPS)
        ant.goal = max(around, key=lambda grid: (grid != ant.at, grid[0] * dx + grid[1] * dy))
    return ant.goal


def _short_cut(floor: Floor, ant: Ant) -> Pos | None:
    """A digger's next grid straight towards the last known position, if walking would be longer."""
    goal = floor.last_known
    if ant.caste is not Caste.DIGGER or goal is None or goal in (ant.at, ant.combing) or ant.stair:
        return None
    if floor.terrain.steps_to(goal).at(ant.at, limit=distance(ant.at, goal) + 1) is not None:
        return None
    ahead = rays(ant.at, goal, 1)[0][0]
    return None if tile(floor.rows, ahead) in FIXTURES else ahead


def _dig(hive: Hive, floor: Floor, ant: Ant, wall: Pos) -> list[Event]:
    in_sight = floor is hive.here and wall in sight(hive)
    floor.lay(FLOOR, [wall])
    remember(hive)
    events = if_seen(hive, floor, ant, Kind.DUG, "digs through the wall.")
    return events or ([Event(Kind.DUG, "A wall crumbles.")] if in_sight else [])
