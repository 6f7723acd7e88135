"""Being noticed: looks, attitudes, shouts and the last known position."""

from ..contract import Event
from ..map.grid import Pos
from . import numbers
from .castes import Caste
from .events import Kind, if_seen
from .living import knacks
from .senses import PLAIN_SIGHT, sight_on_you
from .state import CALM, Ant, Attitude, Detection, Floor, Hive, Look

_LOOKS_KEPT = 6
_DETECTIONS_KEPT = 6


def look(hive: Hive, floor: Floor, ant: Ant) -> list[Event]:
    """The look that starts an ant's turn."""
    if sight_on_you(hive, floor, ant):
        return glance(hive, floor, ant)
    if ant.suspicion:
        ant.suspicion -= 1
        _note(ant, Look(hive.ticks, 0, -1, ant.suspicion))
    if ant.attitude is Attitude.UNINTERESTED:
        return []
    ant.quiet += 1
    if ant.quiet < patience(ant):
        return []
    if ant.attitude is Attitude.ACTIVE:
        _become(ant, Attitude.LOST)
        return if_seen(hive, floor, ant, Kind.LOST, "loses track of you.")
    _become(ant, Attitude.UNINTERESTED)
    return if_seen(hive, floor, ant, Kind.CALMED, "calms down.")


def glance(hive: Hive, floor: Floor, ant: Ant) -> list[Event]:
    """A look that can raise suspicion and attitude, but never lowers them."""
    number = sight_on_you(hive, floor, ant)
    if not number:
        return []
    ant.quiet = 0
    you, why = hive.you.at, ""
    if ant.attitude is not Attitude.ACTIVE:
        gain = gain_from(ant.attitude, number)
        _note(ant, Look(hive.ticks, number, gain, ant.suspicion + gain, ant.at, you))
    attitude, ant.suspicion = after_seeing(ant.attitude, ant.suspicion, number)
    if attitude is not ant.attitude:
        record(hive, ant, attitude, ant.looks)
        why = f" ({_sum_up(ant.looks)})"
    if attitude is Attitude.ACTIVE:
        return raise_alarm(hive, floor, ant, you, why)
    if attitude is Attitude.CONCERNED:
        return disturb(hive, floor, ant, you, why)
    return []


def record(hive: Hive, ant: Ant, became: Attitude, looks: tuple[Look, ...]) -> None:
    """Keep what is needed to explain a detection later."""
    you = hive.you
    detection = Detection(hive.ticks, you.floor, ant.caste, ant.attitude, became, you.at, looks)
    hive.detections = (*hive.detections[1 - _DETECTIONS_KEPT :], detection)


def gain_from(attitude: Attitude, number: int) -> int:
    return 2 * number if attitude is Attitude.LOST else number


def after_seeing(attitude: Attitude, suspicion: int, number: int) -> tuple[Attitude, int]:
    """An ant's attitude and suspicion once it has seen you with a sight number above 0."""
    if attitude is Attitude.ACTIVE:
        return attitude, suspicion
    gain = gain_from(attitude, number)
    suspicion += gain
    if gain >= PLAIN_SIGHT or suspicion >= numbers.ACTIVE_AT:
        return Attitude.ACTIVE, numbers.ACTIVE_AT
    if attitude is Attitude.UNINTERESTED and suspicion >= numbers.CONCERNED_AT:
        return Attitude.CONCERNED, suspicion
    return attitude, suspicion


def raise_alarm(hive: Hive, floor: Floor, ant: Ant, spot: Pos, why: str = "") -> list[Event]:
    """The ant knows where you are. If that is news, it shouts."""
    floor.set_last_known(spot)
    news = ant.attitude is not Attitude.ACTIVE
    _become(ant, Attitude.ACTIVE)
    if not news:
        return []
    hive.tally.times_seen += 1
    if knacks.is_gagged(hive, ant):
        return if_seen(hive, floor, ant, Kind.NOTICED, f"sees you{why}, but can't shout.")
    # Once for each ant, or one chase round a pillar would fill the meter.
    ant.told = ant.told or hive.alarm.rise(knacks.alarm_for_a_finding(hive.kit.assassin))
    events = if_seen(hive, floor, ant, Kind.NOTICED, f"sees you{why} and shouts!")
    joined = []
    for other in floor.ants_within(earshot(ant.caste), of=ant.at):
        if other.attitude in CALM:
            joined += set_hunting(hive, floor, other)
    if len(joined) > 1:
        joined = [Event(Kind.LOST, f"{len(joined)} more ants start to hunt.")]
    return events + joined


def witness(hive: Hive, floor: Floor, ant: Ant, spot: Pos) -> list[Event]:
    """A kill concerns an ant. If it was concerned already, it knows enough to hunt.

    Without that step, making a noise and stabbing the queue is the best way to play.
    """
    if ant.attitude is not Attitude.CONCERNED:
        return disturb(hive, floor, ant, spot)
    floor.set_last_known(spot)
    return set_hunting(hive, floor, ant)


def earshot(caste: Caste) -> int:
    return numbers.CRIER_SHOUT_STEPS if caste is Caste.CRIER else numbers.SHOUT_STEPS


def make_noise(
    hive: Hive, floor: Floor, spot: Pos, steps: int = numbers.NOISE_STEPS
) -> list[Event]:
    hearers = floor.ants_within(steps, of=spot)
    return [event for ant in hearers for event in disturb(hive, floor, ant, spot)]


def set_hunting(hive: Hive, floor: Floor, ant: Ant) -> list[Event]:
    """The ant learns that you are about, but not where."""
    news = ant.attitude is not Attitude.LOST
    _become(ant, Attitude.LOST)
    return if_seen(hive, floor, ant, Kind.LOST, "starts to hunt.") if news else []


def disturb(hive: Hive, floor: Floor, ant: Ant, spot: Pos, why: str = "") -> list[Event]:
    """Give a calm ant something to go and look at."""
    if ant.attitude not in CALM:
        return []
    news = ant.attitude is Attitude.UNINTERESTED
    _become(ant, Attitude.CONCERNED)
    ant.goal = spot
    return if_seen(hive, floor, ant, Kind.CONCERNED, f"grows concerned{why}.") if news else []


def calm_down(ant: Ant) -> None:
    _become(ant, Attitude.UNINTERESTED)
    ant.suspicion, ant.looks = 0, ()


def call_off_hunts(hive: Hive) -> list[Event]:
    """Drop the last known position of each floor where no ant hunts you any more."""
    events = []
    for floor in hive.running_floors:
        if floor.last_known is not None and not _hunted_on(hive, floor):
            floor.set_last_known(None)
            if floor is hive.here and hive.outcome is None:
                events.append(Event(Kind.HUNT_ENDED, "No ant on this floor hunts you now."))
    return events


def _hunted_on(hive: Hive, floor: Floor) -> bool:
    # An ant that attacks from the far end of a stair keeps you noticed at this end.
    return any(ant.attitude not in CALM for ant in floor.ants) or any(
        ant.attitude is Attitude.ACTIVE and ant.stair == stair.to
        for stair in floor.stairs
        for ant in hive.floor(stair.floor).ants
    )


def _note(ant: Ant, look: Look) -> None:
    ant.looks = (*ant.looks[1 - _LOOKS_KEPT :], look) if look.suspicion else ()


def _sum_up(looks: tuple[Look, ...]) -> str:
    """The log's short form of why an ant's attitude rose."""
    *_, last = looks
    sight = f"sight {last.number}" + (", doubled" if last.gain > last.number else "")
    before = last.suspicion - last.gain
    return f"{sight}, on suspicion {before}" if before and last.gain < PLAIN_SIGHT else sight


def patience(ant: Ant) -> int:
    """How many looks in a row must miss you before its attitude falls."""
    if ant.attitude is Attitude.ACTIVE:
        return numbers.ACTIVE_TURNS if ant.stair is None else numbers.FOLLOWING_TURNS
    return numbers.LOST_TURNS if ant.attitude is Attitude.LOST else numbers.CONCERNED_TURNS


def _become(ant: Ant, attitude: Attitude) -> None:
    """A new attitude ends whatever the ant was doing."""
    if attitude is not ant.attitude and attitude in (Attitude.LOST, Attitude.UNINTERESTED):
        ant.suspicion, ant.looks = 0, ()
    ant.attitude = attitude
    ant.quiet = 0
    ant.goal = ant.stair = ant.combing = None
