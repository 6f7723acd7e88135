"""A view as a replay keeps it. Released replays must still open: give a new field a default."""

import re
from collections.abc import Iterable

import msgspec
from msgspec.structs import asdict

from ..contract import BadState, Frame
from ..grid import Pos, distance, inside
from .scenario import MAX_POINTS, MAX_SIDE
from .view import View

_ROW = re.compile(r"[#.<> ]+").fullmatch


def to_frame(view: View) -> Frame:
    """Sight is most of a view, so it goes as runs: y, first x, last x. Danger can be worked out."""
    frame = asdict(view)
    del frame["danger"]
    seen = view.sight
    firsts = sorted([(y, x) for x, y in seen if (x - 1, y) not in seen])
    lasts = sorted([(y, x) for x, y in seen if (x + 1, y) not in seen])
    frame["sight"] = [(y, first, last) for (y, first), (_, last) in zip(firsts, lasts, strict=True)]
    return frame


def from_frame(frame: Frame) -> View:
    try:
        runs = msgspec.convert(frame.get("sight"), list[tuple[int, int, int]])
        view = msgspec.convert(frame | {"sight": (), "danger": ()}, View)
    except msgspec.ValidationError as error:
        raise BadState(f"it is damaged ({error})") from error
    ends = [(x, y) for y, *xs in runs for x in xs]
    if len(runs) > MAX_SIDE or not _is_sound(view, ends):
        raise BadState("it is damaged (it shows what can't be)")
    sight = frozenset((x, y) for y, first, last in runs for x in range(first, last + 1))
    return msgspec.structs.replace(view, sight=sight)


def _is_sound(view: View, ends: Iterable[Pos]) -> bool:
    """A replay may come from anyone, and the screen trusts a view."""
    rows, you = view.map, view.you
    if not (0 < len(rows) <= MAX_SIDE and len(set(map(len, rows))) == 1):
        return False
    places = [*ends, you.at, view.last_known or you.at, *view.occupied]
    gauges = [(you.hp, you.max_hp), (you.shield, you.max_shield)]
    gauges += [(ant.hp, ant.max_hp) for ant in view.ants]
    looks = [look for detection in view.detections for look in detection.looks]
    here = [detection for detection in view.detections if detection.floor == view.floor]
    places += [detection.you_at for detection in here]
    lookers = [(one.looks[-1].ant_at, one.you_at) for one in view.detections if one.looks]
    places += [one.looks[-1].ant_at or you.at for one in here if one.looks]
    return (
        all(ant and 0 < distance(ant, at) <= MAX_SIDE for ant, at in lookers)
        and len(rows[0]) <= MAX_SIDE
        and bool(_ROW("".join(rows)))
        and all(inside(rows, at) for at in places)
        and all(0 <= value <= full <= MAX_POINTS for value, full in gauges)
        and all(0 <= look.number <= 3 for look in looks)
        and 0 <= you.steps_left <= 3
        and 1 <= view.floor <= view.floors <= MAX_SIDE
        and view.ticks >= 0
        and (view.floor_name + view.title + view.goal + view.prompt + view.fate).isprintable()
    )
