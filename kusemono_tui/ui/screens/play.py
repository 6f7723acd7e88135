"""Playing: a key becomes a command, and the command goes to the rules."""

from abc import abstractmethod
from collections.abc import Awaitable, Callable
from typing import ClassVar, Generic, NamedTuple

from typing_extensions import override

from ...rules.lookout import Lookout
from ..dialogs.confirm import Confirm
from ..dialogs.warnings import ConfirmRisk, DeadlyRound
from ..game_ui import GameUI
from ..page import Page
from ..session import C, RunSession, V
from .board_screen import B, BoardScreen, Openers, shared_openers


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
        self._lookout = Lookout(game.rules)

    @property
    def is_guarded(self) -> bool:
        return self.game.config.held_key_guard

    @property
    def known(self) -> V:
        """The view, with any enemies that this screen keeps in mind."""
        return self.session.view

    @abstractmethod
    def resignation(self) -> C: ...

    def caution(self, command: C) -> Caution | None:
        return None

    def note_agreement(self, command: C) -> None:
        """The player has answered a caution by going ahead."""

    def after_acting(self, command: C, before: V) -> None:
        self.board.update(before)

    async def follow_up(self) -> None:
        """Open what the latest command calls for, once any warning has been acknowledged."""

    async def take_up(self) -> None:
        """Open what a resumed run was left waiting for, likewise."""

    def end_screen(self) -> Page:
        from .end import EndScreen

        return EndScreen(self.game, self.session, self.board)

    def openers(self) -> Openers:
        return {**shared_openers(self.game, self.board), "resign": self._ask_to_resign}

    @override
    async def after_showing(self) -> None:
        if self.is_guarded and (threat := self._lookout.survey(self.known)):
            await self._warn(f"The next round could kill you: {threat}.", self.take_up)
        else:
            await self.take_up()

    def hold_back(self, reason: str, firmly: bool = True) -> None:
        """Drop the latest key's repeats. If `firmly`, even the first, which looks like a tap."""
        if self.is_guarded:
            self.navigator.held_keys.arm(reason, firmly)

    async def act(self, command: C) -> bool:
        """Ask or warn, if need be. Say whether it was carried out at once, and play goes on."""

        async def go_ahead() -> None:
            self.note_agreement(command)
            await self._carry_out(command)

        if caution := self.caution(command):
            question = ConfirmRisk if self.is_guarded else Confirm
            self.navigator.held_keys.disarm()
            await self.navigator.open_page(question(*caution, go_ahead))
            return False
        return await self._carry_out(command)

    async def _carry_out(self, command: C) -> bool:
        before, known_before = self.session.view, self.known
        if self.is_guarded and (threat := self._lookout.before(self.known, command)):
            await self._warn(f"Not done, as it could kill you: {threat}.")
            return False
        if not self.session.act(command):
            return False
        self.after_acting(command, before)
        if self.session.run.game.outcome is not None:
            await self.show_the_end()
            return False
        if self.is_guarded:
            if threat := self._lookout.after(before, self.known):
                await self._warn(f"The next round could kill you: {threat}.", self.follow_up)
                return False
            self._guard_the_key(command, known_before)
        await self.follow_up()
        return True

    def _guard_the_key(self, command: C, before: V) -> None:
        rules, view, keyed = self.game.rules, self.session.view, self.navigator.keyed_page
        if self._lookout.has_warned and rules.deadly_round(self.known, command):
            self.hold_back("you could die")
        elif keyed and keyed not in (self, self.navigator.page) and not keyed.PASSES_KEYS_ON:
            # The `b` that chose a potion would go on to walk south-west.
            self.hold_back("it has made its choice")
        elif danger := rules.new_danger(before, view):
            self.hold_back(danger, firmly=False)

    async def _warn(self, text: str, then: Callable[[], Awaitable[None]] | None = None) -> None:
        self.navigator.held_keys.disarm()  # The warning swallows keys, and says so itself.
        await self.navigator.return_to(self)
        await self.navigator.open_page(DeadlyRound(self.board.format_notice(text), then))

    async def show_the_end(self) -> None:
        held_keys = self.navigator.held_keys
        held_keys.disarm()
        # Enter confirms a plan or a shot, and also leaves the end screen. No other key does both.
        if held_keys.key == "enter":
            held_keys.arm("the run is over", firmly=self.is_guarded)
        await self.navigator.show(self.end_screen())

    def _ask_to_resign(self) -> Page:
        text = f"This ends the run for good. To come back to it later, cancel and {self.SUSPEND}."
        return Confirm(
            "Resign?", self.keys.fill(text), "resign", lambda: self.act(self.resignation())
        )
