"""What the screens that list modules share: columns of rows, green figures and a comparison."""

from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from typing import NamedTuple

from textual.geometry import Size
from textual.screen import ModalScreen

from ...rules.torpg import Command, Slot
from ...rules.torpg.modules import ROOM, Figures, Module
from ...rules.torpg.view import View
from ..canvas import Canvas
from ..chooser import window_on
from ..ink import CHOSEN, DANGER, DIM, GOOD, KEY, TEXT, over
from ..keymap import Stroke
from ..lines import Line, beside, clickable, cut, fitted, spread, wrapped
from ..messages import turn_lines
from . import inks
from .scene import Delve, DungeonBoard
from .side_bar import module_lines

Act = Callable[[Command], Awaitable[bool]]

_COLUMN = 40
_LESS_IS_BETTER = ("weight", "cost")


class Entry(NamedTuple):
    line: Line
    module: Module | None = None
    slot: Slot | None = None
    note: str = ""  # at the right


@dataclass(frozen=True)
class _Cell:
    column: int
    row: int


def module_entry(module: Module, slot: Slot | None = None, note: str = "") -> Entry:
    return Entry([(f"{module.kind.icon} ", inks.MODULE), (module.name, TEXT)], module, slot, note)


def comparison(view: View, module: Module, width: int) -> list[Line]:
    """What would change if it took the place of each that you wear there, or an empty slot."""
    slot = module.kind.slot
    worn = view.you.within(slot)
    if module in worn:
        return []
    rivals = [(f"For the {rival.name}: ", rival.figures) for rival in worn]
    rivals += [(f"In the free {slot} slot: ", Figures())] * (len(worn) < ROOM[slot])
    lines = []
    for heading, old in rivals:
        line: Line = [(heading, DIM)]
        for name in Figures.__struct_fields__:
            if change := getattr(module.figures, name) - getattr(old, name):
                ink = GOOD if (change > 0) != (name in _LESS_IS_BETTER) else DANGER
                line.append((f"{name} {change:+} ", ink))
        lines += wrapped(line + [("no change", DIM)] * (len(line) == 1), width)[:2]
    return lines


class Shelves(DungeonBoard[Delve], ModalScreen[None]):
    LOGGED = False

    def __init__(self, play: Delve, act: Act) -> None:
        super().__init__(play)
        self.add_class("-shelves")
        self.act = act
        self.column = self.row = 0
        self._clicked: Module | None = None
        play.fresh = False
        self._seek(0, 1)

    def columns(self) -> list[list[Entry]]:
        raise NotImplementedError

    def is_stop(self, entry: Entry) -> bool:
        """Whether the keys stop on it."""
        return entry.module is not None

    async def choose(self, entry: Entry) -> None:
        raise NotImplementedError

    async def use(self, stroke: Stroke) -> None:
        """Any other key."""
        if stroke.action in ("cancel", "pick_up"):
            await self.shell.close_page()

    @property
    def entry(self) -> Entry:
        column = self.columns()[self.column]
        return column[min(self.row, len(column) - 1)]

    @property
    def shown(self) -> Module | None:
        return self.entry.module

    async def press(self, stroke: Stroke) -> None:
        self.play.notice, self.play.fresh, columns = "", False, self.columns()
        if stroke.vertical:
            self._seek(stroke.vertical, stroke.vertical)
        elif stroke.sideways or stroke.key == "tab":
            self.column = (self.column + 1) % len(columns)
        elif stroke.action == "confirm" or stroke.key == "space":
            await self.choose(self.entry)
        else:
            await self.use(stroke)
        self._seek(0, -1)  # The module that it was on may have gone.

    async def click(self, target: Hashable) -> None:
        if isinstance(target, _Cell):
            self.play.notice, self.play.fresh = "", False
            self.column, self.row = target.column, target.row
            await self.clicked()
        else:
            await super().click(target)

    async def clicked(self) -> None:
        """The first click on a module shows it, and only a second on the same one chooses it."""
        is_again, self._clicked = self.entry.module is self._clicked, self.entry.module
        if is_again:
            self._clicked = None
            await self.choose(self.entry)

    async def wheel(self, way: int) -> None:
        self.row = max(0, min(self.row + way, len(self.columns()[self.column]) - 1))

    def map_widget(self) -> Canvas:
        return Canvas(self._paint_columns, id="map")

    def lower_panel(self, room: Size) -> list[Line]:
        lines = module_lines(self.shown, room.width) if self.shown else []
        return lines + super().lower_panel(Size(room.width, room.height - len(lines)))

    def footer(self, width: int) -> list[Line]:
        """What the last key did, or else the comparison. There is seldom room for both."""
        play = self.play
        news = turn_lines(play.source.log[-1], self.TONES, width) if play.fresh else []
        compared = comparison(play.view, self.shown, width) if self.shown else []
        return super().footer(width) or news or compared

    def _seek(self, first: int, way: int) -> None:
        column = self.columns()[self.column]
        start = min(self.row, len(column) - 1) + first
        rows = ((start + way * n) % len(column) for n in range(len(column)))
        self.row = next((row for row in rows if self.is_stop(column[row])), self.row)

    def _paint_columns(self, size: Size) -> list[Line]:
        columns = self.columns()
        width, lines = min(_COLUMN, size.width // len(columns)), list[Line]()
        for index, column in enumerate(columns):
            chosen = min(self.row, len(column) - 1) if index == self.column else -1
            rows = [
                clickable(self._row(column[row], row == chosen, width), _Cell(index, row))
                for row in window_on(len(column), chosen, size.height)
            ]
            lines = beside(lines, index * width, rows)
        return lines

    def _row(self, entry: Entry, chosen: bool, width: int) -> Line:
        *start, (name, ink) = entry.line
        room = width - 2 - len(entry.note) - bool(entry.note) - 2 * len(start)
        left: Line = [("▸" if chosen else " ", KEY), *start, (cut(name, room), ink)]
        line = fitted(spread(left, [(entry.note, inks.BITS)], width - 1), width)
        return [(text, over(ink, CHOSEN)) for text, ink in line] if chosen else line
