"""The layout of play: a map, a side panel, the latest messages and a line of keys."""

from collections.abc import Callable
from typing import Any, ClassVar, Generic, TypeVar

from textual.app import ComposeResult
from textual.containers import Grid
from textual.geometry import Size

from ..rules.contract import Event, Refused
from .canvas import Canvas
from .ink import CARD, DANGER, DIM, WARNING
from .keymap import Stroke
from .lines import Line, cut, indented, rule, wrapped
from .map_widget import MapWidget, Picture
from .messages import Tones, last_that_fit, log_screen, turn_lines
from .page import Page
from .play import Scene

P = TypeVar("P", bound=Scene[Any])

_FEW_ROWS = 5


class Board(Page, Generic[P]):
    TONES: ClassVar[Tones] = {}
    PANEL_MARGINS: ClassVar[int] = 2
    MORE: ClassVar[str] = "({log} for more) "
    LOGGED: ClassVar[bool] = True  # whether the latest messages are shown

    def __init__(self, play: P) -> None:
        super().__init__()
        self.play = play

    def picture(self) -> Picture:
        raise NotImplementedError

    def panel(self, size: Size) -> list[Line]:
        raise NotImplementedError

    def prompt(self) -> Line:
        """What this screen has to say, below the log."""
        return []

    def worded(self, events: list[Event]) -> list[Event]:
        """As this player wants them told."""
        return events

    def footer(self, width: int) -> list[Line]:
        notice = self.keys.fill(self.play.notice)
        return wrapped([(notice, WARNING)] if notice else self.prompt(), width)

    def map_widget(self) -> Canvas:
        return MapWidget(self.picture, self.play.camera)

    def openers(self) -> dict[str, Callable[[], Page]]:
        """The pages that keys open, by action. Each may raise `Refused`."""
        return {
            "log": lambda: log_screen(list(map(self.worded, self.play.source.log)), self.TONES),
            "help": lambda: self.shell.front.help(self.shell),
        }

    async def open(self, stroke: Stroke) -> bool:
        """Say whether the key was one of those."""
        if opener := self.openers().get(stroke.action):
            try:
                page = opener()
            except Refused as refusal:
                self.play.notice = str(refusal)
            else:
                await self.shell.open_page(page)
        return opener is not None

    def extras(self) -> ComposeResult:
        """More of the board, after the panel."""
        return ()

    def compose(self) -> ComposeResult:
        with Grid(id="board"):
            yield self.map_widget()
            yield Canvas(self._paint_panel, id="panel", paper=CARD)
            yield from self.extras()
            yield Canvas(self._paint_messages, id="messages")
        yield self.key_line()

    def _paint_panel(self, size: Size) -> list[Line]:
        return indented(self.panel(Size(size.width - self.PANEL_MARGINS, size.height)), 1)

    def _paint_messages(self, size: Size) -> list[Line]:
        width = size.width - 2
        heading = [rule(width, "Messages", DIM)] if size.height > _FEW_ROWS else []
        return indented(heading + self.message_lines(width, size.height - len(heading)), 1)

    def message_lines(self, width: int, height: int) -> list[Line]:
        play = self.play
        footer = self.footer(width)
        if trouble := play.source.trouble:
            footer.append([(cut(f"Not saved: {trouble}", width), DANGER)])
        room = (height - len(footer)) * self.LOGGED
        lines: list[Line] = []
        for age, events in enumerate(map(self.worded, reversed(play.source.log))):
            if len(lines) >= room:
                break
            tones = self.TONES if play.fresh and age == 0 else None
            lines = turn_lines(events, tones, width) + lines
            if tones is not None and len(lines) > room:
                lines = last_that_fit(events, tones, self.keys.fill(self.MORE), Size(width, room))
                break
        return (lines + footer)[-height:]
