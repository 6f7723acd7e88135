"""The two maps: the room that you are in, in letters, and the level, in coloured blocks."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Size

from ....rules.adventure import Area, View, Way
from ....rules.adventure.view import RoomView
from ....rules.map.grid import Pos
from ...input.keymap import Stroke
from ...text.inks import BRIGHT, COOL, DANGER, DIM, IDLE, INVERSE, TEXT, button, over
from ...text.lines import Line, Span, centred, clickable, merged
from . import inks

ROOM_WIDTH = 17
TRAP, SHRINE = "^", "_"
BLOCKS = {**inks.BLOCKS, TRAP: over(DANGER, INVERSE), SHRINE: over(COOL, INVERSE)}

_BOX = Size(5, 3)
_DOORS = {Way.N: (2, 0), Way.S: (2, 2), Way.W: (0, 1), Way.E: (4, 1)}
_ARROWS = {Way.N: "↑", Way.S: "↓", Way.W: "←", Way.E: "→"}
_ROOMY = 40  # from this width up, corridors are longer


@dataclass(frozen=True)
class Destination:
    """A click on a room of the level's map."""

    letter: str


class _Plan(NamedTuple):
    """All of a room that the level's map shows, in a form that can be a cache's key."""

    letter: str
    at: Pos
    doors: tuple[tuple[Way, str], ...]
    locked: tuple[Way, ...]
    things: str


def whereabouts(view: View) -> str:
    return {Area.TOWN: "Town", Area.LAIR: "Lair"}.get(view.area, f"Level {view.floor}")


def doors_line(room: RoomView) -> Line:
    """The room's map, where there is only a line for it."""
    ways = (way for way in (Way.W, Way.N, Way.S, Way.E) if way in room.doors)
    return [span for way in ways for span in ((_ARROWS[way], DIM), *_door(room, way))]


def _door(room: RoomView, way: Way) -> Line:
    letter, is_locked = room.doors[way], way in room.locked
    door: Span = (f"#{letter}#", inks.LOCKED) if is_locked else (f" {letter} ", inks.DOOR)
    return clickable([door], Stroke("", f"go_{way.word}"))


def _things(room: RoomView) -> str:
    return room.things + (TRAP if room.trap else "") + (SHRINE if room.shrine else "")


def room_map(room: RoomView) -> list[Line]:
    """Each door is a button. A locked one has its letter between bars."""

    def wall(way: Way, plain: str) -> Line:
        return _door(room, way) if way in room.doors else [(plain, DIM)]

    def across(way: Way) -> Line:
        return [(" +-----", DIM), *wall(way, "---"), ("-----+ ", DIM)]

    def inside(line: Line) -> Line:
        spare = ROOM_WIDTH - 4 - sum(len(text) for text, _ in line)
        return [(" |" + " " * (spare // 2), DIM), *line, (" " * ((spare + 1) // 2) + "| ", DIM)]

    things: Line = [(thing, BLOCKS.get(thing, TEXT)) for thing in _things(room)]
    letter = (f"{room.letter:^{ROOM_WIDTH - 6}}", over(BRIGHT, IDLE))
    return [
        across(Way.N),
        inside([]),
        [*wall(Way.W, " | "), letter, *wall(Way.E, " | ")],
        inside([("(", DIM), *things, (")", DIM)] if things else []),
        across(Way.S),
    ]


def level_map(view: View, size: Size) -> list[Line]:
    """A room that you have only seen the door of is just its letter."""
    return _level_map(tuple(map(_plan_of, view.rooms)), view.here, size)


def _plan_of(room: RoomView) -> _Plan:
    return _Plan(room.letter, room.at, tuple(room.doors.items()), room.locked, _things(room))


@lru_cache(maxsize=16)
def _level_map(rooms: tuple[_Plan, ...], here: int, size: Size) -> list[Line]:
    stride = Size(_BOX.width + (3 if size.width >= _ROOMY else 1), _BOX.height + 1)
    cells: dict[Pos, Span] = {}
    for room in rooms:
        for way, letter in room.doors:
            (x, y), (dx, dy) = way.beyond(room.at), _DOORS[way.back]
            unseen = (letter, button(DIM, Destination(letter)))
            cells[x * stride.width + dx, y * stride.height + dy] = unseen
    for room in rooms:
        left, top = room.at[0] * stride.width, room.at[1] * stride.height
        drawn = _box(room, room is rooms[here], stride.width - _BOX.width)
        cells |= {(left + x, top + y): span for (x, y), span in drawn.items()}
    middle = (rooms[here].at[0] * stride.width + 2, rooms[here].at[1] * stride.height + 1)
    columns, rows = (
        _window([at[axis] for at in cells], middle[axis], size[axis]) for axis in (0, 1)
    )
    lines = [merged([cells.get((x, y), (" ", TEXT)) for x in columns]) for y in rows]
    return centred(lines, size.width)


@lru_cache(maxsize=64)
def _box(room: _Plan, is_here: bool, corridor: int) -> dict[Pos, Span]:
    stair = next((thing for thing in room.things if thing in "<>"), "")
    cells: dict[Pos, Span] = {
        (x, y): (glyph, inks.HERE if is_here and glyph == " " else inks.BORDERS[stair])
        for y, row in enumerate(("╭───╮", "│   │", "╰───╯"))
        for x, glyph in enumerate(row)
    }
    cells[0, 0] = (room.letter, inks.HERE if is_here else BRIGHT)
    if is_here:
        cells[2, 1] = ("@", inks.HERE)
    spots = iter(((1, 1), (3, 1), (3, 2), (1, 2)) if is_here else ((1, 1), (2, 1), (3, 1), (3, 2)))
    for thing in room.things:
        spot = {stair: (4, 0), "O": (4, 2), TRAP: (0, 2)}.get(thing) or next(spots, (0, 2))
        cells[spot] = (thing, BLOCKS.get(thing, TEXT))
    goal = Destination(room.letter)
    cells = {at: (glyph, button(ink, goal)) for at, (glyph, ink) in cells.items()}
    for way, _letter in room.doors:
        at = _DOORS[way]
        cells[at] = ("#", inks.LOCKED) if way in room.locked else ("■", inks.DOORWAY)
        for _ in range(corridor if way in (Way.E, Way.W) else 1):
            cells[at := way.beyond(at)] = ("━" if way in (Way.E, Way.W) else "│", inks.CORRIDOR)
    return cells


def _window(places: list[int], middle: int, room: int) -> range:
    """All of them if they fit, and otherwise those around the middle."""
    low, high = min(places), max(places) + 1
    start = max(low, min(middle - room // 2, high - room))
    return range(start, min(high, start + room))
