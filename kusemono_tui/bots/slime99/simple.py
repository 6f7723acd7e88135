"""The bots that don't look ahead."""

from collections import defaultdict
from itertools import product

from ...rules.map.grid import orthogonals
from ...rules.rng import Rng
from ...rules.slime99 import Command, Descend, Move, UseAbility, UseMeta, View, Wait, Way, numbers
from ...rules.slime99.items import Operation, Sequence
from .ways import Chart


class Brawler:
    """It bumps whatever is beside it, and takes what it needs on the way down."""

    def __init__(self) -> None:
        self._charts: dict[int, Chart] = defaultdict(Chart)

    def choose(self, view: View) -> Command:
        chart = self._charts[view.floor]
        chart.update(view)
        moves = dict(zip(orthogonals(view.at), map(Move, Way), strict=True))
        beside = [slime for slime in view.slimes if slime.at in moves]
        if beside and view.attack:
            return moves[min(beside, key=lambda slime: slime.hp).at]
        wanted = [one.at for one in view.pickups if has_room(view, one.item.sequence)]
        if view.at == chart.stair and not wanted:
            return Descend()
        steps = chart.first_in_reach(view.at, wanted, chart.way_on, chart.frontier)
        ways = [at for at in steps.ways(view.at) if not view.slime_at(at)]
        return moves[ways[0]] if ways else Wait()


def has_room(view: View, sequence: Sequence) -> bool:
    return len(view.sequences[sequence]) < numbers.CAP[sequence]


class Flailer:
    """Any command but resigning."""

    def __init__(self, seed: int) -> None:
        self._rng = Rng(seed).split()

    def choose(self, view: View) -> Command:
        rng = self._rng
        x, y = (centre + rng.between(-6, 6) for centre in view.at)
        meta = UseMeta(*rng.choice(list(product(Operation, Sequence))))
        others: list[Command] = [Wait(), Descend(), UseAbility(), UseAbility((x, y)), meta]
        return rng.choice([*others, *map(Move, [*Way] * 2)])
