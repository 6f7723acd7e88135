"""The game on screen, in play or in a replay."""

from collections.abc import Hashable
from typing import final

from textual.geometry import Size
from typing_extensions import override

from ....rules.adventure import View
from ....rules.contract import Event
from ...board import GameBoard
from ...session import Session
from ...text.inks import DIM, HEADING
from ...text.lines import Line, beside, cut, indented, rule, spread, width_of
from ...widgets.canvas import Canvas
from ...widgets.tabs import Tab
from . import inks
from .maps import ROOM_WIDTH, room_map
from .panel import display, panel, room_info, whereabouts
from .preferences import Preferences


@final
class Board(GameBoard[View]):
    STYLE = "-adventure"
    TONES = inks.TONES

    def __init__(self, session: Session[View], preferences: Preferences) -> None:
        super().__init__(session)
        self.preferences = preferences
        self.shows_map_in_a_fight = False

    @override
    def map_widget(self) -> Canvas:
        return Canvas(self._paint_room, id="map")

    @override
    def format_notice(self, text: str) -> str:
        return self.preferences.format(text)

    @override
    def format_events(self, events: list[Event]) -> list[Event]:
        return self.preferences.format_events(events)

    @override
    def panel(self, size: Size) -> list[Line]:
        return panel(self.session, self.shows_map_in_a_fight, self.preferences.format, size)

    @override
    def click(self, target: Hashable) -> None:
        if isinstance(target, Tab):
            self.shows_map_in_a_fight = target.number == 0

    def _paint_room(self, size: Size) -> list[Line]:
        view, width = self.view, size.width - 2
        where = whereabouts(view)
        name: Line = [(cut(view.room.name, width - len(where) - 1), HEADING)]
        chart = room_map(view.room)
        info = room_info(
            view, Size(min(44, width - ROOM_WIDTH - 1), len(chart)), self.preferences.format
        )
        return indented(
            [spread(name, [(where, DIM)], width), *beside(chart, ROOM_WIDTH + 1, info)], 1
        )

    @override
    def log_heading(self, size: Size) -> list[Line]:
        preferences = self.preferences
        over = display(self.view, preferences.format) if preferences.on["display"] else []
        return [over + rule(max(0, size.width - width_of(over)))]
