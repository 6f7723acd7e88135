"""Where this turn can end with no chance of being seen."""

from functools import cached_property

from ...map.grid import Pos, distance, neighbours, tile
from ...map.paths import Path, short_ways
from .. import numbers
from ..senses import ANT_SIGHT
from ..state import DOWN, UP
from .answers import climbers
from .danger import watch_on_you, watched
from .memory import Memory
from .ways import husks, known_exits

_WELL_AWAY = ANT_SIGHT + 1  # steps


class Footing:
    """It holds until the next command."""

    def __init__(self, memory: Memory) -> None:
        self._memory, self._view = memory, memory.view
        self._watched = watched(memory.view)

    def is_exposed(self, grid: Pos) -> bool:
        """To an ant that you know of."""
        return grid in self._watched or bool(climbers(self._view, grid))

    def is_safe(self, grid: Pos) -> bool:
        """From every ant, known or not."""
        view = self._view
        is_unseen_stair = tile(view.map, grid) in (UP, DOWN) and not view.stair_at(grid)
        return not (self.is_exposed(grid) or is_unseen_stair or self._memory.is_blind(grid))

    def is_a_corner(self, grid: Pos) -> bool:
        """Whether one step of a moving ant could show you there, with no cover in reach."""
        near = self._paths(grid, numbers.RUNNING_STEPS - 1)
        return any(
            grid in watch and all(at in watch or at in self._posts_watch for at in near)
            for watch in self._next_watches
        )

    def has_refuge(self, start: Pos, steps: int) -> bool:
        """Whether a safe grid lies within some steps of another."""
        return any(map(self.is_safe, self._paths(start, steps)))

    def way_to_cover(self, steps: int) -> Path | None:
        """From your own grid, to where you are least likely to have to move again.

        A grid that you can't yet see all round will do only as the first step of a turn, since
        you may have to go on from it. A dead end won't do: hiding in one is your decision.
        """

        def discomfort(path: Path) -> tuple[int, ...]:
            watches = sum(path[-1] in watch for watch in self._next_watches)
            return self.is_a_corner(path[-1]), watches, len(path)

        may_guess = steps == numbers.RUNNING_STEPS
        paths = [
            path
            for at, path in self._paths(self._view.you.at, steps).items()
            if path
            and (self.is_safe(at) or (may_guess and len(path) == 1 and not self.is_exposed(at)))
        ]
        is_turn_begun = self._view.you.steps_run > 0
        if not is_turn_begun:
            beside = husks(self._view).intersection(neighbours(self._view.you.at))
            paths += [(at,) for at in sorted(beside - self._view.occupied) if self.is_safe(at)]
        best_first = sorted(paths, key=discomfort)
        return next(
            (way for way in best_first if is_turn_begun or self._has_way_out(way[-1])), None
        )

    def may_be_watched_next(self, grid: Pos) -> bool:
        """After one step of a moving ant."""
        return any(grid in watch for watch in self._next_watches)

    def _has_way_out(self, grid: Pos) -> bool:
        """Whether you could get well away from there, without brushing past an ant."""
        view = self._view
        walkers = view.occupied - self._memory.posts
        barred = {*view.occupied, *(near for ant in walkers for near in neighbours(ant))}
        ways = short_ways(known_exits(view.map).__getitem__, grid, _WELL_AWAY, barred)
        return any(len(way) == _WELL_AWAY for way in ways.values())

    @cached_property
    def _posts_watch(self) -> dict[Pos, int]:
        return watch_on_you(self._view, self._memory.posts)

    @cached_property
    def _next_watches(self) -> list[dict[Pos, int]]:
        """What each moving ant near you would watch, after each step that it could take."""
        view, exits = self._view, known_exits(self._view.map)
        reach = ANT_SIGHT + numbers.RUNNING_STEPS + 1
        walkers = sorted(view.occupied - self._memory.posts)
        near = (ant for ant in walkers if distance(ant, view.you.at) <= reach)
        return [{at: 0, **watch_on_you(view, [at])} for ant in near for at in exits[ant]]

    def _paths(self, start: Pos, steps: int) -> dict[Pos, Path]:
        """For a run, so they keep off husks."""
        view = self._view
        exits = known_exits(view.map)
        return short_ways(exits.__getitem__, start, steps, view.occupied | husks(view))
