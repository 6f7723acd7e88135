"""The screen on which the game is played, and its keys.

The screens that it opens, and the aids, are imported when first needed, which keeps start-up short.
"""

from collections.abc import Sequence
from functools import partial
from typing import final

from typing_extensions import override

from ....rules.journeys.routine import Halt
from ....rules.kusemono import devices
from ....rules.kusemono.aids.memory import Memory
from ....rules.kusemono.commands import (
    Climb,
    Command,
    Move,
    Quaff,
    Resign,
    Take,
    ToggleMode,
    Wait,
)
from ....rules.kusemono.living.relics import Device, Relic
from ....rules.kusemono.view import View
from ...game_ui import GameUI, Launcher
from ...input.keymap import Stroke
from ...lessons import Lesson
from ...page import Page
from ...screens.board_screen import Openers
from ...screens.grid.map_play import MapPlayScreen
from ...session import RunSession
from ...text.lines import Line
from ...widgets.canvas import Canvas
from ...widgets.key_line import Hint
from ...widgets.map_widget import Picture
from .board import Board
from .errands import errand_line, mark_errand
from .glyphs import is_living, point_out
from .hints import play_hints, tip
from .keys import CLIMBS
from .living.relics import RelicsDialog, tools_of

_COMMANDS: dict[str, Command] = {
    "wait": Wait(),
    "mode": ToggleMode(),
    **dict.fromkeys(CLIMBS, Climb()),
}
# While relics are on offer, these lead back to them, as does any key that gives a command.
_TO_THE_OFFER = ("confirm", "tool", "potion", "spellbook", "rod", "explore", "travel", "long_wait")


@final
class Play(MapPlayScreen[View, Command, Board]):
    def __init__(
        self,
        game: GameUI[View, Command],
        session: RunSession[View, Command],
        board: Board,
        launcher: Launcher,
    ) -> None:
        super().__init__(game, session, board, launcher)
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
        self._is_held_up = False
        self._share_memory()

    @override
    async def act(self, command: Command) -> bool:
        """Any other command would make the choice of a relic for you."""
        if self.session.view.offer and not isinstance(command, Take | Resign):
            await self.follow_up()
            return False
        return await super().act(command)

    @override
    async def follow_up(self) -> None:
        if self.session.view.offer:
            from .living.offer import OfferDialog

            await self.navigator.open_page(OfferDialog(self.session.view, self.act))

    @override
    async def take_up(self) -> None:
        await self.follow_up()

    @override
    def run_end(self) -> Page:
        from .end import End

        return End(self.game, self.session, self.board)

    @override
    def lesson_end(self, lesson: Lesson) -> Page:
        from .lesson_end import HiveLessonEnd

        return HiveLessonEnd(self.game, self.session, self.board, self.launcher, lesson)

    @override
    def step_for(self, stroke: Stroke) -> Move | None:
        return Move(stroke.direction) if stroke.direction else None

    @override
    async def use(self, stroke: Stroke) -> bool:
        action, memory = stroke.action, self._memory
        if self.session.view.offer and action in _TO_THE_OFFER:
            await self.follow_up()
            return True
        if action in CLIMBS and memory.destination:
            from .manoeuvres import dash

            if await dash(self.autopilot, memory):
                return True
        if action in _COMMANDS:
            await self.act(_COMMANDS[action])
        elif action == "explore":
            from ....rules.kusemono.aids.wayfinding import Journey

            await self.autopilot.set_out(Journey(None, memory))
        elif action == "long_wait":
            from ....rules.kusemono.aids.resting import Rest

            await self.autopilot.set_out(Rest(memory))
        else:
            return False
        return True

    @override
    def play_hints(self) -> Sequence[Hint]:
        is_a_lesson, is_on_the_way = self.session.lesson is not None, bool(self._memory.destination)
        return play_hints(self.board.view, is_a_lesson, self._is_held_up, is_on_the_way)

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
        from .cursors.aim import AimRod, AimSwap
        from .cursors.examine import Examine
        from .cursors.plan import Planner
        from .cursors.travel import Destination
        from .manoeuvres import follow

        board = self.board
        return {
            **super().openers(),
            "potion": self._potion_dialog,
            "spellbook": lambda: AimSwap(board, self._memory, self.act),
            "rod": lambda: AimRod(board, self._memory, self.act),
            "examine": lambda: Examine(board, self._memory),
            "plan": lambda: Planner(
                board, self._memory, partial(follow, self.autopilot, self._memory)
            ),
            "travel": lambda: Destination(board, self._memory, self.autopilot.set_out),
            **({"tool": self._tool, "relics": self._relics} if is_living(board.view) else {}),
        }

    def _tool(self, tool: Relic | None = None) -> Page:
        from .cursors.tools import AimTool

        if not tools_of(self.board.view):
            return self._relics()
        return AimTool(self.board, self._memory, self.act, tool)

    def _relics(self) -> Page:
        return RelicsDialog(self.board.view, lambda one: self.navigator.open_page(self._tool(one)))

    def _share_memory(self) -> None:
        self.board.known, self.session.run.notes = self._memory.view, self._memory.notes

    def _potion_dialog(self) -> Page:
        from .dialogs import PotionDialog

        view = self.board.view
        devices.need_device(Device.POTION_BAG, view.you.shield, view.assassin)
        return PotionDialog(self.known, lambda potion: self.act(Quaff(potion)))

    def _decorate(self, picture: Picture) -> None:
        point_out(picture, self.board.pointed_out)
        mark_errand(picture, self._memory, self.board.cursor)

    @override
    def show_halt(self, halt: Halt) -> None:
        super().show_halt(halt)
        self._is_held_up = halt.may_clear
