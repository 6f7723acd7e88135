"""The title screen."""

import secrets
import time
from collections.abc import Awaitable, Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.geometry import Size

from ..rules.contract import MAX_SEED
from ..rules.text import plain
from ..storage.daily import today
from ..storage.errors import StorageError
from ..storage.run import Run
from ..storage.store import Character, Store, Suspended
from .canvas import Canvas
from .chooser import Row, menu_row, window_on
from .dialogs import AskName
from .front import Front
from .games import Games
from .ink import BRIGHT, DIM, FAINT, KEY, TEXT, WARNING
from .keymap import Stroke
from .lessons import Lessons, has_lessons
from .lines import Line, centred, cut, spread, width_of, wrapped
from .page import Hint, Page
from .scores import Scores

_MENU_WIDTH = 68
_LEAST_WIDTH = 30


class _Item(NamedTuple):
    label: str
    note: str
    choose: Callable[[], Awaitable[None]]
    key: str = ""
    detail: str = ""  # shown below the menu while the item is chosen


def _origin(run: Suspended) -> str:
    minutes = int(max(0, min(time.time() - run.played_at, 1e9))) // 60
    count, unit = next(
        (minutes // size, unit)
        for size, unit in ((24 * 60, "day"), (60, "hour"), (1, "minute"))
        if minutes >= size or size == 1
    )
    when = f"{count} {unit}{'s' * (count > 1)} ago" if count else "just now"
    return f"{run.character.origin.capitalize()}, last played {when}"


class TitleScreen(Page):
    def __init__(self, front: Front, store: Store, after_a_run: bool) -> None:
        super().__init__()
        self._front, self._store = front, store
        self._banner = front.banner()
        self._problem = ""
        self._items = self._menu()
        # One Enter too many at the end of a run must not open another that is suspended.
        self._chosen = [item.choose for item in self._items].index(self._ask_name) * after_a_run

    def compose(self) -> ComposeResult:
        yield Canvas(self._paint, id="title")
        yield self.key_line()

    def hints(self) -> Sequence[Hint]:
        return (
            Hint("{south} {north}", "choose"),
            Hint("enter", "go"),
            Hint("q", "quit"),
            Hint("{help}", "help"),
        )

    async def press(self, stroke: Stroke) -> None:
        if stroke.vertical:
            self._chosen = (self._chosen + stroke.vertical) % len(self._items)
        elif stroke.action == "confirm":
            await self._items[self._chosen].choose()
        elif item := next((item for item in self._items if item.key == stroke.key), None):
            await item.choose()
        elif stroke.key == "q" or stroke.action == "resign":
            await self.shell.leave()
        elif stroke.sideways and len(self._front.difficulties) > 1:
            await self._change_difficulty(stroke.sideways)

    async def click(self, target: Hashable) -> None:
        if isinstance(target, Row) and target.number < len(self._items):
            self._chosen = target.number
            await self._items[self._chosen].choose()
        else:
            await super().click(target)

    def _menu(self) -> list[_Item]:
        try:
            suspended = self._store.suspended(self._front.rules.id)
        except StorageError as error:
            suspended, self._problem = [], f"Runs can't be saved or continued for now. {error}"
        shell, difficulty, daily = self.shell, self.shell.difficulty, today()
        others = [title for title in shell.games if title != self._front.title]
        games = _Item(
            f"Also: {', '.join(others)}", "", lambda: shell.open_page(Games()), "g", "Other games"
        )
        lessons = _Item(
            "Lessons", "", lambda: shell.open_page(Lessons()), "l", "New here? Begin with these"
        )
        change = self._front.difficulties[difficulty]
        setting = _Item(f"Difficulty: {difficulty}", "", self._change_difficulty, "d", change)
        items = [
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
            *[setting] * (len(self._front.difficulties) > 1),
            _Item(
                self._front.daily, "", self._daily, "t", f"The same for everyone on {daily} (UTC)"
            ),
            *[lessons] * has_lessons(self._front.rules.id),
            _Item(
                "Scores", "", lambda: shell.open_page(Scores()), "s", "Past runs, and their replays"
            ),
            _Item(
                "How to play",
                "",
                lambda: shell.open_page(self._front.help(shell)),
                self.keys.fill("{help}"),
            ),
            *[games] * bool(others),
        ]
        # A player's own keys for the menu come before its shortcuts.
        strokes = [self.keys.stroke(item.key) for item in items]
        return [
            item._replace(key="") if stroke.vertical or stroke.action == "confirm" else item
            for item, stroke in zip(items, strokes, strict=True)
        ]

    async def _continue(self, character: Character) -> None:
        await self._open(lambda: Run.resume(self._store, self._front.rules, character))

    async def _daily(self) -> None:
        await self._open(lambda: Run.daily(self._store, self._front.rules, self.shell.usual_name))

    async def _open(self, opener: Callable[[], Run]) -> None:
        try:
            run = opener()
        except StorageError as error:
            self._problem = plain(str(error))
            self._items = self._menu()
            self._chosen = min(self._chosen, len(self._items) - 1)
        else:
            await self.shell.play(run)

    async def _change_difficulty(self, way: int = 1) -> None:
        order = list(self._front.difficulties)
        self.shell.difficulty = order[(order.index(self.shell.difficulty) + way) % len(order)]
        self._items = self._menu()
        self._chosen = [item.choose for item in self._items].index(self._change_difficulty)

    async def _ask_name(self) -> None:
        shell, create = self.shell, self._front.create
        heading = "A new run" + f" on {shell.difficulty}" * (len(self._front.difficulties) > 1)
        await shell.open_page(
            create() if create else AskName(heading, shell.usual_name, self._begin)
        )

    async def _begin(self, name: str) -> None:
        rules, seed = self._front.rules, secrets.randbelow(MAX_SEED + 1)
        game = rules.new(seed, self.shell.difficulty)
        await self.shell.play(Run.begin(self._store, rules, game, name, seed))

    def _paint(self, size: Size) -> list[Line]:
        width = size.width
        detail = self._items[self._chosen].detail
        caption = (detail, DIM) if detail else (self._front.credit, FAINT)
        footer = wrapped([(self._problem, WARNING) if self._problem else caption], width - 4)[:3]
        room, blocks = size.height - len(footer) - 1, self._banner
        while len(blocks) > 1 and sum(map(len, blocks)) + len(self._items) > room:
            blocks = blocks[:-1]
        banner = [line for block in blocks for line in centred(block, width)]
        room -= len(banner)
        lines = [
            *banner,
            *centred(self._menu_lines(max(3, room)), width),
            [],
            *centred(footer, width),
        ]
        return [[] for _ in range((size.height - len(lines)) // 2)] + lines

    def _menu_lines(self, rows: int) -> list[Line]:
        count = len(self._items)
        shown = window_on(count, self._chosen, rows)
        snug = max(_LEAST_WIDTH, *(len(item.label) + 8 for item in self._items))
        width = _MENU_WIDTH if any(item.note for item in self._items) else snug
        lines = []
        for index in shown:
            item, chosen = self._items[index], index == self._chosen
            right: Line = [(cut(item.note, 40), DIM), (f"{item.key} ", KEY)]
            label = cut(item.label, width - width_of(right) - 5)
            left: Line = [(label, BRIGHT if chosen else TEXT)]
            line = menu_row(spread(left, right, width - 3), index, chosen, width)
            more = (
                " ▲" if index == shown[0] > 0 else " ▼" if index == shown[-1] < count - 1 else "  "
            )
            lines.append([("  ", TEXT), *line, (more, KEY)])
        return lines
