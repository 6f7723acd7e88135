"""What the ground does as you cross it or cut it, and as time passes."""

from msgspec import UNSET

from ...contract import Event, Refused
from ...map.grid import FLOOR, Pos, tile, with_tile
from ..detection import make_noise, set_hunting
from ..events import Kind
from ..numbers import ACTION, SIGHT
from ..senses import remember, sight
from ..state import CALM, Hive, Seal
from . import numbers
from .ground import GROUND, HUSKS, MEMBRANE, PAVING, SEAL


def after_a_step(hive: Hive, origin: Pos) -> list[Event]:
    you, floor, events = hive.you, hive.here, []
    if floor.last_known is not None and floor.rows[origin[1]][origin[0]] == MEMBRANE:
        seal(hive, origin, numbers.MEMBRANE_TURNS)
        events.append(Event(Kind.SEALED, "The membrane clenches shut behind you."))
    # A turn that began at a run is a run to its end, whatever the mode.
    if you.steps_run and floor.rows[you.at[1]][you.at[0]] == HUSKS:
        events += _crackle(hive)
    return events


def _crackle(hive: Hive) -> list[Event]:
    floor, spot = hive.here, hive.you.at
    events = [Event(Kind.CRACKLED, "The husks crackle.")]
    for ant in floor.ants_within(numbers.CRACKLE_STEPS, of=spot):
        floor.set_last_known(spot)
        if ant.attitude in CALM:
            events += set_hunting(hive, floor, ant)
    return events


def seal(hive: Hive, at: Pos, turns: int) -> None:
    floor = hive.here
    until = hive.ticks + turns * ACTION
    hive.seals = (*hive.seals, Seal(floor.number, at, until, tile(floor.rows, at)))
    floor.lay(SEAL, [at])
    # You know of it, even if your next step has hidden it.
    floor.known[at[1]] = with_tile(floor.known[at[1]], at[0], SEAL)


def loosen_seals(hive: Hive) -> list[Event]:
    """After the ants have acted, so that a forecast need not count the turns."""
    events = []
    for one in [one for one in hive.seals if one.until <= hive.ticks]:
        floor, (x, y) = hive.floor(one.floor), one.at
        hive.seals = tuple(other for other in hive.seals if other is not one)
        if floor.known[y][x] == SEAL:
            floor.known[y] = with_tile(floor.known[y], x, one.was)
        if floor.rows[y][x] == SEAL:
            if floor is hive.here and one.at in sight(hive):
                events.append(Event(Kind.UNSEALED, "A seal gives way."))
            floor.lay(one.was, [one.at])
        remember(hive)
    return events


def cut_gland(hive: Hive, at: Pos) -> list[Event]:
    if not hive.alarm.level:
        raise Refused("The alarm is at 0, so cutting the gland would waste it.")
    hive.alarm.level //= 2
    hive.here.lay(FLOOR, [at])
    remember(hive)
    cut = Event(Kind.CUT, "You cut the gland, and its reek spreads.")
    return [cut, *make_noise(hive, hive.here, at, numbers.GLAND_STEPS)]


def first_sights(hive: Hive) -> list[Event]:
    """Tell of each kind of ground once, before it can surprise you."""
    terrain, events = hive.here.terrain, []
    for symbol, grids in terrain.ground.items():
        is_news = symbol not in hive.kit.ground_met and GROUND[symbol].warning
        if is_news and not grids.isdisjoint(terrain.glimpse(hive.you.at, SIGHT)):
            hive.kit.ground_met += symbol
            events.append(Event(Kind.MET, GROUND[symbol].warning))
    return events + _read_inscription(hive)


def _read_inscription(hive: Hive) -> list[Event]:
    floor = hive.here
    if not floor.inscription or sight(hive).isdisjoint(floor.terrain.ground.get(PAVING, ())):
        return []
    text, floor.inscription = floor.inscription, UNSET
    return [Event(Kind.MET, text)]
