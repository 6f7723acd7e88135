"""The screen on which the game is played, and its keys.

The screens that it opens are imported when first needed, which keeps start-up short.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from ...rules.contract import Refused
from ...rules.kusemono import devices
from ...rules.kusemono.aids.danger import new_danger
from ...rules.kusemono.aids.wayfinding import Journey
from ...rules.kusemono.commands import Climb, Command, Move, Potion, Quaff, Resign, ToggleMode, Wait
from ...rules.kusemono.state import Mode
from ...rules.kusemono.view import View
from ..keymap import Stroke
from ..page import Hint, Page
from ..playing import Playing
from .keys import CLIMBS
from .mission import Mission
from .readable import Readable

if TYPE_CHECKING:
    from ...rules.kusemono.aids.foresight import Plan

COMMANDS: dict[str, Command] = {
    "wait": Wait(),
    "mode": ToggleMode(),
    **dict.fromkeys(CLIMBS, Climb()),
}
_STEP_SECONDS = 0.012  # of a journey: quick, yet slow enough to follow and to stop


class PlayScreen(Playing[Mission], Readable[Mission]):
    RESIGN = Resign()

    journey: Journey | None = None

    def ending(self) -> Page:
        from .end_screen import EndScreen
        from .lesson_end import LessonEnd

        return LessonEnd(self.play) if self.shell.lesson else EndScreen(self.play)

    def new_danger(self, before: View, after: View) -> str | None:
        return new_danger(before, after)

    def step_for(self, stroke: Stroke) -> Move | None:
        return Move(stroke.direction) if stroke.direction else None

    async def press(self, stroke: Stroke) -> None:
        if self.journey:
            self.journey, self.play.notice = None, "You stop."
        else:
            await super().press(stroke)

    async def use(self, stroke: Stroke) -> bool:
        shell, action = self.shell, stroke.action
        if action in COMMANDS:
            await self.act(COMMANDS[action])
        elif action == "explore":
            await self._set_out(Journey(None, self.play.memory))
        elif shell.lesson and action in ("retry", "resign"):
            await (shell.study(shell.lesson) if action == "retry" else shell.show_lessons())
        else:
            return False
        return True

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
        near = [Hint("{plan}", "plan"), Hint("{next_target}", "ant", bool(view.occupied)), *magic]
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
            "spellbook": lambda: AimSwap(play, self.act),
            "rod": lambda: AimRod(play, self.act),
            "examine": lambda: Examine(play),
            "plan": lambda: Planner(play, self._follow),
            "travel": lambda: Destination(play, self._set_out),
        }

    def _potion_dialog(self) -> Page:
        from .dialogs import PotionDialog

        async def quaff(potion: Potion) -> None:
            await self.act(Quaff(potion))

        devices.need_shield(self.play.view.you.shield, devices.POTION_BAG)
        return PotionDialog(self.play.view.you, quaff)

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
            if not await self.act(command):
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
        if not await self.act(command):
            return
        if (reason := journey.reason_to_stop(before, play.view)) is None:
            self.journey = journey
            self.shell.after(_STEP_SECONDS, lambda: self._go_on(journey))
        elif reason:
            play.notice = f"You stop: {reason}."
