"""A forecast of how the ants would answer a turn, for planning a move and for aiming a swap."""

from collections.abc import Mapping

from .....rules.kusemono.aids.answers import Answer
from .....rules.kusemono.aids.foresight import Plan
from .....rules.kusemono.events import Kind
from .....rules.kusemono.living.ground import FIXTURES
from .....rules.kusemono.state import Attitude
from .....rules.kusemono.view import View
from .....rules.map.grid import UNKNOWN, tile
from .....rules.text import counted
from ....text.inks import COOL, DANGER, DIM, GOOD, WARNING, Ink, over
from ....text.lines import Line, Span, rule, spread
from ....widgets.map_widget import Picture
from .. import inks
from ..glyphs import ant_glyph, is_living
from ..living.ground import LOOKS, sample
from ..panel import at_most

_FORESEEN = {
    Kind.SEALED: ("The membrane shuts behind you.", GOOD),
    Kind.SPROUTED: ("Fungus sprouts.", COOL),
    Kind.DECOYED: ("The hunt turns on your doll.", GOOD),
}


def answer_figure(answer: Answer, view: View) -> Span:
    """For the map: the ant, in the attitude that it would take."""
    glyph, ink = _glyph(answer, inks.ANTS)
    return glyph, over(ink, inks.DAZED) if answer.confused and is_living(view) else ink


def _glyph(answer: Answer, attitudes: Mapping[Attitude, Ink]) -> Span:
    if answer.seen is None and answer.attitude is Attitude.UNINTERESTED:
        return "?", inks.FELT
    return ant_glyph(answer.seen)[0] if answer.seen else "?", attitudes[_attitude(answer)]


def foreshadow(picture: Picture, plan: Plan, view: View) -> None:
    """Draw the ground as it would be, and where a ball would land you."""
    for at, symbol in plan.ground.items():
        if tile(view.tiles, at) not in FIXTURES and tile(view.map, at) != UNKNOWN:
            picture.mark(at, *(sample(symbol) if symbol in LOOKS else (symbol, inks.BREACH)))
    if Kind.BURST in plan.kinds and plan.end != view.you.at:
        picture.place(plan.end, "@", inks.YOU_VEILED)


def consequences(plan: Plan, view: View) -> Line:
    """What the living hive would add."""
    line: Line = [
        (f"{words} ", ink) for kind, (words, ink) in _FORESEEN.items() if kind in plan.kinds
    ]
    if plan.crackles:
        hunters = sum(answer.starts_to_hunt for answer in plan.answers)
        heard = f", and {counted(hunters, 'ant')} would start to hunt" if hunters else ""
        line.insert(0, (f"The husks crackle{heard}! ", DANGER))
    if is_living(view) and Kind.DUG in plan.kinds:
        line.append(("Walls crumble. ", COOL))
    if plan.alarm and not plan.wins:
        line.append((f"Alarm {plan.alarm:+}. ", DANGER if plan.alarm > 0 else GOOD))
    return line


def looks(plan: Plan | None, view: View, width: int, rows: int) -> list[Line]:
    """For the panel."""
    answers = sorted(plan.answers, key=lambda answer: -answer.number) if plan else []
    tells_confusion = is_living(view)
    lines = [_answer_line(one, width, tells_confusion) for one in answers if one.seen or one.number]
    heading = "Their looks" if not plan or plan.ants_act else "Their glances"
    return [rule(width, heading, DIM), *(at_most(lines, rows - 1) or [[("None.", DIM)]])]


def verdict(plan: Plan) -> Line:
    if not plan.damage:
        return [_who_sees(plan)]
    ending = ", enough to kill you" if plan.damage >= plan.life else ""
    return [_who_sees(plan), (f"Up to {plan.damage} damage{ending}. ", DANGER)]


def _attitude(answer: Answer) -> Attitude:
    return Attitude.LOST if answer.hears else answer.attitude


def _answer_line(answer: Answer, width: int, tells_confusion: bool) -> Line:
    attitude = _attitude(answer)
    sees: Line = [(" sees ", DIM), (str(answer.number), inks.SIGHT_NUMBERS[answer.number])]
    if answer.confused and tells_confusion:
        return spread(
            [_glyph(answer, inks.ATTITUDES), *sees], [(f"confused {answer.confused}", COOL)], width
        )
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
