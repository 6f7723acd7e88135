"""A map as a scenario file draws it."""

import textwrap
from typing import NoReturn

from ..map.grid import Pos
from .toml import Table

MAX_FLOORS = 50
MAX_SIDE = 200
YOU = "@"
SECOND_YOU = f"a second {YOU}; there must be exactly one"
TAB = "a tab has no clear width; use spaces"


def floor_tables(file: Table) -> list[Table]:
    tables = file.tables("floor")
    if not tables:
        file.fail("there is no [[floor]] with a map")
    if len(tables) > MAX_FLOORS:
        file.fail(f"there are {len(tables)} floors, and the limit is {MAX_FLOORS}")
    return tables


def picture_in(floor: Table) -> list[str]:
    """Without the blank lines around it or its common indent, and padded with spaces."""
    lines = [line.rstrip() for line in textwrap.dedent(floor.text("map") or "").split("\n")]
    drawn = [index for index, line in enumerate(lines) if line]
    if not drawn:
        floor.fail("'map' is missing or empty", "map")
    picture = lines[drawn[0] : drawn[-1] + 1]
    width = max(map(len, picture))
    if max(width, len(picture)) > MAX_SIDE:
        size = f"{width}x{len(picture)}"
        floor.fail(f"the map is {size}, and the limit is {MAX_SIDE}x{MAX_SIDE}", "map")
    return [row.ljust(width) for row in picture]


def blame(floor: Table, at: Pos, problem: str) -> NoReturn:
    text = floor.text("map") or ""
    blank_lines = text[: -len(text.lstrip())].count("\n")
    floor.fail(f"row {at[1] + 1}, column {at[0] + 1}: {problem}", "map", blank_lines + at[1])
