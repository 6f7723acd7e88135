"""A list that can be searched, sorted and filtered, with all about the chosen entry beside it."""

from collections import Counter
from collections.abc import Awaitable, Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from textual.app import ComposeResult
from textual.geometry import Size
from typing_extensions import override

from .....rules.adventure import Command, View
from ....input.keymap import Stroke
from ....page import Navigator, Page
from ....session import RunSession
from ....text.inks import BRIGHT, CARD, DANGER, DIM, LATEST, TEXT, WARNING, Ink, over
from ....text.lines import Line, beside, cut, indented, rule, spread, width_of, wrapped
from ....widgets.canvas import Canvas
from ....widgets.key_line import Hint, KeyLine, hint_line, hints_line
from ....widgets.messages import turn_lines
from ....widgets.selection import Row, Selection
from ....widgets.tabs import Tab, tab_line
from ....widgets.text_field import TextField
from .. import inks
from ..preferences import Preferences

_MESSAGE_ROWS = 2
_MOST_WIDTH = 130
_SEARCH_LENGTH = 20


class Host(Protocol):
    """The play screen, as a menu needs it."""

    @property
    def session(self) -> RunSession[View, Command]: ...
    @property
    def preferences(self) -> Preferences: ...
    @property
    def navigator(self) -> Navigator: ...
    def hold_back(self, reason: str, firmly: bool = True) -> None: ...
    async def act(self, command: Command) -> bool: ...
    async def act_from_menu(self, command: Command, close: bool = False) -> bool: ...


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


class Listing(NamedTuple):
    """One tab."""

    entries: Callable[[], list[Entry]]
    empty: str = "Nothing."
    above: Callable[[], list[Line]] = list  # the detail


class Menu(Page):
    def __init__(self, host: Host, listings: Mapping[str, Listing], tab: int = 0) -> None:
        super().__init__()
        self._host, self._listings = host, listings
        self._tab, self._order, self._group = tab, "", ""
        self._selection = Selection(lambda: self._count)
        self._count = 0  # as of the last listing, since making the entries is slow
        self._search = TextField(_SEARCH_LENGTH)
        self._is_typing = False
        self._detail_pages: Counter[Hashable] = Counter()  # turned, of the detail that is showing
        host.session.notice, host.session.fresh = "", False

    @override
    def compose(self) -> ComposeResult:
        yield Canvas(self._paint, id="text")
        yield Canvas(self._paint_heading, id="heading", paper=CARD)
        yield KeyLine(self.key_lines)

    @override
    def hints(self) -> Sequence[Hint]:
        if self._is_typing:
            return Hint("enter", "done"), Hint("esc", "clear the search")
        return [
            *(Hint(action.key, action.does, action.possible) for action in self._actions()),
            *([Hint("tab", "next list")] if len(self._listings) > 1 else []),
            Hint("esc", "close"),
        ]

    @override
    def paste(self, text: str) -> None:
        if self._is_typing:
            self._search.insert(text)
            self._selection.index = 0

    @override
    async def press(self, stroke: Stroke) -> None:
        key, self._host.session.notice = stroke.key, ""
        self._count = len(self._entries())
        if self._is_typing and key not in ("up", "down"):
            self._type(key)
        elif action := self._action_for(stroke):
            await action.do()
            if action.is_final:
                self._host.hold_back("this can't be undone")
        elif stroke.action == "cancel":
            await self.navigator.close_page()
        elif key == "space":
            self._detail_pages = Counter({self._subject(): self._detail_pages[self._subject()] + 1})
        elif key in ("r", "f", "/"):
            self._arrange(key)
        elif not self._selection.press(stroke):
            self._move_by_other_key(stroke)

    @override
    async def click(self, target: Hashable) -> None:
        """The first click on an entry shows it, and only a second on the same one uses it."""
        entries = self._entries()
        if isinstance(target, Tab):
            self._turn_to(target.number)
        elif isinstance(target, Row) and target.number < len(entries):
            self._is_typing, entry = False, entries[target.number]
            if self._selection.click(target.number, (entry.name, entry.id)):
                await self.press(self.keys.stroke("enter"))
        await super().click(target)

    @override
    async def wheel(self, way: int) -> None:
        self._selection.scroll(way)

    @property
    def _listing(self) -> Listing:
        return list(self._listings.values())[self._tab]

    def _entries(self) -> list[Entry]:
        entries = [
            entry
            for entry in self._listing.entries()
            if self._group in ("", entry.group) and self._search.text.lower() in entry.name.lower()
        ]
        self._count = len(entries)
        return (
            sorted(entries, key=lambda entry: entry.ranks[self._order]) if self._order else entries
        )

    def _entry(self, entries: list[Entry]) -> Entry | None:
        return entries[self._selection.index] if entries else None

    def _subject(self) -> Hashable:
        entry = self._entry(self._entries())
        return self._tab, entry and (entry.name, entry.id)

    def _actions(self) -> Sequence[Action]:
        return entry.actions if (entry := self._entry(self._entries())) else ()

    def _action_for(self, stroke: Stroke) -> Action | None:
        key = "enter" if stroke.action == "confirm" else stroke.key
        return next((action for action in self._actions() if action.key == key), None)

    def _move_by_other_key(self, stroke: Stroke) -> None:
        if way := {"go_north": -1, "go_south": 1}.get(self.keys.own(stroke.key)):
            self._selection.step(way)
        elif stroke.sideways or stroke.key == "tab":
            self._turn_to((self._tab + (stroke.sideways or 1)) % len(self._listings))

    def _type(self, key: str) -> None:
        self._is_typing = key not in ("enter", "escape")
        if key != "enter":
            self._search.press(key)
            self._selection.index = 0

    def _arrange(self, key: str) -> None:
        def after(now: str, choices: list[str]) -> str:
            return choices[(choices.index(now) + 1) % len(choices)] if now in choices else ""

        everything, self._selection.index = self._listing.entries(), 0
        if key == "r":
            self._order = after(self._order, ["", *(everything[0].ranks if everything else ())])
        elif key == "f":
            self._group = after(self._group, sorted({"", *(entry.group for entry in everything)}))
        else:
            self._is_typing = True

    def _turn_to(self, tab: int) -> None:
        self._tab, self._selection.index = tab, 0
        self._order = self._group = ""
        self._search.clear()

    def _paint_heading(self, size: Size) -> list[Line]:
        view, width = self._host.session.view, min(size.width, _MOST_WIDTH)
        purse: Line = [(f"{view.gold:,} gold ", inks.GOLD)]
        if view.shards:
            purse.append((f"{view.shards:,} shards ", inks.MANA))
        return indented(
            [spread(tab_line(self._listings, self._tab), purse, width)], (size.width - width) // 2
        )

    def _paint(self, size: Size) -> list[Line]:
        width, rows = min(size.width, _MOST_WIDTH), size.height - _MESSAGE_ROWS - 2
        left, entries, preferences = width * 11 // 20, self._entries(), self._host.preferences
        selection = self._selection
        shown = [
            selection.row(self._row(entries[index], left - 4), index, left)
            for index in selection.window(rows)
        ]
        empty = "Nothing matches." if self._search.text or self._group else self._listing.empty
        paragraphs = self._listing.above() + (
            entry.detail() if (entry := self._entry(entries)) else []
        )
        detail = [
            row
            for line in map(preferences.format_line, paragraphs)
            for row in (
                wrapped(line, width - left - 3) if width_of(line) > width - left - 3 else [line]
            )
        ]
        shown = shown or indented(wrapped([(empty, over(DIM, LATEST))], left - 4), 3)
        body = beside(shown, left + 2, self._detail_page(detail, rows))
        lines = [
            spread(self._arrangement(), self._arranging_keys(), width),
            *body,
            *[[]] * (rows - len(body)),
            rule(width, selection.place(rows), DIM),
        ]
        return indented(
            [*lines, *indented(self._messages(width - 2), 1)], (size.width - width) // 2
        )

    def _detail_page(self, detail: list[Line], rows: int) -> list[Line]:
        detail = detail if len(detail) <= rows else list(filter(None, detail))
        if len(detail) <= rows:
            return detail
        # The last page is a full one, so that a comparison isn't parted from its heading.
        starts = [*range(0, len(detail) - rows + 1, rows - 1), len(detail) - rows + 1]
        start = starts[self._detail_pages[self._subject()] % len(starts)]
        turning = Hint("space", "for the start" if start == starts[-1] else "for more")
        return [*detail[start : start + rows - 1], hint_line(turning, self.keys)]

    def _arranging_keys(self) -> Line:
        """Above the list, since the line of keys has no room for them at 80x24."""
        everything = [] if self._is_typing else self._listing.entries()
        offered = {
            Hint("r", "sort"): bool(everything and everything[0].ranks),
            Hint("f", "filter"): any(entry.group for entry in everything),
            Hint("/", "search"): any(entry.ranks for entry in everything),
        }
        return hints_line((hint for hint, applies in offered.items() if applies), self.keys)

    def _row(self, entry: Entry, width: int) -> Line:
        note = self._host.preferences.format(entry.note)
        return spread([(cut(entry.name, width - len(note) - 1), entry.ink)], [(note, DIM)], width)

    def _arrangement(self) -> Line:
        line: Line = [("   ", DIM)]
        for label, value in (("By", self._order), ("Only", self._group)):
            if value:
                line += [(f"{label} ", DIM), (value, BRIGHT), (" ", DIM)]
        if self._search.text or self._is_typing:
            line.append(("Search ", DIM))
            line += self._search.line(2 * _SEARCH_LENGTH + 1, has_focus=self._is_typing)
        return line

    def _messages(self, width: int) -> list[Line]:
        session, preferences = self._host.session, self._host.preferences
        if session.trouble:
            return [[(cut(f"Not saved: {session.trouble}", width), DANGER)]]
        if session.notice:
            return wrapped([(preferences.format(session.notice), WARNING)], width)[:_MESSAGE_ROWS]
        latest = preferences.format_events(session.log[-1]) if session.fresh and session.log else []
        return turn_lines(latest, inks.TONES, width)[:_MESSAGE_ROWS]
