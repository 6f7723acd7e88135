"""The rooms that you have seen, as a plan, and a plan as rows of text."""

from collections.abc import Iterable

from msgspec import Struct

from ...formats.stored import Words
from ...map.grid import COMPASS, Pos, distance
from ..scope import exits
from ..state import World
from ..story.atlas import MAZE, SHEETS
from ..story.depths import COLOURS
from ..story.rooms import ROOMS, WAYS

UNTRIED, RUBBLE = "?", "rubble"  # in place of the room that a way leads to
WIDE, NARROW = 11, 8  # columns for each room

_PLOTS = {
    (title, ROOMS[id].name): plot for title, sheet in SHEETS.items() for id, plot in sheet.items()
}
_STEPS = dict(zip(WAYS, COMPASS, strict=False))
_FLIGHTS = {"u": "▲", "d": "▼"}
_MARGIN = 8  # left of the first room's middle

_Marks = dict[Pos, str]


class Plan(Struct, frozen=True):
    """One sheet of the map. Rooms go by their names."""

    title: Words
    places: dict[Words, Pos]
    passages: dict[Words, dict[Words, Words]]  # from each room, by direction


def sheet_of(room: str) -> str:
    return next((title for title, sheet in SHEETS.items() if room in sheet), MAZE)


def plan_of(world: World, title: str) -> Plan:
    places = (
        world.maze.places
        if title == MAZE
        else {id: (plot.x, plot.y) for id, plot in SHEETS[title].items()}
    )
    seen = [id for id in world.visited if id in places and not (id == "stair" and world.has(id))]
    return Plan(
        title,
        {ROOMS[id].name: places[id] for id in seen},
        {ROOMS[id].name: _ways_from(world, id) for id in seen},
    )


def _ways_from(world: World, room: str) -> dict[str, str]:
    ways = {
        way: ROOMS[end].name if end in world.visited else UNTRIED
        for way, end in exits(world, room).items()
    }
    return ways | dict.fromkeys(exits(world, room, choked=True), RUBBLE)


def label_of(plan: Plan, name: str, pitch: int = WIDE) -> str:
    if plot := _PLOTS.get((plan.title, name)):
        return plot.label if pitch == WIDE else plot.short
    return name.partition(" ")[0][: pitch - 2]


def drawn(plan: Plan, you: str, pitch: int = WIDE) -> list[str]:
    """The room that you are in is in square brackets."""
    marks: _Marks = {}
    middles = {room: (_MARGIN + pitch * x, 2 * y) for room, (x, y) in plan.places.items()}
    labels = {room: _label(plan, room, room == you, pitch) for room in middles}
    for room, middle in middles.items():
        for way, end in plan.passages.get(room, {}).items():
            if end not in middles:
                marks |= _stub(middle, len(labels[room]), way, end, pitch)
            elif room < end and _is_drawn(plan, room, end):
                for at, mark in _line(middle, middles[end], way in _FLIGHTS).items():
                    marks[at] = "X" if {mark, marks.get(at)} == {"/", "\\"} else mark
    for room, (x, y) in middles.items():
        start = x - len(labels[room]) // 2
        marks |= {(start + n, y): letter for n, letter in enumerate(labels[room])}
    return _rows(marks)


def undrawn(plan: Plan) -> list[tuple[str, str]]:
    """The passages whose lines would run through other rooms."""
    return [
        (room, end)
        for room, ways in plan.passages.items()
        for end in ways.values()
        if end in plan.places and room < end and not _is_drawn(plan, room, end)
    ]


def _is_drawn(plan: Plan, one: str, other: str) -> bool:
    return plan.title != MAZE or distance(plan.places[one], plan.places[other]) == 1


def _label(plan: Plan, room: str, is_yours: bool, pitch: int) -> str:
    ways = plan.passages.get(room, {})
    label = label_of(plan, room, pitch)
    for way, mark in _FLIGHTS.items():
        if way in ways:
            label += mark + UNTRIED * (ways[way] == UNTRIED)
    return f"[{label}]" if is_yours else label


def _slant(dx: int, dy: int) -> str:
    return "─" if not dy else "│" if not dx else "\\" if dx * dy > 0 else "/"


def _line(start: Pos, end: Pos, is_a_climb: bool) -> _Marks:
    (x, y), (to_x, to_y) = sorted((start, end))
    if y == to_y:
        return {(column, y): "·" if is_a_climb else "─" for column in range(x, to_x)}
    return {((x + to_x) // 2, (y + to_y) // 2): ":" if is_a_climb else _slant(to_x - x, to_y - y)}


def _stub(middle: Pos, width: int, way: str, end: str, pitch: int) -> _Marks:
    """For a way that is untried or choked, or that leads off this sheet."""
    if way not in _STEPS:
        return {}
    (x, y), (dx, dy) = middle, _STEPS[way]
    mark = {UNTRIED: "?", RUBBLE: "#"}.get(end, "→" if dx > 0 else "←")
    if dy or end == RUBBLE:
        return {((2 * x + dx * pitch) // 2, y + dy): mark}
    edge = x - width // 2 + (width if dx > 0 else -1)
    return {(edge, y): "─", (edge + dx, y): mark}


def _span(numbers: Iterable[int]) -> range:
    found = list(numbers)
    return range(min(found), max(found) + 1) if found else range(0)


def _rows(marks: _Marks) -> list[str]:
    """None is empty, since a log drops an event that has no text."""
    columns, rows = _span(x for x, _ in marks), _span(y for _, y in marks)
    return ["".join(marks.get((x, y), " ") for x in columns).rstrip() or " " for y in rows]


def maze_plan(world: World) -> Plan:
    """As the magic map has it: all ten rooms, and the passages that have appeared."""
    passages: dict[str, dict[str, str]] = {ROOMS[room].name: {} for room in COLOURS}
    for one in world.maze.passages:
        if one.known:
            start, end = ROOMS[one.start].name, ROOMS[one.end].name
            passages[start][one.way], passages[end][one.back] = end, start
    return Plan(MAZE, {ROOMS[room].name: at for room, at in world.maze.places.items()}, passages)
