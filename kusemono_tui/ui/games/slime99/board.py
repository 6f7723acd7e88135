"""The sewers on screen, in play or in a replay."""

from collections.abc import Callable, Mapping
from typing import final

from textual.geometry import Size
from typing_extensions import override

from ....rules.map.grid import Pos, distance
from ....rules.slime99.items import Sequence
from ....rules.slime99.view import View
from ...board import MapBoard
from ...page import Page
from ...screens.full_map import FullMapScreen
from ...text.inks import HEADING
from ...text.lines import Line
from ...widgets.canvas import Canvas
from . import inks
from .glyphs import SIGILS, CellMap, Cells, in_miniature
from .panel import panel


@final
class Board(MapBoard[View]):
    STYLE = "-slime99"
    TONES = inks.TONES
    PANEL_MARGIN = 0
    NO_TARGET = "You see no slime and no pickup."

    @property
    @override
    def you(self) -> Pos:
        return self.view.at

    @override
    def targets(self) -> list[Pos]:
        """The slimes, nearest first, and then the pickups in sight."""
        view = self.view
        slimes = [slime.at for slime in view.slimes]
        pickups = [one.at for one in view.pickups if one.at in view.sight and one.at not in slimes]
        return sorted(slimes + pickups, key=lambda at: (at in pickups, distance(at, view.at)))

    @override
    def map_widget(self) -> Canvas:
        return CellMap(lambda: Cells(self.view), self.camera)

    @override
    def panel(self, size: Size) -> list[Line]:
        return panel(self.view, (self.session.name, HEADING), size)

    @override
    def openers(self) -> Mapping[str, Callable[[], Page]]:
        return {"map": self._full_map}

    def _full_map(self) -> Page:
        view = self.view
        legend = [
            (("@", inks.YOU), "you"),
            ((">", inks.STAIR), "down"),
            *(((SIGILS[one], inks.SEQUENCES[one]), f"{one} pickup") for one in Sequence),
        ]
        heading: Line = [(f"Floor {view.floor} of {view.floors}", HEADING)]
        return FullMapScreen(in_miniature(view), view.at, heading, legend)
