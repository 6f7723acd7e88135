"""The top of the title screen."""

import re

from msgspec.structs import replace

from ....rules.kusemono.game import Kusemono
from ....rules.kusemono.hive import LAST_FLOOR
from ....rules.kusemono.state import Attitude
from ....rules.map.grid import FLOOR, UNKNOWN, WALL
from ...text.inks import DIM, TEXT, Ink
from ...text.lettering import large, small
from ...text.lines import Line
from ...widgets.camera import SQUARES
from ...widgets.map_widget import draw
from . import inks
from .glyphs import picture_of
from .layers.overlay import Overlay

_EMBERS = (
    Ink("#ffd7af", "#d78700", "bright_white"),
    Ink("#ffaf5f", "#d75f00", "bright_yellow"),
    Ink("#ff875f", "#d70000", "bright_red"),
    Ink("#d75f5f", "#af0000", "bright_red"),
    Ink("#af5f5f", "#870000", "red"),
)
_PASSAGE = """
#################################
#...#......#....@#.......#..g...#
#.......#..............g......Q.#
#################################
"""
_THRONE_ROOM = """
        #######   ###############
#########.....#####.............#
#.......#..#...........#..#..g..#
#..#..#......@#.................#
#.......#..#.......g...#..#...Q.#
#####.###.....#####.............#
    #.# ###.###   #....#..#..g..#
    #.#####.#######.............#
    #.................###########
    ###################
"""


def banner(overlay: Overlay, is_tall: bool) -> list[list[Line]]:
    word = [[(row, ink)] for row, ink in zip(large("KUSEMONO"), _EMBERS, strict=True)]
    return [
        [[], *word, []] if is_tall else [[], *word],  # At 24 rows, the scene needs that row.
        [[("Sneak into the hive. Stab the Queen.", DIM)], []],
        [*_scene(_THRONE_ROOM if is_tall else _PASSAGE, overlay), []],
    ]


def living_heading() -> list[Line]:
    rows = zip(small("LIVING"), small("HIVE"), _EMBERS[1:], strict=False)
    return [[(f"{living}   {hive}", ink)] for living, hive, ink in rows]


def _scene(drawing: str, overlay: Overlay) -> list[Line]:
    """As the game would show it to someone who knew the whole of it."""
    rows = drawing.strip("\n").split("\n")
    rows = [row.ljust(max(map(len, rows))) for row in rows]
    level = "\n".join(rows).replace(UNKNOWN, WALL)
    game = Kusemono.from_scenario(f'[[floor]]\nname = "{LAST_FLOOR}"\nmap = """\n{level}\n"""')
    known = tuple(re.sub("[^# ]", FLOOR, row) for row in rows)
    symbols = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
    ants = tuple(at for at, symbol in symbols.items() if symbol.isalpha())
    view = replace(game.view(), map=known, felt=ants)
    picture = picture_of(view)
    overlay.draw(picture, view)
    picture.grids |= {at: (UNKNOWN, TEXT) for at, symbol in symbols.items() if symbol == UNKNOWN}
    picture.grids |= {at: (symbols[at], inks.ANTS[Attitude.UNINTERESTED]) for at in ants}
    return draw(picture, picture.size.region, SQUARES)
