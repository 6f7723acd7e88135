"""The title screen."""

import time
from collections.abc import Awaitable, Callable, Hashable, Mapping, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.geometry import Size
from typing_extensions import override

from ...rules.contract import hero_by_seed, titled
from ...rules.text import counted, plain
from ...storage.daily import daily_seed, today
from ...storage.errors import StorageError
from ...storage.run import Run
from ...storage.store import Character, Suspended
from ..dialogs.ask_name import AskName
from ..game_ui import EditionText, GameUI, Launcher, ListedGame
from ..input.keymap import Stroke
from ..lessons import has_lessons
from ..page import Page
from ..text.inks import BRIGHT, DIM, FAINT, KEY, TEXT, WARNING
from ..text.lines import Line, centred, cut, spread, wrapped
from ..widgets.canvas import Canvas
from ..widgets.key_line import Hint, KeyLine
from ..widgets.selection import Row, Selection, window_on
from .game_list import GamesScreen
from .help import HelpScreen
from .lesson_list import LessonsScreen
from .scores import EDITION_KEY, ScoresScreen

_TALL = 30  # rows
_RUNS_IN_VIEW = 4  # for which the banner gives way; more scroll, above the rest of the menu
_MENU_WIDTH = 76
_LEAST_WIDTH = 30
_NAME_WIDTH = 21  # with the hero's


class _Item(NamedTuple):
    label: str
    choose: Callable[[], Awaitable[None]]
    key: str = ""
    detail: str = ""  # shown below the menu while the item is chosen
    note: str = ""  # beside the label


def _origin(run: Suspended, edition: EditionText | None) -> str:
    minutes = int(max(0, min(time.time() - run.played_at, 1e9))) // 60
    count, unit = next(
        (minutes // size, unit)
        for size, unit in ((24 * 60, "day"), (60, "hour"), (1, "minute"))
        if minutes >= size or size == 1
    )
    when = f"{counted(count, unit)} ago" if count else "just now"
    origin = f"{edition.name}, {run.character.origin}" if edition else run.character.origin
    return f"{origin.capitalize()}, last played {when}"


def _who(run: Suspended) -> str:
    room = _NAME_WIDTH - cell_len(titled("", run.hero))
    return titled(cut(run.character.name, room), run.hero)


class TitleScreen(Page):
    def __init__(
        self,
        game: GameUI[Any, Any],
        launcher: Launcher,
        games: Mapping[str, ListedGame],
        after_a_run: bool,
    ) -> None:
        super().__init__()
        self._game, self._launcher = game, launcher
        self._others = {title: offer for title, offer in games.items() if title != game.TITLE}
        self._banner, self._tall_banner = game.banner(), cache(game.tall_banner)
        self._problem = ""
        self._runs = self._run_in_view = 0  # how many of the items are runs, and the last chosen
        self._items = self._menu()
        self._selection = Selection(lambda: len(self._items))
        # One Enter too many at the end of a run must not open another that is suspended.
        if after_a_run:
            self._select(self._ask_name)

    @override
    def compose(self) -> ComposeResult:
        yield Canvas(self._paint, id="title")
        yield KeyLine(self.key_lines)

    @override
    def hints(self) -> Sequence[Hint]:
        return (
            Hint("{south} {north}", "choose"),
            Hint("enter", "go"),
            Hint("q", "quit"),
            Hint("{help}", "help"),
        )

    @override
    async def press(self, stroke: Stroke) -> None:
        if self._selection.press(stroke):
            return
        if stroke.action == "confirm":
            await self._items[self._selection.index].choose()
        elif item := next((item for item in self._items if item.key == stroke.key), None):
            await item.choose()
        elif stroke.key == "q" or stroke.action == "resign":
            await self.navigator.leave()
        elif stroke.sideways and self._items[self._selection.index].choose == self._change_edition:
            await self._change_edition()
        elif stroke.sideways and len(self._game.DIFFICULTIES) > 1:
            await self._change_difficulty(stroke.sideways)

    @override
    async def click(self, target: Hashable) -> None:
        if isinstance(target, Row) and target.number < len(self._items):
            self._selection.index = target.number
            await self._items[self._selection.index].choose()
        else:
            await super().click(target)

    def _menu(self) -> list[_Item]:
        game, launcher = self._game, self._launcher
        try:
            suspended = game.store.suspended(*(one.shelf for one in game.rules.editions.values()))
        except StorageError as error:
            suspended, self._problem = [], f"Runs can't be saved or continued for now. {error}"
        items = [
            _Item(
                f"Continue {_who(run)}",
                partial(self._continue, run.character),
                detail=_origin(run, game.EDITIONS.get(run.character.edition))
                + (f" ({number} of {len(suspended):,})" if len(suspended) > _RUNS_IN_VIEW else ""),
                note=run.summary,
            )
            for number, run in enumerate(suspended, 1)
        ]
        self._runs = len(items)
        items.append(_Item("New run", self._ask_name, "n"))
        edition = game.choice.rules.edition
        if text := game.EDITIONS.get(edition):
            label = f"{game.EDITION_LABEL}: {edition}"
            items.append(_Item(label, self._change_edition, EDITION_KEY, text.about, text.instead))
        if len(game.DIFFICULTIES) > 1:
            label, change = (
                f"Difficulty: {launcher.difficulty}",
                game.DIFFICULTIES[launcher.difficulty],
            )
            items.append(_Item(label, self._change_difficulty, "d", change))
        items.append(_Item(text.daily if text else game.DAILY, self._daily, "t", self._of_today()))
        if has_lessons(game.rules.id):
            items.append(_Item("Lessons", self._lessons, "l", "New here? Begin with these"))
        items.append(_Item("Scores", self._scores, "s", "Past runs, and their replays"))
        items.append(_Item("How to play", self._help, self.keys.fill("{help}")))
        if self._others:
            items.append(_Item(f"Also: {', '.join(self._others)}", self._games, "g", "Other games"))
        # A player's own keys for the menu come before its shortcuts.
        strokes = [self.keys.stroke(item.key) for item in items]
        return [
            item._replace(key="") if stroke.vertical or stroke.action == "confirm" else item
            for item, stroke in zip(items, strokes, strict=True)
        ]

    def _of_today(self) -> str:
        rules, day = self._game.choice.rules, today()
        caption = f"The same for everyone on {day} (UTC)"
        if not rules.heroes:
            return caption
        hero = hero_by_seed(list(rules.heroes), daily_seed(rules.shelf, day))
        return titled(f"{caption}, as", hero)

    async def _continue(self, character: Character) -> None:
        await self._open(lambda: Run.resume(self._game.store, self._game.rules, character))

    async def _daily(self) -> None:
        await self._open(
            lambda: Run.daily(self._game.store, self._game.choice.rules, self._launcher.usual_name)
        )

    async def _open(self, opener: Callable[[], Run]) -> None:
        try:
            run = opener()
        except StorageError as error:
            self._problem = plain(str(error))
            self._items = self._menu()
        else:
            await self._launcher.play(run)

    async def _lessons(self) -> None:
        game = self._game
        await self.navigator.open_page(
            LessonsScreen(game.rules.id, game.store, self._launcher.start_lesson)
        )

    async def _scores(self) -> None:
        await self.navigator.open_page(ScoresScreen(self._game, self._launcher.difficulty))

    async def _help(self) -> None:
        await self.navigator.open_page(HelpScreen(self._game.help_chapters()))

    async def _games(self) -> None:
        await self.navigator.open_page(GamesScreen(self._others, self._launcher.change_game))

    async def _change_edition(self) -> None:
        choice = self._game.choice
        choice.choose(self._game.rules.edition_after(choice.rules.edition))
        self._items = self._menu()
        self._select(self._change_edition)

    async def _change_difficulty(self, way: int = 1) -> None:
        order, launcher = list(self._game.DIFFICULTIES), self._launcher
        launcher.difficulty = order[(order.index(launcher.difficulty) + way) % len(order)]
        self._items = self._menu()
        self._select(self._change_difficulty)

    async def _ask_name(self) -> None:
        launcher, has_choice = self._launcher, len(self._game.DIFFICULTIES) > 1
        heading = f"A new run on {launcher.difficulty}" if has_choice else "A new run"
        await self.navigator.open_page(
            self._game.creation_screen(launcher)
            or AskName(heading, launcher.usual_name, self._begin)
        )

    async def _begin(self, name: str) -> None:
        await self._launcher.play(self._game.new_run(name, self._launcher.difficulty))

    def _select(self, choose: Callable[[], Awaitable[None]]) -> None:
        self._selection.index = [item.choose for item in self._items].index(choose)

    def _paint(self, size: Size) -> list[Line]:
        width = size.width
        detail = self._items[self._selection.index].detail
        caption = (detail, DIM) if detail else (self._game.CREDIT, FAINT)
        footer = wrapped([(self._problem, WARNING) if self._problem else caption], width - 4)[:3]
        room, blocks = size.height - len(footer) - 1, self._banner
        rows = len(self._items) - max(0, self._runs - _RUNS_IN_VIEW)
        if size.height >= _TALL and sum(map(len, self._tall_banner())) + rows <= room:
            blocks = self._tall_banner()
        while len(blocks) > 1 and sum(map(len, blocks)) + rows > room:
            blocks = blocks[:-1]
        banner = [line for block in blocks for line in centred(block, width)]
        room -= len(banner)
        lines = [
            *banner,
            *centred(self._menu_lines(room), width),
            [],
            *centred(footer, width),
        ]
        return [[] for _ in range((size.height - len(lines)) // 2)] + lines

    def _menu_lines(self, rows: int) -> list[Line]:
        others = range(self._runs, len(self._items))
        if self._selection.index < self._runs:
            self._run_in_view = self._selection.index
        shown = window_on(self._runs, self._run_in_view, max(1, rows - len(others)))
        widest = max(cell_len(item.label + item.note) for item in self._items)
        width = max(_LEAST_WIDTH, min(widest + 8, _MENU_WIDTH))
        lines = []
        for index in (*shown, *others):
            item, chosen = self._items[index], index == self._selection.index
            note = f"{item.note}  " if item.note and item.key else item.note
            room = width - 6 - cell_len(item.label + item.key)
            right: Line = [(cut(note, room), DIM), (f"{item.key} ", KEY)]
            left: Line = [(item.label, BRIGHT if chosen else TEXT)]
            line = self._selection.row(spread(left, right, width - 3), index, width)
            has_earlier, has_later = index == shown.start > 0, index + 1 == shown.stop < self._runs
            more = " ▲" if has_earlier else " ▼" if has_later else "  "
            lines.append([("  ", TEXT), *line, (more, KEY)])
        return lines
