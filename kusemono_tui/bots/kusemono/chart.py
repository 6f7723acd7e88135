"""A floor as a bot knows it: lines of sight, walking distances and the way on."""

from collections.abc import Iterable, Mapping
from itertools import product

from ...rules.kusemono.living.ground import FUNGUS, GROUND, HUSKS, SOLID, SYMBOLS
from ...rules.kusemono.senses import DIAGRAM
from ...rules.kusemono.state import DOWN
from ...rules.kusemono.view import View
from ...rules.map.grid import UNKNOWN, WALL, Pos, distance, neighbours, rays
from ...rules.map.paths import Exits, Path, Steps, short_ways

FAR = 999
_FAR_END = 58  # a player soon learns that the way on is at least this far across a floor
_OPAQUE = WALL + "".join(symbol for symbol, ground in GROUND.items() if ground.is_opaque)

# For each grid that an ant watches: its sight number, and the two lines that lead there.
_LINES = {
    offset: (number, {tuple(ray) for ray in rays((0, 0), offset, distance((0, 0), offset) - 1)})
    for offset, number in DIAGRAM.items()
}


class Chart:
    def __init__(self, view: View) -> None:
        self.open: set[Pos] = set()
        self.exits = Exits(self.open)
        self.downs: list[Pos] = []
        self.ground: dict[str, set[Pos]] = {symbol: set() for symbol in SYMBOLS}
        self._fungus = self.ground[FUNGUS]
        self._arrival = view.you.at
        self._opaque: set[Pos] = set()
        self._rows = tuple(UNKNOWN * len(row) for row in view.map)
        self._unknown = set(product(range(len(view.map[0])), range(len(view.map))))
        self._frontier: set[Pos] = set()
        self._unswept: set[Pos] = set()
        self._steps: dict[Pos, Steps] = {}

    def update(self, view: View) -> None:
        if view.tiles == self._rows:
            return
        changed = [
            ((x, y), symbol, old[x])
            for y, (row, old) in enumerate(zip(view.tiles, self._rows, strict=True))
            if row != old
            for x, symbol in enumerate(row)
            if symbol != old[x]
        ]
        self._rows = view.tiles
        self._steps.clear()
        for at, symbol, was in changed:
            self._note(at, symbol, was)
        self._frontier = {
            at for at in self._frontier if not self._unknown.isdisjoint(neighbours(at))
        }

    def _note(self, at: Pos, symbol: str, was: str) -> None:
        self._unknown.discard(at)
        if was in GROUND:
            self.ground[was].discard(at)
        if symbol in GROUND:
            self.ground[symbol].add(at)
        if symbol in _OPAQUE:
            self._opaque.add(at)
        else:
            self._opaque.discard(at)
        if symbol not in SOLID:
            self.open.add(at)
            self._frontier.add(at)
        elif at in self.open:
            self.open.remove(at)
            self._frontier.discard(at)
        else:
            return
        for near in neighbours(at):
            self.exits.pop(near, None)
        if symbol == DOWN:
            self.downs.append(at)

    def sight_number(self, ant: Pos, grid: Pos) -> int:
        """Unknown grids count as open, which errs on the safe side."""
        x, y = ant
        entry = _LINES.get((grid[0] - x, grid[1] - y))
        if entry is None:
            return 0
        fungus, walls = self._fungus, self._opaque
        if fungus and (ant in fungus or grid in fungus) and distance(ant, grid) > 1:
            return 0
        for line in entry[1]:
            for dx, dy in line:
                if (x + dx, y + dy) in walls:
                    break
            else:
                return entry[0]
        return 0

    def around(self, at: Pos) -> Steps:
        if at not in self._steps:
            self._steps[at] = Steps(self.exits, [at])
        return self._steps[at]

    def steps(self, start: Pos, end: Pos, limit: int) -> int:
        """By the ways that are known, or `FAR` if it is more than `limit`."""
        if distance(start, end) > limit:
            return FAR
        steps = self.around(start).at(end, limit)
        return FAR if steps is None else steps

    def paths(self, start: Pos, steps: int, taken: Iterable[Pos]) -> dict[Pos, Path]:
        """Round the husks, where there is a way."""
        taken = set(taken)
        paths = short_ways(self.exits.__getitem__, start, steps, taken)
        if husks := self.ground[HUSKS].intersection(paths):
            paths |= short_ways(self.exits.__getitem__, start, steps, husks.union(taken))
        return paths

    def leads_on(self, at: Pos) -> bool:
        return at in self._frontier or at in self.downs

    def to_sweep(self, sight: frozenset[Pos]) -> list[Pos]:
        """Once there is nothing left to explore, what is sought has moved: look again."""
        if self._frontier:
            return []
        self._unswept = (self._unswept or self.open) - sight
        return sorted(self._unswept)

    def promise(self, at: Pos) -> int:
        """About how many steps remain from an unexplored place."""
        return 2 * max(0, _FAR_END - abs(at[0] - self._arrival[0]))

    def way_on(self, you: Pos, goals: Iterable[Pos], reach: int) -> Mapping[Pos, int]:
        """The steps left to a goal, or to the likeliest unexplored place, for grids near you."""
        goals = list(goals)
        if goals and you in (field := self.spread(dict.fromkeys(goals, 0), you, reach)):
            return field
        edges = {
            at: 2 * min(distance(at, goal) for goal in goals) if goals else self.promise(at)
            for at in self._frontier
        }
        return self.spread(edges, you, reach)

    def spread(
        self, starts: Mapping[Pos, int], you: Pos, reach: int, avoid: Iterable[Pos] = ()
    ) -> dict[Pos, int]:
        """Each grid's lowest start value plus steps from that start, until `reach` beyond you."""
        waiting: dict[int, list[Pos]] = {}
        for at, value in starts.items():
            waiting.setdefault(value, []).append(at)
        field: dict[Pos, int] = {}
        exits, value = self.exits, min(waiting, default=0)
        edge: list[Pos] = []
        while (edge or waiting) and value <= field.get(you, value) + reach:
            reached = [near for at in edge for near in exits[at]] + waiting.pop(value, [])
            edge = list(set(reached).difference(field, avoid))
            field.update(dict.fromkeys(edge, value))
            value += 1
        return field
