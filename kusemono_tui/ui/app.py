"""The app. It chooses the screens to show, and routes each key to the one on top."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Mapping
from pathlib import Path, PurePath
from typing import Any, ClassVar

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Region
from typing_extensions import override

from ..rules.contract import Difficulty, Edition
from ..storage.config import Config, Theme
from ..storage.records import Result
from ..storage.run import DEFAULT_NAME, Run
from ..storage.store import Character, Store
from .dialogs.confirm import Confirm
from .dialogs.dialog import Dialog
from .game_ui import Environment, GameUI, ListedGame
from .input.held_keys import CLICK, HeldKeyGuard
from .input.key_names import name_of
from .input.keymap import Keymap
from .lessons import Lesson
from .page import Navigator, Page
from .screens.too_small import TooSmallScreen, is_too_small
from .session import ReplaySession, RunSession
from .text.palette import Palette
from .timers import Timer

ParFinder = Callable[[Character], Awaitable[Result | None]]

_FIRST_PAGE = 2  # the height of the stack with one page on it, since Textual has a screen below
_LEFT_BUTTON = 1


def _stylesheet(name: str) -> Path:
    """A wheel carries styles/ inside the package; in a checkout it lies beside it."""
    package = Path(__file__).resolve().parent.parent
    folder = package / "styles" if (package / "styles").is_dir() else package.parent / "styles"
    return folder / f"{name}.tcss"


class Shell(App[None]):
    """To a page it is only a `Navigator`, and to one that begins runs, a `Launcher`."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    DRIVER: ClassVar[type[Driver] | None] = None

    def __init__(
        self,
        game: type[GameUI[Any, Any]],
        store: Store,
        config: Config,
        opening: Run | ReplaySession[Any] | None = None,
        *,
        name: str = DEFAULT_NAME,
        difficulty: Difficulty = Difficulty.NORMAL,
        edition: Edition | None = None,
        hero: str | None = None,
        games: Mapping[str, ListedGame] | None = None,
        find_par: ParFinder | None = None,
    ) -> None:
        """With no `opening`, it begins at the title screen. `games` has the games by title."""
        theme = config.theme or (Theme.MONOCHROME if os.environ.get("NO_COLOR") else Theme.DARK)
        # With its ANSI colours on, Textual leaves the terminal's own ground alone.
        sheets: list[str | PurePath] = [_stylesheet("shell"), _stylesheet(game.rules.id)]
        super().__init__(self.DRIVER, sheets, ansi_color=theme is Theme.MONOCHROME)
        self.add_class(f"-{theme}", f"-in-{game.rules.id}")
        self.HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]
        self.VERTICAL_BREAKPOINTS = [(0, "-short"), (28, "-middling"), (36, "-tall")]
        in_ascii = config.ascii or config.screen_reader  # a reader spells out each border
        self.palette = Palette(theme, self.has_only_sixteen_colours(), in_ascii)
        self.store, self.usual_name, self.difficulty = store, name, difficulty
        self._loaded: dict[str, GameUI[Any, Any]] = {}  # kept, since each has its own switches
        self.game, self.title = self._load(game, config), game.TITLE
        self.game.choice.suggest(edition, hero)
        self.session = RunSession(opening) if isinstance(opening, Run) else None
        self.held_keys = HeldKeyGuard()
        self.keyed_page: Page | None = None
        self._opening, self._games, self._find_par = opening, games or {}, find_par
        self._leaving = self._redraw_is_due = False

    @property
    def navigator(self) -> Navigator:
        return self

    @property
    def open_run(self) -> Run | None:
        return self.session.run if self.session else None

    @property
    def uses_mouse(self) -> bool:
        return self.game.USES_MOUSE and self.game.config.mouse

    def has_only_sixteen_colours(self) -> bool:
        return False

    # Choosing what to show. Screens are imported when needed, since start-up is mostly imports.

    async def on_mount(self) -> None:
        if isinstance(self._opening, Run):
            await self.play(self._opening)
        elif self._opening:
            from .screens.replay import ReplayScreen

            await self.show(ReplayScreen(self.game, self._opening))
        else:
            await self._show_title()

    def on_unmount(self) -> None:
        if self.open_run:
            self.open_run.close()

    async def play(self, run: Run, lesson: Lesson | None = None) -> None:
        self.session, self.usual_name = RunSession(run, lesson), run.name
        if not run.is_practice:  # so that the next run is like this one
            own_hero = None if run.character.daily else run.game.score().hero
            self.game.choice.suggest(run.character.edition, own_hero)
        await self.show(self.game.play_screen(self.session, self))
        if run.character.daily:
            self.run_worker(self._show_par(self.session), group="par", exclusive=True)

    async def start_lesson(self, lesson: Lesson) -> None:
        rules = self.game.rules
        practice = Run.begin(None, rules, rules.from_scenario(lesson.source), self.usual_name, None)
        await self.play(practice, lesson)

    async def show_lessons(self) -> None:
        from .screens.lesson_list import LessonsScreen

        await self._show_title()
        await self.open_page(LessonsScreen(self.game.rules.id, self.store, self.start_lesson))

    async def change_game(self, title: str) -> None:
        game = self._loaded.get(title) or self._load(*self._games[title].load())
        self.remove_class(f"-in-{self.game.rules.id}").add_class(f"-in-{game.rules.id}")
        self.game, self.title = game, title
        if self.difficulty not in game.DIFFICULTIES:
            self.difficulty = Difficulty.NORMAL
        self.stylesheet.read(_stylesheet(game.rules.id))
        self.refresh_css(animate=False)
        await self._show_title()

    async def leave(self, to_title: bool = False) -> None:
        """Save and exit, or go to the title screen. If saving fails, the player decides."""

        async def go() -> None:
            if to_title:
                await self._show_title()
            else:
                self.leave_now()

        run = self.open_run
        if run is None or run.save() or isinstance(self.page, _LeaveAnyway):
            await go()
            return
        lost = "how the run ended" if run.game.outcome else "what you did since the last good save"
        text = f"If you leave now, {lost} is lost. ({run.trouble})"
        await self.open_page(_LeaveAnyway("The run can't be saved", text, "leave anyway", go))

    def leave_now(self) -> None:
        self._leaving = True
        self.exit()

    def _load(self, game: type[GameUI[Any, Any]], config: Config) -> GameUI[Any, Any]:
        self._loaded[game.TITLE] = game(Environment(config, self.store, self.palette, self.after))
        return self._loaded[game.TITLE]

    async def _show_title(self) -> None:
        from .screens.title import TitleScreen

        run, self.session = self.open_run, None
        if run:
            run.close()
        await self.show(TitleScreen(self.game, self, self._games, after_a_run=run is not None))

    async def _show_par(self, session: RunSession[Any, Any]) -> None:
        if self._find_par:
            session.par = await self._find_par(session.run.character)
            self._redraw_soon()

    # The stack of pages.

    @property
    def page(self) -> Page:
        assert isinstance(self.screen, Page)
        return self.screen

    async def open_page(self, page: Page) -> None:
        await self.push_screen(page)

    async def close_page(self) -> None:
        await (self.pop_screen() if len(self.screen_stack) > _FIRST_PAGE else self.leave())
        await self._check_size()

    async def return_to(self, page: Page) -> None:
        while self.screen is not page:
            await self.pop_screen()

    async def show(self, page: Page) -> None:
        """In place of all that are open."""
        while len(self.screen_stack) > _FIRST_PAGE:
            await self.pop_screen()
        await (
            self.switch_screen(page) if isinstance(self.screen, Page) else self.push_screen(page)
        )
        await page.after_showing()
        await self._check_size()

    async def _check_size(self) -> None:
        if self._leaving or isinstance(self.page, _LeaveAnyway):
            return
        if is_too_small(self.size) and not isinstance(self.page, TooSmallScreen):
            await self.open_page(TooSmallScreen())
        elif not is_too_small(self.size) and isinstance(self.page, TooSmallScreen):
            await self.close_page()

    # Keys, clicks and timers in; frames out.

    @property
    def keys(self) -> Keymap:
        return self.game.keys

    @override
    async def on_event(self, event: events.Event) -> None:
        """Each key is finished with, pages opened and closed included, before the next is read."""
        if isinstance(event, events.Key):
            if key := name_of(event):
                await self._press(key, event.time)
            self._redraw() if self.is_latest(event) else self._redraw_soon()
        elif isinstance(event, events.Paste):
            self.page.paste(event.text)
            self._redraw_soon()
        elif isinstance(event, events.MouseEvent):
            await self._point(event)
        else:
            await super().on_event(event)
            if isinstance(event, events.Resize) and isinstance(self.screen, Page):
                await self._check_size()

    def after(self, seconds: float, deed: Callable[[], Awaitable[None]]) -> Timer:
        """In turn with the keys, so that the two never overlap."""

        async def do() -> None:
            if self.is_running and not self._leaving:
                await deed()
                self._redraw_soon()

        # Textual's own timer never fires if the process is held up for that long as it starts.
        return asyncio.get_running_loop().call_later(seconds, self.call_next, do)

    def draw(self, page: Page) -> None:
        for canvas, rows in page.repaint():
            canvas.refresh(*(Region(0, row.y, canvas.size.width, 1) for row in rows))

    def is_latest(self, key: events.Key) -> bool:
        """Whether it is certain that no more input waits behind it."""
        return False

    def suspend_job(self) -> None:
        """Only a real terminal has a job to suspend."""

    async def _press(self, key: str, time: float) -> None:
        if self._leaving:
            return
        if key in ("ctrl+c", "ctrl+q"):
            await self.leave()
        elif key == "ctrl+z":
            self.suspend_job()
        elif key == "ctrl+l":
            self.screen.refresh()
        elif self._admits(key, time):
            await self.page.press(self.keys.stroke(key))

    def _admits(self, key: str, time: float) -> bool:
        """`time` is when it arrived, which may be well before it is handled."""
        notice = self.held_keys.notice_for(key, time)
        if notice and self.session:
            self.session.notice = notice
            return False
        self.keyed_page = self.page
        return True

    async def _point(self, event: events.MouseEvent) -> None:
        if self._leaving or not isinstance(self.screen, Page):
            return
        if isinstance(event, events.MouseDown) and event.button == _LEFT_BUTTON:
            if self.uses_mouse and self._admits(CLICK, event.time):
                await self.page.click(self.page.target_at(event.screen_offset))
        elif isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
            await self.page.wheel(-1 if isinstance(event, events.MouseScrollUp) else 1)
        else:
            return
        self._redraw_soon()

    def _redraw_soon(self) -> None:
        """Behind the keys that are already waiting, so that a burst is drawn once."""
        if not self._redraw_is_due:
            self._redraw_is_due = True
            self.call_later(self._redraw_if_due)

    def _redraw_if_due(self) -> None:
        if self._redraw_is_due:
            self._redraw()

    def _redraw(self) -> None:
        self._redraw_is_due = False
        for page in reversed(self.screen_stack):
            if isinstance(page, Page):
                self.draw(page)
            if not isinstance(page, Dialog):
                break


class _LeaveAnyway(Confirm):
    """A second ctrl+c or ctrl+q agrees too."""
