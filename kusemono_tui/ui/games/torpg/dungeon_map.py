"""The map widget, with damage floating over it."""

from collections.abc import Callable

from textual.geometry import Size
from typing_extensions import override

from ...text.lines import Line, overprinted
from ...widgets.camera import Camera
from ...widgets.map_widget import MapWidget, Picture
from . import inks
from .floats import Float


class DungeonMap(MapWidget):
    """Always in squares, which keeps sight and the rings round."""

    def __init__(
        self, picture: Callable[[], Picture], camera: Camera, floats: Callable[[], list[Float]]
    ) -> None:
        super().__init__(picture, camera)
        self._floats = floats

    @override
    def has_room_for_squares(self, width: int, picture: Picture) -> bool:
        return True

    @override
    def lines_of(self, picture: Picture, size: Size) -> list[Line]:
        lines, taken = super().lines_of(picture, size), set(picture.figures)
        for blow, age in reversed(self._floats()):
            text, (x, y) = str(blow.amount), blow.at
            y -= 1 + age
            # A number never hides a monster, you or another number.
            while taken & (covered := {(x + n, y) for n in range((len(text) + 1) // 2)}):
                y -= 1
            taken |= covered
            if self.window.contains(x, y):
                row, span = y - self.window.y, (text, inks.FADES[blow.harm][age])
                lines[row] = overprinted(lines[row], 2 * (x - self.window.x), span)
        return lines
