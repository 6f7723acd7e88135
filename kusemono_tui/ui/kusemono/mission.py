"""A run of kusemono on screen, and the board that its screens share."""

from textual.geometry import Size

from ...rules.grid import Pos, distance
from ...rules.kusemono.view import View
from ...storage.run import Run
from ..board import Board
from ..lines import Line
from ..map_widget import Picture
from ..play import Play
from . import inks
from .glyphs import picture_of
from .panel import by_nearness, panel


class Mission(Play[View]):
    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.cursor: Pos | None = None
        self.look_at_you()

    def act(self, command: object) -> bool:
        before = self.view
        if not super().act(command):
            return False
        if self.view.floor != before.floor:
            self.cursor = None
        elif self.cursor is not None:
            self.cursor = self._followed(before, self.cursor)
        self.look_at_you(afresh=self.view.floor != before.floor)
        return True

    def look_at_you(self, afresh: bool = False) -> None:
        self.camera.follow(self.view.you.at, self.view.sight, afresh)

    def next_ant(self) -> None:
        """Those you see, nearest first, and then those you feel."""
        you = self.view.you.at
        felt = sorted(self.view.felt, key=lambda at: distance(at, you))
        ants = [ant.at for ant in by_nearness(self.view)] + felt
        if not ants:
            self.notice = "You neither see nor feel an ant."
            return
        self.cursor = ants[(ants.index(self.cursor) + 1) % len(ants) if self.cursor in ants else 0]

    def _followed(self, before: View, cursor: Pos) -> Pos | None:
        """The cursor stays with a seen ant as it moves."""
        if watched := before.ant_at(cursor):
            return next((ant.at for ant in self.view.ants if ant.id == watched.id), None)
        return cursor if cursor in self.view.felt or self.view.ant_at(cursor) else None


class HiveBoard(Board[Mission]):
    TONES = inks.TONES

    def picture(self) -> Picture:
        picture = picture_of(self.play.view)
        self.decorate(picture)
        if self.play.cursor is not None:
            picture.wash(self.play.cursor, inks.CURSOR)
        return picture

    def decorate(self, picture: Picture) -> None:
        """Draw what lies between the map and the cursor."""

    def panel(self, size: Size) -> list[Line]:
        return panel(self.play.view, self.play.run.character.name, self.play.cursor, size)
