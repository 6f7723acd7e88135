"""A list that can be searched, sorted and filtered, with all about the chosen entry beside it."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence

from textual.app import ComposeResult
from textual.geometry import Size
from typing_extensions import override

from .....rules.adventure import View
from .....rules.text import counted
from ....input.keymap import Stroke
from ....page import Page
from ....text.inks import BRIGHT, CARD, DANGER, DIM, WARNING
from ....text.lines import Line, cut, indented, spread, width_of, wrapped
from ....widgets.canvas import Canvas
from ....widgets.key_line import Hint, KeyLine, hint_line, hints_line
from ....widgets.messages import turn_lines
from ....widgets.selection import Row
from ....widgets.tabs import Tab, tabs_that_fit
from .. import inks
from ..details.card import Typesetter
from .layout import MESSAGE_ROWS, Layout
from .listing import Action, Host, Listing
from .shelf import SEARCH_LENGTH, Shelf

_MOST_WIDTH = 200


class Menu(Page):
    def __init__(
        self, host: Host, listings: Mapping[str, Listing], tab: int = 0, title: str = ""
    ) -> None:
        super().__init__()
        self._host, self._tab, self._before_tabs = host, tab, title
        self._shelves = {name: Shelf(one, host.preferences.sorts) for name, one in listings.items()}
        self._listed: View | None = None  # the view that this tab's entries were made from
        self._is_typing = False
        self._detail_pages: Counter[Hashable] = Counter()  # turned, of the detail that is showing
        self._text = Canvas(self._paint, id="text")
        host.session.notice, host.session.fresh = "", False

    @override
    def compose(self) -> ComposeResult:
        yield self._text
        yield Canvas(self._paint_heading, id="heading", paper=CARD)
        yield KeyLine(self.key_lines)

    @override
    def hints(self) -> Sequence[Hint]:
        if self._is_typing:
            return Hint("enter", "done"), Hint("esc", "clear the search")
        entry = self._shelf.entry
        return [
            *(action.hint for action in (entry.actions if entry else ())),
            *([Hint("tab", "next list")] if len(self._shelves) > 1 else []),
            Hint("esc", "close"),
        ]

    @override
    def paste(self, text: str) -> None:
        if self._is_typing:
            self._shelf.search.insert(text)
            self._shelf.sift_anew()

    @override
    async def press(self, stroke: Stroke) -> None:
        key, shelf, self._host.session.notice = stroke.key, self._shelf, ""
        if self._is_typing and key not in ("up", "down"):
            self._type(key)
        elif action := self._action_for(stroke):
            await action.do()
            self._listed = None  # A setting changes no view.
            if action.is_final:
                self._host.hold_back("this can't be undone")
        elif stroke.action == "cancel":
            await self.navigator.close_page()
        elif key == "space":
            self._detail_pages = Counter({self._subject(): self._detail_pages[self._subject()] + 1})
        elif key == "r" and shelf.orders:
            shelf.sort_anew()
        elif key == "f" and shelf.groups:
            shelf.filter_anew()
        elif key == "/":
            self._is_typing = True
        elif not shelf.selection.press(stroke):
            self._move_by_other_key(stroke)

    @override
    async def click(self, target: Hashable) -> None:
        """The first click on an entry shows it, and only a second on the same one uses it."""
        shelf = self._shelf
        if isinstance(target, Tab):
            self._turn_to(target.number)
        elif isinstance(target, Row) and target.number < len(shelf.shown):
            self._is_typing, entry = False, shelf.shown[target.number]
            if shelf.selection.click(target.number, (entry.name, entry.id)):
                await self.press(self.keys.stroke("enter"))
        await super().click(target)

    @override
    async def wheel(self, way: int) -> None:
        self._shelf.selection.scroll(way)

    @property
    def _shelf(self) -> Shelf:
        shelf, view = list(self._shelves.values())[self._tab], self._host.session.view
        if self._listed is not view:
            self._listed = view
            shelf.refresh()
        return shelf

    def _subject(self) -> Hashable:
        entry = self._shelf.entry
        return self._tab, entry and entry.identity

    def _action_for(self, stroke: Stroke) -> Action | None:
        """An entry's own key also moves the cursor to it."""
        key, shelf = "enter" if stroke.action == "confirm" else stroke.key, self._shelf
        for index, entry in enumerate(shelf.shown):
            if key and entry.key == key:
                shelf.selection.index = index
                return entry.actions[0]
        actions = [*(shelf.entry.actions if shelf.entry else ()), *shelf.actions]
        return next((action for action in actions if action.key == key), None)

    def _move_by_other_key(self, stroke: Stroke) -> None:
        if way := {"go_north": -1, "go_south": 1}.get(self.keys.own(stroke.key)):
            self._shelf.selection.step(way)
        elif stroke.sideways or stroke.key == "tab":
            self._turn_to((self._tab + (stroke.sideways or 1)) % len(self._shelves))

    def _type(self, key: str) -> None:
        self._is_typing = key not in ("enter", "escape")
        if key != "enter":
            self._shelf.search.press(key)
            self._shelf.sift_anew()

    def _turn_to(self, tab: int) -> None:
        self._tab, self._listed, self._is_typing = tab, None, False

    def _paint_heading(self, size: Size) -> list[Line]:
        view, width = self._host.session.view, min(size.width, _MOST_WIDTH)
        title: Line = [(f" {self._before_tabs} ", BRIGHT)] if self._before_tabs else []
        purse: Line = [(f"{view.gold:,} gold ", inks.GOLD)]
        if view.shards:
            purse.append((f"{counted(view.shards, 'shard')} ", inks.MANA))
        tabs = tabs_that_fit(self._shelves, self._tab, width - width_of(title + purse))
        return indented([spread(title + tabs, purse, width)], (size.width - width) // 2)

    def _paint(self, size: Size) -> list[Line]:
        width = min(size.width, _MOST_WIDTH)
        typesetter = Typesetter(self._host.preferences, self._text.palette)
        layout = Layout(self._shelf, typesetter, self.keys, self._detail_pages[self._subject()])
        messages = indented(self._messages(width - 2), 1)
        body = layout.lines(Size(width, size.height - 1), self._arranging_hints(), messages)
        return indented([self._top_line(size.width), *body], (size.width - width) // 2)

    def _top_line(self, width: int) -> Line:
        """The keys for the whole list, and any that the line of keys has no room for."""
        if self._is_typing:
            field = self._shelf.search.line(2 * SEARCH_LENGTH + 1, has_focus=True)
            return [("   Search ", DIM), *field]
        hints, spilt = list(self.hints()), list[Hint]()
        while len(hints) > 1 and width_of(hints_line(hints, self.keys)) > width:
            spilt.insert(0, hints.pop(-2))
        line: Line = []
        for hint in (*(action.hint for action in self._shelf.actions), *spilt):
            if width_of(longer := line + hint_line(hint, self.keys)) <= width:
                line = longer
        return line

    def _arranging_hints(self) -> list[Hint]:
        shelf = self._shelf
        offered = {
            Hint("r", "sort"): shelf.orders,
            Hint("f", "filter"): shelf.groups,
            Hint("/", "search"): shelf.orders,
        }
        return [hint for hint, choices in offered.items() if choices and not self._is_typing]

    def _messages(self, width: int) -> list[Line]:
        session, preferences = self._host.session, self._host.preferences
        if session.trouble:
            return [[(cut(f"Not saved: {session.trouble}", width), DANGER)]]
        if session.notice:
            return wrapped([(preferences.format(session.notice), WARNING)], width)[:MESSAGE_ROWS]
        latest = preferences.format_events(session.log[-1]) if session.fresh and session.log else []
        return turn_lines(latest, inks.TONES, width)[:MESSAGE_ROWS]
