"""Bringing a built hive to life."""

from collections.abc import Iterable

from ..state import LIVING_FORMAT, Hive, HiveKind
from . import numbers
from .assassins import CALLINGS, Assassin, weakness_of
from .effects import ON_A_FLOOR, follow
from .relics import LORE, Relic


def bring_to_life(
    hive: Hive, assassin: Assassin | None, hoard: Iterable[Relic], relics: Iterable[Relic] = ()
) -> None:
    """`hoard` is in the order that caskets offer it. `relics` are carried beside the assassin's."""
    you, kit, weakness = hive.you, hive.kit, weakness_of(assassin)
    hive.kind, hive.format = HiveKind.LIVING, LIVING_FORMAT
    hive.alarm.ceiling = numbers.ALARM_CEILING
    own = [CALLINGS[assassin].relic] if assassin else []
    kit.assassin, kit.relics = assassin, tuple(dict.fromkeys([*own, *relics]))
    kit.hoard = tuple(
        relic for relic in hoard if not weakness.lacks or LORE[relic].device is not weakness.lacks
    )
    you.hp, you.max_hp = (max(1, hp * weakness.hp_percent // 100) for hp in (you.hp, you.max_hp))
    follow(ON_A_FLOOR, hive, hive.here)
