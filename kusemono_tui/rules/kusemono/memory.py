"""What a careful player keeps in mind about ants that have gone out of sight."""

from msgspec.structs import replace

from ..grid import Pos
from . import numbers
from .castes import TRAITS, Habit
from .state import Attitude
from .view import View

_STILL = (Habit.HOLD_POST, Habit.ATTEND_QUEEN, Habit.STAND)


class Memory:
    """It is fed every view, and nothing else."""

    def __init__(self, view: View) -> None:
        # The latest view, with the ants that you saw or felt since they last moved, and as if
        # felt, those that you left standing at a post.
        self.view = self._glimpsed = view
        self.heading: Pos | None = None  # the unexplored place that you last made for
        self._posts: dict[int, tuple[int, Pos]] = {}
        self.update(view)

    def update(self, view: View) -> None:
        self.heading = self.heading if view.floor == self.view.floor else None
        self._posts = {
            id: (floor, at)
            for id, (floor, at) in self._posts.items()
            if floor != view.floor or not view.is_empty(at)
        }
        for ant in view.ants:
            if ant.attitude is Attitude.UNINTERESTED and TRAITS[ant.caste].habit in _STILL:
                self._posts[ant.id] = (view.floor, ant.at)
            else:
                self._posts.pop(ant.id, None)
        if _round(view) == _round(self._glimpsed):
            view = _with_glimpses(view, self._glimpsed)
        posts = {at for floor, at in self._posts.values() if floor == view.floor} - view.occupied
        self._glimpsed, self.view = view, replace(view, felt=tuple(sorted({*view.felt, *posts})))


def _round(view: View) -> tuple[int, int]:
    """It changes when the ants that you know of may have moved."""
    return view.floor, -(-view.ticks // numbers.ACTION)


def _with_glimpses(view: View, earlier: View) -> View:
    ids = {ant.id for ant in view.ants}

    def is_hidden(at: Pos) -> bool:
        return at not in view.sight and not view.is_empty(at)

    ants = [*view.ants, *(ant for ant in earlier.ants if ant.id not in ids and is_hidden(ant.at))]
    felt = {*view.felt, *filter(is_hidden, earlier.felt)} - {ant.at for ant in ants}
    return replace(view, ants=tuple(sorted(ants, key=lambda ant: ant.id)), felt=tuple(sorted(felt)))
