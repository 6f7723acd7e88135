"""The title screen."""

import secrets
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.geometry import Size

from ..rules.contract import MAX_SEED, Difficulty
from ..rules.grid import Direction
from ..storage.errors import StorageError
from ..storage.run import Run
from ..storage.store import Character, Store, Suspended
from .canvas import Canvas
from .dialogs import AskName
from .front import Front
from .ink import BRIGHT, CHOSEN, DIM, FAINT, KEY, TEXT, WARNING, over
from .keys import CONFIRM, DIRECTIONS
from .lines import Line, centred, cut, spread, width_of, wrapped
from .page import Hint, Page

_MENU_WIDTH = 68


class _Item(NamedTuple):
    label: str
    note: str
    choose: Callable[[], Awaitable[None]]
    key: str = ""
    detail: str = ""  # shown below the menu while the item is chosen


def _origin(run: Suspended) -> str:
    seed = run.character.seed
    minutes = int(max(0, min(time.time() - run.played_at, 1e9))) // 60
    count, unit = next(
        (minutes // size, unit)
        for size, unit in ((24 * 60, "day"), (60, "hour"), (1, "minute"))
        if minutes >= size or size == 1
    )
    when = f"{count} {unit}{'s' * (count > 1)} ago" if count else "just now"
    return f"{'A scenario' if seed is None else f'Seed {seed}'}, last played {when}"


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
        return (
            *moves,
            Hint("n", "new run"),
            Hint("d", "difficulty"),
            Hint("q", "quit"),
            Hint("?", "help"),
        )

    async def press(self, key: str) -> None:
        direction = DIRECTIONS.get(key)
        if shortcut := next((item for item in self._items if item.key == key.lower()), None):
            await shortcut.choose()
        elif key in CONFIRM:
            await self._items[self._chosen].choose()
        elif direction in (Direction.E, Direction.W):
            await self._change_difficulty(1 if direction is Direction.E else -1)
        elif direction in (Direction.N, Direction.S):
            self._chosen = (self._chosen + (1 if direction is Direction.S else -1)) % len(
                self._items
            )

    def _menu(self) -> list[_Item]:
        try:
            suspended = self._store.suspended(self._front.rules.id)
        except StorageError as error:
            suspended, self._problem = [], f"Runs can't be saved or continued for now. {error}"
        difficulty = self.shell.difficulty
        return [
            *(
                _Item(
                    f"Continue {run.character.name}",
                    run.summary,
                    partial(self._continue, run.character),
                    detail=_origin(run),
                )
                for run in suspended
            ),
            _Item("New run", "", self._ask_name, "n"),
            _Item(
                f"Difficulty: {difficulty}",
                "",
                self._change_difficulty,
                "d",
                self._front.difficulties[difficulty],
            ),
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

    async def _change_difficulty(self, way: int = 1) -> None:
        order = list(Difficulty)
        self.shell.difficulty = order[(order.index(self.shell.difficulty) + way) % len(order)]
        self._items = self._menu()
        self._chosen = [item.key for item in self._items].index("d")

    async def _ask_name(self) -> None:
        await self.shell.open_page(
            AskName(f"A new run on {self.shell.difficulty}", self.shell.usual_name, self._begin)
        )

    async def _begin(self, name: str) -> None:
        rules, seed = self._front.rules, secrets.randbelow(MAX_SEED + 1)
        game = rules.new(seed, self.shell.difficulty)
        await self.shell.play(Run.begin(self._store, rules, game, name, seed))

    def _paint(self, size: Size) -> list[Line]:
        width = size.width
        banner = [line for block in self._banner for line in centred(block, width)]
        detail = self._items[self._chosen].detail
        caption = (detail, DIM) if detail else (self._front.credit, FAINT)
        footer = wrapped([(self._problem, WARNING) if self._problem else caption], width - 4)[:3]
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
        width = _MENU_WIDTH if any(item.note for item in self._items) else _MENU_WIDTH // 2 - 4
        lines = []
        for index, item in list(enumerate(self._items))[top : top + rows]:
            chosen = index == self._chosen
            right: Line = [(cut(item.note, 40), DIM), (f"{item.key} ", KEY)]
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
