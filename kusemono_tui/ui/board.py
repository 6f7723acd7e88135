"""How one game draws a session. The play, end and replay screens each hold a board."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import ClassVar, Generic

from textual.geometry import Size
from typing_extensions import override

from ..rules.contract import Event
from ..rules.journeys.guide import M
from ..rules.map.grid import Pos
from ..rules.map.paths import Path
from .input.keymap import Keymap
from .page import Page
from .session import Session, V
from .text.inks import DIM
from .text.lines import Line, rule
from .widgets.camera import ZOOMS, Camera, Zoom
from .widgets.canvas import Canvas
from .widgets.key_line import Hint
from .widgets.messages import Tones, latest_lines, turn_lines

_FEW_ROWS = 5


class GameBoard(ABC, Generic[V]):
    STYLE: ClassVar[str]  # the CSS class that lays it out
    TONES: ClassVar[Tones]  # the ink of each kind of event
    PANEL_MARGIN: ClassVar[int] = 1  # at the right
    LOG_TITLE: ClassVar[str] = "Message log"
    LOG_WIDTH: ClassVar[int] = 1000  # at most
    OPEN_AT_THE_END: ClassVar[tuple[str, ...]] = ("log", "map")  # the actions of those pages

    def __init__(self, session: Session[V]) -> None:
        self.session = session

    @property
    def view(self) -> V:
        return self.session.view

    @abstractmethod
    def map_widget(self) -> Canvas:
        """A new widget for where you are. Enchanter, which has no map, gives its status line."""

    @abstractmethod
    def panel(self, size: Size) -> list[Line]: ...

    def update(self, before: V) -> None:
        """The session has moved on from that view."""

    def note_key(self, time: float) -> None:
        """When the latest key came. It is told before each frame."""

    def beside_messages(self) -> Canvas | None:
        """A new widget, which its stylesheet shows where there is room."""
        return None

    def openers(self) -> Mapping[str, Callable[[], Page]]:
        """The pages that only look at things, by action. Each may raise `Refused`."""
        return {}

    def hints(self) -> Sequence[Hint]:
        """For those of its pages that help in looking back over a run."""
        return ()

    def toggle(self, action: str) -> str | None:
        """If the action switches how the board is drawn, do that, and say what changed."""
        return None

    def click(self, target: Hashable) -> None:
        """On something that the board drew."""

    def advice(self, keys: Keymap) -> Line:
        """A scenario's latest prompt."""
        return []

    def has_room_for_advice(self, height: int) -> bool:
        return False

    def format_notice(self, text: str) -> str:
        """A notice, as this player wants it told."""
        return text

    def format_events(self, events: list[Event]) -> list[Event]:
        """One step's events, as this player wants them told."""
        return events

    def log_heading(self, size: Size) -> list[Line]:
        return [rule(size.width, "Messages", DIM)] if size.height > _FEW_ROWS else []

    def latest_messages(self, size: Size, more: str) -> list[Line]:
        """`more` goes before a turn that is too long to fit."""
        newest_first = map(self.format_events, reversed(self.session.log))
        return latest_lines(newest_first, self.TONES if self.session.fresh else None, more, size)

    def whole_log(self, width: int) -> list[Line]:
        turns = map(self.format_events, self.session.log)
        return [line for events in turns for line in turn_lines(events, self.TONES, width)]


class MapBoard(GameBoard[M]):
    """The board of a game that is played on a grid. Its screens share a camera and a cursor."""

    NO_TARGET: ClassVar[str]

    def __init__(self, session: Session[M], zooms: Sequence[Zoom] = ZOOMS) -> None:
        super().__init__(session)
        self.camera = Camera(zooms)
        self.cursor: Pos | None = None
        self.trail: Path = ()  # the way that travel would take
        self.pointed_out: tuple[Pos, ...] = ()  # what the notice speaks of
        self.look_at_you()

    @property
    @abstractmethod
    def you(self) -> Pos: ...

    @abstractmethod
    def targets(self) -> list[Pos]:
        """What the cursor jumps between, in order."""

    @override
    def update(self, before: M) -> None:
        self.look_at_you(afresh=self.view.floor != before.floor)

    def look_at_you(self, afresh: bool = False) -> None:
        """Bring all that you see on screen, and as much as fits of what you know."""
        self.camera.follow(self.you, self.view.sight, afresh, self.view.map)

    def after_cursor(self, places: Sequence[Pos]) -> Pos:
        """The next of some places, which must not be none, and after the last the first."""
        after = places.index(self.cursor) + 1 if self.cursor in places else 0
        return places[after % len(places)]

    def next_target(self) -> None:
        if targets := self.targets():
            self.cursor = self.after_cursor(targets)
        else:
            self.session.notice = self.NO_TARGET
