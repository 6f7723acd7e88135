"""A forecast of how the ants would answer a turn, for planning a move and for aiming a swap."""

from collections.abc import Mapping

from .....rules.kusemono.aids.answers import Answer
from .....rules.kusemono.aids.foresight import Plan
from .....rules.kusemono.state import Attitude
from .....rules.kusemono.view import View
from ....text.inks import DANGER, DIM, GOOD, WARNING, Ink
from ....text.lines import Line, Span, rule, spread
from .. import inks
from ..glyphs import ant_glyph
from ..panel import at_most


def answer_figure(answer: Answer) -> Span:
    """For the map: the ant, in the attitude that it would take."""
    return _glyph(answer, inks.ANTS)


def _glyph(answer: Answer, attitudes: Mapping[Attitude, Ink]) -> Span:
    if answer.seen is None and answer.attitude is Attitude.UNINTERESTED:
        return "?", inks.FELT
    return ant_glyph(answer.seen)[0] if answer.seen else "?", attitudes[_attitude(answer)]


def looks(plan: Plan | None, width: int, rows: int) -> list[Line]:
    """For the panel."""
    answers = sorted(plan.answers, key=lambda answer: -answer.number) if plan else []
    lines = [_answer_line(answer, width) for answer in answers if answer.seen or answer.number]
    heading = "Their looks" if not plan or plan.ants_act else "Their glances"
    return [rule(width, heading, DIM), *(at_most(lines, rows - 1) or [[("None.", DIM)]])]


def verdict(plan: Plan, view: View) -> Line:
    if not plan.damage:
        return [_who_sees(plan)]
    ending = ", enough to kill you" if plan.damage >= view.you.hp + view.you.shield else ""
    return [_who_sees(plan), (f"Up to {plan.damage} damage{ending}. ", DANGER)]


def _attitude(answer: Answer) -> Attitude:
    return Attitude.LOST if answer.hears else answer.attitude


def _answer_line(answer: Answer, width: int) -> Line:
    attitude = _attitude(answer)
    sees: Line = [(" sees ", DIM), (str(answer.number), inks.SIGHT_NUMBERS[answer.number])]
    doubt = "?" if answer.may_find_you or not answer.sure else ""
    return spread(
        [_glyph(answer, inks.ATTITUDES), *sees],
        [(attitude + doubt, inks.ATTITUDES[attitude])],
        width,
    )


def _who_sees(plan: Plan) -> Span:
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
