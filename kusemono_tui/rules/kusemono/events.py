"""The kinds of event, and the care taken to report only what the player can know."""

from enum import StrEnum

from ..contract import Event
from .castes import TRAITS
from .senses import sight
from .state import Ant, Floor, Hive


class Kind(StrEnum):
    BEGAN = "began"
    MOVED = "moved"
    WAITED = "waited"
    MODE = "mode"
    CLIMBED = "climbed"
    STABBED = "stabbed"
    HIT = "hit"
    KILLED = "killed"
    RECHARGED = "recharged"
    HURT = "hurt"
    QUAFFED = "quaffed"
    SLOWED = "slowed"
    SWAPPED = "swapped"
    FIZZLED = "fizzled"
    BURST = "burst"
    POPPED = "popped"
    CONCERNED = "concerned"
    NOTICED = "noticed"
    LOST = "lost"
    CALMED = "calmed"
    HUNT_ENDED = "hunt_ended"
    ANT_CLIMBED = "ant_climbed"
    FOLLOWED = "followed"
    DUG = "dug"
    MET = "met"
    WON = "won"
    DIED = "died"
    RESIGNED = "resigned"


def if_seen(hive: Hive, floor: Floor, ant: Ant, kind: Kind, deed: str) -> list[Event]:
    """Tell what an ant does, unless it is out of your sight."""
    if floor is hive.here and ant.at in sight(hive):
        return [Event(kind, f"The {ant.caste.label} {deed}")]
    return []


def first_meetings(hive: Hive) -> list[Event]:
    """Warn of each odd caste once, so that its trick is never a surprise."""
    events, seen = [], sight(hive)
    for ant in hive.here.ants:
        if ant.at in seen and ant.caste not in hive.met and (warning := TRAITS[ant.caste].warning):
            hive.met.append(ant.caste)
            events.append(Event(Kind.MET, f"You see a {ant.caste.label}. {warning}"))
    return events
