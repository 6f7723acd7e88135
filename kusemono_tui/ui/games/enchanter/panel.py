"""The side panel: the spells in your head, your book, and a map."""

from textual.geometry import Size

from ....rules.enchanter import numbers
from ....rules.enchanter.labyrinth import COLUMNS, ROWS
from ....rules.enchanter.view import Chart, View
from ....rules.map.grid import distance, with_tile
from ...text.inks import (
    BRIGHT,
    COOL,
    DANGER,
    DIM,
    FAINT,
    GOOD,
    HEADING,
    INVERSE,
    TEXT,
    WARNING,
    Ink,
    over,
)
from ...text.lines import Line, cut, overprinted, rule, spread, wrapped
from .maps import around_you

# Three letters for each room, and an ink.
_ROOMS = {
    "red": ("Red", Ink("#ff5f5f", "#d70000", "bright_red")),
    "orange": ("Org", Ink("#ffaf00", "#d75f00", "yellow", basic_light="black on yellow")),
    "yellow": (
        "Yel",
        Ink("#ffff5f", "#878700", "bright_yellow", basic_light="black on bright_yellow"),
    ),
    "green": ("Grn", Ink("#5fd75f", "#008700", "bright_green", basic_light="black on green")),
    "blue": ("Blu", Ink("#5f87ff", "#0000d7", "bright_blue")),
    "violet": ("Vio", Ink("#d787ff", "#8700af", "bright_magenta")),
    "white": ("Wht", BRIGHT),
    "grey": ("Gry", DIM),
    "brown": ("Brn", Ink("#af875f", "#875f00", "yellow")),
    "black": ("Blk", FAINT),
}
_ACROSS = 6
_LEAST_MAP = 6  # rows: a heading, you, and a room on either side


def panel(view: View, size: Size) -> list[Line]:
    """Short of room, it gives up the empty places in your head, and then a map or the book."""
    width, is_in_the_maze = size.width, view.chart is not None and bool(view.chart.you)
    head, book = _head(view, width, numbers.SLOTS), _book(view, width)
    if len(head + book) + _LEAST_MAP > size.height:
        head = _head(view, width, 1)
    spare = size.height - len(head + book)
    chart = [rule(width, "The map", HEADING), *maze_map(view.chart, width)] if view.chart else []
    if is_in_the_maze:
        return head + chart + (book if len(chart) <= spare else [])
    if len(chart) + _LEAST_MAP > spare and view.room != "Painted Arch":
        chart = []
    spare -= len(chart)
    if spare < 0:
        return head + book
    return head + book + chart + _plan(view, width, spare)


def _head(view: View, width: int, least: int) -> list[Line]:
    lines = [rule(width, "In your head", HEADING)]
    for word in view.memory:
        lines.append([(f"{word.upper():<7}", COOL), (_named(view.book.get(word, ""), width), TEXT)])
    lines += [[("·", FAINT)]] * (least - len(view.memory))
    lines.append(
        [
            ("Can memorise ", DIM),
            (str(view.vigour), BRIGHT if view.vigour > 2 else WARNING),
            (" today", DIM),
        ]
    )
    for name, left in view.active.items():
        word, _, on = name.partition(" ")
        lines.append(spread([(word.upper(), GOOD), (f" {on}", DIM)], [(str(left), DIM)], width))
    return lines


def _named(spell: str, width: int) -> str:
    """To go beside its word."""
    return cut(spell if len(spell) <= width - 7 else spell.partition(" from ")[0], width - 7)


def _book(view: View, width: int) -> list[Line]:
    spells: list[Line] = [
        [(f"{word.upper():<7}", BRIGHT), (_named(name, width), DIM)]
        for word, name in view.book.items()
    ]
    return [rule(width, "In your book", HEADING), *spells]


def _plan(view: View, width: int, height: int) -> list[Line]:
    if view.plan is None or height < _LEAST_MAP - 2:
        return []
    rows = around_you(view.plan, view.room, width, height - 1)
    return [rule(width, view.plan.title, HEADING), *rows]


def maze_map(chart: Chart, width: int) -> list[Line]:
    """A passage between rooms that aren't neighbours is named below it."""
    rows = [" " * (_ACROSS * COLUMNS - 3)] * (2 * ROWS - 1)
    pairs = sorted(
        {(min(a, b), max(a, b)) for a, ways in chart.passages.items() for b in ways.values()}
    )
    far = []
    for one, other in pairs:
        (x, y), (to_x, to_y) = sorted((chart.places[one], chart.places[other]))
        if distance((x, y), (to_x, to_y)) > 1:
            far.append(f"{_ROOMS[one][0]}-{_ROOMS[other][0]}")
            continue
        column, row = _ACROSS * (x + to_x) // 2 + 1, y + to_y
        mark = "│" if x == to_x else "─" if y == to_y else "\\" if to_y > y else "/"
        for spot in (column - 1, column, column + 1) if mark == "─" else (column,):
            rows[row] = with_tile(rows[row], spot, "X" if rows[row][spot] in "/\\" else mark)
    lines: list[Line] = [[(row, TEXT)] for row in rows]
    for room, (x, y) in chart.places.items():
        name, ink = _ROOMS[room]
        span = (f"!{name[0]}!", DANGER) if room == chart.terror else (name, ink)
        span = (span[0], over(span[1], INVERSE)) if room == chart.you else span
        lines[2 * y] = overprinted(lines[2 * y], _ACROSS * x, span)
    notes: Line = [(f"Also {', '.join(far)}. ", DIM)] if far else []
    if chart.terror:
        notes.append((f"Terror: {chart.terror}", DANGER))
    return lines + wrapped(notes, width)
