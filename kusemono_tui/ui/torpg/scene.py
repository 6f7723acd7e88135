"""The dungeon on screen, in play or in a replay, and the board that its screens share."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace
from textual.geometry import Size

from ...rules.map.grid import Pos, distance
from ...rules.torpg.scenario import FABRICATOR, TRAP
from ...rules.torpg.state import DOWN, UP, Monster
from ...rules.torpg.view import View
from ..board import Board
from ..canvas import Canvas
from ..full_map import FullMap
from ..ink import DANGER, HEADING, HERE
from ..lines import Line
from ..map_widget import Picture
from ..page import Page
from ..play import MapScene, Play, Source
from . import floats, inks
from .glyphs import picture_of
from .side_bar import by_nearness, monster_lines, your_lines


class DungeonScene(MapScene[View]):
    NO_TARGET = "You see no monster."

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self.floats: list[floats.Float] = []

    @property
    def you(self) -> Pos:
        return self.view.you.at

    @property
    def mark(self) -> Monster | None:
        """What a shot would be aimed at."""
        chosen = self.cursor and self.view.monster_at(self.cursor)
        return chosen or next(iter(by_nearness(self.view)), None)

    def targets(self) -> list[Pos]:
        return [monster.at for monster in by_nearness(self.view)]

    def things(self) -> list[Pos]:
        """All that is worth examining."""
        view = self.view
        lying = {one.at for one in view.modules} | {t.at for t in view.traps if t.at in view.sight}
        others = sorted(lying - set(self.targets()), key=lambda at: (distance(at, self.you), at))
        return self.targets() + others

    def show(self, view: View) -> None:
        marked = self.cursor and self.view.monster_at(self.cursor)
        self.cursor = next((m.at for m in view.monsters if marked and m.id == marked.id), None)
        self.floats = floats.aged(self.floats) * (view.floor == self.view.floor)
        self.floats += floats.merged(view.blows)
        super().show(view)


class Delve(Play[View], DungeonScene):
    """A run as it is being played."""


S = TypeVar("S", bound=DungeonScene)


class DungeonBoard(Board[S]):
    TONES = inks.TONES

    def __init__(self, play: S) -> None:
        super().__init__(play)
        self.add_class("-dungeon")
        self._is_fading = False

    def picture(self) -> Picture:
        picture, cursor = picture_of(self.play.view), self.play.cursor
        picture.wash(cursor or self.play.you, inks.CURSOR if cursor else HERE)
        return picture

    def map_widget(self) -> Canvas:
        return floats.DungeonMap(self.picture, self.play.camera, self._floats)

    def panel(self, size: Size) -> list[Line]:
        lines = your_lines(self.play.view, self.play.source.name, size.width)
        return lines + self.lower_panel(Size(size.width, size.height - len(lines)))

    def lower_panel(self, room: Size) -> list[Line]:
        view = self.play.view
        marked = self.play.mark if view.you.blasters else None
        return [[], *monster_lines(view, marked, Size(room.width, room.height - 1))]

    def openers(self) -> dict[str, Callable[[], Page]]:
        return super().openers() | {"map": self._full_map}

    def _floats(self) -> list[floats.Float]:
        """Drawing them is what sets them fading. No key ever waits for that."""
        if self.shell.config.screen_reader:
            return []
        if self.play.floats and not self._is_fading:
            self._is_fading = True
            self.shell.after(floats.FRAME_SECONDS, self._fade)
        return self.play.floats

    async def _fade(self) -> None:
        self.play.floats, self._is_fading = floats.aged(self.play.floats), False

    def _full_map(self) -> Page:
        view = self.play.view
        legend = [
            (("@", inks.YOU), "you"),
            ((UP, inks.STAIR), "up"),
            ((DOWN, inks.STAIR), "down"),
            ((FABRICATOR, inks.FABRICATOR), "fabricator"),
            ((TRAP, DANGER), "trap"),
        ]
        heading: Line = [(f"Level {view.floor} of {view.last_floor}", HEADING)]
        return FullMap(
            picture_of(replace(view, you=replace(view.you, ring=0))), view.you.at, heading, legend
        )
