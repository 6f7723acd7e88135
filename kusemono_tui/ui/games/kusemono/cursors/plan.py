"""`f`: seeing how the ants would answer a turn, before you take it."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from textual.geometry import Size
from typing_extensions import override

from .....rules.kusemono.aids.foresight import Plan, plans, steps_in_hand
from .....rules.kusemono.aids.memory import Memory
from .....rules.kusemono.living.ground import CASKET, GLAND
from .....rules.kusemono.living.knacks import feels
from .....rules.kusemono.state import Mode
from .....rules.map.grid import Pos, distance, tile
from ....input.keymap import Stroke
from ....screens.grid.cursor import CursorScreen
from ....text.inks import DIM, GOOD, HEADING, TEXT, WARNING
from ....text.lines import Line
from ....widgets.canvas import Canvas
from ....widgets.key_line import Hint
from ....widgets.map_widget import Picture
from .. import inks
from ..board import Board
from ..glyphs import is_living, trace
from ..panel import panel
from .forecast import answer_figure, consequences, foreshadow, looks, verdict

_FIXTURES = {CASKET: "rob the casket", GLAND: "cut the gland"}


class Planner(CursorScreen[Board]):
    def __init__(
        self, board: Board, memory: Memory, then: Callable[[Plan], Awaitable[None]]
    ) -> None:
        self._memory = memory
        self._wants_an_ant = False  # and none is in reach, so there is nothing to confirm
        self._plans, self._then = plans(board.known), then
        if board.cursor not in self._plans:
            board.cursor = None
        super().__init__(board)

    @override
    def hints(self) -> Sequence[Hint]:
        return (
            Hint("{confirm}", "play it", self.at in self._plans and not self._wants_an_ant),
            Hint("{moves}", "choose a grid"),
            Hint(
                "{next_target}",
                "next target" if is_living(self.board.view) else "next ant",
                bool(self._victims()),
            ),
            Hint("{cancel}", "cancel"),
        )

    @override
    def move_to(self, grid: Pos) -> None:
        view = self.board.view
        if distance(grid, view.you.at) <= steps_in_hand(view) or grid in self._plans:
            self._wants_an_ant = False
            super().move_to(grid)

    @override
    def next_target(self) -> None:
        if victims := self._victims():
            self.move_to(victims[victims.index(self.at) - 1 if self.at in victims else -1])
        else:
            self._wants_an_ant = True
            self.show_notice("No ant is in reach this turn.")

    @override
    async def use(self, stroke: Stroke) -> None:
        if stroke.action not in ("confirm", "plan"):
            advice = "Press {confirm} to play it, or {cancel}."
            self.show_notice(f"'{stroke.key}' does nothing while you plan. {advice}")
        elif stroke.action == "plan":
            await self.close()
        elif self._wants_an_ant:
            self.show_notice("No ant is in reach this turn. Choose a grid, or press {cancel}.")
        elif plan := self._plans.get(self.at):
            self.board.cursor = None
            await self.close()
            await self._then(plan)
        else:
            self.show_notice("You can't get there this turn. Choose another grid, or {cancel}.")

    @override
    def map_widget(self) -> Canvas:
        return self.board.map_widget(self._decorate)

    def _decorate(self, picture: Picture) -> None:
        if plan := self._plans.get(self.at):
            trace(picture, plan.path)
            foreshadow(picture, plan, self.board.view)
            for answer in plan.answers:
                picture.grids[answer.at] = answer_figure(answer, self.board.view)
        for grid, other in self._plans.items():
            if other.is_unseen:
                picture.wash(grid, inks.UNSEEN)

    @override
    def prompt(self) -> Line:
        view, plan = self.board.view, self._plans.get(self.at)
        if plan is None:
            return [("Plan: ", HEADING), ("you can't get there this turn.", WARNING)]
        line: Line = [("Plan: ", HEADING), (f"{self._deed(plan)}. ", TEXT)]
        if plan.is_open:
            line.append(("You then have one more step or action. If you stop: ", GOOD))
        line += verdict(plan) + consequences(plan, view)
        if self._ends_blind(plan):
            line.append(("Its last step is blind: an ant may be round the corner. ", WARNING))
        if plan.stabs and plan.victim is None:
            names = " or ".join(self._called(at) for at in plan.stabs)
            line.append((f"From here you could stab {names}. ", GOOD))
        if (
            plan.runs
            and view.you.mode is Mode.SEARCHING
            and view.you.search_range
            and not plan.wins
            and not feels(view.relics, Mode.RUNNING)
        ):
            line.append(("Running resets your search range.", DIM))
        return line

    @override
    def panel(self, size: Size) -> list[Line]:
        lower = partial(looks, self._plans.get(self.at), self.board.view)
        return panel(self.board.session, lower, size)

    def _ends_blind(self, plan: Plan) -> bool:
        """After any earlier step, the plan can still break off."""
        steps = steps_in_hand(self.board.view) if plan.runs else 1
        return len(plan.path) == steps and plan.is_unseen and self._memory.is_blind(plan.end)

    def _victims(self) -> list[Pos]:
        """The nearest last."""
        you = self.board.view.you.at
        victims = (at for at, plan in self._plans.items() if plan.victim)
        return sorted(victims, key=lambda at: -distance(at, you))

    def _called(self, at: Pos) -> str:
        ant = self.board.known.known_ant_at(at)
        return f"the {ant.caste.label}" if ant else "the unseen ant"

    def _deed(self, plan: Plan) -> str:
        steps = len(plan.path)
        deeds = [f"{'run' if plan.runs else 'walk'} {steps}"] if steps else []
        if plan.victim and (deed := _FIXTURES.get(tile(self.board.view.tiles, plan.victim))):
            deeds.append(deed)
        elif plan.victim:
            view = self.board.known
            ant = view.known_ant_at(plan.victim)
            verb = "attack" if ant is None else "stab" if view.can_stab(ant) else "hit"
            how = " through the wall" if distance(plan.end, plan.victim) > 1 else ""
            deeds.append(f"{verb} {self._called(plan.victim)}{how}")
        return " and ".join(deeds) or "stay"
