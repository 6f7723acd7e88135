"""The layout of play: a map, a side panel, the latest messages and a line of keys."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, ClassVar, Generic, TypeVar

from textual.app import ComposeResult
from textual.containers import Grid
from textual.geometry import Size
from typing_extensions import override

from ...rules.contract import Refused
from ..board import GameBoard, MapBoard
from ..game_ui import GameUI
from ..page import Page
from ..text.inks import DANGER, HEADING, WARNING
from ..text.lines import Line, cut, rule, wrapped
from ..widgets.canvas import Canvas, Change
from ..widgets.key_line import KeyLine
from ..widgets.messages import MessagePane
from ..widgets.side_panel import SidePanel

B = TypeVar("B", bound=GameBoard[Any])
G = TypeVar("G", bound=MapBoard[Any])  # the board of a game on a grid

Openers = Mapping[str, Callable[[], Page]]  # by action; each may raise `Refused`


class BoardScreen(Page, Generic[B]):
    """It shows a game's board. A screen overrides the parts that it shows differently."""

    SHOWS_LOG: ClassVar[bool] = True
    SHOWS_ADVICE: ClassVar[bool] = True
    MORE: ClassVar[str] = "({log} for more) "

    def __init__(self, board: B) -> None:
        super().__init__()
        self.board = board
        self.add_class(board.STYLE)
        self._make_room_for_advice()

    @override
    def compose(self) -> ComposeResult:
        with Grid(id="board"):
            yield self.map_widget()
            yield self.side_panel()
            yield from self.extras()
            yield MessagePane(self.board.log_heading, self.messages, self.board.LOG_WIDTH)
            if beside := self.beside_messages():
                self.add_class("-two-panes")
                yield beside
        yield KeyLine(self.key_lines)

    @override
    def repaint(self) -> list[tuple[Canvas, list[Change]]]:
        self.board.note_key(self.navigator.held_keys.time)
        return super().repaint()

    def map_widget(self) -> Canvas:
        return self.board.map_widget()

    def side_panel(self) -> SidePanel:
        return SidePanel(self.panel, self.board.PANEL_MARGIN)

    def extras(self) -> ComposeResult:
        return ()

    def beside_messages(self) -> Canvas | None:
        return self.board.beside_messages()

    def panel(self, size: Size) -> list[Line]:
        return self.board.panel(size)

    def prompt(self) -> Line:
        """What this screen has to say, below the log."""
        return []

    def footer(self, width: int) -> list[Line]:
        """The notice or else the prompt, and a scenario's advice."""
        notice = self.board.format_notice(self.keys.fill(self.board.session.notice))
        lines = wrapped([(notice, WARNING)] if notice else self.prompt(), width)
        advice = wrapped(self.board.advice(self.keys), width) if self.SHOWS_ADVICE else []
        if advice and self._make_room_for_advice():
            return [*lines, rule(width, "Advice", HEADING), *advice]
        return lines or advice

    def messages(self, size: Size) -> list[Line]:
        lines = self.footer(size.width)
        if trouble := self.board.session.trouble:
            lines.append([(cut(f"Not saved: {trouble}", size.width), DANGER)])
        room = Size(size.width, size.height - len(lines))
        if self.SHOWS_LOG and room.height > 0:
            return self.board.latest_messages(room, self.keys.fill(self.MORE)) + lines
        return lines[-size.height :]

    def show_notice(self, notice: str) -> None:
        self.board.session.notice = notice

    @override
    async def click(self, target: Hashable) -> None:
        self.board.click(target)
        await super().click(target)

    async def open(self, action: str, openers: Openers) -> bool:
        """Open the action's page, or flip the board's switch. Say whether it has either."""
        if opener := openers.get(action):
            try:
                page = opener()
            except Refused as refusal:
                self.show_notice(str(refusal))
            else:
                await self.navigator.open_page(page)
        elif change := self.board.toggle(action):
            self.show_notice(change)
        else:
            return False
        return True

    def _make_room_for_advice(self) -> bool:
        board = self.board
        has_advice = self.SHOWS_ADVICE and bool(board.advice(self.keys))
        is_advised = has_advice and board.has_room_for_advice(self.app.size.height)
        if is_advised != self.has_class("-advised"):
            self.toggle_class("-advised")
        return is_advised


def shared_openers(game: GameUI[Any, Any], board: GameBoard[Any]) -> Openers:
    """Those that open in play, at the end and in a replay alike."""
    from .help import HelpScreen
    from .message_log import MessageLogScreen

    return {
        "log": lambda: MessageLogScreen(board),
        "help": lambda: HelpScreen(game.help_chapters()),
        **board.openers(),
    }
