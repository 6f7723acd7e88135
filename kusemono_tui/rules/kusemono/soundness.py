"""Whether a decoded state could have come from play. The rules trust it from then on."""

from ..formats.pictures import MAX_FLOORS
from ..formats.stored import are_maps_alike
from ..map.grid import FLOOR, WALL, Pos, inside, tile
from .castes import BY_SYMBOL
from .living.ground import SOLID, SYMBOLS
from .living.numbers import ALARM_CEILING, RELICS_CARRIED, RELICS_OFFERED
from .scenario import MAX_ANTS, MAX_POINTS
from .state import Floor, Hive, HiveKind

_MOST_RESERVES = 100
_MOST_MUSTERED = MAX_FLOORS * ALARM_CEILING + _MOST_RESERVES


def flaw_in(hive: Hive) -> str | None:
    numbers = [floor.number for floor in hive.floors]
    if not 0 < len(numbers) <= MAX_FLOORS or numbers != list(range(1, len(numbers) + 1)):
        return "its floors are misnumbered"
    ids = [ant.id for floor in hive.floors for ant in floor.ants]
    if len(ids) > MAX_ANTS + _MOST_MUSTERED or len(set(ids)) < len(ids):
        return "its ants are misnumbered"
    ground = SYMBOLS if hive.kind is HiveKind.LIVING else ""
    if not all(are_maps_alike(floor.rows, floor.known, ground) for floor in hive.floors):
        return "a map is torn"
    if not all(_is_well_placed(hive, floor) for floor in hive.floors):
        return "something is off its map"
    you = hive.you
    if you.floor not in numbers or not _is_open(hive.here, you.at):
        return "you are off the map"
    gauges = [(you.hp, you.max_hp), (you.shield, you.max_shield), (you.steps_run, 2)]
    gauges += [(ant.hp, ant.max_hp) for floor in hive.floors for ant in floor.ants]
    gauges += [(hive.alarm.level, hive.alarm.ceiling), (hive.kit.veil, MAX_POINTS)]
    gauges += [(hive.alarm.mustered, _MOST_MUSTERED), (len(hive.alarm.reserves), _MOST_RESERVES)]
    gauges += [(len(hive.kit.relics), RELICS_CARRIED), (len(hive.kit.offer), RELICS_OFFERED)]
    if hive.ticks < 0 or not all(0 <= value <= full <= MAX_POINTS for value, full in gauges):
        return "a figure is out of range"
    return None if _is_living_part_placed(hive) else "something is off its map"


def _is_living_part_placed(hive: Hive) -> bool:
    changes = [(one.floor, one.at, one.symbol) for one in hive.alarm.reserves]
    changes += [(one.floor, one.at, one.was) for one in hive.seals]
    return inside(hive.here.rows, hive.kit.knot or hive.you.at) and all(
        0 < floor <= len(hive.floors)
        and inside(hive.floor(floor).rows, at)
        and symbol in (*BY_SYMBOL, *SYMBOLS, WALL, FLOOR)
        for floor, at, symbol in changes
    )


def _is_open(floor: Floor, at: Pos) -> bool:
    return tile(floor.rows, at) not in SOLID


def _is_well_placed(hive: Hive, floor: Floor) -> bool:
    places = [ant.at for ant in floor.ants]
    # A post or a route may be on the ant's home floor, which can be of another size.
    aims = [floor.last_known, *floor.trail, *(stair.at for stair in floor.stairs)]
    aims += [at for ant in floor.ants for at in (ant.goal, ant.combing)]
    aims += [at for ant in floor.ants if ant.home == floor.number for at in (ant.post, *ant.route)]
    return (
        len(set(places)) == len(places)
        and all(_is_open(floor, at) for at in places)
        and all(inside(floor.rows, at) for at in aims if at is not None)
        and all(ant.stair is None or floor.stair_at(ant.stair) for ant in floor.ants)
        and all(0 <= ant.leg < max(1, len(ant.route)) for ant in floor.ants)
        and all(
            abs(stair.floor - floor.number) == 1
            and 0 < stair.floor <= len(hive.floors)
            and _is_open(hive.floor(stair.floor), stair.to)
            for stair in floor.stairs
        )
    )
