"""Whether a decoded state could have come from play. The rules trust it from then on."""

from ..formats.pictures import MAX_FLOORS
from ..formats.stored import are_maps_alike
from ..map.grid import FLOOR, WALL, Pos, inside, tile
from ..text import plain
from .castes import BY_SYMBOL
from .living.ground import SOLID, SYMBOLS
from .living.numbers import ALARM_CEILING, RELICS_CARRIED, RELICS_OFFERED
from .scenario import MAX_ANTS, MAX_POINTS
from .state import Alarm, Floor, Hive, HiveKind, Kit, Reserve

_WALKABLE = {FLOOR, *SYMBOLS} - set(SOLID)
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
    if hive.ticks < 0 or not _are_in_range(gauges):
        return "a figure is out of range"
    texts = [hive.title, hive.goal, hive.prompt, hive.fate, *(one.text for one in hive.prompts)]
    texts += [text or "" for floor in hive.floors for text in (floor.name, floor.inscription)]
    if any(plain(text) != text for text in texts):
        return "its text is garbled"
    if hive.kind is HiveKind.LIVING:
        return _flaw_in_living(hive)
    is_bare = (hive.kit, hive.alarm, hive.seals) == (Kit(), Alarm(), ())
    return None if is_bare else "a classic hive has the living hive's things"


def _flaw_in_living(hive: Hive) -> str | None:
    kit, alarm = hive.kit, hive.alarm
    ants = [ant for floor in hive.floors for ant in floor.ants]
    counts = [kit.veil, kit.robbed, *(count for ant in ants for count in (ant.dazed, ant.told))]
    gauges = [(count, MAX_POINTS) for count in counts]
    gauges += [(alarm.level, alarm.ceiling), (alarm.mustered, _MOST_MUSTERED)]
    gauges += [(len(kit.relics), RELICS_CARRIED), (len(kit.offer), RELICS_OFFERED)]
    if len(alarm.reserves) > _MOST_RESERVES or not _are_in_range(gauges):
        return "a figure is out of range"
    if len({*kit.relics, *kit.offer}) < len(kit.relics + kit.offer):
        return "a relic is in two places"
    places = [(one.floor, one.at) for one in alarm.reserves]
    places += [(one.floor, one.at) for one in hive.seals]
    places.append((hive.you.floor, kit.knot or hive.you.at))
    is_placed = (
        all(0 < n <= len(hive.floors) and inside(hive.floor(n).rows, at) for n, at in places)
        and all(seal.was in _WALKABLE for seal in hive.seals)
        and all(_can_be_called_up(hive, reserve) for reserve in alarm.reserves)
    )
    return None if is_placed else "something is off its map"


def _can_be_called_up(hive: Hive, reserve: Reserve) -> bool:
    if reserve.floor <= hive.tally.deepest:
        return True  # Its time is past, and you may have changed its grid since.
    floor = hive.floor(reserve.floor)
    if reserve.symbol not in BY_SYMBOL:
        return reserve.symbol in (*SYMBOLS, WALL, FLOOR) and not floor.stair_at(reserve.at)
    return _is_open(floor, reserve.at) or any(
        (other.floor, other.at) == (reserve.floor, reserve.at) and other.symbol in _WALKABLE
        for other in hive.alarm.reserves
    )


def _are_in_range(gauges: list[tuple[int, int]]) -> bool:
    return all(0 <= value <= full <= MAX_POINTS for value, full in gauges)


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
