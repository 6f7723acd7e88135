"""The map widget, with damage floating over it."""

from collections.abc import Callable

from textual.geometry import Size
from typing_extensions import override

from ...text.lines import Line, overprinted
from ...widgets.camera import Camera, Zoom
from ...widgets.map_widget import MapWidget, Picture
from . import inks
from .floats import Float

# Always in squares, which keeps sight and the rings round.
ZOOMS = (Zoom(4, 2, Size(120, 40)), Zoom(2, 1))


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
        lines, taken = super().lines_of(picture, size), set(picture.figures)
        width, height, _ = self.zoom
        for blow, age in reversed(self._floats() or []):
            text, (x, y) = str(blow.amount), blow.at
            y -= 1 + age
            # A number never hides a monster, you or another number.
            while taken & (covered := {(x + n, y) for n in range(-(-len(text) // width))}):
                y -= 1
            taken |= covered
            if self.window.contains(x, y):
                row, span = height * (y - self.window.y), (text, inks.FADES[blow.harm][age])
                lines[row] = overprinted(lines[row], width * (x - self.window.x), span)
        return lines
