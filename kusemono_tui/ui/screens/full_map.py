"""A whole floor, as far as you know it."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.geometry import Size
from typing_extensions import override

from ...rules.map.grid import Pos, step
from ..input.keymap import Stroke
from ..page import Page
from ..text.inks import CARD, DIM, HERE
from ..text.lines import Line, Span, centred, width_of
from ..widgets.camera import Camera
from ..widgets.canvas import Canvas
from ..widgets.key_line import Hint, KeyLine
from ..widgets.map_widget import MapWidget, Picture

Legend = Sequence[tuple[Span, str]]

_SCROLL = 8
_BARS = 4  # the heading, the legend and the keys


class FullMapScreen(Page):
    def __init__(
        self, picture: Picture, you: Pos, heading: Line, legend: Legend, ground: Legend = ()
    ) -> None:
        """`ground` is a second legend, for what only this floor has."""
        super().__init__()
        picture.wash(you, HERE)
        self._picture, self._centre, self._heading = picture, you, heading
        self._legend, self._ground = legend, ground
        self._camera = Camera()
        self._camera.follow(you, (), known=picture.rows)

    @override
    def compose(self) -> ComposeResult:
        yield Canvas(lambda size: centred([self._heading], size.width), id="heading", paper=CARD)
        yield MapWidget(lambda: self._picture, self._camera, shows_all=True)
        yield Canvas(self._paint_legend, id="legend")
        yield KeyLine(self.key_lines)

    @override
    def hints(self) -> Sequence[Hint]:
        world, room = self._picture.size, self._room()
        fits = world.width <= room.width and world.height <= room.height
        return *([] if fits else [Hint("{moves}", "scroll")]), Hint("{cancel}", "close")

    @override
    async def press(self, stroke: Stroke) -> None:
        if stroke.action in ("cancel", "confirm", "map") or stroke.key == "space":
            await self.navigator.close_page()
        elif stroke.direction:
            x, y = (
                max(shown // 2, min(centre, whole - (shown + 1) // 2)) + _SCROLL * way
                for centre, way, whole, shown in zip(
                    self._centre,
                    step((0, 0), stroke.direction),
                    self._picture.size,
                    self._room(),
                    strict=True,
                )
            )
            self._centre = (x, y)
            self._camera.follow(self._centre, (), afresh=True)

    def _paint_legend(self, size: Size) -> list[Line]:
        ground = _spelt_out(self._ground, "   ")
        if width_of(ground) > size.width:  # The last word of each name will do.
            ground = _spelt_out([(glyph, name.split()[-1]) for glyph, name in self._ground], " ")
        lines = (ground, _spelt_out(self._legend, "   "))
        return [centred([line], size.width)[0] for line in lines]

    def _room(self) -> Size:
        return Size(self.app.size.width, self.app.size.height - _BARS)


def _spelt_out(legend: Legend, gap: str) -> Line:
    return [span for glyph, meaning in legend for span in (glyph, (f" {meaning}{gap}", DIM))]
