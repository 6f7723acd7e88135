"""Shots, beams and blasts, as a few frames."""

from collections.abc import Callable, Iterable
from itertools import zip_longest

from .....rules.map.grid import UNKNOWN, Pos, distance, tile
from .....rules.torpg.actives.table import Active
from .....rules.torpg.forms import Pattern
from .....rules.torpg.state import Flash
from ....text.inks import Ink
from ....text.lines import Span
from ....widgets.map_widget import Picture
from .. import inks

FRAME_SECONDS = 0.045

Frame = dict[Pos, Span]
Glow = tuple[Ink, Ink]  # at its height, and fading

_SPEED = 2  # cells a frame


def frames_of(flashes: tuple[Flash, ...]) -> list[Frame]:
    """Yours, and then all of theirs at once."""
    yours = (_frames(flash) for flash in flashes if flash.is_yours)
    theirs = (_frames(flash) for flash in flashes if not flash.is_yours)
    return _at_once(yours) + _at_once(theirs)


def draw(picture: Picture, frame: Frame) -> None:
    """A figure keeps its letter."""
    for at, (glyph, ink) in frame.items():
        if at in picture.figures:
            picture.wash(at, ink)
        elif tile(picture.rows, at) != UNKNOWN:
            picture.mark(at, glyph, ink)


def _at_once(films: Iterable[list[Frame]]) -> list[Frame]:
    frames: Iterable[tuple[Frame, ...]] = zip_longest(*films, fillvalue={})
    return [{at: span for part in parts for at, span in part.items()} for parts in frames]


def _frames(flash: Flash) -> list[Frame]:
    shot = (_bolt, inks.PLASMA if flash.is_yours else inks.FIRE)
    shape, glow = _LOOKS.get(flash.kind, shot)
    return shape(flash, glow) if flash.cells else []


def _stroke(start: Pos, end: Pos) -> str:
    dx, dy = end[0] - start[0], end[1] - start[1]
    if abs(dx) > 2 * abs(dy):
        return "-"
    return "|" if abs(dy) > 2 * abs(dx) else "\\" if dx * dy > 0 else "/"


def _bolt(flash: Flash, glow: Glow) -> list[Frame]:
    """A bright head, with a tail."""
    cells, glyph = flash.cells, _stroke(flash.start, flash.cells[-1])
    heads = [*range(0, len(cells) - 1, _SPEED), len(cells) - 1]
    frames = [
        dict.fromkeys(cells[max(0, head - 2 * _SPEED) : head], (glyph, glow[1]))
        | {cells[head]: ("*", glow[0])}
        for head in heads
    ]
    return [*frames, {cells[-1]: ("*", glow[0])}, {cells[-1]: ("*", glow[1])}]


def _beam(flash: Flash, glow: Glow) -> list[Frame]:
    """All of it at once, and then it fades."""
    return [
        {at: (_stroke(flash.start, at), ink) for at in flash.cells}
        for ink in (glow[0], glow[0], glow[1], glow[1])
    ]


def _blast(flash: Flash, glow: Glow) -> list[Frame]:
    """A wave that spreads from its start."""
    away = {at: distance(flash.start, at) for at in flash.cells}
    ages = (glow[0], glow[0], glow[1])
    return [
        {at: ("*", ages[front - n]) for at, n in away.items() if 0 <= front - n < len(ages)}
        for front in range(min(away.values()), max(away.values()) + len(ages))
    ]


def _blink(flash: Flash, glow: Glow) -> list[Frame]:
    ends = (flash.start, *flash.cells)
    return [dict.fromkeys(ends, ("+", ink)) for ink in (glow[0], glow[0], glow[1], glow[1])]


# What isn't here is drawn as a shot.
_LOOKS: dict[str, tuple[Callable[[Flash, Glow], list[Frame]], Glow]] = {
    "burst": (_blast, inks.FIRE),
    "mend": (_blink, inks.LIFE),
    "summon": (_blink, inks.VOID),
    Active.ARC: (_bolt, inks.SPARK),
    Active.CYCLONE: (_blast, inks.PLASMA),
    Active.EXOSHELL: (_blink, inks.RIME),
    Active.FIX: (_blink, inks.LIFE),
    Active.GRAPPLE: (_beam, inks.SPARK),
    Active.ICE: (_bolt, inks.RIME),
    Active.MORTAR: (_blast, inks.FIRE),
    Active.OVERCHARGE: (_blink, inks.SPARK),
    Active.PULSE: (_blast, inks.PLASMA),
    Active.TELEPORT: (_blink, inks.VOID),
    Active.VAMPIRE: (_blink, inks.VOID),
    Active.XRAY: (_beam, inks.LIFE),
    Active.ZOOM: (_blink, inks.PLASMA),
    Pattern.SLAM: (_blast, inks.FIRE),
    Pattern.LOB: (_blast, inks.FIRE),
    Pattern.QUAKE: (_blast, inks.FIRE),
    Pattern.BEAM: (_beam, inks.VOID),
    Pattern.STAR: (_beam, inks.VOID),
    Pattern.ECLIPSE: (_blast, inks.VOID),
}
