"""The dungeon on screen, in play or in a replay."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import final

from msgspec.structs import replace
from textual.geometry import Size
from typing_extensions import override

from ....rules.map.grid import Pos, distance
from ....rules.torpg.scenario import FABRICATOR, TRAP
from ....rules.torpg.state import DOWN, UP, Monster
from ....rules.torpg.view import View
from ...board import MapBoard
from ...effects import Effects
from ...game_ui import Environment
from ...page import Page
from ...screens.full_map import FullMapScreen
from ...session import Session
from ...text.inks import DANGER, DIM, HEADING, HERE
from ...text.lines import Line, centred, rule
from ...widgets.canvas import Canvas, Painter
from ...widgets.map_widget import Picture
from . import floats, inks
from .dungeon_map import ZOOMS, DungeonMap
from .glyphs import in_small, picture_of
from .panel import by_nearness, monster_lines, panel, worn_lines

_MONSTER_ROWS = 9


@final
class Board(MapBoard[View]):
    STYLE = "-torpg"
    TONES = inks.TONES
    NO_TARGET = "You see no monster."

    def __init__(self, session: Session[View], environment: Environment) -> None:
        config = environment.config
        super().__init__(session, ZOOMS[-1:] if config.screen_reader else ZOOMS)
        self._environment = environment
        self._floats = Effects[list[floats.Float]](
            environment.after, floats.FRAME_SECONDS, config.shows_effects
        )

    @property
    @override
    def you(self) -> Pos:
        return self.view.you.at

    @property
    def mark(self) -> Monster | None:
        """What a shot would be aimed at."""
        chosen = self.cursor and self.view.monster_at(self.cursor)
        return chosen or next(iter(by_nearness(self.view)), None)

    @override
    def targets(self) -> list[Pos]:
        return [monster.at for monster in by_nearness(self.view)]

    def things(self) -> list[Pos]:
        """All that is worth examining."""
        view = self.view
        lying = {one.at for one in view.modules} | {t.at for t in view.traps if t.at in view.sight}
        others = sorted(lying - set(self.targets()), key=lambda at: (distance(at, self.you), at))
        return self.targets() + others

    @override
    def update(self, before: View) -> None:
        super().update(before)
        view, marked = self.view, self.cursor and before.monster_at(self.cursor)
        self.cursor = next((m.at for m in view.monsters if marked and m.id == marked.id), None)
        if self.session.step is None or view.floor != before.floor:
            self._floats.stop()
        if self.session.step:
            self._floats.play(floats.frames_of(view.blows))

    @override
    def note_key(self, time: float) -> None:
        self._floats.note_key(time)

    @override
    def map_widget(self) -> Canvas:
        return DungeonMap(self._picture, self.camera, self._floats.frame_to_draw)

    @override
    def panel(self, size: Size, lower: Painter | None = None) -> list[Line]:
        """`lower` paints what is below your figures, in place of the monsters."""
        return panel(self.session, lower or self.monster_list, size)

    def monster_list(self, room: Size) -> list[Line]:
        marked = self.mark if self.view.you.blasters else None
        # A tall panel has room for more. The monsters come first, and keep a few rows spare.
        extras: list[Line] = []
        for extra in (self._overview, partial(worn_lines, self.view)):
            more = extra(Size(room.width, room.height - _MONSTER_ROWS - len(extras)))
            extras = more + extras
        rows = room.height - 1 - len(extras)
        lines = monster_lines(self.view, marked, Size(room.width, rows))
        gap: list[Line] = [[] for _ in range(rows - len(lines))] if extras else []
        return [[], *lines, *gap, *extras]

    @override
    def openers(self) -> Mapping[str, Callable[[], Page]]:
        return {"map": self._full_map}

    def _overview(self, room: Size) -> list[Line]:
        environment, rows = self._environment, -(-len(self.view.map) // 2)
        if environment.config.screen_reader or room.height < rows + 2:
            return []
        lines = in_small(self.view, room, environment.palette.in_ascii)
        return [rule(room.width, "This level", DIM), *centred(lines, room.width), []]

    def _picture(self) -> Picture:
        picture = picture_of(self.view)
        picture.wash(self.cursor or self.you, inks.CURSOR if self.cursor else HERE)
        return picture

    def _full_map(self) -> Page:
        view = self.view
        legend = [
            (("@", inks.YOU), "you"),
            ((UP, inks.STAIR), "up"),
            ((DOWN, inks.STAIR), "down"),
            ((FABRICATOR, inks.FABRICATOR), "fabricator"),
            ((TRAP, DANGER), "trap"),
        ]
        heading: Line = [(f"Level {view.floor} of {view.last_floor}", HEADING)]
        return FullMapScreen(
            picture_of(replace(view, you=replace(view.you, ring=0))), view.you.at, heading, legend
        )
