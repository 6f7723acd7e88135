"""The screen on which the game is played, and its keys.

The screens that it opens are imported when first needed, which keeps start-up short.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from ...rules.contract import Refused
from ...rules.kusemono import devices
from ...rules.kusemono.commands import Climb, Command, Move, Potion, Quaff, Resign, ToggleMode, Wait
from ...rules.kusemono.danger import new_danger
from ...rules.kusemono.state import Mode
from ...rules.kusemono.wayfinding import Journey
from ..dialogs import Confirm
from ..held_keys import HeldKeyGuard
from ..keymap import Stroke
from ..page import Hint, Page
from .keys import CLIMBS
from .mission import Mission
from .readable import Readable

if TYPE_CHECKING:
    from ...rules.kusemono.foresight import Plan

COMMANDS: dict[str, Command] = {
    "wait": Wait(),
    "mode": ToggleMode(),
    **dict.fromkeys(CLIMBS, Climb()),
}
_STEP_SECONDS = 0.012  # of a journey: quick, yet slow enough to follow and to stop


class PlayScreen(Readable[Mission]):
    def __init__(self, play: Mission) -> None:
        super().__init__(play)
        self.journey: Journey | None = None
        self._guard = HeldKeyGuard(lambda: self.shell.key_time)
        self._danger = ""

    async def press(self, stroke: Stroke) -> None:
        play, shell, action = self.play, self.shell, stroke.action
        play.notice = ""
        if self.journey:
            self.journey, play.notice = None, "You stop."
        elif self._guard.drops(stroke.key):
            play.notice = f"Your held key is stopped: {self._danger}."
        elif stroke.direction:
            before = play.view
            await self._act(Move(stroke.direction))
            if shell.config.held_key_guard and (danger := new_danger(before, play.view)):
                self._danger = danger
                self._guard.arm(stroke.key)
        elif action in COMMANDS:
            await self._act(COMMANDS[action])
        elif action == "next_ant":
            play.next_ant()
        elif action == "cancel":
            play.cursor = None
        elif action == "explore":
            await self._set_out(Journey(None, play.memory))
        elif action == "save":
            await shell.leave()
        elif shell.lesson and action in ("retry", "resign"):
            await (shell.study(shell.lesson) if action == "retry" else shell.show_lessons())
        elif not await self.open(stroke):
            play.notice = f"'{stroke.key}' does nothing here. Press {{help}} for the keys."

    def hints(self) -> Sequence[Hint]:
        view = self.play.view
        if self.journey:
            return [Hint("any key", "stops")]
        you, charged = view.you, view.you.shield > 0
        magic = [
            Hint("{potion}", "potion", charged),
            Hint("{spellbook}", "swap", charged),
            Hint("{rod}", "rod", charged),
        ]
        near = [Hint("{plan}", "plan"), Hint("{next_ant}", "ant", bool(view.occupied)), *magic]
        calm = [Hint("{explore}", "explore"), Hint("{travel}", "travel")]
        rest = [Hint("{examine}", "look"), Hint("{map}", "map"), Hint("{overlay}", "danger")]
        rest += [Hint("{log}", "log"), Hint("{save}", "save")]
        lesson = [Hint("{retry}", "retry"), Hint("{resign}", "leave")] if self.shell.lesson else []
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

    def openers(self) -> dict[str, Callable[[], Page]]:
        from .aim import AimRod, AimSwap
        from .examine import Examine
        from .plan import Planner
        from .travel import Destination

        play = self.play
        return super().openers() | {
            "potion": self._potion_dialog,
            "spellbook": lambda: AimSwap(play, self._act),
            "rod": lambda: AimRod(play, self._act),
            "examine": lambda: Examine(play),
            "plan": lambda: Planner(play, self._follow),
            "travel": lambda: Destination(play, self._set_out),
            "resign": self._resign_dialog,
        }

    def _potion_dialog(self) -> Page:
        from .dialogs import PotionDialog

        async def quaff(potion: Potion) -> None:
            await self._act(Quaff(potion))

        devices.need_shield(self.play.view.you.shield, devices.POTION_BAG)
        return PotionDialog(self.play.view.you, quaff)

    def _resign_dialog(self) -> Page:
        async def decided(resign: bool) -> None:
            if resign:
                await self._act(Resign())

        text = "This ends the run for good. To come back to it later, cancel and press {save}."
        return Confirm("Resign?", self.keys.fill(text), "resign", decided)

    async def _act(self, command: Command) -> bool:
        """Say whether it was carried out, and the run goes on."""
        play = self.play
        if not play.act(command):
            return False
        if play.run.game.outcome is not None:
            from .end_screen import EndScreen
            from .lesson_end import LessonEnd

            self.journey = None
            await self.shell.show(LessonEnd(play) if self.shell.lesson else EndScreen(play))
        return play.run.game.outcome is None

    async def _follow(self, plan: "Plan") -> None:
        """A step may show an ant that the plan knew nothing of. The turn is then yours again."""
        start = self.play.known
        for command in plan.commands:
            view = self.play.view
            strangers = [ant for ant in view.ants if ant.at not in start.occupied]
            if strangers and view.ticks == start.ticks:
                self.play.notice = (
                    f"You see {strangers[0].caste.one}, and break off the plan. You are still "
                    "running, with the turn in hand."
                )
                return
            if not await self._act(command):
                return

    async def _set_out(self, journey: Journey) -> None:
        self.journey = journey
        await self._go_on(journey)

    async def _go_on(self, journey: Journey) -> None:
        play, before = self.play, self.play.view
        if self.journey is not journey:
            return
        self.journey = None
        if self.shell.page is not self:
            return
        try:
            command = journey.next_command()
        except Refused as refusal:
            play.notice = str(refusal)
            return
        if not await self._act(command):
            return
        if (reason := journey.reason_to_stop(before, play.view)) is None:
            self.journey = journey
            self.shell.after(_STEP_SECONDS, lambda: self._go_on(journey))
        elif reason:
            play.notice = f"You stop: {reason}."
