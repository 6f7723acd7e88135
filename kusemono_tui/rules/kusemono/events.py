"""The kinds of event, and the care taken to report only what the player can know."""

from collections import defaultdict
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
    # In the living hive only.
    ALARM = "alarm"
    MUSTERED = "mustered"
    ROBBED = "robbed"
    TOOK = "took"
    CUT = "cut"
    CRACKLED = "crackled"
    SEALED = "sealed"
    UNSEALED = "unsealed"
    USED = "used"
    CONFUSED = "confused"
    SPROUTED = "sprouted"
    DECOYED = "decoyed"
    LEAPT = "leapt"
    VEILED = "veiled"
    UNVEILED = "unveiled"


class _AboutAnt(Event, frozen=True):
    ant: int
    name: str


def about(ant: Ant, kind: Kind, text: str) -> Event:
    """An event whose sentence names an ant."""
    return _AboutAnt(kind, text, ant.id, ant.caste.label)


def told_apart(events: list[Event]) -> list[Event]:
    """One command's events, in which "the worker" never passes from one ant to another."""
    told, named = [], defaultdict[str, list[int]](list)
    for event in events:
        text = event.text
        if isinstance(event, _AboutAnt):
            earlier = named[event.name]
            if earlier and earlier[-1] != event.ant and text.startswith("The "):
                article = "The other" if event.ant in earlier else "Another"
                text = article + text.removeprefix("The")
            earlier.append(event.ant)
        told.append(Event(event.kind, text))
    return told


def if_seen(hive: Hive, floor: Floor, ant: Ant, kind: Kind, deed: str) -> list[Event]:
    """Tell what an ant does, unless it is out of your sight."""
    if floor is hive.here and ant.at in sight(hive):
        return [about(ant, kind, f"The {ant.caste.label} {deed}")]
    return []


def first_meetings(hive: Hive) -> list[Event]:
    """Warn of each odd caste once, so that its trick is never a surprise."""
    events, seen = [], sight(hive)
    for ant in hive.here.ants:
        if ant.at in seen and ant.caste not in hive.met and (warning := TRAITS[ant.caste].warning):
            hive.met.append(ant.caste)
            events.append(Event(Kind.MET, f"You see a {ant.caste.label}. {warning}"))
    return events


def alarm_news(before: int, after: int) -> list[Event]:
    if before == after:
        return []
    return [Event(Kind.ALARM, f"The alarm {'rises' if after > before else 'eases'} to {after}.")]
