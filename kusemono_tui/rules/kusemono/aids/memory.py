"""What a careful player keeps in mind about ants that have gone out of sight."""

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from ...map.grid import Pos
from .. import numbers
from ..castes import Caste, Habit
from ..commands import Command
from ..state import Attitude, Mode
from ..view import AntView, View
from ..watching import watched_from
from .errands import Errands, struck_down
from .sightings import News, Sightings

STILL_ROUNDS = 10  # an ant that stands this long will stay: 1 wanderer in 50 would

_STILL = (Habit.HOLD_POST, Habit.ATTEND_QUEEN, Habit.STAND)


class _Vigil(Struct, array_like=True):
    """How long you have known of an ant on one grid."""

    floor: int
    at: Pos
    rounds: int
    latest: int  # the last of those rounds


class _Notes(Struct):
    """Saved with a run, so give a new field a default."""

    round: tuple[int, int] = (0, 0)
    ants: tuple[AntView, ...] = ()  # seen in that round
    felt: tuple[Pos, ...] = ()
    posts: dict[int, tuple[int, Pos]] = {}  # the floor and grid of each ant left standing
    vigils: list[_Vigil] = []
    sightings: Sightings = field(default_factory=Sightings)
    errands: Errands = field(default_factory=Errands)


class Memory:
    """It is fed every view, and nothing else. `notes` are those made up to the view before."""

    def __init__(self, view: View, notes: bytes = b"") -> None:
        # The latest view, with the ants that you saw or felt since they last moved, and as if
        # felt, those that you left standing at a post.
        self.view = view
        self.posts: frozenset[Pos] = frozenset()  # of those ants, the ones that will stay put
        self.heading: Pos | None = None  # the unexplored place that you last made for
        self.destination: Pos | None = None  # of a travel that was cut short
        self.awaited: Pos | None = None  # where the last journey was going, if it didn't arrive
        self.news = News([], set(), [])  # in the latest view
        self._lookouts: dict[tuple[Pos, Mode], View] = {}  # the views since the ants last moved
        try:
            self._notes = msgspec.json.decode(notes, type=_Notes)
        except msgspec.DecodeError:
            self._notes = _Notes()
        self.update(view)

    @property
    def notes(self) -> bytes:
        return msgspec.json.encode(self._notes)

    @property
    def errands(self) -> Errands:
        return self._notes.errands

    def update(self, view: View, command: Command | None = None) -> None:
        """`command` is the one that led to the view."""
        notes, is_same_round = self._notes, _round(view) == self._notes.round
        if view.floor != self.view.floor:
            self.heading = self.destination = self.awaited = None
        notes.errands.update(self.view, command, view, ants_moved=not is_same_round)
        self.news = notes.sightings.update(view)
        if victim := struck_down(self.view, command, view):
            self._forget(view.floor, victim)
        self._note_posts(view)
        self._note_vigils(view)
        if not is_same_round:
            self._lookouts = {}
        self._lookouts[view.you.at, view.you.mode] = view
        if is_same_round:
            view = _with_glimpses(view, notes)
        notes.round, notes.ants, notes.felt = _round(view), view.ants, view.felt
        unmoved = ((one.floor, one.at) for one in notes.vigils if one.rounds >= STILL_ROUNDS)
        everywhere = (*notes.posts.values(), *unmoved)
        self.posts = frozenset(at for floor, at in everywhere if floor == view.floor)
        self.view = replace(view, felt=tuple(sorted({*view.felt, *(self.posts - view.occupied)})))

    def is_blind(self, grid: Pos) -> bool:
        """Whether an ant that you don't know of could be watching it. Sight goes both ways."""
        unchecked = set(watched_from(self.view.tiles, grid))
        for view in self._lookouts.values():
            unchecked = {at for at in unchecked - view.sight if not view.is_plain(at)}
        return bool(unchecked)

    def caste_at(self, at: Pos) -> Caste | None:
        """None for an ant that you have only felt."""
        if ant := self.view.known_ant_at(at):
            return ant.caste
        there = (id for id, post in self._notes.posts.items() if post == (self.view.floor, at))
        return next((self.errands.castes.get(id) for id in there), None)

    def _forget(self, floor: int, at: Pos) -> None:
        """A wall or fungus may keep you from seeing that the grid is empty."""
        notes = self._notes
        notes.posts = {id: post for id, post in notes.posts.items() if post != (floor, at)}
        notes.vigils = [one for one in notes.vigils if (one.floor, one.at) != (floor, at)]
        notes.ants = tuple(ant for ant in notes.ants if ant.at != at)
        notes.felt = tuple(grid for grid in notes.felt if grid != at)

    def _note_posts(self, view: View) -> None:
        posts = {
            id: (floor, at)
            for id, (floor, at) in self._notes.posts.items()
            if floor != view.floor or not (view.is_empty(at) or view.known_ant_at(at))
        }
        for ant in view.known_ants:
            if ant.attitude is Attitude.UNINTERESTED and ant.habit in _STILL:
                posts[ant.id] = (view.floor, ant.at)
            else:
                posts.pop(ant.id, None)
        self._notes.posts = posts

    def _note_vigils(self, view: View) -> None:
        """An ant that others hem in can stand for ever, whatever its caste."""
        ants, now = view.occupied, _round(view)[1]

        def may_hold(vigil: _Vigil) -> bool:
            if vigil.floor == view.floor and view.is_plain(vigil.at):
                return vigil.at in ants
            return vigil.rounds >= STILL_ROUNDS or now - vigil.latest <= 1

        vigils = {(one.floor, one.at): one for one in filter(may_hold, self._notes.vigils)}
        for at in sorted(ants):
            vigil = vigils.setdefault((view.floor, at), _Vigil(view.floor, at, 0, now))
            vigil.rounds += vigil.latest != now
            vigil.latest = now
        self._notes.vigils = list(vigils.values())


def _round(view: View) -> tuple[int, int]:
    """It changes when the ants that you know of may have moved."""
    return view.floor, -(-view.ticks // numbers.ACTION)


def _with_glimpses(view: View, earlier: _Notes) -> View:
    ids = {ant.id for ant in view.ants}

    def is_hidden(at: Pos) -> bool:
        return at not in view.sight and not view.is_empty(at)

    ants = [*view.ants, *(ant for ant in earlier.ants if ant.id not in ids and is_hidden(ant.at))]
    felt = {*view.felt, *filter(is_hidden, earlier.felt)} - {ant.at for ant in ants}
    return replace(
        view,
        ants=tuple(sorted(ants, key=lambda ant: ant.id)),
        felt=tuple(sorted(felt)),
        sensed=tuple(ant for ant in view.sensed if ant.at in felt),
    )
