"""What a step looked like, as a few frames. They are made from views, and give nothing away."""

from collections.abc import Iterator
from itertools import zip_longest

from .....rules.kusemono.ballistics import flight
from .....rules.kusemono.commands import Move, Swap, Zap
from .....rules.kusemono.detection import earshot
from .....rules.kusemono.events import Kind
from .....rules.kusemono.state import Attitude
from .....rules.kusemono.view import View
from .....rules.map.grid import UNKNOWN, WALL, Pos, distance, inside, rays, step, tile
from .....rules.map.paths import Exits, Steps
from ....session import Step
from ....text.lines import Span
from ....widgets.map_widget import Picture
from .. import inks

FRAME_SECONDS = 0.045

Frame = dict[Pos, Span]  # With no glyph, a span only washes its grid.

_BLADES = {(1, 0): "-", (0, 1): "|", (1, 1): "\\", (1, -1): "/"}
_BALL_SPEED = 2  # grids a frame


def frames_of(before: View, after: View, deed: Step) -> list[Frame]:
    """What you did, and then how the ants answered."""
    kinds, command = {event.kind for event in deed.events}, deed.command
    yours: list[Frame] = []
    if isinstance(command, Move) and kinds & {Kind.STABBED, Kind.KILLED, Kind.HIT}:
        yours = _blow(before.you.at, step(before.you.at, command.dir), Kind.HIT not in kinds)
    elif isinstance(command, Zap) and Kind.BURST in kinds:
        yours = _shot(before, command.at)
    elif isinstance(command, Swap) and Kind.SWAPPED in kinds:
        yours = _swap(before.you.at, after.you.at)
    theirs = list(_shouts(before, after)) if Kind.NOTICED in kinds else []
    if Kind.HURT in kinds:
        theirs.append([{after.you.at: ("", ink)} for ink in inks.BITE])
    at_once: Iterator[tuple[Frame, ...]] = zip_longest(*theirs, fillvalue={})
    return yours + [{at: one for part in parts for at, one in part.items()} for parts in at_once]


def draw(picture: Picture, frame: Frame) -> None:
    """A figure keeps its glyph, and a wall its `#`."""
    for grid, (glyph, ink) in frame.items():
        if glyph and grid not in picture.figures and tile(picture.rows, grid) != WALL:
            picture.mark(grid, glyph, ink)
        else:
            picture.wash(grid, inks.ground_of(ink))


def _blow(you: Pos, target: Pos, kills: bool) -> list[Frame]:
    dx, dy = target[0] - you[0], target[1] - you[1]
    blade = _BLADES.get((dx, dy)) or _BLADES[-dx, -dy]
    if not kills:
        return [{target: (blade, ink)} for ink in inks.STAB[1:3]]
    return [
        {target: (glyph, ink)} for glyph, ink in zip(2 * blade + "**%%", inks.STAB, strict=True)
    ]


def _shot(view: View, target: Pos) -> list[Frame]:
    """As far as you could follow it: in the dark it may have met what you know nothing of."""
    ball = flight(view.map, view.occupied, view.you.at, target)
    path: list[Pos] = []
    for grid in ball.path:
        if not view.is_plain(grid) or tile(view.map, grid) == UNKNOWN:
            break
        path.append(grid)
    frames: list[Frame] = [
        dict.fromkeys(path[max(0, head - _BALL_SPEED) : head], ("*", inks.FIRE[-1]))
        | {path[head]: ("*", inks.FIRE[0])}
        for head in range(0, len(path), _BALL_SPEED)
    ]
    if path != ball.path:
        return frames
    centre = path[-1] if path else view.you.at
    burst = [grid for grid in ball.burst if grid != view.you.at and _is_known(view, grid)]
    for heart, edge in zip(inks.FIRE, (*inks.FIRE[1:], inks.FIRE[-1]), strict=True):
        frames.append({grid: ("*", heart if grid == centre else edge) for grid in burst})
    return frames


def _swap(was: Pos, now: Pos) -> list[Frame]:
    """Both ends flash, and a spark runs from the one to the other, as you did."""
    way = rays(was, now, distance(was, now))[0][:-1] if was != now else []
    frames = []
    for age, ink in enumerate(inks.SWAP):
        start, end = (len(way) * n // (len(inks.SWAP) - 1) for n in (age - 1, age + 1))
        spark = dict.fromkeys(way[max(0, start) : end], ("·", inks.SWAP[-1]))
        frames.append(spark | dict.fromkeys((was, now), ("", ink)))
    return frames


def _shouts(before: View, after: View) -> Iterator[list[Frame]]:
    """Each spreads as far as it is heard, over the ground that you know."""
    floor = {
        (x, y)
        for y, row in enumerate(after.map)
        for x, symbol in enumerate(row)
        if symbol not in (WALL, UNKNOWN)
    }
    for one in after.detections:
        is_a_shout = one.became is Attitude.ACTIVE and one not in before.detections
        if is_a_shout and one.floor == after.floor and one.looks and (at := one.looks[-1].ant_at):
            reach = earshot(one.caste)
            heard = Steps(Exits(floor), [at]).within(reach)
            yield [
                {
                    grid: ("", inks.SHOUT[front - steps])
                    for grid, steps in heard.items()
                    if 0 <= front - steps < len(inks.SHOUT) and grid != after.you.at
                }
                for front in range(reach + len(inks.SHOUT))
            ]


def _is_known(view: View, grid: Pos) -> bool:
    return inside(view.map, grid) and tile(view.map, grid) != UNKNOWN
