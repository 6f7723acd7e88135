"""The shell: it routes keys to the page on top, and keeps the run that is open."""

import os
from pathlib import Path

from textual import events
from textual.app import App
from textual.driver import Driver

from ..rules.contract import Difficulty
from ..storage.run import DEFAULT_NAME, Run
from ..storage.store import Store
from .dialogs import Confirm
from .front import Front
from .keys import names_of
from .page import Page
from .title import TitleScreen
from .too_small import TooSmall, is_too_small


def _stylesheets(game: str) -> list[Path]:
    """A wheel carries styles/ inside the package; in a checkout it lies beside it."""
    package = Path(__file__).resolve().parent.parent
    folder = package / "styles" if (package / "styles").is_dir() else package.parent / "styles"
    return [folder / "shell.tcss", folder / f"{game}.tcss"]


class Shell(App[None]):
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(
        self,
        front: Front,
        store: Store,
        name: str = DEFAULT_NAME,
        run: Run | None = None,
        difficulty: Difficulty = Difficulty.NORMAL,
        driver: type[Driver] | None = None,
    ) -> None:
        # With its ANSI colours on, Textual drops colour under NO_COLOR rather than making greys.
        super().__init__(
            driver, [*_stylesheets(front.rules.id)], ansi_color="NO_COLOR" in os.environ
        )
        self.front, self.store, self.usual_name = front, store, name
        self.open_run, self.difficulty = run, difficulty
        self.title = front.title
        self.HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]
        self.VERTICAL_BREAKPOINTS = [(0, "-short"), (28, "-middling"), (36, "-tall")]
        self._leaving = False
        self._redraw_is_due = False

    @property
    def page(self) -> Page:
        assert isinstance(self.screen, Page)
        return self.screen

    async def on_mount(self) -> None:
        await (self.play(self.open_run) if self.open_run else self._show_title())

    def on_unmount(self) -> None:
        if self.open_run:
            self.open_run.close()

    async def on_event(self, event: events.Event) -> None:
        """Each key is finished with, pages opened and closed included, before the next is read."""
        if isinstance(event, events.Key | events.Paste):
            if isinstance(event, events.Paste):
                self.page.paste(event.text)
            else:
                for key in names_of(event):
                    await self._press(key)
            self._redraw_soon()
            return
        await super().on_event(event)
        if isinstance(event, events.Resize) and isinstance(self.screen, Page):
            await self._mind_size()

    async def open_page(self, page: Page) -> None:
        await self.push_screen(page)

    async def close_page(self) -> None:
        await self.pop_screen()

    async def show(self, page: Page) -> None:
        """In place of the page on top."""
        await (
            self.switch_screen(page) if isinstance(self.screen, Page) else self.push_screen(page)
        )
        await self._mind_size()

    async def play(self, run: Run) -> None:
        self.open_run, self.usual_name = run, run.character.name
        await self.show(self.front.play(run))

    async def _show_title(self) -> None:
        if self.open_run:
            self.open_run.close()
        self.open_run = None
        await self.show(TitleScreen(self.front, self.store))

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
            await self.page.press(key)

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
                page.redraw()
            if page.styles.background.a == 1:
                break


class _LeaveAnyway(Confirm):
    """A second ctrl+c or ctrl+q agrees too."""
