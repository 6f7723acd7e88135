"""Sharing the screen between a menu's list, its detail and its pictures."""

from collections.abc import Iterable
from typing import NamedTuple

from textual.geometry import Size

from ....input.keymap import Keymap
from ....text.inks import DIM, KEY, LATEST, over
from ....text.lines import Line, beside, cut, indented, rule, spread, width_of, wrapped
from ....widgets.key_line import Hint, hint_line, hints_line
from ..details.card import Card, Typesetter
from .listing import Entry
from .shelf import Shelf

MESSAGE_ROWS = 2

_POINTER = 3  # columns before each row
_GUTTER = 2
_WIDE = 140  # from here on, a table leaves room for the detail beside it
_LEAST_LIST_WIDTH, _MOST_TEXT_WIDTH = 24, 110
_SMALL_PICTURE_ROWS = 6
_LEAST_ASIDE_ROWS = 5


class Layout(NamedTuple):
    shelf: Shelf
    typesetter: Typesetter
    keys: Keymap
    page: int  # of the detail

    def lines(self, size: Size, arranging: Iterable[Hint], messages: list[Line]) -> list[Line]:
        """The list, its detail, and a rule that offers the keys for `arranging` it."""
        keys = hints_line(arranging, self.keys)
        if self.shelf.listing.is_table and size.width < _WIDE:
            rows = size.height - len(messages)
            return _filled(self._stacked(size, rows, keys), rows) + messages
        return self._side_by_side(Size(size.width, size.height - MESSAGE_ROWS), keys) + messages

    def _stacked(self, size: Size, height: int, keys: Line) -> list[Line]:
        """The detail gives up rows to leave `height`, and the list stays as it is."""
        rows = min(max(2, self.shelf.longest), size.height // 2)
        if self.shelf.longest <= rows + 1:  # One more row is better than a list that scrolls.
            rows = max(rows, self.shelf.longest)
        room = Size(size.width - 2, height - rows - 1)
        # Half is kept for an aside, such as the trader's portrait.
        picture_rows = room.height // 2 if self.shelf.listing.aside().picture else room.height
        detail = self._with_aside(self._detail(room, max(_SMALL_PICTURE_ROWS, picture_rows)), room)
        return [
            *_filled(self._list(Size(size.width, rows)), rows),
            self._rule(size.width, rows, keys),
            *indented(detail, 1),
        ]

    def _side_by_side(self, size: Size, keys: Line) -> list[Line]:
        is_table, rows = self.shelf.listing.is_table, size.height - 1
        left = Size(size.width * 3 // 5 if is_table else self._list_width(size.width), rows)
        right = Size(min(size.width - left.width - _GUTTER - 1, _MOST_TEXT_WIDTH), rows)
        listed = _filled(self._list(left), min(rows, self.shelf.longest))
        listed = self._with_aside(listed, Size(left.width - _POINTER, rows), _POINTER)
        detail = self._detail(right, rows // 2 if is_table else rows * 3 // 4)
        body = beside(listed, left.width + _GUTTER, detail)
        return [*_filled(body, rows), self._rule(size.width, rows, keys)]

    def _list_width(self, width: int) -> int:
        """What the rows need, in steps large enough that a changed note seldom moves the detail."""
        say, entries = self.typesetter.preferences.format, self.shelf.everything
        longest = max(
            (len(2 * one.key + one.name + say(one.note)) for one in entries), default=width
        )
        needed = -(-(longest + _POINTER + 2) // 8) * 8
        return min(max(needed, _LEAST_LIST_WIDTH, width * 2 // 7), width // 2)

    def _list(self, size: Size) -> list[Line]:
        shelf, width = self.shelf, size.width - _POINTER - 1
        if not shelf.shown:
            empty = "Nothing matches." if shelf.everything else shelf.listing.empty
            return indented(wrapped([(empty, over(DIM, LATEST))], width), _POINTER)
        return [
            shelf.selection.row(self._row(shelf.shown[index], width), index, size.width)
            for index in shelf.selection.window(size.height)
        ]

    def _row(self, entry: Entry, width: int) -> Line:
        if entry.row:
            return entry.row(width)
        note = self.typesetter.preferences.format(entry.note)
        key: Line = [(f"{entry.key} ", KEY)] if entry.key else []
        name = cut(entry.name, width - width_of(key) - len(note) - 1)
        return spread([*key, (name, entry.ink)], [(note, DIM)], width)

    def _detail(self, room: Size, picture_rows: int) -> list[Line]:
        above, entry = self.shelf.listing.above(), self.shelf.entry
        card = Card(above)
        if entry:
            picture = entry.picture() if entry.picture else None
            card = Card(above + entry.detail(), picture, entry.extras())
        lines = self.typesetter.card(card, room, picture_rows)
        return lines if len(lines) <= room.height else self._paged(lines, room.height)

    def _paged(self, lines: list[Line], rows: int) -> list[Line]:
        # The last page is a full one, so that a comparison isn't parted from its heading.
        starts = [*range(0, len(lines) - rows + 1, rows - 1), len(lines) - rows + 1]
        start = starts[self.page % len(starts)]
        turning = Hint("space", "for the start" if start == starts[-1] else "for more")
        return [*lines[start : start + rows - 1], hint_line(turning, self.keys)]

    def _with_aside(self, lines: list[Line], room: Size, indent: int = 0) -> list[Line]:
        spare = Size(room.width, room.height - len(lines) - 1)
        if spare.height < _LEAST_ASIDE_ROWS:
            return lines
        aside = self.typesetter.card(self.shelf.listing.aside(), spare, spare.height)
        if len(aside) > spare.height:
            return lines
        return [*_filled(lines, room.height - len(aside)), *indented(aside, indent)]

    def _rule(self, width: int, rows: int, keys: Line) -> Line:
        shelf = self.shelf
        parts = (
            shelf.selection.place(rows),
            shelf.order and f"by {shelf.order}",
            shelf.group and f"only {shelf.group}",
            shelf.search.text and f"'{shelf.search.text}'",
            shelf.listing.status(),
        )
        room = width - width_of(keys)
        return rule(room, cut(" · ".join(filter(None, parts)), room - 3), DIM) + keys


def _filled(lines: list[Line], rows: int) -> list[Line]:
    return [*lines, *[[] for _ in range(rows - len(lines))]]
