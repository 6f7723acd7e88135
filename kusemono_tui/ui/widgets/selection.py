"""Choosing a row of a list. Textual's OptionList loses keys that come before it has the focus."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from ..input.keymap import Stroke
from ..text.inks import CHOSEN, KEY, over
from ..text.lines import Line, clickable, padded

_PAGE = 10


@dataclass(frozen=True)
class Row:
    """A click on one."""

    number: int
    column: int = 0


class Selection:
    """The list may change under it, so it asks for the number of rows each time."""

    def __init__(
        self,
        count: Callable[[], int],
        index: int = 0,
        can_stop_on: Callable[[int], bool] = lambda index: True,
    ) -> None:
        self._count, self._index, self._can_stop_on = count, index, can_stop_on
        self._clicked: Hashable = None

    @property
    def index(self) -> int:
        return max(0, min(self._index, self._count() - 1))

    @index.setter
    def index(self, index: int) -> None:
        self._index = index

    def press(self, stroke: Stroke) -> bool:
        """Say whether it was a key for moving through a list."""
        count = self._count()
        leaps = {"pageup": -_PAGE, "pagedown": _PAGE, "home": -count, "end": count}
        if leap := leaps.get(stroke.key):
            self.scroll(leap)
            self.settle(-1 if self.index else 1)
        elif stroke.vertical:
            self.step(stroke.vertical)
        return bool(leap or stroke.vertical)

    def step(self, way: int) -> None:
        """Round from either end to the other."""
        self._seek(self.index + way, way)

    def scroll(self, rows: int) -> None:
        self._index = max(0, min(self.index + rows, self._count() - 1))

    def settle(self, way: int) -> None:
        """Move off a row that the keys don't stop on, such as a heading."""
        self._seek(self.index, way)

    def click(self, index: int, thing: Hashable) -> bool:
        """Choose a row, and say whether it is the second click running on the `thing` there."""
        is_again = thing == self._clicked
        self._index, self._clicked = index, None if is_again else thing
        return is_again

    def window(self, rows: int) -> range:
        return window_on(self._count(), self.index, rows)

    def place(self, rows: int) -> str:
        """Such as "3 of 40", if there are more than the rows on show."""
        count = self._count()
        return f"{self.index + 1} of {count}" if count > rows else ""

    def row(self, line: Line, index: int, width: int) -> Line:
        is_chosen = index == self.index
        line = clickable(padded([(" ▸ " if is_chosen else "   ", KEY), *line], width), Row(index))
        return highlighted(line) if is_chosen else line

    def _seek(self, start: int, way: int) -> None:
        count = self._count()
        rows = ((start + way * n) % count for n in range(count))
        self._index = next(filter(self._can_stop_on, rows), self._index)


def highlighted(line: Line) -> Line:
    return [(text, over(ink, CHOSEN)) for text, ink in line]


def window_on(count: int, chosen: int, rows: int) -> range:
    top = max(0, min(chosen - rows // 2, count - rows))
    return range(top, min(count, top + rows))
