"""`f`: seeing how the ants would answer a turn, before you take it."""

from collections.abc import Awaitable, Callable, Sequence

from textual.geometry import Size
from typing_extensions import override

from ....rules.kusemono.aids.foresight import Answer, Plan, plans, steps_in_hand
from ....rules.kusemono.combat import can_be_stabbed
from ....rules.kusemono.state import Attitude, Mode
from ....rules.map.grid import Pos, distance
from ...input.keymap import Stroke
from ...screens.cursor import CursorScreen
from ...text.inks import DANGER, DIM, GOOD, HEADING, TEXT, WARNING
from ...text.lines import Line, Span, rule, spread
from ...widgets.canvas import Canvas
from ...widgets.key_line import Hint
from ...widgets.map_widget import Picture
from . import inks
from .board import Board
from .glyphs import ant_glyph, trace
from .panel import at_most, panel


class Planner(CursorScreen[Board]):
    def __init__(self, board: Board, then: Callable[[Plan], Awaitable[None]]) -> None:
        self._plans, self._then = plans(board.known), then
        if board.cursor not in self._plans:
            board.cursor = None
        super().__init__(board)

    @override
    def hints(self) -> Sequence[Hint]:
        return (
            Hint("{confirm}", "play it", self.at in self._plans),
            Hint("{moves}", "choose a grid"),
            Hint("{next_target}", "next ant", bool(self._victims())),
            Hint("{cancel}", "cancel"),
        )

    @override
    def move_to(self, grid: Pos) -> None:
        if distance(grid, self.board.view.you.at) <= steps_in_hand(self.board.view):
            super().move_to(grid)

    @override
    def next_target(self) -> None:
        if victims := self._victims():
            self.move_to(victims[victims.index(self.at) - 1 if self.at in victims else -1])
        else:
            self.show_notice("No ant is in reach this turn.")

    @override
    async def use(self, stroke: Stroke) -> None:
        if stroke.action not in ("confirm", "plan"):
            advice = "Press {confirm} to play it, or {cancel}."
            self.show_notice(f"'{stroke.key}' does nothing while you plan. {advice}")
        elif stroke.action == "plan":
            await self.close()
        elif plan := self._plans.get(self.at):
            self.board.cursor = None
            await self.close()
            await self._then(plan)

    @override
    def map_widget(self) -> Canvas:
        return self.board.map_widget(self._decorate)

    def _decorate(self, picture: Picture) -> None:
        if plan := self._plans.get(self.at):
            trace(picture, plan.path)
            for answer in plan.answers:
                picture.grids[answer.at] = _glyph(answer)
        for grid, other in self._plans.items():
            if other.is_unseen:
                picture.wash(grid, inks.UNSEEN)

    @override
    def prompt(self) -> Line:
        view, plan = self.board.view, self._plans.get(self.at)
        if plan is None:
            return [("Plan: ", HEADING), ("you can't get there this turn.", WARNING)]
        line: Line = [("Plan: ", HEADING), (f"{self._deed(plan)}. ", TEXT)]
        line.append(_verdict(plan))
        if plan.damage:
            fatal = plan.damage >= view.you.hp + view.you.shield
            ending = ", enough to kill you" if fatal else ""
            line.append((f"Up to {plan.damage} damage{ending}. ", DANGER))
        if plan.stabs and plan.victim is None:
            names = " or ".join(self._called(at) for at in plan.stabs)
            line.append((f"From here you could stab {names}. ", GOOD))
        if (
            plan.runs
            and view.you.mode is Mode.SEARCHING
            and view.you.search_range
            and not plan.wins
        ):
            line.append(("Running resets your search range.", DIM))
        return line

    @override
    def panel(self, size: Size) -> list[Line]:
        return panel(self.board.session, self._looks, size)

    def _looks(self, width: int, rows: int) -> list[Line]:
        plan = self._plans.get(self.at)
        answers = sorted(plan.answers, key=lambda answer: -answer.number) if plan else []
        lines = [_answer_line(answer, width) for answer in answers if answer.seen or answer.number]
        heading = "Their looks" if not plan or plan.ants_act else "Their glances"
        return [rule(width, heading, DIM), *(at_most(lines, rows - 1) or [[("None.", DIM)]])]

    def _victims(self) -> list[Pos]:
        """The nearest last."""
        you = self.board.view.you.at
        victims = (at for at, plan in self._plans.items() if plan.victim)
        return sorted(victims, key=lambda at: -distance(at, you))

    def _called(self, at: Pos) -> str:
        ant = self.board.known.ant_at(at)
        return f"the {ant.caste.label}" if ant else "the unseen ant"

    def _deed(self, plan: Plan) -> str:
        steps = len(plan.path)
        deeds = [f"{'run' if plan.runs else 'walk'} {steps}"] if steps else []
        if plan.victim:
            ant = self.board.known.ant_at(plan.victim)
            verb = "attack" if ant is None else "stab" if can_be_stabbed(ant.attitude) else "hit"
            deeds.append(f"{verb} {self._called(plan.victim)}")
        return " and ".join(deeds) or "stay"


def _attitude(answer: Answer) -> Attitude:
    return Attitude.LOST if answer.hears else answer.attitude


def _glyph(answer: Answer) -> Span:
    if answer.seen is None and answer.attitude is Attitude.UNINTERESTED:
        return "?", inks.FELT
    return ant_glyph(answer.seen)[0] if answer.seen else "?", inks.ATTITUDES[_attitude(answer)]


def _answer_line(answer: Answer, width: int) -> Line:
    attitude = _attitude(answer)
    sees: Line = [(" sees ", DIM), (str(answer.number), inks.SIGHT_NUMBERS[answer.number])]
    doubt = "?" if answer.may_find_you or not answer.sure else ""
    return spread([_glyph(answer), *sees], [(attitude + doubt, inks.ATTITUDES[attitude])], width)


def _verdict(plan: Plan) -> Span:
    if plan.wins:
        return "That wins. ", GOOD
    if plan.climbers:
        return (
            f"The {plan.climbers[0].caste.label} at the stair's far end may climb into you. ",
            DANGER,
        )
    onlookers = [answer for answer in plan.answers if answer.number]
    if alarmed := [answer for answer in onlookers if answer.attitude is Attitude.ACTIVE]:
        return f"{_names(alarmed)} would know where you are. ", DANGER
    if finders := [answer for answer in plan.answers if answer.may_find_you]:
        return f"{_names(finders)} may find you after a step. ", WARNING
    if onlookers:
        return f"{_names(onlookers)} would glimpse you, but not turn active. ", WARNING
    return "No ant that you know of would see you. ", GOOD


def _names(answers: list[Answer]) -> str:
    if len(answers) > 1:
        return f"{len(answers)} ants"
    return f"The {seen.caste.label}" if (seen := answers[0].seen) else "An unseen ant"
