"""The screen on which the game is played, and its keys."""

from collections.abc import Callable, Sequence

from textual.geometry import Size

from ...rules.map.grid import tile
from ...rules.slime99 import Command, Descend, Move, Resign, UseAbility, View, Wait
from ...rules.slime99.prophecy import Prophecy
from ...rules.slime99.state import STAIR
from ..dialogs import Confirm
from ..keymap import Stroke
from ..lines import Line, indented
from ..messages import turn_lines
from ..page import Hint, Page
from ..playing import Playing
from .examine import Examine
from .foresight import AimBlink, Foresee, can_blink, move_for, prophecy_or_refusal
from .metas import MetaDialog
from .scene import Descent, SewerBoard

_MOST_BLOWS = 8  # in one turn, allowing for a swap that puts you among other slimes


class SewerScreen(Playing[Descent], SewerBoard[Descent]):
    RESIGN = Resign()

    def ending(self) -> Page:
        from .after import SewerEnd

        return SewerEnd(self.play)

    def new_danger(self, before: View, after: View) -> str | None:
        if len(after.health) < len(before.health):
            return "you are struck"
        known = {slime.id for slime in before.slimes}
        return next((f"you see {s.kind.one}" for s in after.slimes if s.id not in known), None)

    def step_for(self, stroke: Stroke) -> Move | None:
        return move_for(stroke)

    async def use(self, stroke: Stroke) -> bool:
        commands: dict[str, Command] = {
            "wait": Wait(),
            "descend": Descend(),
            "ability": UseAbility(),
        }
        if stroke.direction:
            self.play.notice = "There are no diagonal moves in the sewers."
        elif stroke.action == "ability" and can_blink(self.play.view):
            await self.shell.open_page(AimBlink(self.play, self.act))
        elif stroke.action in commands:
            await self.act(commands[stroke.action])
        else:
            return False
        return True

    async def press(self, stroke: Stroke) -> None:
        await super().press(stroke)
        if stroke.action == "next_target" and self.play.cursor:
            await self.shell.open_page(Examine(self.play))
        elif self.shell.page is self:
            self.play.cursor = None

    async def act(self, command: object) -> bool:
        """A precog doesn't walk into a death that was there to be seen."""
        if not (future := self._fatal_future(command)):
            return await super().act(command)

        async def decided(go: bool) -> None:
            if go:
                await Playing.act(self, command)

        verb, answer = ("will", "die") if future.outcome else ("may", "risk it")
        text = f"You foresee that the blows which answer it {verb} reach death."
        await self.shell.open_page(Confirm(f"That {verb} kill you", text, answer, decided))
        return False

    def message_lines(self, width: int, height: int) -> list[Line]:
        return self._spilt(width)[:1] or super().message_lines(width, height)

    def key_lines(self, size: Size) -> list[Line]:
        return indented(self._spilt(size.width - 2)[1:], 1) or super().key_lines(size)

    def _spilt(self, width: int) -> list[Line]:
        """At 80x24 a busy turn has too little room, so it takes the line of keys as well."""
        play = self.play
        if not (self.has_class("-short") and play.fresh and play.source.log) or self.footer(width):
            return []
        is_busy = len(turn_lines(play.source.log[-1], self.TONES, width)) > 1
        return super().message_lines(width, 2) if is_busy else []

    def hints(self) -> Sequence[Hint]:
        view = self.play.view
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

    def openers(self) -> dict[str, Callable[[], Page]]:
        async def use_meta(command: Command) -> None:
            await self.act(command)

        return super().openers() | {
            "foresee": lambda: Foresee(self.play, self.act),
            "meta": lambda: MetaDialog(self.play.view, use_meta),
            "examine": lambda: Examine(self.play),
        }

    def _fatal_future(self, command: object) -> Prophecy | None:
        view = self.play.view
        if not (view.slimes and isinstance(command, Move | Wait | UseAbility)):
            return None
        future = prophecy_or_refusal(view, command) if len(view.health) <= _MOST_BLOWS else ""
        return future if isinstance(future, Prophecy) and future.may_kill else None
