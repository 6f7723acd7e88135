"""Putting the ants on a floor."""

from collections.abc import Iterator

from ...grid import Pos, distance
from .. import numbers
from ..castes import TRAITS, Caste
from ..senses import ANT_SIGHT, diagram
from ..state import Ant, Floor
from .plan import Plan

_BY_SYMBOL = {traits.symbol: caste for caste, traits in TRAITS.items()}


class Brood:
    def __init__(self, floor: Floor, plan: Plan, ids: Iterator[int]) -> None:
        self._floor, self._plan, self._ids = floor, plan, ids
        self._rng = plan.rock.rng
        # No ant begins within sight of where you arrive, whatever walls are between.
        self._spots = self._rng.shuffled(
            at
            for at in sorted(plan.rock.open - plan.rock.drawn)
            if at not in plan.downs
            and all(distance(at, arrival) > ANT_SIGHT + 1 for arrival in plan.arrivals)
        )

    def hatch_all(self) -> None:
        self._man_set_piece()
        for stair in self._plan.downs:
            self._post_sentry(stair)
        number = self._floor.number
        for count in range(numbers.FIRST_WANDERERS + number - 1):
            if count < number:
                self._send_patrol()
            else:
                self._hatch(Caste.WORKER, self._spots[0])

    def _hatch(self, caste: Caste, at: Pos) -> Ant:
        ant = Ant.hatch(next(self._ids), caste, self._floor.number, at)
        self._floor.ants.append(ant)
        if at in self._spots:
            self._spots.remove(at)
        return ant

    def _man_set_piece(self) -> None:
        marks = self._plan.marks
        for at, mark in marks.items():
            if mark in _BY_SYMBOL:
                self._hatch(_BY_SYMBOL[mark], at)
        corners = sorted((mark, at) for at, mark in marks.items() if mark.isdigit())
        if corners:
            self._hatch(Caste.SOLDIER, corners[0][1]).route = tuple(at for _, at in corners)

    def _post_sentry(self, stair: Pos) -> None:
        terrain = self._floor.terrain
        in_sight = terrain.sight(stair, numbers.SIGHT)
        posts = [at for at in self._spots if at in in_sight and diagram(at, stair) >= 2]
        if posts:
            # The most open post, so that the sentry plugs no tunnel.
            self._hatch(Caste.SENTRY, max(posts, key=lambda at: len(terrain.exits[at])))

    def _send_patrol(self) -> None:
        """A loop through three places that are near enough to each other to be learnt."""
        route = [self._spots[0]]
        for _ in range(2):
            nearby = self._floor.terrain.steps_to(route[0]).within(18)
            far_enough = [
                at
                for at in self._spots
                if at in nearby and all(distance(at, corner) >= 7 for corner in route)
            ]
            if far_enough:
                route.append(self._rng.choice(far_enough))
        self._hatch(Caste.SOLDIER, route[0]).route = tuple(route)
