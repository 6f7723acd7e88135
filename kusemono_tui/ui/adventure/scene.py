"""The game on screen, in play or in a replay, and the board that its screens share."""

from collections.abc import Hashable
from typing import TypeVar

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.geometry import Size

from ...rules.adventure import View
from ...rules.adventure.state import Area
from ...rules.contract import Event
from ..board import Board
from ..canvas import Canvas
from ..ink import CARD, DIM, HEADING
from ..lines import Line, beside, cut, indented, rule, spread, width_of
from ..pager import Tab, tab_line
from ..play import Play, Scene
from . import areas, inks
from .maps import ROOM_WIDTH, level_map, room_map
from .preferences import Preferences

_MAP_ROWS = 11
_MONSTER_ROWS = 10  # at least


class Quest(Play[View]):
    """A run as it is being played."""


S = TypeVar("S", bound=Scene[View])


def whereabouts(view: View) -> str:
    return {Area.TOWN: "Town", Area.LAIR: "Lair"}.get(view.area, f"Level {view.floor}")


class AdventureBoard(Board[S]):
    TONES = inks.TONES

    def __init__(self, play: S) -> None:
        super().__init__(play)
        self.add_class("-adventure")
        self.preferences = Preferences(self.shell)
        self.shows_map_in_a_fight = False

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Canvas(self._paint_panel, id="panel", paper=CARD)
            yield Canvas(self._paint_room, id="map")
            yield Canvas(self._paint_output, id="messages")
        yield self.key_line()

    def worded(self, events: list[Event]) -> list[Event]:
        return self.preferences.worded(events)

    def footer(self, width: int) -> list[Line]:
        return list(map(self.preferences.said, super().footer(width)))

    def panel(self, size: Size) -> list[Line]:
        view, say = self.play.view, self.preferences.say
        lines = areas.player_info(view, self.play.source.name, size.width, say)
        monster = next((one for one in view.monsters if one.id == view.target), None)
        room = Size(size.width, size.height - len(lines) - 1)
        if room.height > _MAP_ROWS + _MONSTER_ROWS:
            chart = level_map(view, Size(size.width, _MAP_ROWS))
            lines += [rule(size.width, whereabouts(view), DIM), *chart]
            lines += [
                *[[] for _ in range(_MAP_ROWS - len(chart))],
                rule(size.width, "Monster", DIM),
            ]
            room = Size(size.width, size.height - len(lines))
            return lines + (areas.monster_info(view, monster, room, say) if monster else [])
        if monster and not self.shows_map_in_a_fight:
            return [
                *lines,
                tab_line(["Map", "Monster"], 1),
                *areas.monster_info(view, monster, room, say),
            ]
        return [*lines, tab_line(["Map", "Monster"], 0), *level_map(view, room)]

    async def click(self, target: Hashable) -> None:
        if isinstance(target, Tab):
            self.shows_map_in_a_fight = target.number == 0
        await super().click(target)

    def _paint_room(self, size: Size) -> list[Line]:
        view, width = self.play.view, size.width - 2
        where = whereabouts(view)
        name: Line = [(cut(view.room.name, width - len(where) - 1), HEADING)]
        chart = room_map(view.room)
        info = areas.room_info(
            view, Size(min(44, width - ROOM_WIDTH - 1), len(chart)), self.preferences.say
        )
        return indented(
            [spread(name, [(where, DIM)], width), *beside(chart, ROOM_WIDTH + 1, info)], 1
        )

    def _paint_output(self, size: Size) -> list[Line]:
        width, preferences = size.width - 2, self.preferences
        over = areas.display(self.play.view, preferences.say) if preferences.on["display"] else []
        heading = over + rule(max(0, width - width_of(over)))
        return indented([heading, *self.message_lines(width, size.height - 1)], 1)
