"""The shell: it routes keys to the page on top, and keeps the run that is open."""

import os
from collections.abc import Awaitable, Callable, Mapping
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Region
from textual.timer import Timer

from ..rules.contract import Difficulty
from ..storage.config import Config, Theme
from ..storage.run import DEFAULT_NAME, Run
from ..storage.store import Store
from .dialogs import Confirm, Dialog
from .front import Front, Offer
from .keymap import Keymap
from .keys import names_of
from .page import Page
from .palette import Palette
from .too_small import TooSmall, is_too_small

# What a run doesn't need for its first frame is imported late.
if TYPE_CHECKING:
    from ..storage.records import Result
    from .lessons import Lesson

_FIRST_PAGE = 2  # the height of the stack with one page on it, since Textual has a screen below
_LEFT_BUTTON = 1


def _stylesheet(name: str) -> Path:
    """A wheel carries styles/ inside the package; in a checkout it lies beside it."""
    package = Path(__file__).resolve().parent.parent
    folder = package / "styles" if (package / "styles").is_dir() else package.parent / "styles"
    return folder / f"{name}.tcss"


class Shell(App[None]):
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    DRIVER: ClassVar[type[Driver] | None] = None

    def __init__(
        self,
        front: Front,
        store: Store,
        config: Config,
        name: str = DEFAULT_NAME,
        run: Run | None = None,
        difficulty: Difficulty = Difficulty.NORMAL,
        opening: Callable[[], Page] | None = None,
    ) -> None:
        """It opens on `run`, or else on the page that `opening` makes, or else on the title."""
        theme = config.theme or (Theme.MONOCHROME if os.environ.get("NO_COLOR") else Theme.DARK)
        # With its ANSI colours on, Textual leaves the terminal's own ground alone.
        sheets: list[str | PurePath] = [_stylesheet("shell"), _stylesheet(front.rules.id)]
        super().__init__(self.DRIVER, sheets, ansi_color=theme is Theme.MONOCHROME)
        self.add_class(f"-{theme}")
        self.front, self.store, self.config, self.usual_name = front, store, config, name
        self.open_run, self.difficulty, self._opening = run, difficulty, opening
        self.keys = Keymap(front.keys, config.keys, front.keys_apart)
        self.palette = Palette(theme, sixteen=False)
        self.in_ascii = config.ascii or config.screen_reader  # a reader spells out each border
        self.overlay = config.overlay
        self.key_time = 0.0  # when the present key arrived, which may be before it is handled
        self.last_key = ""
        self.lesson: Lesson | None = None
        self.par: Result | None = None
        self.games: Mapping[str, Offer] = {}  # by title
        self.farewell = ""  # for the terminal, after the run's own last words
        self.title = front.title
        self.HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]
        self.VERTICAL_BREAKPOINTS = [(0, "-short"), (28, "-middling"), (36, "-tall")]
        self._leaving = False
        self._redraw_is_due = False

    @property
    def page(self) -> Page:
        assert isinstance(self.screen, Page)
        return self.screen

    @property
    def uses_mouse(self) -> bool:
        return self.front.mouse and self.config.mouse

    async def on_mount(self) -> None:
        if self.open_run:
            await self.play(self.open_run)
        else:
            await (self.show(self._opening()) if self._opening else self._show_title())

    def on_unmount(self) -> None:
        if self.open_run:
            self.open_run.close()

    async def on_event(self, event: events.Event) -> None:
        """Each key is finished with, pages opened and closed included, before the next is read."""
        if isinstance(event, events.Key | events.Paste):
            if isinstance(event, events.Paste):
                self.page.paste(event.text)
            else:
                self.key_time = event.time
                for key in names_of(event):
                    await self._press(key)
            self._redraw_soon()
            return
        if isinstance(event, events.MouseEvent):
            await self._point(event)
            return
        await super().on_event(event)
        if isinstance(event, events.Resize) and isinstance(self.screen, Page):
            await self._mind_size()

    async def open_page(self, page: Page) -> None:
        await self.push_screen(page)

    async def close_page(self) -> None:
        await (self.pop_screen() if len(self.screen_stack) > _FIRST_PAGE else self.leave())

    async def show(self, page: Page) -> None:
        """In place of all that are open."""
        while len(self.screen_stack) > _FIRST_PAGE:
            await self.pop_screen()
        await (
            self.switch_screen(page) if isinstance(self.screen, Page) else self.push_screen(page)
        )
        await self._mind_size()

    async def play(self, run: Run, lesson: "Lesson | None" = None) -> None:
        self.open_run, self.usual_name, self.lesson = run, run.name, lesson
        self.par, self.farewell = None, ""
        await self.show(self.front.play(run))
        if run.character.daily:
            self.run_worker(self._find_par(run), group="par", exclusive=True)

    async def study(self, lesson: "Lesson") -> None:
        rules = self.front.rules
        game = rules.from_scenario(lesson.source)
        await self.play(Run.begin(None, rules, game, self.usual_name, None), lesson)

    async def change_game(self, title: str) -> None:
        front, config = self.games[title].load()
        self.front, self.config, self.title = front, config, front.title
        self.keys = Keymap(front.keys, config.keys, front.keys_apart)
        if self.difficulty not in front.difficulties:
            self.difficulty = Difficulty.NORMAL
        self.stylesheet.read(_stylesheet(front.rules.id))
        self.refresh_css(animate=False)
        await self._show_title()

    async def show_lessons(self) -> None:
        from .lessons import Lessons

        await self._show_title()
        await self.open_page(Lessons())

    def after(self, seconds: float, deed: Callable[[], Awaitable[None]]) -> Timer:
        """In turn with the keys, so that the two never overlap."""

        async def do() -> None:
            if not self._leaving:
                await deed()
                self._redraw_soon()

        return self.set_timer(seconds, do)

    async def _find_par(self, run: Run) -> None:
        from .par import par_for

        par = await par_for(self.store, run.character)
        if run is self.open_run:
            self.par = par
            self._redraw_soon()

    async def _show_title(self) -> None:
        from .title import TitleScreen

        if self.open_run:
            self.open_run.close()
        title = TitleScreen(self.front, self.store, after_a_run=self.open_run is not None)
        self.open_run, self.lesson, self.par = None, None, None
        await self.show(title)

    async def leave(self, to_title: bool = False) -> None:
        """Save and exit, or go to the title screen. If saving fails, the player decides."""

        async def decided(go: bool) -> None:
            if go and to_title:
                await self._show_title()
            elif go:
                self.leave_now()
            await self._mind_size()

        run = self.open_run
        if run is None or run.save() or isinstance(self.page, _LeaveAnyway):
            await decided(True)
            return
        lost = "how the run ended" if run.game.outcome else "what you did since the last good save"
        text = f"If you leave now, {lost} is lost. ({run.trouble})"
        await self.open_page(_LeaveAnyway("The run can't be saved", text, "leave anyway", decided))

    def leave_now(self) -> None:
        self._leaving = True
        self.exit()

    def draw(self, page: Page) -> None:
        for canvas, rows in page.repaint():
            canvas.refresh(*(Region(0, y, canvas.size.width, 1) for y in rows))

    def suspend_job(self) -> None:
        """Only a real terminal has a job to suspend."""

    async def _press(self, key: str) -> None:
        if self._leaving:
            return
        if key in ("ctrl+c", "ctrl+q"):
            await self.leave()
        elif key == "ctrl+z":
            self.suspend_job()
        elif key == "ctrl+l":
            self.screen.refresh()
        else:
            self.last_key = key
            await self.page.press(self.keys.stroke(key))

    async def _point(self, event: events.MouseEvent) -> None:
        if self._leaving or not self.uses_mouse or not isinstance(self.screen, Page):
            return
        self.key_time, self.last_key = event.time, ""
        if isinstance(event, events.MouseDown) and event.button == _LEFT_BUTTON:
            await self.page.click(self.page.target_at(event.screen_offset))
        elif isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
            await self.page.wheel(-1 if isinstance(event, events.MouseScrollUp) else 1)
        else:
            return
        self._redraw_soon()

    async def _mind_size(self) -> None:
        if self._leaving or isinstance(self.page, _LeaveAnyway):
            return
        if is_too_small(self.size) and not isinstance(self.page, TooSmall):
            await self.open_page(TooSmall())
        elif not is_too_small(self.size) and isinstance(self.page, TooSmall):
            await self.close_page()

    def _redraw_soon(self) -> None:
        """Behind the keys that are already waiting, so that a burst is drawn once."""
        if not self._redraw_is_due:
            self._redraw_is_due = True
            self.call_later(self._redraw)

    def _redraw(self) -> None:
        self._redraw_is_due = False
        for page in reversed(self.screen_stack):
            if isinstance(page, Page):
                self.draw(page)
            if not isinstance(page, Dialog):
                break


class _LeaveAnyway(Confirm):
    """A second ctrl+c or ctrl+q agrees too."""
