"""What a careful player keeps in mind about ants that have gone out of sight."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ...map.grid import Pos
from .. import numbers
from ..castes import TRAITS, Habit
from ..state import Attitude
from ..view import AntView, View

_STILL = (Habit.HOLD_POST, Habit.ATTEND_QUEEN, Habit.STAND)


class _Notes(Struct):
    """Saved with a run, so give a new field a default."""

    round: tuple[int, int] = (0, 0)
    ants: tuple[AntView, ...] = ()  # seen in that round
    felt: tuple[Pos, ...] = ()
    posts: dict[int, tuple[int, Pos]] = {}  # the floor and grid of each ant left standing


class Memory:
    """It is fed every view, and nothing else. `notes` are those made up to the view before."""

    def __init__(self, view: View, notes: bytes = b"") -> None:
        # The latest view, with the ants that you saw or felt since they last moved, and as if
        # felt, those that you left standing at a post.
        self.view = view
        self.heading: Pos | None = None  # the unexplored place that you last made for
        try:
            self._notes = msgspec.json.decode(notes, type=_Notes)
        except msgspec.DecodeError:
            self._notes = _Notes()
        self.update(view)

    @property
    def notes(self) -> bytes:
        return msgspec.json.encode(self._notes)

    def update(self, view: View) -> None:
        self.heading = self.heading if view.floor == self.view.floor else None
        posts = {
            id: (floor, at)
            for id, (floor, at) in self._notes.posts.items()
            if floor != view.floor or not view.is_empty(at)
        }
        for ant in view.ants:
            if ant.attitude is Attitude.UNINTERESTED and TRAITS[ant.caste].habit in _STILL:
                posts[ant.id] = (view.floor, ant.at)
            else:
                posts.pop(ant.id, None)
        if _round(view) == self._notes.round:
            view = _with_glimpses(view, self._notes)
        self._notes = _Notes(_round(view), view.ants, view.felt, posts)
        manned = {at for floor, at in posts.values() if floor == view.floor} - view.occupied
        self.view = replace(view, felt=tuple(sorted({*view.felt, *manned})))


def _round(view: View) -> tuple[int, int]:
    """It changes when the ants that you know of may have moved."""
    return view.floor, -(-view.ticks // numbers.ACTION)


def _with_glimpses(view: View, earlier: _Notes) -> View:
    ids = {ant.id for ant in view.ants}

    def is_hidden(at: Pos) -> bool:
        return at not in view.sight and not view.is_empty(at)

    ants = [*view.ants, *(ant for ant in earlier.ants if ant.id not in ids and is_hidden(ant.at))]
    felt = {*view.felt, *filter(is_hidden, earlier.felt)} - {ant.at for ant in ants}
    return replace(view, ants=tuple(sorted(ants, key=lambda ant: ant.id)), felt=tuple(sorted(felt)))
