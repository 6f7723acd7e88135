"""Setting a vault into a dug floor."""

from ...map.grid import Pos, distance, neighbours, orthogonals
from . import tuning
from .rock import HEIGHT, WIDTH, Rock, box
from .stamp import DOOR, carve, marks_of, rows_of

_TIDIED = 6  # grids from the vault


def set_in_vault(rock: Rock, picture: str) -> dict[Pos, str] | None:
    """Against the north or south edge. The ways that it cuts go round it, and past its door."""
    rng = rock.rng
    rows = rows_of(picture, upside_down=rng.one_in(2), backwards=rng.one_in(2))
    is_north = DOOR in rows[-1] or (DOOR not in rows[0] and rng.one_in(2))
    rows = rows[1:] if is_north else rows[:-1]  # One wall will do at the edge of the map.
    width, height = len(rows[0]), len(rows)
    top = 0 if is_north else HEIGHT - height
    taken = {x for x, y in rock.drawn if top - 2 <= y <= top + height + 1}
    margin = tuning.VAULT_FROM_THE_ENDS
    lefts = [
        left
        for left in range(margin, WIDTH - margin - width + 1)
        if taken.isdisjoint(range(left - 2, left + width + 2))
    ]
    if not lefts:
        return None
    left = rng.choice(lefts)
    marks = marks_of(rows, left, top)
    cut = rock.open.intersection(marks)
    carve(rock, marks)

    cut.update(at for at, mark in marks.items() if mark == DOOR)
    skirt = _skirt(left - 1, left + width, height if is_north else top - 1, is_north)
    ends = [
        index
        for index, at in enumerate(skirt)
        if not cut.isdisjoint(orthogonals(at))
        and (at in rock.open or DOOR in map(marks.get, orthogonals(at)))
    ]
    rock.dig(skirt[ends[0] : ends[-1] + 1])
    _fill_stubs(
        rock, box(left - _TIDIED, top - _TIDIED, left + width + _TIDIED, top + height + _TIDIED)
    )
    return marks


def _skirt(west: int, east: int, y: int, is_north: bool) -> list[Pos]:
    """The grids round three sides of the vault, in the order of a walk."""
    side = range(1, y) if is_north else range(HEIGHT - 2, y, -1)
    return [
        *((west, row) for row in side),
        *box(west, y, east, y),
        *((east, row) for row in reversed(side)),
    ]


def _fill_stubs(rock: Rock, near: list[Pos]) -> None:
    """Fill in the passages that now lead nowhere."""
    for at in near:
        if at not in rock.open or at in rock.drawn:
            continue
        exits = [grid for grid in neighbours(at) if grid in rock.open]
        is_a_stub = len(exits) < 2 or (len(exits) == 2 and distance(*exits) == 1)
        if is_a_stub and rock.drawn.isdisjoint(exits):
            rock.fill([at])
            near += exits
