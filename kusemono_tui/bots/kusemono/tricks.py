"""The turns with a tool that are worth trying in a line of play."""

from collections.abc import Iterator, Mapping

from ...rules.kusemono.commands import Command, Use
from ...rules.kusemono.living import numbers
from ...rules.kusemono.living.relics import Relic
from ...rules.kusemono.state import Ant, Attitude, Hive
from ...rules.map.grid import Pos, distance
from ...rules.map.paths import Path


def tricks(
    hive: Hive, ants: list[Ant], paths: Mapping[Pos, Path], wide: bool
) -> Iterator[tuple[Path, Command]]:
    """`paths` lead to the best ground first. The rules refuse what has no clear shot."""
    you, relics = hive.you, hive.kit.relics
    refuge, retreat = next(way for way in paths.items() if len(way[1]) < you.steps_left)
    awake = [ant for ant in ants if not ant.confused]
    awake.sort(key=lambda ant: (ant.attitude is not Attitude.ACTIVE, distance(ant.at, you.at)))
    if Relic.BLOWPIPE in relics and you.shield >= numbers.DART_SHIELD:
        for ant in awake[: 3 if wide else 1]:
            for path in dict.fromkeys([retreat, ()]):
                yield path, Use(Relic.BLOWPIPE, ant.at)
    if Relic.RESIN in relics and you.shield >= numbers.RESIN_SHIELD and awake and wide:
        ways = hive.here.terrain.steps_to(awake[0].at).ways(refuge)
        if len(ways) == 1:
            yield retreat, Use(Relic.RESIN, ways[0])
