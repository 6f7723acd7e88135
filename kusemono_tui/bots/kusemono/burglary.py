"""The way through a vault or a throne room: from one unwatched grid to the next, a run at a time.

A guard that can be stabbed unseen is a goal too, since each one that falls opens more ground.
"""

from collections.abc import Iterator, Mapping
from heapq import heapify, heappop, heappush

from ...rules.kusemono.castes import Caste
from ...rules.kusemono.living.ground import HUSKS, PAVING
from ...rules.kusemono.living.knacks import behind_the_wall, is_cloaked
from ...rules.kusemono.living.numbers import CRACKLE_STEPS
from ...rules.kusemono.numbers import RUNNING_STEPS
from ...rules.kusemono.view import View
from ...rules.map.grid import Direction, Pos, square
from .chart import FAR, Chart
from .tracks import Track

_SEEN = (0, 2, 9, 40)  # the cost of ending a turn in sight, by sight number, in steps
_A_STAB = 6
_A_WITNESS = 3
_MARGIN = 12  # steps further from the goal than you are, which a way round may go
_ENDED = RUNNING_STEPS  # in place of a count of steps run: the turn ends here


class Burglary:
    def __init__(self) -> None:
        self._known: object = None
        self._field: dict[Pos, int] = {}

    def way_in(
        self, view: View, chart: Chart, ants: list[Track], goals: list[Pos]
    ) -> Mapping[Pos, int] | None:
        """What is left to do from each grid, if you and the goals are by a guarded room."""
        paving, you = chart.ground[PAVING], view.you.at
        if paving.isdisjoint(goals) or paving.isdisjoint(square(you, 3)):
            return None
        guards = [ant for ant in ants if ant.keeps_still and not ant.confused and ant.at in paving]
        if not guards:
            return None
        known = (view.tiles, goals, [guard.at for guard in guards])
        if known != self._known or not self._field.keys() >= chart.around(you).within(3).keys():
            steps = chart.spread(dict.fromkeys(goals, 0), you, _MARGIN)
            self._known, self._field = known, _Room(view, chart, guards, steps).survey(goals)
        return self._field if you in self._field else None


class _Room:
    def __init__(
        self, view: View, chart: Chart, guards: list[Track], steps: dict[Pos, int]
    ) -> None:
        self._view, self._chart, self._guards, self._steps = view, chart, guards, steps
        self._posts = {guard.at for guard in guards}
        self._loud = {
            at
            for at in chart.ground[HUSKS].intersection(steps)
            if any(chart.steps(post, at, CRACKLE_STEPS) < FAR for post in self._posts)
        }

    def survey(self, goals: list[Pos]) -> dict[Pos, int]:
        """Dijkstra's search back from the goals, over each grid and the steps run to reach it."""
        queue = list(self._finishes(goals))
        field = {at: cost for cost, at, run in sorted(queue, reverse=True) if run}
        heapify(queue)
        done: set[tuple[Pos, int]] = set()
        while queue:
            cost, at, run = heappop(queue)
            if (at, run) in done:
                continue
            done.add((at, run))
            if not run:
                field[at] = min(field.get(at, FAR), cost + self._watch(at))
                heappush(queue, (cost + self._watch(at), at, _ENDED))
                continue
            if run == _ENDED:
                for early in range(1, RUNNING_STEPS):
                    heappush(queue, (cost + 1, at, early))
            for near in self._chart.exits[at]:
                if near in self._posts or near not in self._steps:
                    continue
                if at not in self._loud and (near, run - 1) not in done:
                    heappush(queue, (cost + 1, near, run - 1))
                elif run == _ENDED and (near, 0) not in done:
                    heappush(queue, (cost + 2, near, 0))  # at a walk
        return field

    def _finishes(self, goals: list[Pos]) -> Iterator[tuple[int, Pos, int]]:
        """Where a turn could end in a theft or a stab: the cost, the grid and the steps run."""
        chart, view, steps = self._chart, self._view, self._steps
        stands = [(self._watch(at), at) for at in goals if at not in self._posts]
        for guard in self._guards:
            is_queen = guard.caste is Caste.QUEEN
            others = self._posts - {guard.at}
            stab = _A_STAB + _A_WITNESS * sum(chart.sight_number(at, guard.at) > 0 for at in others)
            stab += _SEEN[-1] * (guard.caste is Caste.BLOATER)
            stands += [
                (0 if is_queen else stab + steps[at] + self._watch(at, but=guard.at), at)
                for at in chart.exits[guard.at]
                if at in steps and at not in others
            ]
            for way in Direction:
                at = behind_the_wall(view.relics, view.tiles, guard.at, way)
                if at and at in steps and at not in others:
                    yield 0 if is_queen else stab + steps.get(guard.at, FAR), at, 0
        yield from ((cost, at, run) for cost, at in stands for run in range(RUNNING_STEPS))

    def _watch(self, at: Pos, but: Pos | None = None) -> int:
        relics, tiles = self._view.relics, self._view.tiles
        return sum(
            _SEEN[number]
            for post in self._posts
            if post != but
            and (number := self._chart.sight_number(post, at))
            and not is_cloaked(relics, tiles, at, number)
        )
