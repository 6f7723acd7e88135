"""What the playing screen of every game does."""

from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

from .board import Board
from .dialogs import Confirm
from .held_keys import HeldKeyGuard
from .keymap import Stroke
from .page import Page
from .play import Play

R = TypeVar("R", bound=Play[Any])


class Playing(Board[R]):
    RESIGN: ClassVar[object]  # the command
    SUSPEND: ClassVar[str] = "press {save}"

    def __init__(self, play: R) -> None:
        super().__init__(play)
        self._guard = HeldKeyGuard(lambda: self.shell.key_time)
        self._danger = ""

    def ending(self) -> Page:
        raise NotImplementedError

    def new_danger(self, before: Any, after: Any) -> str | None:
        """What a held key should stop for, in a few words."""
        raise NotImplementedError

    def step_for(self, stroke: Stroke) -> object | None:
        """The command, if this is a key that moves you."""
        raise NotImplementedError

    async def use(self, stroke: Stroke) -> bool:
        """Say whether the key was one of the game's own."""
        raise NotImplementedError

    async def press(self, stroke: Stroke) -> None:
        play = self.play
        play.notice = ""
        if await self.step(stroke.key, self.step_for(stroke)):
            return
        if stroke.action == "next_target":
            play.next_target()
        elif stroke.action == "cancel":
            play.cursor = None
        elif stroke.action == "save":
            await self.shell.leave()
        elif not (await self.use(stroke) or await self.open(stroke)):
            play.notice = f"'{stroke.key}' does nothing here. Press {{help}} for the keys."

    async def step(self, key: str, command: object | None) -> bool:
        """Act, unless the key is a held one that has met danger. Say whether that deals with it."""
        play = self.play
        if self._guard.drops(key):
            play.notice = f"Your held key is stopped: {self._danger}."
            return True
        if command is not None:
            before = play.view
            await self.act(command)
            if self.shell.config.held_key_guard and (danger := self.new_danger(before, play.view)):
                self._danger = danger
                self._guard.arm(key)
        return command is not None

    def openers(self) -> dict[str, Callable[[], Page]]:
        async def decided(resign: bool) -> None:
            if resign:
                await self.act(self.RESIGN)

        text = f"This ends the run for good. To come back to it later, cancel and {self.SUSPEND}."
        return super().openers() | {
            "resign": lambda: Confirm("Resign?", self.keys.fill(text), "resign", decided)
        }

    async def act(self, command: object) -> bool:
        """Say whether it was carried out, and the run goes on."""
        if not self.play.act(command):
            return False
        if self.play.run.game.outcome is not None:
            await self.shell.show(self.ending())
        return self.play.run.game.outcome is None
