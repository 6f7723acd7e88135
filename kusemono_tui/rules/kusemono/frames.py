"""A view as a replay keeps it. Released replays must still open: give a new field a default."""

from ..contract import Frame
from ..formats.pictures import MAX_SIDE
from ..formats.stored import are_maps_alike, framed, unframed
from ..map.grid import distance, inside
from .living.ground import SYMBOLS, for_steps
from .living.numbers import RELICS_CARRIED, RELICS_OFFERED
from .scenario import MAX_POINTS
from .view import View


def to_frame(view: View) -> Frame:
    frame = framed(view, view.sight)
    del frame["danger"]  # It can be worked out from the rest.
    return frame


def from_frame(frame: Frame) -> View:
    return unframed(frame | {"danger": ()}, View, _is_sound)


def _is_sound(view: View) -> bool:
    rows, you = view.map, view.you
    places = [you.at, view.last_known or you.at, view.knot or you.at, *view.occupied]
    places += [thing.at for thing in view.seals] + [ant.at for ant in view.sensed]
    gauges = [(you.hp, you.max_hp), (you.shield, you.max_shield)]
    gauges += [(ant.hp, ant.max_hp) for ant in view.known_ants]
    gauges += [(view.alarm, view.max_alarm), (len(view.relics), RELICS_CARRIED)]
    gauges += [(len(view.offer), RELICS_OFFERED)]
    looks = [look for detection in view.detections for look in detection.looks]
    here = [detection for detection in view.detections if detection.floor == view.floor]
    places += [detection.you_at for detection in here]
    lookers = [(one.looks[-1].ant_at, one.you_at) for one in view.detections if one.looks]
    places += [one.looks[-1].ant_at or you.at for one in here if one.looks]
    return (
        all(ant and 0 < distance(ant, at) <= MAX_SIDE for ant, at in lookers)
        and all(inside(rows, at) for at in places)
        and all(0 <= value <= full <= MAX_POINTS for value, full in gauges)
        and all(0 <= look.number <= 3 for look in looks)
        and are_maps_alike(rows, view.tiles, SYMBOLS)
        and for_steps(view.tiles) == rows
        and 0 <= you.steps_left <= 3
        and 1 <= view.floor <= view.floors <= MAX_SIDE
        and view.ticks >= 0
        and (view.floor_name + view.title + view.goal + view.prompt + view.fate).isprintable()
    )
