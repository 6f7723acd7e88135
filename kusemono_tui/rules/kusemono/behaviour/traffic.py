"""Ants getting round each other."""

from ...map.grid import Pos, distance
from ...map.terrain import Terrain
from ..castes import BULKY
from ..state import CALM, Ant, Attitude, Floor, Hive


def footing(floor: Floor, ant: Ant) -> Terrain:
    """The floor as the ant can walk it. A swap may have wedged it where it doesn't fit."""
    terrain = floor.terrain
    return terrain.for_the_bulky if terrain.ground and ant.caste in BULKY else terrain


class Traffic:
    """Who stands where, for one round of ants' turns."""

    def __init__(self, hive: Hive) -> None:
        self._you = (hive.you.floor, hive.you.at)
        self._ants = {
            (floor.number, ant.at): ant for floor in hive.running_floors for ant in floor.ants
        }
        self._by_id = {ant.id: ant for ant in self._ants.values()}
        self._held_up: dict[int, list[Pos]] = {}

    def is_free(self, floor: Floor, at: Pos) -> bool:
        place = (floor.number, at)
        return place not in self._ants and place != self._you

    def leader_of(self, floor: Floor, ant: Ant) -> Ant | None:
        leader = self._by_id.get(ant.leader) if ant.leader else None
        return leader if leader and self._ants.get((floor.number, leader.at)) is leader else None

    def has_reached(self, floor: Floor, ant: Ant, goal: Pos) -> bool:
        """On the goal, or beside it while someone else is on it or the ant doesn't fit there."""
        if distance(ant.at, goal) > 1:
            return False
        place = (floor.number, goal)
        return place in self._ants or place == self._you or goal not in footing(floor, ant).open

    def step(self, floor: Floor, ant: Ant, goal: Pos) -> bool:
        """Take a step towards the goal, and say whether there was one to take."""
        if self.has_reached(floor, ant, goal):
            return False
        terrain = footing(floor, ant)
        steps = terrain.steps_to(goal)
        ways = steps.ways(ant.at)
        if not ways and terrain is not floor.terrain:
            # With no way round a crawlway, it goes as far as the mouth.
            steps = floor.terrain.steps_to(goal)
            ways = [way for way in steps.ways(ant.at) if way in terrain.open]
        if self._take_first(floor, ant, ways) or self._squeeze_past(floor, ant, ways):
            return True
        will_pass = self._waits_for_follower(floor, ant, ways)
        if ways and not will_pass:
            sidesteps = [way for way in steps.sidesteps(ant.at) if way in terrain.open]
            if self._take_first(floor, ant, sidesteps):
                return True
        self._held_up[ant.id] = ways
        return will_pass

    def follow(self, floor: Floor, ant: Ant, leader: Ant) -> None:
        """Keep beside the leader, and let it by if it has turned back."""
        if distance(ant.at, leader.at) > 1:
            self.step(floor, ant, leader.at)
        elif leader.at in footing(floor, ant).open:
            self._squeeze_past(floor, ant, [leader.at])

    def change_floor(self, ant: Ant, floor: Floor, far_floor: Floor, at: Pos) -> None:
        del self._ants[floor.number, ant.at]
        floor.ants.remove(ant)
        far_floor.ants.append(ant)
        far_floor.ants.sort(key=lambda other: other.id)
        self._put(far_floor, ant, at)

    def _take_first(self, floor: Floor, ant: Ant, ways: list[Pos]) -> bool:
        ants, number = self._ants, floor.number
        for way in ways:
            if (place := (number, way)) not in ants and place != self._you:
                ants[place], ant.at = ants.pop((number, ant.at)), way
                return True
        return False

    def _squeeze_past(self, floor: Floor, ant: Ant, ways: list[Pos]) -> bool:
        """Two ants that meet head on in a tunnel trade places, rather than stand there for ever.

        The other must have lost its step this round. So neither moves two grids, and no ant is
        moved before it has taken its look, which a player must be able to foresee.
        """
        for way in ways:
            other = self._ants.get((floor.number, way))
            if other is None or Attitude.ACTIVE in (ant.attitude, other.attitude):
                continue
            if ant.at in self._held_up.get(other.id, ()):
                del self._held_up[other.id]
                self._put(floor, other, ant.at)
                self._put(floor, ant, way)
                return True
        return False

    def _waits_for_follower(self, floor: Floor, ant: Ant, ways: list[Pos]) -> bool:
        in_the_way = (self._ants.get((floor.number, way)) for way in ways)
        return ant.attitude in CALM and any(
            other and other.leader == ant.id and other.attitude is Attitude.UNINTERESTED
            for other in in_the_way
        )

    def _put(self, floor: Floor, ant: Ant, at: Pos) -> None:
        ant.at = at
        self._ants[floor.number, at] = ant
