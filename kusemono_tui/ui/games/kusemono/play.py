"""The screen on which the game is played, and its keys.

The screens that it opens, and the aids, are imported when first needed, which keeps start-up short.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, final

from typing_extensions import override

from ....rules import Outcome
from ....rules.kusemono import devices
from ....rules.kusemono.aids.memory import Memory
from ....rules.kusemono.commands import (
    Climb,
    Command,
    Move,
    Quaff,
    Resign,
    ToggleMode,
    Wait,
)
from ....rules.kusemono.view import View
from ....rules.map.grid import Pos
from ...game_ui import GameUI, Launcher
from ...input.keymap import Stroke
from ...page import Page
from ...screens.board_screen import Openers
from ...screens.play import MapPlayScreen
from ...session import RunSession
from ...text.lines import Line
from ...widgets.canvas import Canvas
from ...widgets.key_line import Hint
from ...widgets.map_widget import Picture
from .board import Board
from .errands import errand_line, mark_errand
from .glyphs import point_out
from .hints import play_hints, tip
from .keys import CLIMBS

if TYPE_CHECKING:
    from ....rules.kusemono.aids.foresight import Plan
    from ....rules.kusemono.aids.routine import Halt, Routine

_COMMANDS: dict[str, Command] = {
    "wait": Wait(),
    "mode": ToggleMode(),
    **dict.fromkeys(CLIMBS, Climb()),
}
_STEP_SECONDS = 0.012  # of a journey: quick, yet slow enough to follow and to stop
_WAIT_SECONDS = 0.002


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
        self.routine: Routine | None = None  # a journey or a rest, while it is under way
        self._began_with = ""  # the key that set it off
        self._pointed_out: tuple[Pos, ...] = ()  # the ants that the notice speaks of
        self._is_held_up = False
        self._memory = Memory(session.view, session.run.notes)
        self._share_memory()

    @property
    @override
    def known(self) -> View:
        return self.board.known

    @override
    def resignation(self) -> Command:
        return Resign()

    @override
    def after_acting(self, command: Command, before: View) -> None:
        super().after_acting(command, before)
        self._memory.update(self.session.view, command)
        self._pointed_out, self._is_held_up = (), False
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
        if self.routine is None:
            self._pointed_out = ()
            await super().press(stroke)
        elif stroke.key != self._began_with:  # An eager second press is no change of mind.
            self.routine.interrupt()
            await self._go_on(self.routine)

    @override
    async def use(self, stroke: Stroke) -> bool:
        launcher, lesson, action = self._launcher, self.session.lesson, stroke.action
        if action in CLIMBS and (dash := self._dash()):
            for command in dash:
                if not await self.act(command):
                    break
        elif action in _COMMANDS:
            await self.act(_COMMANDS[action])
        elif action == "explore":
            from ....rules.kusemono.aids.wayfinding import Journey

            await self._set_out(Journey(None, self._memory))
        elif action == "long_wait":
            from ....rules.kusemono.aids.resting import Rest

            await self._set_out(Rest(self._memory))
        elif lesson and action in ("retry", "resign"):
            await (launcher.start_lesson(lesson) if action == "retry" else launcher.show_lessons())
        else:
            return False
        return True

    @override
    def hints(self) -> Sequence[Hint]:
        if self.routine:
            return [Hint("any key", "stops")]
        return play_hints(self.board.view, self.session.lesson is not None, self._is_held_up)

    @override
    def map_widget(self) -> Canvas:
        return self.board.map_widget(self._decorate)

    @override
    def prompt(self) -> Line:
        if self.board.advice(self.keys):
            return []
        line = tip(self.board.view) or errand_line(self._memory, self.board.cursor)
        return [(self.keys.fill(text), ink) for text, ink in line]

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
            "spellbook": lambda: AimSwap(board, self._memory, self.act),
            "rod": lambda: AimRod(board, self._memory, self.act),
            "examine": lambda: Examine(board, self._memory),
            "plan": lambda: Planner(board, self._memory, self._follow),
            "travel": lambda: Destination(board, self._memory, self._set_out),
        }

    def _share_memory(self) -> None:
        self.board.known, self.session.run.notes = self._memory.view, self._memory.notes

    def _potion_dialog(self) -> Page:
        from .dialogs import PotionDialog

        devices.need_shield(self.board.view.you.shield, devices.POTION_BAG)
        return PotionDialog(self.board.view.you, lambda potion: self.act(Quaff(potion)))

    def _dash(self) -> tuple[Command, ...]:
        """To the stair that travel has stopped short of."""
        from ....rules.kusemono.aids.foresight import dash_to_stair

        stair = self._memory.destination
        is_on_one = self.known.stair_at(self.board.you) is not None
        return dash_to_stair(self.known, stair) if stair and not is_on_one else ()

    def _decorate(self, picture: Picture) -> None:
        point_out(picture, self._pointed_out)
        mark_errand(picture, self._memory, self.board.cursor)

    async def _follow(self, plan: "Plan") -> None:
        """A step may show an ant that spoils the forecast. The turn is then yours again."""
        from ....rules.kusemono.aids.foresight import spoilers
        from ....rules.kusemono.aids.routine import subject

        start = self.board.view
        for command in plan.commands:
            view = self.board.view
            is_under_way = view.ticks == start.ticks and view.you.at != start.you.at
            if is_under_way and (ants := spoilers(plan, self.known)):
                self._pointed_out = tuple(ants)
                self.show_notice(
                    f"{subject(self._memory, ants)} changes the forecast, so you break off the "
                    "plan. You are still running, with the turn in hand."
                )
                return
            if not await self.act(command):
                return

    async def _set_out(self, routine: "Routine") -> None:
        self.routine, self._began_with = routine, self.navigator.held_keys.key
        await self._go_on(routine)

    async def _go_on(self, routine: "Routine") -> None:
        """Up to the next moment at which a key may stop it."""
        from ....rules.kusemono.aids.routine import Halt

        if self.routine is not routine:
            return
        self.routine = None
        while self.navigator.page is self:
            try:
                command = routine.next_command()
            except Halt as halt:
                self._show_halt(halt)
                return
            if not await self.act(command):
                return
            if not (isinstance(command, ToggleMode) or routine.is_mid_turn or routine.is_ending):
                self.routine = routine
                seconds = _STEP_SECONDS if isinstance(command, Move) else _WAIT_SECONDS
                self.navigator.after(seconds, lambda: self._go_on(routine))
                return

    def _show_halt(self, halt: "Halt") -> None:
        self.show_notice(str(halt))
        self._pointed_out, self._is_held_up = halt.ants, halt.may_clear
        self.hold_back("there is a choice to make", firmly=False)
