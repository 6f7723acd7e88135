"""A list that can be searched, sorted and filtered, with all about the chosen entry beside it."""

from collections import Counter
from collections.abc import Awaitable, Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from textual.app import ComposeResult
from textual.geometry import Size

from ...rules.adventure import Command
from ...rules.text import plain
from ..canvas import Canvas
from ..chooser import Row, menu_row, window_on
from ..dialogs import edited
from ..held_keys import HeldKeyGuard
from ..ink import BRIGHT, CARD, DANGER, DIM, HERE, INVERSE, TEXT, WARNING, Ink, over
from ..keymap import Stroke
from ..lines import Line, beside, cut, indented, rule, spread, width_of, wrapped
from ..messages import turn_lines
from ..page import Hint, Page
from ..pager import Tab, tab_line
from . import inks
from .preferences import Preferences
from .scene import Quest

_MESSAGE_ROWS = 2
_MOST_WIDTH = 130
_SEARCH_LENGTH = 20


class Host(Protocol):
    """The playing screen, as a menu needs it."""

    play: Quest
    preferences: Preferences

    async def order(self, command: Command, close: bool = False) -> bool: ...
    async def open_page(self, page: Page) -> None: ...
    async def close_page(self) -> None: ...


class Action(NamedTuple):
    key: str
    does: str
    do: Callable[[], Awaitable[object]]
    possible: bool = True
    is_final: bool = False  # so a held key must not do it to one entry after another


class Entry(NamedTuple):
    name: str
    ink: Ink = TEXT
    note: str = ""
    detail: Callable[[], list[Line]] = list
    actions: Sequence[Action] = ()
    group: str = ""  # what the filter goes by
    ranks: Mapping[str, Any] = {}  # by each order that it can be sorted in
    id: Hashable = None


class Shelf(NamedTuple):
    """One tab."""

    entries: Callable[[], list[Entry]]
    empty: str = "Nothing."
    above: Callable[[], list[Line]] = list  # the detail


class Menu(Page):
    def __init__(self, host: Host, shelves: Mapping[str, Shelf], tab: int = 0) -> None:
        super().__init__()
        self._host, self._shelves = host, shelves
        self._tab, self._chosen, self._clicked = tab, 0, object()
        self._order = self._group = self._search = ""
        self._is_typing, self._guard = False, HeldKeyGuard(lambda: self.shell.key_time)
        self._leaves: Counter[Hashable] = Counter()  # turned, of the detail that is showing
        host.play.notice, host.play.fresh = "", False

    def compose(self) -> ComposeResult:
        yield Canvas(self._paint, id="text")
        yield Canvas(self._paint_heading, id="heading", paper=CARD)
        yield self.key_line()

    def hints(self) -> Sequence[Hint]:
        if self._is_typing:
            return Hint("enter", "done"), Hint("esc", "clear the search")
        return [
            *(Hint(action.key, action.does, action.possible) for action in self._actions()),
            *[Hint("tab", "next list")] * (len(self._shelves) > 1),
            Hint("esc", "close"),
        ]

    def paste(self, text: str) -> None:
        if self._is_typing:
            self._search, self._chosen = (self._search + plain(text))[:_SEARCH_LENGTH], 0

    async def press(self, stroke: Stroke) -> None:
        key, count = stroke.key, len(self._entries())
        self._host.play.notice, self._chosen = "", min(self._chosen, max(0, count - 1))
        leaps = {"pageup": -10, "pagedown": 10, "home": -count, "end": count}
        way = stroke.vertical or {"go_north": -1, "go_south": 1}.get(self.keys.own(key), 0)
        if self._is_typing and key not in ("up", "down"):
            self._type(key)
        elif action := self._action_for(stroke):
            if not self._guard.drops(key):
                await action.do()
            if action.is_final and self.shell.config.held_key_guard:
                self._guard.arm(key)
        elif stroke.action == "cancel":
            await self.shell.close_page()
        elif key in leaps:
            self._chosen = max(0, min(self._chosen + leaps[key], count - 1))
        elif key == "space":
            self._leaves = Counter({self._subject(): self._leaves[self._subject()] + 1})
        elif key in ("r", "f", "/"):
            self._arrange(key)
        elif way and count:
            self._chosen = (self._chosen + way) % count
        elif stroke.sideways or key == "tab":
            self._turn_to((self._tab + (stroke.sideways or 1)) % len(self._shelves))

    async def click(self, target: Hashable) -> None:
        """The first click on an entry shows it, and only a second on the same one uses it."""
        entries = self._entries()
        if isinstance(target, Tab):
            self._turn_to(target.number)
        elif isinstance(target, Row) and target.number < len(entries):
            self._chosen, self._is_typing = target.number, False
            clicked = (entries[target.number].name, entries[target.number].id)
            is_again = clicked == self._clicked
            self._clicked = None if is_again else clicked
            if is_again:
                await self.press(self.keys.stroke("enter"))
        await super().click(target)

    async def wheel(self, way: int) -> None:
        self._chosen = max(0, min(self._chosen + way, len(self._entries()) - 1))

    @property
    def _shelf(self) -> Shelf:
        return list(self._shelves.values())[self._tab]

    def _entries(self) -> list[Entry]:
        entries = [
            entry
            for entry in self._shelf.entries()
            if self._group in ("", entry.group) and self._search.lower() in entry.name.lower()
        ]
        return (
            sorted(entries, key=lambda entry: entry.ranks[self._order]) if self._order else entries
        )

    def _entry(self, entries: list[Entry]) -> Entry | None:
        return entries[min(self._chosen, len(entries) - 1)] if entries else None

    def _subject(self) -> Hashable:
        entry = self._entry(self._entries())
        return self._tab, entry and (entry.name, entry.id)

    def _actions(self) -> Sequence[Action]:
        return entry.actions if (entry := self._entry(self._entries())) else ()

    def _action_for(self, stroke: Stroke) -> Action | None:
        key = "enter" if stroke.action == "confirm" else stroke.key
        return next((action for action in self._actions() if action.key == key), None)

    def _type(self, key: str) -> None:
        self._is_typing = key not in ("enter", "escape")
        if key != "enter":
            self._search = "" if key == "escape" else edited(self._search, key)[:_SEARCH_LENGTH]
            self._chosen = 0

    def _arrange(self, key: str) -> None:
        def after(now: str, choices: list[str]) -> str:
            return choices[(choices.index(now) + 1) % len(choices)] if now in choices else ""

        everything, self._chosen = self._shelf.entries(), 0
        if key == "r":
            self._order = after(self._order, ["", *(everything[0].ranks if everything else ())])
        elif key == "f":
            self._group = after(self._group, sorted({"", *(entry.group for entry in everything)}))
        else:
            self._is_typing = True

    def _turn_to(self, tab: int) -> None:
        self._tab, self._chosen = tab, 0
        self._order = self._group = self._search = ""

    def _paint_heading(self, size: Size) -> list[Line]:
        view, width = self._host.play.view, min(size.width, _MOST_WIDTH)
        purse: Line = [(f"{view.gold:,} gold ", inks.GOLD)]
        purse += [(f"{view.shards:,} shards ", inks.MANA)] * bool(view.shards)
        return indented(
            [spread(tab_line(self._shelves, self._tab), purse, width)], (size.width - width) // 2
        )

    def _paint(self, size: Size) -> list[Line]:
        width, rows = min(size.width, _MOST_WIDTH), size.height - _MESSAGE_ROWS - 2
        left, entries, preferences = width * 11 // 20, self._entries(), self._host.preferences
        chosen = min(self._chosen, len(entries) - 1)
        listing = [
            menu_row(self._row(entries[index], left - 4), index, index == chosen, left)
            for index in window_on(len(entries), chosen, rows)
        ]
        empty = "Nothing matches." if self._search or self._group else self._shelf.empty
        paragraphs = self._shelf.above() + (
            entry.detail() if (entry := self._entry(entries)) else []
        )
        detail = [
            row
            for line in map(preferences.said, paragraphs)
            for row in (
                wrapped(line, width - left - 3) if width_of(line) > width - left - 3 else [line]
            )
        ]
        listing = listing or indented(wrapped([(empty, DIM)], left - 4), 3)
        body = beside(listing, left + 2, self._leaf_of(detail, rows))
        count = f"{chosen + 1} of {len(entries)}" if len(entries) > rows else ""
        lines = [
            spread(self._arrangement(), self._arranging_keys(), width),
            *body,
            *[[]] * (rows - len(body)),
            rule(width, count, DIM),
        ]
        return indented(
            [*lines, *indented(self._messages(width - 2), 1)], (size.width - width) // 2
        )

    def _leaf_of(self, detail: list[Line], rows: int) -> list[Line]:
        detail = detail if len(detail) <= rows else list(filter(None, detail))
        if len(detail) <= rows:
            return detail
        # The last leaf is a full one, so that a comparison isn't parted from its heading.
        starts = [*range(0, len(detail) - rows + 1, rows - 1), len(detail) - rows + 1]
        start = starts[self._leaves[self._subject()] % len(starts)]
        turning = Hint("space", "for the start" if start == starts[-1] else "for more")
        return [*detail[start : start + rows - 1], self.hint_line(turning)]

    def _arranging_keys(self) -> Line:
        """Above the list, since the line of keys has no room for them at 80x24."""
        everything = [] if self._is_typing else self._shelf.entries()
        hints = [
            *[Hint("r", "sort")] * bool(everything and everything[0].ranks),
            *[Hint("f", "filter")] * any(entry.group for entry in everything),
            *[Hint("/", "search")] * any(entry.ranks for entry in everything),
        ]
        return [span for hint in hints for span in self.hint_line(hint)]

    def _row(self, entry: Entry, width: int) -> Line:
        note = self._host.preferences.say(entry.note)
        return spread([(cut(entry.name, width - len(note) - 1), entry.ink)], [(note, DIM)], width)

    def _arrangement(self) -> Line:
        line: Line = [("   ", DIM)]
        for label, value in (("By", self._order), ("Only", self._group), ("Search", self._search)):
            if value or (label == "Search" and self._is_typing):
                line += [(f"{label} ", DIM), (value, BRIGHT), (" " * (label != "Search"), DIM)]
        return line + [(" ", over(over(BRIGHT, INVERSE), HERE))] * self._is_typing

    def _messages(self, width: int) -> list[Line]:
        play, preferences = self._host.play, self._host.preferences
        if play.run.trouble:
            return [[(cut(f"Not saved: {play.run.trouble}", width), DANGER)]]
        if play.notice:
            return wrapped([(preferences.say(play.notice), WARNING)], width)[:_MESSAGE_ROWS]
        latest = preferences.worded(play.run.log[-1]) if play.fresh and play.run.log else []
        return turn_lines(latest, inks.TONES, width)[:_MESSAGE_ROWS]
