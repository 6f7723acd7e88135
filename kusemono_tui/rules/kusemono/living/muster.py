"""How a floor answers the alarm when you first reach it."""

from functools import lru_cache
from itertools import cycle, islice

from ...contract import Event
from ...map.grid import FLOOR, Pos, distance, tile
from ...rng import Rng
from ...text import counted
from ..castes import BY_SYMBOL, Caste, Habit
from ..events import Kind
from ..senses import ANT_SIGHT
from ..state import UP, Ant, Floor, Hive, Reserve
from ..terrain import terrain_of
from . import numbers

_FIRST_ID = 100_000  # above any that a hive is built with
_CLEAR_OF_STAIRS = 2 * ANT_SIGHT  # if there is room; half as far will do


def muster_for(hive: Hive, floor: Floor) -> int:
    """How many ants it would gain if you reached it now."""
    if floor.number <= hive.tally.deepest or not hive.alarm.level:
        return 0
    guards = sum(reserve.symbol in BY_SYMBOL for reserve in _called(hive, floor))
    room = len(_spots(floor.rows, floor.number)) - len(floor.ants) - len(_called(hive, floor))
    return guards + max(0, min(hive.alarm.level, room))


def muster(hive: Hive, floor: Floor) -> list[Event]:
    """Call this as you climb, before the floor counts as reached."""
    if floor.number <= hive.tally.deepest:
        return []
    count, before = muster_for(hive, floor), len(floor.ants)
    for reserve in _called(hive, floor):
        _call_up(hive, floor, reserve)
    hunters = count - (len(floor.ants) - before)
    free = (at for at in _spots(floor.rows, floor.number) if not floor.ant_at(at))
    for number, symbol in enumerate(islice(cycle(numbers.MUSTER), hunters), 1):
        hunter = _hatch(hive, floor, BY_SYMBOL[symbol], next(free))
        if number % numbers.PICKET_EVERY == 0 and _has_room_to_stand(floor, hunter.at):
            hunter.post, hunter.posted = hunter.at, True
    hive.alarm.ease(numbers.ALARM_EASED_BY_A_FLOOR)
    text = f"The hive has mustered {counted(count, 'more hunter')} here."
    return [Event(Kind.MUSTERED, text)] if count else []


def _has_room_to_stand(floor: Floor, at: Pos) -> bool:
    """A row of pickets would dam the floor's traffic."""
    keepers = (ant for ant in floor.ants if ant.habit is Habit.HOLD_POST)
    return floor.terrain.is_roomy(at) and all(distance(at, ant.post) > 2 for ant in keepers)


def _called(hive: Hive, floor: Floor) -> list[Reserve]:
    alarm = hive.alarm
    return [one for one in alarm.reserves if one.floor == floor.number and one.level <= alarm.level]


def _call_up(hive: Hive, floor: Floor, reserve: Reserve) -> None:
    if caste := BY_SYMBOL.get(reserve.symbol):
        nearest_first = floor.terrain.around(reserve.at, ANT_SIGHT)
        guard = _hatch(hive, floor, caste, next(at for at in nearest_first if not floor.ant_at(at)))
        guard.post, guard.posted = reserve.at, True
    elif not floor.ant_at(reserve.at):
        floor.lay(reserve.symbol, [reserve.at])


def _hatch(hive: Hive, floor: Floor, caste: Caste, at: Pos) -> Ant:
    hive.alarm.mustered += 1
    floor.ants.append(Ant.hatch(_FIRST_ID + hive.alarm.mustered, caste, floor.number, at))
    return floor.ants[-1]


@lru_cache(maxsize=4)
def _spots(rows: tuple[str, ...], number: int) -> list[Pos]:
    """Plain floor, scattered, roomy if possible, and out of sight of where you arrive."""
    terrain = terrain_of(rows)
    grids = sorted(terrain.open)
    ups = [at for at in grids if tile(rows, at) == UP]

    def clearance(at: Pos) -> int:
        return min((distance(at, up) for up in ups), default=0)

    spots = [at for at in grids if tile(rows, at) == FLOOR and clearance(at) > ANT_SIGHT]
    return sorted(
        Rng(number).shuffled(spots),
        key=lambda at: (clearance(at) <= _CLEAR_OF_STAIRS, not terrain.is_roomy(at)),
    )
