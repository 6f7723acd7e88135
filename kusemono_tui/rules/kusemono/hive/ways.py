"""Where people will walk on a floor."""

from functools import cached_property

from ...map.grid import Pos, neighbours
from ...map.rings import Bits, Rings
from .plan import Plan
from .rock import WIDTH


class Ways:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._bits = bits = Bits(WIDTH, plan.rock.open)
        self._from_arrivals, self._to_goals = Rings(bits, *plan.arrivals), Rings(bits, *plan.goals)

    @cached_property
    def trodden(self) -> list[Pos]:
        """The shortest way from each arrival to each goal, one after another."""
        grids = []
        for goal in self._plan.goals:
            steps = Rings(self._bits, goal)
            for at in self._plan.arrivals:
                while at != goal:
                    grids.append(at := steps.ways(at)[0])
        return list(dict.fromkeys(grids))

    @cached_property
    def beside(self) -> set[Pos]:
        return {near for at in self.trodden for near in neighbours(at)}

    def detour(self, at: Pos) -> int:
        """How many steps it adds to the shortest way, to go by this grid."""
        direct = min(self._to_goals.at(arrival) or 0 for arrival in self._plan.arrivals)
        return (self._from_arrivals.at(at) or 0) + (self._to_goals.at(at) or 0) - direct

    def are_within(self, steps: int, one: Pos, other: Pos) -> bool:
        return Rings(self._bits, one).at(other, steps) is not None
