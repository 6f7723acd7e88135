"""Choosing set pieces, and setting one into a dug floor."""

import textwrap
from string import ascii_letters

from ...contract import Difficulty
from ...map.grid import UNKNOWN, Pos
from ...rng import Rng
from .. import numbers
from ..castes import TRAITS, Caste
from ..living.ground import SOLID
from .pieces import ROOMS, THRONE_ROOMS
from .rock import HEIGHT, Rock

DOOR = "+"
_SENTRY = TRAITS[Caste.SENTRY].symbol


def choose_pieces(rng: Rng) -> list[str]:
    """One for each floor: none twice, and none with a caste that the floor has yet to bring in."""
    pieces: list[str] = []
    for number in range(1, numbers.FLOORS):
        met = "".join(numbers.DIFFICULTY[Difficulty.NORMAL].roster[:number]) + _SENTRY
        unmet = set(ascii_letters).difference(met)
        pieces.append(
            rng.choice([room for room in ROOMS if room not in pieces and unmet.isdisjoint(room)])
        )
    return [*pieces, rng.choice(THRONE_ROOMS)]


def stamp(rock: Rock, piece: str, centre_x: int) -> dict[Pos, str] | None:
    """Return the piece's marks by place, or None if one of its doors can't be reached."""
    rng = rock.rng
    rows = rows_of(piece, upside_down=rng.one_in(2), backwards=rng.one_in(2))
    left, top = centre_x - len(rows[0]) // 2, rng.between(2, HEIGHT - 2 - len(rows))
    marks = marks_of(rows, left, top)
    carve(rock, marks)
    outside = rock.open - rock.drawn
    doors = [grid for grid, symbol in marks.items() if symbol == DOOR]
    return marks if all(rock.bore([door], outside) for door in doors) else None


def rows_of(piece: str, upside_down: bool = False, backwards: bool = False) -> list[str]:
    rows = textwrap.dedent(piece).strip("\n").split("\n")
    width = max(map(len, rows))
    rows = [row.ljust(width)[::-1] if backwards else row.ljust(width) for row in rows]
    return rows[::-1] if upside_down else rows


def marks_of(rows: list[str], left: int, top: int) -> dict[Pos, str]:
    return {
        (left + x, top + y): symbol
        for y, row in enumerate(rows)
        for x, symbol in enumerate(row)
        if symbol != UNKNOWN
    }


def carve(rock: Rock, marks: dict[Pos, str]) -> None:
    rock.fill(marks)
    rock.dig(grid for grid, symbol in marks.items() if symbol not in SOLID)
    rock.drawn.update(marks)
