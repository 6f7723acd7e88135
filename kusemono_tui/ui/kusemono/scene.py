"""The hive on screen, in play or in a replay, and the board that its screens share."""

from typing import ClassVar, TypeVar

from textual.geometry import Size

from ...rules.kusemono import numbers
from ...rules.kusemono.aids.danger import watched
from ...rules.kusemono.view import View
from ...rules.map.grid import Pos, distance
from ..board import Board
from ..ink import HEADING, HERE, TEXT
from ..lines import Line, rule, wrapped
from ..map_widget import Picture
from ..play import MapScene
from . import inks
from .glyphs import picture_of, shade
from .panel import by_nearness, near_you, panel

_ADVICE_ROWS = 9  # with the messages, as in styles/kusemono.tcss


class HiveScene(MapScene[View]):
    NO_TARGET = "You neither see nor feel an ant."

    @property
    def you(self) -> Pos:
        return self.view.you.at

    @property
    def known(self) -> View:
        """The view, with the ants out of sight that you have in mind."""
        return self.view

    def targets(self) -> list[Pos]:
        """The ants that you see, nearest first, and then those that you feel."""
        felt = sorted(self.view.felt, key=lambda at: distance(at, self.you))
        return [ant.at for ant in by_nearness(self.view)] + felt


S = TypeVar("S", bound=HiveScene)


class HiveBoard(Board[S]):
    TONES = inks.TONES
    SHADED: ClassVar[bool] = True  # by the overlay, if that is on
    ADVISED: ClassVar[bool] = True  # by a scenario's prompt, if it has one

    def __init__(self, play: S) -> None:
        super().__init__(play)
        self._make_room()

    def picture(self) -> Picture:
        view, cursor = self.play.view, self.play.cursor
        picture = picture_of(view)
        if self.SHADED and self.shell.overlay:
            shade(picture, watched(self.play.known), self.shell.palette.needs_marks)
        self.decorate(picture)
        picture.wash(cursor or view.you.at, HERE if cursor is None else inks.CURSOR)
        return picture

    def decorate(self, picture: Picture) -> None:
        """Draw what lies between the map and the cursor."""

    def panel(self, size: Size) -> list[Line]:
        par = self.shell.par if self.play.source is self.shell.open_run else None
        aside = f"Par: {par}" if par else ""
        return panel(self.play.view, self.play.source.name, aside, self.lower_panel, size)

    def lower_panel(self, width: int, rows: int) -> list[Line]:
        return near_you(self.play.view, self.play.cursor, width, rows)

    def footer(self, width: int) -> list[Line]:
        lines, advice = super().footer(width), self.ADVISED and self.play.view.prompt
        if not advice:
            return lines
        words = wrapped(self.keys.prose(advice, TEXT, inks.WORDS), width)
        return (
            [*lines, rule(width, "Advice", HEADING), *words]
            if self._make_room()
            else lines or words
        )

    def _make_room(self) -> bool:
        """For advice, unless that would push some of your sight off the screen."""
        view = self.play.view
        fits = min(len(view.map), 2 * numbers.SIGHT + 1) + _ADVICE_ROWS < self.app.size.height
        advised = self.ADVISED and bool(view.prompt) and fits
        if advised != self.has_class("-advised"):
            self.toggle_class("-advised")
        return advised
