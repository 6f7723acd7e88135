"""The ants' turns."""

from ..contract import Event
from ..grid import COMPASS, Pos, distance
from . import numbers
from .combat import bite
from .detection import glance, look
from .habits import go_about
from .stairs import ant_climbs
from .state import Ant, Attitude, Floor, Hive
from .traffic import Traffic


def take_turns(hive: Hive) -> list[Event]:
    """Each ant on the running floors looks, then acts on the attitude that results."""
    traffic = Traffic(hive)
    queue = [(floor, ant) for floor in hive.running_floors for ant in floor.ants]
    queue.sort(key=lambda entry: entry[1].id)
    events: list[Event] = []
    for floor, ant in queue:
        if hive.outcome is not None:
            break
        if ant.confused:
            ant.confused = False
        else:
            events += look(hive, floor, ant)
            events += _act(hive, traffic, floor, ant)
    return events


def take_glances(hive: Hive) -> list[Event]:
    """When you are due again before the ants, they still get to see where your turn ended."""
    floor = hive.here
    return [event for ant in floor.ants if not ant.confused for event in glance(hive, floor, ant)]


def _act(hive: Hive, traffic: Traffic, floor: Floor, ant: Ant) -> list[Event]:
    if ant.attitude is Attitude.ACTIVE:
        return _chase(hive, traffic, floor, ant)
    if ant.attitude is Attitude.LOST:
        moved = traffic.step(floor, ant, _comb(traffic, floor, ant))
        return glance(hive, floor, ant) if moved else []
    if ant.attitude is Attitude.CONCERNED:
        traffic.step(floor, ant, ant.goal or ant.at)
    elif ant.stair is None:
        go_about(hive, traffic, floor, ant)
    elif ant.at == ant.stair:
        return ant_climbs(hive, traffic, floor, ant)
    elif not traffic.step(floor, ant, ant.stair):
        ant.stair = None
    return []


def _chase(hive: Hive, traffic: Traffic, floor: Floor, ant: Ant) -> list[Event]:
    """At full HP an ant moves twice, or moves and attacks. Wounded, it does one thing."""
    for _ in range(2 if ant.hp == ant.max_hp else 1):
        if floor is hive.here and distance(ant.at, hive.you.at) == 1:
            ant.stair = None
            return bite(hive, ant)
        if ant.at == ant.stair:
            return ant_climbs(hive, traffic, floor, ant)
        if not traffic.step(floor, ant, ant.stair or floor.last_known or ant.at):
            break
    return []


def _comb(traffic: Traffic, floor: Floor, ant: Ant) -> Pos:
    """Where a lost ant is going: the last known position, then to and fro around it."""
    centre = floor.last_known or ant.at
    if ant.combing != centre:
        if not traffic.has_reached(floor, ant, centre):
            return centre
        ant.combing, ant.goal = centre, None
    if ant.goal is None or traffic.has_reached(floor, ant, ant.goal):
        # No dice: the bearing turns with time, and differs between ants so that they fan out.
        dx, dy = COMPASS[3 * (ant.id + ant.quiet) % len(COMPASS)]
        around = floor.terrain.steps_to(centre).within(numbers.COMB_STEPS)
        ant.goal = max(around, key=lambda grid: (grid != ant.at, grid[0] * dx + grid[1] * dy))
    return ant.goal
