"""The ants that a bot sees, feels or remembers."""

from msgspec import Struct
from msgspec.structs import replace

from ...rules.kusemono import numbers
from ...rules.kusemono.castes import Caste, Habit, habit_of
from ...rules.kusemono.detection import earshot
from ...rules.kusemono.living.ground import PAVING
from ...rules.kusemono.state import CALM, Attitude
from ...rules.kusemono.view import AntView, View
from ...rules.map.grid import Pos, distance, tile

_UNKNOWN_ID = 10**6
_TURNS_TO_FORGET = 3


class Track(Struct, eq=False):
    """Of an ant that has only been felt, all but the place is a guess."""

    at: Pos
    sensed: int  # the tick
    id: int = _UNKNOWN_ID
    caste: Caste | None = None
    attitude: Attitude = Attitude.UNINTERESTED
    suspicion: int = 0
    hp: int = 24
    wounded: bool = False
    power: int = 7
    confused: bool = False
    still_since: int = 0
    dazed: int = 0
    told: int = 0
    posted: bool = False

    @property
    def earshot(self) -> int:
        return earshot(self.caste or Caste.WORKER)

    @property
    def keeps_still(self) -> bool:
        if self.attitude is not Attitude.UNINTERESTED:
            return False
        if self.caste is None:
            return self.sensed - self.still_since >= (1 if self.posted else 4) * numbers.ACTION
        return habit_of(self.caste, self.posted) not in (Habit.WANDER, Habit.PATROL)


class Tracks:
    def __init__(self) -> None:
        self.all: list[Track] = []
        self.queen: Pos | None = None

    def update(self, view: View) -> None:
        now, you = view.ticks, view.you
        seen_ids = {ant.id for ant in view.known_ants}
        old = [track for track in self.all if track.id not in seen_ids]
        felt = {at: _claim(old, at, now, 0) for at in view.felt if not view.sensed}
        self.all = [_seen(ant, now) for ant in view.known_ants]
        for at, track in felt.items():
            track = track or _claim(old, at, now, 2) or _stranger(view, at)
            self.all.append(
                replace(track, at=at, sensed=now)
                if track.at == at
                else replace(track, at=at, sensed=now, still_since=now)
            )

        self.all += [
            track
            for track in old
            if not view.is_plain(track.at)
            and (track.keeps_still or now - track.sensed <= _TURNS_TO_FORGET * numbers.ACTION)
        ]
        if view.last_known is None and not you.noticed:
            for track in self.all:
                if track.attitude not in CALM:
                    track.attitude, track.suspicion = Attitude.UNINTERESTED, 0
        queen = next((track for track in self.all if track.caste is Caste.QUEEN), None)
        if queen is not None or (self.queen and view.is_plain(self.queen)):
            self.queen = queen.at if queen else None


def _seen(ant: AntView, now: int) -> Track:
    wounded = ant.hp < ant.max_hp
    return Track(
        ant.at,
        now,
        ant.id,
        ant.caste,
        ant.attitude,
        ant.suspicion,
        ant.hp,
        wounded,
        ant.power,
        ant.confused,
        now,
        ant.dazed,
        ant.told,
        ant.posted,
    )


def _stranger(view: View, at: Pos) -> Track:
    hunt = view.you.at if view.you.noticed else view.last_known
    hunting = hunt is not None and distance(at, hunt) <= numbers.SHOUT_STEPS
    attitude = Attitude.LOST if hunting else Attitude.UNINTERESTED
    posted = tile(view.tiles, at) == PAVING
    return Track(at, view.ticks, attitude=attitude, still_since=view.ticks, posted=posted)


def _claim(tracks: list[Track], at: Pos, now: int, reach: int) -> Track | None:
    """Take out the track that a felt ant most likely is."""
    track = min(tracks, key=lambda track: distance(track.at, at), default=None)
    if track is None or distance(track.at, at) > reach:
        return None
    tracks.remove(track)
    if rounds := now // numbers.ACTION - track.sensed // numbers.ACTION:
        track.suspicion = max(0, track.suspicion - 1)
        track.confused, track.dazed = track.dazed >= rounds, max(0, track.dazed - rounds)
    return track
