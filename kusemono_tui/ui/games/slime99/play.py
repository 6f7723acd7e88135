"""The screen on which the game is played, and its keys."""

from collections.abc import Sequence
from typing import ClassVar, final

from textual.geometry import Size
from typing_extensions import override

from ....rules.journeys.routine import Halt
from ....rules.map.grid import Pos, orthogonals
from ....rules.slime99 import Command, Descend, Move, Resign, UseAbility, View, Wait
from ....rules.slime99.aids.ambush import Ambush
from ....rules.slime99.aids.guide import SewerGuide
from ....rules.slime99.aids.plans import Plan
from ....rules.slime99.danger import fatal_future, steps_into_a_blow
from ....rules.slime99.state import STAIR
from ....rules.text import sentence_case
from ...game_ui import GameUI, Launcher
from ...input.keymap import Stroke
from ...screens.board_screen import Openers
from ...screens.grid.autopilot import Autopilot
from ...screens.grid.guided_play import GuidedPlayScreen
from ...screens.play import Caution
from ...session import RunSession
from ...text.lines import Line, indented
from ...widgets.key_line import Hint
from ...widgets.messages import turn_lines
from .board import Board
from .dialogs import MetaDialog, StairDialog
from .examine import Examine
from .foresight import WHICH_WAY, AimBlink, Foresee, can_blink, move_for
from .notes import can_use

_COMMANDS: dict[str, Command] = {"wait": Wait(), "descend": Descend(), "ability": UseAbility()}
_JOURNEYS = ("explore", "gather", "travel", "descend", "ambush")


class _Autopilot(Autopilot[Command]):
    async def finish(self) -> None:
        """At once. No journey costs a blow, so the next can be typed before this one has ended."""
        while self._routine:
            await self._go_on(self._routine)


@final
class Play(GuidedPlayScreen[View, Command, Board]):
    STAIR_KEYS: ClassVar = {"descend": STAIR}

    guide: SewerGuide
    autopilot: _Autopilot

    def __init__(
        self,
        game: GameUI[View, Command],
        session: RunSession[View, Command],
        board: Board,
        launcher: Launcher,
    ) -> None:
        super().__init__(game, session, board, launcher)
        self.autopilot = _Autopilot(self, self.act, self.show_halt)
        self._is_crossing = False  # so the next step takes nothing
        self._has_just_halted = False  # so the next key may have been typed blind

    @override
    def resignation(self) -> Command:
        return Resign()

    @override
    def new_guide(self, view: View) -> SewerGuide:
        return SewerGuide(view)

    @override
    def description(self) -> Sequence[str]:
        from .describe import describe

        return describe(self.board.view)

    @override
    def step_for(self, stroke: Stroke) -> Move | None:
        return move_for(stroke, take=not self._is_crossing)

    @override
    async def use(self, stroke: Stroke) -> bool:
        view, action = self.board.view, stroke.action
        self.guide.wanted = None
        if await super().use(stroke):
            return True
        if stroke.direction:
            self.show_notice("There are no diagonal moves in the sewers.")
        elif action == "cross":
            self.show_notice(WHICH_WAY)
        elif action == "ambush":
            await self.autopilot.set_out(Ambush(self.guide))
        elif action == "gather":
            await self._gather()
        elif action == "ability" and can_blink(view):
            await self.navigator.open_page(AimBlink(self.board, view, self.act))
        elif action == "descend" and view.offer:
            await self.navigator.open_page(StairDialog(view, self.act))
        elif action in _COMMANDS:
            await self.act(_COMMANDS[action])
        else:
            return False
        return True

    @override
    async def press(self, stroke: Stroke) -> None:
        if stroke.action in _JOURNEYS:
            await self.autopilot.finish()
        was_under_way = self.is_on_autopilot
        is_hasty, self._has_just_halted = self._is_hasty(stroke), False
        if is_hasty:
            self.show_notice("That step meets a blow. Pause, and press it again if you mean it.")
            self.hold_back("that step meets a blow")
            return
        await super().press(stroke)
        if was_under_way:
            return
        self._is_crossing = stroke.action == "cross"
        if stroke.action == "next_target" and self.board.cursor:
            await self.navigator.open_page(Examine(self.board))
        elif self.navigator.page is self:
            self.board.cursor = None

    def _is_hasty(self, stroke: Stroke) -> bool:
        """An attack that is typed ahead of `z` becomes a step if the wait ends early."""
        is_blind = self._has_just_halted and not self.navigator.held_keys.follows_a_pause
        move = self.step_for(stroke) if is_blind and self.is_guarded else None
        return move is not None and steps_into_a_blow(self.board.view, move)

    @override
    def show_halt(self, halt: Halt) -> None:
        super().show_halt(halt)
        self._has_just_halted = True

    @override
    async def travel_to(self, grid: Pos) -> None:
        self.guide.wanted = grid
        await super().travel_to(grid)

    async def _gather(self) -> None:
        try:
            goal = self.guide.nearest_pickup()
        except Halt as halt:
            self.show_halt(halt)
        else:
            await self.travel_to(goal)

    async def _follow(self, plan: Plan) -> None:
        """If the rest would now go otherwise, it is foreseen again for the player to judge."""
        for done, move in enumerate(plan.moves):
            view = self.board.view
            if done and (rest := plan.rest(done, view)).story() != plan.story(done):
                await self.navigator.open_page(Foresee(self.board, self._follow, rest))
                surprise = sentence_case(plan.surprise(done, view))
                self.show_notice(f"{surprise} changes your plan. This is how the rest goes now.")
                self.hold_back("the plan has changed")
                return
            if not await self.act(move.command):
                return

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
        fighting = [
            Hint("{foresee}", "foresee"),
            Hint("{ability}", "ability", bool(view.ability)),
            Hint("{meta}", "meta", any(can_use(meta, view) for meta in view.metas)),
            *([Hint("{ambush}", "let them come")] if view.slimes else []),
            Hint("{examine}", "look"),
            Hint("{wait}", "wait"),
        ]
        walking = [
            Hint("{explore}", "explore"),
            *([Hint("{gather}", "gather")] if view.pickups else []),
            Hint("{travel}", "travel"),
        ]
        is_on_the_stair = view.at == view.stair
        if view.stair and not is_on_the_stair:
            walking.append(Hint("{descend}", "to stair"))
        return [
            *([Hint("{descend}", "descend")] if is_on_the_stair else []),
            *([Hint("{wait}", "take")] if view.has_goods_at(view.at) else []),
            *(
                [Hint("{cross}", "cross")]
                if any(map(view.has_goods_at, orthogonals(view.at)))
                else []
            ),
            *self.lesson_hints(),
            *(fighting + walking if view.slimes else walking + fighting),
            Hint("{west}{south}{north}{east}", "move"),
            Hint("{describe}", "describe"),
            Hint("{map}", "map"),
            Hint("{log}", "log"),
            Hint("{save}", "save"),
            Hint("{help}", "help"),
        ]

    @override
    def openers(self) -> Openers:
        return {
            **super().openers(),
            "foresee": lambda: Foresee(self.board, self._follow),
            "meta": lambda: MetaDialog(self.board.view, self.act),
            "examine": lambda: Examine(self.board),
        }
