"""What every screen has in common."""

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, NamedTuple, cast

from textual.geometry import Offset, Size
from textual.screen import Screen

from .canvas import Canvas
from .ink import CARD, DIM, FAINT, KEY
from .keymap import Keymap, Stroke
from .lines import Line, clickable, spread, width_of

if TYPE_CHECKING:
    from .app import Shell


class Hint(NamedTuple):
    key: str  # may name actions, as in "{north} {south}"
    does: str
    possible: bool = True


class Page(Screen[None]):
    """The shell hands a page its keys one at a time, and has it redrawn after each burst."""

    AUTO_FOCUS = ""

    def __init__(self) -> None:
        super().__init__()
        self._canvases: list[Canvas] = []

    @property
    def shell(self) -> "Shell":
        return cast("Shell", self.app)

    @property
    def keys(self) -> Keymap:
        return self.shell.keys

    @property
    def resting_place(self) -> Offset | None:
        """Where a screen reader should look."""
        places = (canvas.resting_place for canvas in self.query(Canvas))
        return next((place for place in places if place is not None), None)

    async def press(self, stroke: Stroke) -> None:
        raise NotImplementedError

    async def click(self, target: Hashable) -> None:
        """A button for a key is that key."""
        if isinstance(target, Stroke):
            await self.press(target)

    async def wheel(self, way: int) -> None:
        """Only a page that scrolls takes it, so that it never moves you."""

    def target_at(self, at: Offset) -> Hashable:
        under = [canvas for canvas in self.query(Canvas) if canvas.region.contains_point(at)]
        return under[-1].target_at(at - under[-1].region.offset) if under else None

    def paste(self, text: str) -> None:
        """Pasted text is never taken for commands."""

    def hints(self) -> Sequence[Hint]:
        """The keys that matter here. The last is always shown; the rest, while they fit."""
        return ()

    def key_line(self) -> Canvas:
        return Canvas(self.key_lines, id="keys", paper=CARD)

    def repaint(self) -> list[tuple[Canvas, list[int]]]:
        """The rows that changed, on each canvas that has some."""
        self._canvases = self._canvases or list(self.query(Canvas))
        return [(canvas, rows) for canvas in self._canvases if (rows := canvas.repaint())]

    def key_lines(self, size: Size) -> list[Line]:
        *others, last = map(self.hint_line, self.hints())
        line: Line = []
        room = size.width - width_of(last)
        for hint in others:
            room -= width_of(hint)
            if room < 0:
                break
            line += hint
        return [spread(line, last, size.width)]

    def hint_line(self, hint: Hint) -> Line:
        key, does = (KEY, DIM) if hint.possible else (FAINT, FAINT)
        name = self.keys.fill(hint.key)
        line = [(f" {name}", key), (f" {hint.does} ", does)]
        if self.shell.front.mouse and " " not in name:
            return clickable(line, self.keys.stroke("escape" if name == "esc" else name))
        return line
