"""Where a crown, a shield or a row of icicles falls on a body, in pixels or in characters."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

Cell = tuple[int, int]
Place = Literal["head", "eyes", "mouth", "side", "ground", "ridge", "under", "skin", "rim", "air"]


class Body(NamedTuple):
    width: int
    height: int
    solid: frozenset[Cell]
    hide: frozenset[Cell]
    eyes: frozenset[Cell]

    @property
    def gaze(self) -> Cell:
        """Between the highest eyes, as a hydra has several pairs."""
        top = min(y for _, y in self.eyes)
        columns = [x for x, y in self.eyes if y <= top + 1]
        return (min(columns) + max(columns) + 1) // 2, top

    @property
    def brow(self) -> int:
        """The row at the top of the head. The climb is short, lest it end up a hump or a tail."""
        x, y = self.gaze
        highest = y - self.height // 5
        while y > highest and (x, y - 1) in self.solid:
            y -= 1
        return y


def placed(rows: Sequence[str], place: Place, body: Body) -> Iterator[tuple[Cell, str]]:
    """Each letter of a mark, with the cell that it falls on. None falls on an eye."""
    width, height = len(rows[0]), len(rows)
    allowed = _allowed(place, body) - body.eyes
    for left, top in _corners(place, width, height, body):
        for y, row in enumerate(rows, top):
            yield from (((x, y), one) for x, one in enumerate(row, left) if (x, y) in allowed)


def _corners(place: Place, width: int, height: int, body: Body) -> list[Cell]:
    """The upper left of each copy of a mark."""
    middle, eye_level = body.gaze
    on_face = max(0, middle - width // 2)
    columns = range(0, body.width, width)
    match place:
        case "head":
            return [(on_face, max(0, body.brow - height + 1))]
        case "eyes":
            return [(on_face, eye_level - (height - 1) // 2)]
        case "mouth":
            return [(on_face, eye_level + body.height // 7)]
        case "side":
            return [(body.width - width, body.height - height)]
        case "ground":
            return [(x, body.height - height) for x in columns]
        case "ridge":
            tops = dict(sorted(body.solid, reverse=True))
            return [(x, tops[x + width // 2] - height) for x in columns if x + width // 2 in tops]
        case "under":
            eaves = sorted((x, y + 1) for x, y in body.solid if (x, y + 1) not in body.solid)
            return [(x, y) for x, y in eaves if x % width == 0]
        case "skin" | "rim" | "air":
            return [(x, y) for x in columns for y in range(0, body.height, height)]


def _allowed(place: Place, body: Body) -> frozenset[Cell]:
    if place == "skin":
        return body.hide
    canvas = frozenset((x, y) for x in range(body.width) for y in range(body.height))
    if place == "rim":
        steps = (-1, 0), (1, 0), (0, -1), (0, 1)
        canvas &= {(x + across, y + down) for x, y in body.solid for across, down in steps}
        # An aura that filled the gaps between limbs would make a blob of the body.
        canvas -= {(x, y) for x, y in canvas if {(x - 1, y), (x + 1, y)} <= body.solid}
    return canvas - body.solid if place in ("ridge", "under", "rim", "air") else canvas
