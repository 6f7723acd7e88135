"""The screen on which the game is played, and its keys."""

from collections.abc import Sequence
from typing import final

from textual.geometry import Size
from typing_extensions import override

from ....rules.map.grid import tile
from ....rules.slime99 import Command, Descend, Move, Resign, UseAbility, View, Wait
from ....rules.slime99.danger import fatal_future
from ....rules.slime99.state import STAIR
from ...input.keymap import Stroke
from ...screens.board_screen import Openers
from ...screens.map_play import MapPlayScreen
from ...screens.play import Caution
from ...text.lines import Line, indented
from ...widgets.key_line import Hint
from ...widgets.messages import turn_lines
from .board import Board
from .dialogs import MetaDialog
from .examine import Examine
from .foresight import AimBlink, Foresee, can_blink, move_for

_COMMANDS: dict[str, Command] = {"wait": Wait(), "descend": Descend(), "ability": UseAbility()}


@final
class Play(MapPlayScreen[View, Command, Board]):
    @override
    def resignation(self) -> Command:
        return Resign()

    @override
    def step_for(self, stroke: Stroke) -> Move | None:
        return move_for(stroke)

    @override
    async def use(self, stroke: Stroke) -> bool:
        if stroke.direction:
            self.show_notice("There are no diagonal moves in the sewers.")
        elif stroke.action == "ability" and can_blink(self.board.view):
            await self.navigator.open_page(AimBlink(self.board, self.act))
        elif stroke.action in _COMMANDS:
            await self.act(_COMMANDS[stroke.action])
        else:
            return False
        return True

    @override
    async def press(self, stroke: Stroke) -> None:
        await super().press(stroke)
        if stroke.action == "next_target" and self.board.cursor:
            await self.navigator.open_page(Examine(self.board))
        elif self.navigator.page is self:
            self.board.cursor = None

    @override
    def caution(self, command: Command) -> Caution | None:
        """A precog doesn't walk into a death that was there to be seen."""
        if not (future := fatal_future(self.board.view, command)):
            return None
        verb, answer = ("will", "die") if future.outcome else ("may", "risk it")
        text = f"You foresee that the blows which answer it {verb} reach death."
        return Caution(f"That {verb} kill you", text, answer)

    @override
    def messages(self, size: Size) -> list[Line]:
        return self._overflow(size.width)[:1] or super().messages(size)

    @override
    def key_lines(self, size: Size) -> list[Line]:
        return indented(self._overflow(size.width - 2)[1:], 1) or super().key_lines(size)

    def _overflow(self, width: int) -> list[Line]:
        """At 80x24 a busy turn has too little room, so it takes the line of keys as well."""
        session = self.session
        if not (self.has_class("-short") and session.fresh and session.log) or self.footer(width):
            return []
        is_busy = len(turn_lines(session.log[-1], self.board.TONES, width)) > 1
        return super().messages(Size(width, 2)) if is_busy else []

    @override
    def play_hints(self) -> Sequence[Hint]:
        view = self.board.view
        return [
            *([Hint("{descend}", "descend")] if tile(view.map, view.at) == STAIR else []),
            Hint("{west}{south}{north}{east}", "move"),
            Hint("{foresee}", "foresee"),
            Hint("{ability}", "ability", bool(view.ability)),
            Hint("{meta}", "meta", any(not meta.cooldown for meta in view.metas)),
            Hint("{wait}", "wait"),
            Hint("{examine}", "look"),
            Hint("{map}", "map"),
            Hint("{log}", "log"),
            Hint("{save}", "save"),
            Hint("{help}", "help"),
        ]

    @override
    def openers(self) -> Openers:
        return {
            **super().openers(),
            "foresee": lambda: Foresee(self.board, self.act),
            "meta": lambda: MetaDialog(self.board.view, self.act),
            "examine": lambda: Examine(self.board),
        }
