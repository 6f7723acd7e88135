"""A whole floor in a few rows, for a terminal whose large grids show only a part of it."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import zip_longest

from textual.geometry import Region, Size

from ...rules.map.grid import UNKNOWN, WALL, Pos, Rows
from ..text.inks import Ink
from ..text.lines import Line, Span
from .map_widget import Picture, draw

YOU = "■"

# By which quarters of a cell are open: 1 and 2 above, 4 and 8 below.
_BLOCKS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
_DOTS = " ''\".:::.:::_::#"


def overview(
    rows: Rows,
    ink: Ink,
    marks: Mapping[Pos, Span],
    you: Pos,
    room: Size,
    in_ascii: bool,
    washes: Mapping[Pos, Ink] | None = None,
) -> list[Line]:
    """Open ground in `ink`, with two rows to a cell, and two columns too if the room is narrow.

    Of marks that share a cell, the last shows. A floor that is still too large is cut round you.
    """
    across = 1 if len(rows[0]) <= room.width else 2
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue="")
    picture = Picture([_shrunk(*pair, across, in_ascii) for pair in pairs], ink)
    by_cell = {(x // across, y // 2): wash for (x, y), wash in (washes or {}).items()}
    for cell, wash in by_cell.items():
        picture.wash(cell, wash)
    picture.grids |= {(x // across, y // 2): span for (x, y), span in marks.items()}
    width, height = map(min, picture.size, room)
    window = Region(you[0] // across - width // 2, you[1] // 2 - height // 2, width, height)
    return draw(picture, window.translate_inside(picture.size.region))


@lru_cache(maxsize=128)
def _shrunk(upper: str, lower: str, across: int, in_ascii: bool) -> str:
    shapes = _DOTS if in_ascii else _BLOCKS
    above, below = (
        [symbol not in (WALL, UNKNOWN) for symbol in row.ljust(len(upper) + 1)]
        for row in (upper, lower)
    )
    return "".join(
        shapes[above[x] + 2 * above[x + across - 1] + 4 * below[x] + 8 * below[x + across - 1]]
        for x in range(0, len(upper), across)
    )
