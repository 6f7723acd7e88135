"""Climbing, for you and for ants."""

from ..contract import Event, Refused
from . import numbers
from .behaviour.traffic import Traffic
from .combat import attack, bite
from .detection import raise_alarm, record
from .events import Kind, about, if_seen
from .living.effects import ON_A_FLOOR, follow
from .living.muster import muster
from .senses import remember
from .state import Ant, Attitude, Floor, Hive


def climb(hive: Hive) -> list[Event]:
    you, floor = hive.you, hive.here
    stair = floor.stair_at(you.at)
    if stair is None:
        raise Refused("There is no stair here.")
    far_floor = hive.floor(stair.floor)
    if blocker := far_floor.ant_at(stair.to):
        events = attack(hive, far_floor, blocker)
        if blocker in far_floor.ants:
            blocker.stair, blocker.quiet = stair.to, 0
        return events
    near = floor.ants_within(numbers.FOLLOW_STEPS, of=stair.at)
    followers = [ant for ant in near if ant.attitude is Attitude.ACTIVE]
    warnings = []
    for ant in followers:
        ant.stair, ant.quiet = stair.at, 0
        floor.set_last_known(stair.at)
        warnings += if_seen(hive, floor, ant, Kind.FOLLOWED, "makes for the stair after you.")
    warnings += muster(hive, far_floor)
    you.floor, you.at, hive.kit.knot = stair.floor, stair.to, None
    hive.tally.deepest = max(hive.tally.deepest, you.floor)
    remember(hive)
    warnings += follow(ON_A_FLOOR, hive, far_floor)
    name = f": {far_floor.name}" if far_floor.name else ""
    text = f"You climb {_way(floor, far_floor)} to floor {you.floor}{name}."
    return [Event(Kind.CLIMBED, text), *warnings]


def ant_climbs(hive: Hive, traffic: Traffic, floor: Floor, ant: Ant) -> list[Event]:
    """An ant takes the stair that it stands on, or attacks you if you block the far end."""
    stair = floor.stair_at(ant.at)
    assert stair is not None
    far_floor = hive.floor(stair.floor)
    way = _way(floor, far_floor)
    if far_floor is hive.here and stair.to == hive.you.at:
        events = []
        if ant.attitude is not Attitude.ACTIVE:
            record(hive, ant, Attitude.ACTIVE, ())
            text = f"The {ant.caste.label} climbs {way} into you and shouts!"
            events.append(about(ant, Kind.NOTICED, text))
        events += raise_alarm(hive, floor, ant, ant.at)
        ant.stair = ant.at
        return events + bite(hive, ant, "bites you from the stair")
    if far_floor not in hive.running_floors or not traffic.is_free(far_floor, stair.to):
        if ant.attitude is not Attitude.ACTIVE:
            ant.stair = None
        return []
    events = if_seen(hive, floor, ant, Kind.ANT_CLIMBED, f"climbs {way} and away.")
    if ant.attitude is Attitude.ACTIVE and not any(
        other.attitude is Attitude.ACTIVE for other in far_floor.ants
    ):
        far_floor.set_last_known(stair.to)
    traffic.change_floor(ant, floor, far_floor, stair.to)
    ant.stair, ant.quiet = None, 0
    return events + if_seen(hive, far_floor, ant, Kind.ANT_CLIMBED, f"comes {way} the stair.")


def _way(floor: Floor, far_floor: Floor) -> str:
    return "down" if far_floor.number > floor.number else "up"
