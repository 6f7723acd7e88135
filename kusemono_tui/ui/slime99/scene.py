"""The sewers on screen, in play or in a replay, and the board that their screens share."""

from collections.abc import Callable
from typing import TypeVar

from textual.geometry import Size

from ...rules.map.grid import Pos, distance
from ...rules.slime99.items import Sequence
from ...rules.slime99.view import View
from ..board import Board
from ..canvas import Canvas
from ..full_map import FullMap
from ..ink import HEADING
from ..lines import Line
from ..page import Page
from ..play import MapScene, Play
from . import inks
from .cells import SIGILS, CellMap, Cells, in_miniature
from .panel import panel


class SewerScene(MapScene[View]):
    NO_TARGET = "You see no slime and no pickup."

    @property
    def you(self) -> Pos:
        return self.view.at

    def targets(self) -> list[Pos]:
        """The slimes, nearest first, and then the pickups in sight."""
        view = self.view
        slimes = [slime.at for slime in view.slimes]
        pickups = [one.at for one in view.pickups if one.at in view.sight and one.at not in slimes]
        return sorted(slimes + pickups, key=lambda at: (at in pickups, distance(at, view.at)))


class Descent(Play[View], SewerScene):
    """A run as it is being played."""


S = TypeVar("S", bound=SewerScene)


class SewerBoard(Board[S]):
    TONES = inks.TONES
    PANEL_MARGINS = 1

    def __init__(self, play: S) -> None:
        super().__init__(play)
        self.add_class("-sewer")

    def cells(self) -> Cells:
        return Cells(self.play.view)

    def map_widget(self) -> Canvas:
        return CellMap(self.cells, self.play.camera)

    def panel(self, size: Size) -> list[Line]:
        return panel(self.play.view, (self.play.source.name, HEADING), size)

    def openers(self) -> dict[str, Callable[[], Page]]:
        return super().openers() | {"map": self._full_map}

    def _full_map(self) -> Page:
        view = self.play.view
        legend = [
            (("@", inks.YOU), "you"),
            ((">", inks.STAIR), "down"),
            *(((SIGILS[one], inks.SEQUENCES[one]), f"{one} pickup") for one in Sequence),
        ]
        heading: Line = [(f"Floor {view.floor} of {view.floors}", HEADING)]
        return FullMap(in_miniature(view), view.at, heading, legend)
