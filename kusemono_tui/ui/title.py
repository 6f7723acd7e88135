"""The title screen."""

import secrets
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.geometry import Size

from ..rules.contract import MAX_SEED
from ..rules.grid import Direction
from ..storage.errors import StorageError
from ..storage.run import Run
from ..storage.store import Character, Store
from .canvas import Canvas
from .dialogs import AskName
from .front import Front
from .ink import BRIGHT, CHOSEN, DIM, FAINT, KEY, TEXT, WARNING, over
from .keys import CONFIRM, DIRECTIONS
from .lines import Line, centred, cut, spread, width_of, wrapped
from .page import Hint, Page

_MENU_WIDTH = 60


class _Item(NamedTuple):
    label: str
    note: str
    choose: Callable[[], Awaitable[None]]
    key: str = ""


class TitleScreen(Page):
    def __init__(self, front: Front, store: Store) -> None:
        super().__init__()
        self._front, self._store = front, store
        self._banner = front.banner()
        self._problem = ""
        self._chosen = 0
        self._items = self._menu()

    def compose(self) -> ComposeResult:
        yield Canvas(self._paint, id="title")
        yield self.key_line()

    def hints(self) -> Sequence[Hint]:
        moves = Hint("j k", "choose"), Hint("enter", "go")
        return *moves, Hint("n", "new run"), Hint("q", "quit"), Hint("?", "help")

    async def press(self, key: str) -> None:
        direction = DIRECTIONS.get(key)
        if shortcut := next((item for item in self._items if item.key == key.lower()), None):
            await shortcut.choose()
        elif key in CONFIRM:
            await self._items[self._chosen].choose()
        elif direction in (Direction.N, Direction.S):
            self._chosen = (self._chosen + (1 if direction is Direction.S else -1)) % len(
                self._items
            )

    def _menu(self) -> list[_Item]:
        try:
            suspended = self._store.suspended(self._front.rules.id)
        except StorageError as error:
            suspended, self._problem = [], f"Runs can't be saved or continued for now. {error}"
        return [
            *(
                _Item(f"Continue {character.name}", summary, partial(self._continue, character))
                for character, summary in suspended
            ),
            _Item("New run", "", self._ask_name, "n"),
            _Item("How to play", "", lambda: self.shell.open_page(self._front.help()), "?"),
            _Item("Quit", "", lambda: self.shell.leave(), "q"),
        ]

    async def _continue(self, character: Character) -> None:
        try:
            run = Run.resume(self._store, self._front.rules, character)
        except StorageError as error:
            self._problem = str(error)
            self._items = self._menu()
            self._chosen = min(self._chosen, len(self._items) - 1)
        else:
            await self.shell.play(run)

    async def _ask_name(self) -> None:
        await self.shell.open_page(AskName(self.shell.usual_name, self._begin))

    async def _begin(self, name: str) -> None:
        rules, seed = self._front.rules, secrets.randbelow(MAX_SEED + 1)
        await self.shell.play(Run.begin(self._store, rules, rules.new(seed), name, seed))

    def _paint(self, size: Size) -> list[Line]:
        width = size.width
        banner = [line for block in self._banner for line in centred(block, width)]
        footer = wrapped([(self._problem, WARNING)], width - 4)[:3] or [
            [(self._front.credit, FAINT)]
        ]
        room = size.height - len(banner) - len(footer) - 1
        lines = [
            *banner,
            *centred(self._menu_lines(max(3, room)), width),
            [],
            *centred(footer, width),
        ]
        return [[] for _ in range((size.height - len(lines)) // 2)] + lines

    def _menu_lines(self, rows: int) -> list[Line]:
        count = len(self._items)
        top = max(0, min(self._chosen - rows // 2, count - rows))
        width = _MENU_WIDTH if any(item.note for item in self._items) else _MENU_WIDTH // 3
        lines = []
        for index, item in list(enumerate(self._items))[top : top + rows]:
            chosen = index == self._chosen
            right: Line = [(cut(item.note, 34), DIM), (f"{item.key} ", KEY)]
            label = cut(item.label, width - width_of(right) - 5)
            left: Line = [(" ▸ " if chosen else "   ", KEY), (label, BRIGHT if chosen else TEXT)]
            line = spread(left, right, width)
            if chosen:
                line = [(text, over(ink, CHOSEN)) for text, ink in line]
            more = (
                " ▲" if index == top > 0 else " ▼" if index == top + rows - 1 < count - 1 else "  "
            )
            lines.append([("  ", TEXT), *line, (more, KEY)])
        return lines
