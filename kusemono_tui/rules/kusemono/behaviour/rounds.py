"""The ants' turns."""

from ...contract import Event
from ..detection import glance, look
from ..stairs import ant_climbs
from ..state import Ant, Attitude, Floor, Hive
from .habits import go_about, investigate
from .hunting import chase, prowl
from .traffic import Traffic

_UNINTERESTED = Attitude.UNINTERESTED  # looking up an enum's member is slow, and this loop is hot


def take_turns(hive: Hive) -> list[Event]:
    """Each ant on the running floors looks, then acts on the attitude that results."""
    traffic, here = Traffic(hive), hive.here
    queue = [(floor, ant) for floor in hive.running_floors for ant in floor.ants]
    queue.sort(key=lambda entry: entry[1].id)
    events: list[Event] = []
    for floor, ant in queue:
        if hive.outcome is not None:
            break
        if ant.confused:
            ant.confused, ant.dazed = ant.dazed > 0, max(0, ant.dazed - 1)
            continue
        # Most ants are calm and on another floor, where a look can change nothing.
        if floor is here or ant.suspicion or ant.attitude is not _UNINTERESTED:
            events += look(hive, floor, ant)
        if ant.attitude is _UNINTERESTED and ant.stair is None:
            go_about(hive, traffic, floor, ant)
        else:
            events += _act(hive, traffic, floor, ant)
    return events


def take_glances(hive: Hive) -> list[Event]:
    """When you are due again before the ants, they still get to see where your turn ended."""
    floor = hive.here
    return [event for ant in floor.ants if not ant.confused for event in glance(hive, floor, ant)]


def _act(hive: Hive, traffic: Traffic, floor: Floor, ant: Ant) -> list[Event]:
    if ant.attitude is Attitude.ACTIVE:
        return chase(hive, traffic, floor, ant)
    if ant.attitude is Attitude.LOST:
        return prowl(hive, traffic, floor, ant)
    if ant.attitude is Attitude.CONCERNED:
        investigate(hive, traffic, floor, ant)
    elif ant.at == ant.stair:
        return ant_climbs(hive, traffic, floor, ant)
    elif ant.stair and not traffic.step(floor, ant, ant.stair):
        ant.stair = None
    return []
