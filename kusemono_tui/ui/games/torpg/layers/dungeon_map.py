"""The map widget, with damage floating over it."""

from collections.abc import Callable

from textual.geometry import Size
from typing_extensions import override

from .....rules.map.grid import Pos
from ....text.lines import Line, overprinted
from ....widgets.camera import Camera, Zoom
from ....widgets.map_widget import MapWidget, Picture
from .. import inks
from ..floats import Float
from .marks import LATER, NEXT

# Always in squares, which keeps sight and the rings round.
ZOOMS = (Zoom(4, 2, Size(120, 40)), Zoom(2, 1))

_FURTHEST = 4  # rows that a number may be pushed from its place


class DungeonMap(MapWidget):
    def __init__(
        self,
        picture: Callable[[], Picture],
        camera: Camera,
        floats: Callable[[], list[Float] | None],
    ) -> None:
        super().__init__(picture, camera)
        self._floats = floats

    @override
    def lines_of(self, picture: Picture, size: Size) -> list[Line]:
        lines, window = super().lines_of(picture, size), self.window
        width, height, _ = self.zoom
        if not (floats := self._floats()):
            return lines
        # Cells across, and grids down. A number hides no figure or mark, and touches no other.
        marked = (at for at, (glyph, _) in picture.grids.items() if glyph in (NEXT, LATER))
        kept = (*picture.figures, *marked)
        taken = {(width * (x - window.x) + n, y) for x, y in kept for n in range(width)}
        for blow, age in floats:
            if not window.contains(*blow.at):
                continue
            text = str(blow.amount)
            left = min(width * (blow.at[0] - window.x), size.width - len(text))
            cells = range(left, left + len(text))
            free = (y for y in self._rows(blow.at, age) if taken.isdisjoint((x, y) for x in cells))
            if (y := next(free, None)) is not None:
                taken |= {(x, y) for x in range(left - 1, cells.stop + 1)}
                row, span = height * (y - window.y), (text, inks.FADES[blow.harm][age])
                lines[row] = overprinted(lines[row], left, span)
        return lines

    def _rows(self, at: Pos, age: int) -> list[int]:
        """Where a number may go, the best first. At the top of the window it sinks instead."""
        rows = (at[1] + way * (1 + age + n) for way in (-1, 1) for n in range(_FURTHEST))
        return [y for y in rows if self.window.contains(at[0], y)]
