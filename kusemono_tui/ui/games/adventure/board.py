"""The game on screen, in play or in a replay."""

from collections.abc import Callable, Hashable
from typing import final

from textual.geometry import Size
from typing_extensions import override

from ....rules.adventure import View
from ....rules.contract import Event
from ...board import GameBoard
from ...input.keymap import Keymap
from ...session import RunSession, Session
from ...text.lines import Line, indented, rule, width_of
from ...text.palette import Palette
from ...widgets.canvas import Canvas
from ...widgets.tabs import Tab
from . import inks
from .panel import display, panel
from .pictures.places import place_picture
from .preferences import Preferences
from .stage.fight import fight_stage
from .stage.look import Look
from .stage.output import Output
from .stage.room import banner, heading, room_stage

_LAST_ROUND_ROWS = 11


@final
class Board(GameBoard[View]):
    STYLE = "-adventure"
    TONES = inks.TONES

    def __init__(
        self,
        session: Session[View],
        preferences: Preferences,
        keys: Callable[[], Keymap],
        palette: Palette,
    ) -> None:
        super().__init__(session)
        self.preferences, self._keys, self._palette = preferences, keys, palette
        self.output = Output(session, preferences.format_events)
        self.shows_map_in_a_fight = False
        self.ending = ""  # the name of a picture to show in place of the room

    @property
    def look(self) -> Look:
        session, decimals = self.session, self.preferences.on["decimals"]
        is_live = isinstance(session, RunSession) and session.run.game.outcome is None
        return Look(self._keys(), self._palette, decimals, self.shows_map_in_a_fight, is_live)

    @override
    def map_widget(self) -> Canvas:
        return Canvas(lambda size: indented([heading(self.view, size.width - 2)], 1), id="map")

    @override
    def update(self, before: View) -> None:
        self.output.update(before)

    @override
    def format_notice(self, text: str) -> str:
        return self.preferences.format(text)

    @override
    def format_events(self, events: list[Event]) -> list[Event]:
        return self.preferences.format_events(events)

    @override
    def panel(self, size: Size) -> list[Line]:
        return panel(self.session, self.look, size)

    @override
    def click(self, target: Hashable) -> None:
        if isinstance(target, Tab):
            self.shows_map_in_a_fight = target.number == 0 and bool(self.view.monsters)

    @override
    def log_heading(self, size: Size) -> list[Line]:
        """The stage heads the output, which so gets every row that the stage leaves."""
        view, look, room = self.view, self.look, Size(size.width, size.height - 1)
        if self.ending:
            above = room - (0, _LAST_ROUND_ROWS)
            stage = banner(place_picture(self.ending), above, self._palette)
        else:
            stage = (fight_stage if view.monsters else room_stage)(view, look, room)
        over = display(view, look, size.width) if self.preferences.on["display"] else []
        return [*stage, over + rule(max(0, size.width - width_of(over)))]

    @override
    def latest_messages(self, size: Size, more: str) -> list[Line]:
        return self.output.lines(self.look, size, more)
