"""Playing: a key becomes a command, and the command goes to the rules."""

from abc import abstractmethod
from typing import ClassVar, Generic, NamedTuple

from typing_extensions import override

from ..dialogs.confirm import Confirm
from ..game_ui import GameUI
from ..input.held_keys import HeldKeyGuard
from ..input.keymap import Stroke
from ..page import Page
from ..session import C, RunSession, V
from .board_screen import B, BoardScreen, G, Openers, shared_openers


class Caution(NamedTuple):
    """A question to ask before a command is carried out."""

    heading: str
    text: str
    verb: str  # for going ahead


class PlayScreen(BoardScreen[B], Generic[V, C, B]):
    """Each game's `Play` says what its keys do."""

    SUSPEND: ClassVar[str] = "press {save}"

    def __init__(self, game: GameUI[V, C], session: RunSession[V, C], board: B) -> None:
        super().__init__(board)
        self.game, self.session = game, session
        self._guard = HeldKeyGuard(lambda: self.navigator.key_time)
        self._danger = ""

    @abstractmethod
    def resignation(self) -> C: ...

    def caution(self, command: C) -> Caution | None:
        return None

    def note_agreement(self, command: C) -> None:
        """The player has answered a caution by going ahead."""

    def after_acting(self, command: C, before: V) -> None:
        self.board.update(before)

    def end_screen(self) -> Page:
        from .end import EndScreen

        return EndScreen(self.game, self.session, self.board)

    def openers(self) -> Openers:
        return {**shared_openers(self.game, self.board), "resign": self._ask_to_resign}

    async def step(self, key: str, command: C | None) -> bool:
        """Act, unless the key is a held one that has met danger. Say whether that deals with it."""
        if self._guard.drops(key):
            self.show_notice(f"Your held key is stopped: {self._danger}.")
            return True
        if command is not None:
            before = self.session.view
            await self.act(command)
            danger = self.game.rules.new_danger(before, self.session.view)
            if danger and self.game.config.held_key_guard:
                self._danger = danger
                self._guard.arm(key)
        return command is not None

    async def act(self, command: C) -> bool:
        """Ask first, if need be. Say whether it was carried out at once, and the run goes on."""

        async def go_ahead() -> None:
            self.note_agreement(command)
            await self._carry_out(command)

        if caution := self.caution(command):
            await self.navigator.open_page(Confirm(*caution, go_ahead))
            return False
        return await self._carry_out(command)

    async def _carry_out(self, command: C) -> bool:
        before = self.session.view
        if not self.session.act(command):
            return False
        self.after_acting(command, before)
        if self.session.run.game.outcome is not None:
            await self.navigator.show(self.end_screen())
        return self.session.run.game.outcome is None

    def _ask_to_resign(self) -> Page:
        text = f"This ends the run for good. To come back to it later, cancel and {self.SUSPEND}."
        return Confirm(
            "Resign?", self.keys.fill(text), "resign", lambda: self.act(self.resignation())
        )


class MapPlayScreen(PlayScreen[V, C, G]):
    """The keys that all the games on a grid share."""

    @abstractmethod
    def step_for(self, stroke: Stroke) -> C | None:
        """The command, if this is a key that a player might hold down."""

    @abstractmethod
    async def use(self, stroke: Stroke) -> bool:
        """Say whether the key was one of the game's own."""

    @override
    async def press(self, stroke: Stroke) -> None:
        self.show_notice("")
        if await self.step(stroke.key, self.step_for(stroke)):
            return
        if stroke.action == "next_target":
            self.board.next_target()
        elif stroke.action == "cancel":
            self.board.cursor = None
        elif stroke.action == "save":
            await self.navigator.leave()
        elif not (await self.use(stroke) or await self.open(stroke.action, self.openers())):
            self.show_notice(f"'{stroke.key}' does nothing here. Press {{help}} for the keys.")
