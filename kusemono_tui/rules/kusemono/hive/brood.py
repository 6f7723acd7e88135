"""Putting the ants on a floor."""

from collections.abc import Iterator
from functools import cached_property

from ...map.grid import Pos, distance, square
from ...map.paths import Steps
from .. import numbers
from ..castes import BY_SYMBOL, TRAITS, Caste, Habit
from ..senses import ANT_SIGHT, diagram
from ..state import Ant, Floor
from .plan import Plan
from .strongholds import Watcher

_SPARE_POST = "G"


class Brood:
    def __init__(
        self, floor: Floor, plan: Plan, setting: numbers.Setting, ids: Iterator[int]
    ) -> None:
        self._floor, self._plan, self._setting, self._ids = floor, plan, setting, ids
        self._rng = plan.rock.rng
        # No ant begins within sight of where you arrive, whatever walls are between.
        too_near = (square(arrival, ANT_SIGHT + 1) for arrival in plan.arrivals)
        spots = plan.rock.open.difference(plan.rock.drawn, plan.ground, plan.downs, *too_near)
        self._spots = self._rng.shuffled(sorted(spots))

    def hatch_all(self) -> None:
        self._man_set_piece()
        for stair in self._plan.downs:
            self._post_sentry(stair)
        for party in self._setting.roster[self._floor.number - 1].split():
            castes = [BY_SYMBOL[symbol] for symbol in party]
            if castes == [Caste.LURKER]:
                self._hide_lurker()
            else:
                self._send_party(castes)

    @cached_property
    def _by_lanes(self) -> set[Pos]:
        """The grids within two steps of a narrow way."""
        exits = self._floor.terrain.exits
        lanes = (at for at in self._floor.terrain.open if len(exits[at]) <= 4)
        return set(Steps(exits, lanes).within(2))

    def _hatch(self, caste: Caste, at: Pos) -> Ant:
        ant = Ant.hatch(next(self._ids), caste, self._floor.number, at)
        self._floor.ants.append(ant)
        if at in self._spots:
            self._spots.remove(at)
        return ant

    def station(self, watcher: Watcher) -> None:
        self._hatch(watcher.caste, watcher.beat[0])
        watcher.brief(self._floor.ants[-1])

    def _man_set_piece(self) -> None:
        marks = self._plan.marks
        for at, mark in marks.items():
            if mark in BY_SYMBOL:
                self._hatch(BY_SYMBOL[mark], at)
        spare_posts = self._rng.shuffled(at for at, mark in marks.items() if mark == _SPARE_POST)
        guards = sum(ant.caste is Caste.GUARD for ant in self._floor.ants)
        for at in spare_posts[: max(0, self._setting.guards - guards)]:
            self._hatch(Caste.GUARD, at)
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

    def _hide_lurker(self) -> None:
        """Beside a narrow way, and out of sight until the last step along it."""
        terrain = self._floor.terrain
        exits = terrain.exits
        posts = [ant.at for ant in self._floor.ants if ant.caste is Caste.LURKER]

        def is_ambush(at: Pos) -> bool:
            if at not in self._by_lanes or len(exits[at]) < 4:
                return False
            if any(distance(at, post) < 8 for post in posts):
                return False
            lanes = [lane for near in exits[at] for lane in exits[near] if len(exits[lane]) <= 4]
            return not terrain.sight(at, 2).issuperset(lanes)

        def has_cover(at: Pos) -> bool:
            near = terrain.around(at, 2)
            return len(exits[at]) >= 4 and not terrain.sight(at, 2).issuperset(near)

        # Open caves have few narrow ways, and there a pillar must do.
        post = next(filter(is_ambush, self._spots), None) or next(filter(has_cover, self._spots))
        self._hatch(Caste.LURKER, post)

    def _send_party(self, castes: list[Caste]) -> None:
        """Ants that keep together can't be stabbed one by one, which is what devices are for."""
        route = self._loop() if TRAITS[castes[0]].habit is Habit.PATROL else ()
        nearest_first = self._floor.terrain.around(self._spots[0], 3)
        spots = [at for at in nearest_first if at in self._spots]
        leader, *followers = map(self._hatch, castes, spots)
        for ant in (leader, *followers):
            ant.route = route
        for ant in followers:
            ant.leader = leader.id

    def _loop(self) -> tuple[Pos, ...]:
        """Three places that are near enough to each other for the round to be learnt."""
        route = [self._spots[0]]
        nearby = set(self._floor.terrain.around(route[0], 18))
        far_enough = [at for at in self._spots if at in nearby]
        for _ in range(2):
            far_enough = [at for at in far_enough if distance(at, route[-1]) >= 7]
            if far_enough:
                route.append(self._rng.choice(far_enough))
        return tuple(route)
