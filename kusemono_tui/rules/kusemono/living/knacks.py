"""The questions that the rules ask of your relics. With none, each answer is the manual's."""

from collections.abc import Container

from ...map.grid import Direction, Pos, Rows, distance, orthogonals, step, tile
from ..castes import Caste
from ..state import CALM, Ant, Attitude, Hive, Mode
from . import numbers
from .assassins import Assassin, weakness_of
from .ground import BREAKABLE
from .relics import Relic

_FAINT_SIGHT = 2


def feels(relics: Container[Relic], mode: Mode) -> bool:
    return mode is Mode.SEARCHING or Relic.SILK in relics


def range_after_running(hive: Hive, steps: int) -> int:
    return max(0, hive.you.search_range - steps) if Relic.SILK in hive.kit.relics else 0


def senses_ants(hive: Hive) -> bool:
    return Relic.ANTENNAE in hive.kit.relics


def is_cloaked(relics: Container[Relic], rows: Rows, at: Pos, number: int) -> bool:
    """Whether a sight number would miss you on a grid."""
    if Relic.CLOAK not in relics or number > _FAINT_SIGHT:
        return False
    return any(tile(rows, side) in BREAKABLE for side in orthogonals(at))


def uncloaked(relics: Container[Relic], rows: Rows, watch: dict[Pos, int]) -> dict[Pos, int]:
    """Those of some watched grids on which you would be seen."""
    if Relic.CLOAK not in relics:
        return watch
    return {at: number for at, number in watch.items() if not is_cloaked(relics, rows, at, number)}


def is_hidden_from(hive: Hive, ant: Ant, number: int) -> bool:
    """Though you stand where it watches with that number."""
    kit, at = hive.kit, hive.you.at
    if kit.veil or is_cloaked(kit.relics, hive.here.rows, at, number):
        return True
    is_frozen = kit.is_still and Relic.STONE in kit.relics
    return is_frozen and ant.attitude in CALM and distance(ant.at, at) > 1


def is_gagged(hive: Hive, ant: Ant) -> bool:
    is_near = ant in hive.here.ants and distance(ant.at, hive.you.at) <= numbers.GAG_REACH
    return Relic.GAG in hive.kit.relics and is_near


def alarm_for_a_finding(assassin: Assassin | None) -> int:
    return weakness_of(assassin).infamy


def can_stab(
    relics: Container[Relic], caste: Caste | None, attitude: Attitude, is_stricken: bool
) -> bool:
    """A stricken ant is wounded or confused."""
    if attitude is not Attitude.ACTIVE:
        return True
    return Relic.MISERICORDE in relics and is_stricken and caste is not Caste.QUEEN


def kill_recharges(attitude: Attitude, hp: int, power: int) -> bool:
    """Not if it took a misericorde, which would pay for the bite or dart that makes way for it."""
    return attitude is not Attitude.ACTIVE or hp <= power


def behind_the_wall(relics: Container[Relic], rows: Rows, you: Pos, way: Direction) -> Pos | None:
    """The grid that a move into a wall would attack."""
    wall = step(you, way)
    return step(wall, way) if Relic.AWL in relics and tile(rows, wall) in BREAKABLE else None


def may_dance(relics: Container[Relic], has_danced: bool) -> bool:
    """Whether a stab would leave the turn open."""
    return Relic.SANDALS in relics and not has_danced


def is_slowed_by_damage(hive: Hive) -> bool:
    return Relic.GREAVES not in hive.kit.relics


def shield_after_a_device(relics: Container[Relic], shield: int, max_shield: int) -> int:
    return 1 if Relic.FLASK in relics and shield == max_shield > 1 else 0


def blink_reach(relics: Container[Relic]) -> int:
    return numbers.BLINK_REACH if Relic.PAGE in relics else 0


def ball_stuns(relics: Container[Relic]) -> bool:
    return Relic.MUFFLER in relics
