"""Damage, floating up from where it was done."""

from collections.abc import Callable
from typing import NamedTuple

from textual.geometry import Size
from typing_extensions import override

from ....rules.torpg.state import Blow
from ...text.lines import Line, overprinted
from ...widgets.camera import Camera
from ...widgets.map_widget import MapWidget, Picture
from . import inks

FRAME_SECONDS = 0.22
FRAMES = 3


class Float(NamedTuple):
    blow: Blow
    age: int = 0  # in frames


def merged(blows: tuple[Blow, ...]) -> list[Float]:
    """One number for each grid."""
    totals: dict[object, Blow] = {}
    for blow in sorted(blows, key=lambda blow: blow.amount):
        earlier = totals[blow.at].amount if blow.at in totals else 0
        totals[blow.at] = Blow(blow.at, blow.amount + earlier, blow.harm)
    return list(map(Float, totals.values()))


def aged(floats: list[Float]) -> list[Float]:
    return [Float(blow, age + 1) for blow, age in floats if age + 1 < FRAMES]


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
