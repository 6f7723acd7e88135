"""`m`: the whole floor, as far as you know it."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.geometry import Size

from ...rules.grid import step
from ...rules.kusemono.danger import watched
from ...rules.kusemono.view import View
from ..camera import Camera
from ..canvas import Canvas
from ..ink import CARD, DIM, HEADING, HERE, TEXT
from ..keymap import Stroke
from ..lines import Line, centred
from ..map_widget import MapWidget
from ..page import Hint, Page
from . import inks
from .glyphs import picture_of, shade

_SCROLL = 8
_BARS = 4  # the heading, the legend and the keys


class FullMap(Page):
    def __init__(self, view: View) -> None:
        super().__init__()
        self._view, self._picture = view, picture_of(view)
        if self.shell.overlay:
            shade(self._picture, watched(view), self.shell.palette.needs_marks)
        self._picture.wash(view.you.at, HERE)
        self._centre = view.you.at
        self._camera = Camera()
        self._camera.follow(self._centre, ())

    def compose(self) -> ComposeResult:
        yield Canvas(self._paint_heading, id="heading", paper=CARD)
        yield MapWidget(lambda: self._picture, self._camera)
        yield Canvas(self._paint_legend, id="legend")
        yield self.key_line()

    def hints(self) -> Sequence[Hint]:
        world, room = self._picture.size, self._room()
        fits = world.width <= room.width and world.height <= room.height
        return *([] if fits else [Hint("{moves}", "scroll")]), Hint("{cancel}", "close")

    async def press(self, stroke: Stroke) -> None:
        if stroke.action in ("cancel", "confirm", "map", "next_ant"):
            await self.shell.close_page()
        elif stroke.direction:
            # Only a map made by hand can be larger than the screen.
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

    def _room(self) -> Size:
        return Size(self.app.size.width, self.app.size.height - _BARS)

    def _paint_heading(self, size: Size) -> list[Line]:
        view = self._view
        heading: Line = [(f"Floor {view.floor} of {view.floors}", HEADING)]
        return centred(
            [heading + ([(f"  {view.floor_name}", TEXT)] if view.floor_name else [])], size.width
        )

    def _paint_legend(self, size: Size) -> list[Line]:
        entries = (
            (self._picture.at(self._view.you.at), "you"),
            (("<", inks.STAIR), "up"),
            ((">", inks.STAIR), "down"),
            (("?", inks.FELT), "a felt ant"),
            (("&", inks.RED), "last known position"),
            (("#", inks.MEMORY), "remembered"),
        )
        line = [span for glyph, meaning in entries for span in (glyph, (f" {meaning}   ", DIM))]
        return centred([[], line], size.width)
