"""The screen on which the game is played, and its keys.

The screens that it opens are imported when first needed, which keeps start-up short.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, final

from typing_extensions import override

from ....rules import Outcome
from ....rules.contract import Refused
from ....rules.kusemono import devices
from ....rules.kusemono.aids.memory import Memory
from ....rules.kusemono.aids.wayfinding import Journey
from ....rules.kusemono.commands import (
    Climb,
    Command,
    Move,
    Quaff,
    Resign,
    ToggleMode,
    Wait,
)
from ....rules.kusemono.state import Mode
from ....rules.kusemono.view import View
from ...game_ui import GameUI, Launcher
from ...input.keymap import Stroke
from ...page import Page
from ...screens.board_screen import Openers
from ...screens.play import MapPlayScreen
from ...session import RunSession
from ...widgets.key_line import Hint
from .board import Board
from .keys import CLIMBS

if TYPE_CHECKING:
    from ....rules.kusemono.aids.foresight import Plan

_COMMANDS: dict[str, Command] = {
    "wait": Wait(),
    "mode": ToggleMode(),
    **dict.fromkeys(CLIMBS, Climb()),
}
_STEP_SECONDS = 0.012  # of a journey: quick, yet slow enough to follow and to stop


@final
class Play(MapPlayScreen[View, Command, Board]):
    def __init__(
        self,
        game: GameUI[View, Command],
        session: RunSession[View, Command],
        board: Board,
        launcher: Launcher,
    ) -> None:
        super().__init__(game, session, board)
        self._launcher = launcher
        self.journey: Journey | None = None
        self._memory = Memory(session.view, session.run.notes)
        self._share_memory()

    @override
    def resignation(self) -> Command:
        return Resign()

    @override
    def after_acting(self, command: Command, before: View) -> None:
        super().after_acting(command, before)
        self._memory.update(self.session.view)
        self._share_memory()

    @override
    def end_screen(self) -> Page:
        from .end import End
        from .lesson_end import LessonEnd

        if lesson := self.session.lesson:
            won = self.session.run.game.outcome is Outcome.WON
            return LessonEnd(self.game, self.board, self._launcher, lesson, won)
        return End(self.game, self.session, self.board)

    @override
    def step_for(self, stroke: Stroke) -> Move | None:
        return Move(stroke.direction) if stroke.direction else None

    @override
    async def press(self, stroke: Stroke) -> None:
        if self.journey:
            self.journey = None
            self.show_notice("You stop.")
        else:
            await super().press(stroke)

    @override
    async def use(self, stroke: Stroke) -> bool:
        launcher, lesson, action = self._launcher, self.session.lesson, stroke.action
        if action in _COMMANDS:
            await self.act(_COMMANDS[action])
        elif action == "explore":
            await self._set_out(Journey(None, self._memory))
        elif lesson and action in ("retry", "resign"):
            await (launcher.start_lesson(lesson) if action == "retry" else launcher.show_lessons())
        else:
            return False
        return True

    @override
    def hints(self) -> Sequence[Hint]:
        view = self.board.view
        if self.journey:
            return [Hint("any key", "stops")]
        you, charged = view.you, view.you.shield > 0
        magic = [
            Hint("{potion}", "potion", charged),
            Hint("{spellbook}", "swap", charged),
            Hint("{rod}", "rod", charged),
        ]
        near = [Hint("{plan}", "plan"), Hint("{next_target}", "ant", bool(view.occupied)), *magic]
        calm = [Hint("{explore}", "explore"), Hint("{travel}", "travel")]
        rest = [Hint("{examine}", "look"), Hint("{map}", "map"), Hint("{overlay}", "danger")]
        rest += [Hint("{log}", "log"), Hint("{save}", "save")]
        lesson = (
            [Hint("{retry}", "retry"), Hint("{resign}", "leave")] if self.session.lesson else []
        )
        just_seen = view.hunted or any(one.ticks == view.ticks for one in view.detections)
        return [
            *lesson,
            *([Hint("{climb_down}", "climb")] if view.stair_at(you.at) else []),
            *([Hint("{why}", "why")] if just_seen and view.detections else []),
            Hint("{mode}", "run" if you.mode is Mode.SEARCHING else "search"),
            Hint("{wait}", "stop" if you.steps_run else "wait"),
            *(
                (*near, *([] if view.hunted else calm), *rest)
                if view.occupied or view.hunted
                else (Hint("{moves}", "move"), *calm, *rest, *near)
            ),
            Hint("{help}", "help"),
        ]

    @override
    def openers(self) -> Openers:
        from .aim import AimRod, AimSwap
        from .examine import Examine
        from .plan import Planner
        from .travel import Destination

        board = self.board
        return {
            **super().openers(),
            "potion": self._potion_dialog,
            "spellbook": lambda: AimSwap(board, self.act),
            "rod": lambda: AimRod(board, self.act),
            "examine": lambda: Examine(board),
            "plan": lambda: Planner(board, self._follow),
            "travel": lambda: Destination(board, self._memory, self._set_out),
        }

    def _share_memory(self) -> None:
        self.board.known, self.session.run.notes = self._memory.view, self._memory.notes

    def _potion_dialog(self) -> Page:
        from .dialogs import PotionDialog

        devices.need_shield(self.board.view.you.shield, devices.POTION_BAG)
        return PotionDialog(self.board.view.you, lambda potion: self.act(Quaff(potion)))

    async def _follow(self, plan: "Plan") -> None:
        """A step may show an ant that the plan knew nothing of. The turn is then yours again."""
        start = self.board.known
        for command in plan.commands:
            view = self.board.view
            strangers = [ant for ant in view.ants if ant.at not in start.occupied]
            if strangers and view.ticks == start.ticks:
                self.show_notice(
                    f"You see {strangers[0].caste.one}, and break off the plan. You are still "
                    "running, with the turn in hand."
                )
                return
            if not await self.act(command):
                return

    async def _set_out(self, journey: Journey) -> None:
        self.journey = journey
        await self._go_on(journey)

    async def _go_on(self, journey: Journey) -> None:
        before = self.board.view
        if self.journey is not journey:
            return
        self.journey = None
        if self.navigator.page is not self:
            return
        try:
            command = journey.next_command()
        except Refused as refusal:
            self.show_notice(str(refusal))
            return
        if not await self.act(command):
            return
        if (reason := journey.reason_to_stop(before, self.board.view)) is None:
            self.journey = journey
            self.navigator.after(_STEP_SECONDS, lambda: self._go_on(journey))
        elif reason:
            self.show_notice(f"You stop: {reason}.")
