"""What a step looked like, as a few frames. They are made from views, and give nothing away."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from .....rules.kusemono.ballistics import flight
from .....rules.kusemono.commands import Move, Swap, Use, Zap
from .....rules.kusemono.detection import earshot
from .....rules.kusemono.events import Kind
from .....rules.kusemono.living.ground import SOLID
from .....rules.kusemono.living.knacks import behind_the_wall
from .....rules.kusemono.living.numbers import CRACKLE_STEPS, GLAND_STEPS, PEBBLE_STEPS
from .....rules.kusemono.living.relics import Relic
from .....rules.kusemono.state import Attitude
from .....rules.kusemono.view import View
from .....rules.map.grid import UNKNOWN, WALL, Direction, Pos, distance, inside, rays, step, tile
from .....rules.map.paths import Exits, Steps
from ....session import Step
from ....text.inks import Ink
from ....text.lines import Span
from ....widgets.map_widget import Picture
from .. import inks

FRAME_SECONDS = 0.045

Frame = dict[Pos, Span]  # With no glyph, a span only washes its grid.

_BLADES = {(1, 0): "-", (0, 1): "|", (1, 1): "\\", (1, -1): "/"}
_BALL_SPEED = 2  # grids a frame
_GLEAM_STEPS = 3


def frames_of(before: View, after: View, deed: Step) -> list[Frame]:
    """What you did, and then how the ants answered."""
    kinds, command = {event.kind for event in deed.events}, deed.command
    yours: list[Frame] = []
    if isinstance(command, Move) and kinds & {Kind.STABBED, Kind.KILLED, Kind.HIT}:
        yours = _blow(before, command.dir, bool(kinds & {Kind.STABBED, Kind.KILLED}))
    elif isinstance(command, Move) and Kind.ROBBED in kinds:
        yours = _ripple(after, step(before.you.at, command.dir), _GLEAM_STEPS, inks.GOLD)
    elif isinstance(command, Move) and Kind.CUT in kinds:
        yours = _ripple(after, step(before.you.at, command.dir), GLAND_STEPS, inks.REEK)
    elif Kind.CRACKLED in kinds:
        yours = _ripple(after, after.you.at, CRACKLE_STEPS, inks.NOISE)
    elif isinstance(command, Zap) and Kind.BURST in kinds:
        yours = _shot(before, command.at)
    elif isinstance(command, Swap) and kinds & {Kind.SWAPPED, Kind.LEAPT}:
        yours = _swap(before.you.at, after.you.at)
    elif isinstance(command, Use):
        yours = _tool(before, command, after)
    # A gagged ant finds you too, but in silence.
    is_loud = any(one.kind == Kind.NOTICED and one.text.endswith("!") for one in deed.events)
    theirs = list(_shouts(before, after)) if is_loud else []
    if Kind.HURT in kinds:
        theirs.append([{after.you.at: ("", ink)} for ink in inks.BITE])
    at_once: Iterator[tuple[Frame, ...]] = zip_longest(*theirs, fillvalue={})
    return yours + [{at: one for part in parts for at, one in part.items()} for parts in at_once]


def draw(picture: Picture, frame: Frame) -> None:
    """A figure keeps its glyph, and a wall its `#`."""
    for grid, (glyph, ink) in frame.items():
        if glyph and grid not in picture.figures and tile(picture.rows, grid) not in SOLID:
            picture.mark(grid, glyph, ink)
        else:
            picture.wash(grid, inks.ground_of(ink))


def _blow(view: View, way: Direction, kills: bool) -> list[Frame]:
    you, (dx, dy) = view.you.at, step((0, 0), way)
    target = behind_the_wall(view.relics, view.tiles, you, way) or step(you, way)
    if not kills and target not in view.occupied and view.is_plain(target):
        return []  # It was your thorns that hit.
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


def _tool(before: View, use: Use, after: View) -> list[Frame]:
    you = before.you.at
    if after.you.at != you:
        return _swap(you, after.you.at)
    if use.relic == Relic.THREAD or use.at is None:
        return []
    way = rays(you, use.at, distance(you, use.at))[0]
    frames: list[Frame] = [{grid: ("·", inks.NOISE[0])} for grid in way[::_BALL_SPEED]]
    if use.relic == Relic.PEBBLES:
        return frames + _ripple(after, use.at, PEBBLE_STEPS, inks.NOISE)
    return frames + [{use.at: ("", ink)} for ink in inks.SWAP[::2]]


def _shouts(before: View, after: View) -> Iterator[list[Frame]]:
    for one in after.detections:
        is_a_shout = one.became is Attitude.ACTIVE and one not in before.detections
        if is_a_shout and one.floor == after.floor and one.looks and (at := one.looks[-1].ant_at):
            yield _ripple(after, at, earshot(one.caste), inks.SHOUT)


def _ripple(view: View, source: Pos, reach: int, wave: Sequence[Ink]) -> list[Frame]:
    """It spreads as far as it carries, over the ground that you know."""
    floor = {
        (x, y)
        for y, row in enumerate(view.map)
        for x, symbol in enumerate(row)
        if symbol not in (WALL, UNKNOWN)
    }
    reached = Steps(Exits(floor), [source]).within(reach)
    return [
        {
            grid: ("", wave[front - steps])
            for grid, steps in reached.items()
            if 0 <= front - steps < len(wave) and grid != view.you.at
        }
        for front in range(reach + len(wave))
    ]


def _is_known(view: View, grid: Pos) -> bool:
    return inside(view.map, grid) and tile(view.map, grid) != UNKNOWN
