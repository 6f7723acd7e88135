"""`d` after a death: what killed you, and the turns that led there."""

from ..recap import Recap
from ..text.inks import BRIGHT, DANGER, DIM, TEXT
from ..text.lines import Line, beside, rule, width_of, wrapped
from ..widgets.messages import Tones, turn_lines
from .text_screen import TextScreen

_GAP = 2


def recap_screen(recap: Recap, tones: Tones) -> TextScreen:
    def chapter(width: int) -> list[Line]:
        fate, *causes = recap.causes
        lines = wrapped([(fate, DANGER)], width)
        for cause in causes:
            lines += wrapped([(cause, TEXT)], width)
        lines += [[], rule(width, "Your last turns, the latest first", DIM)]
        column = _GAP + max(
            (width_of([(one.standing, BRIGHT)]) for one in recap.moments), default=0
        )
        for standing, events in reversed(recap.moments):
            told = turn_lines(events, tones, width - column)
            lines += beside([[(standing, BRIGHT)]], column, told)
        return lines

    return TextScreen({"What killed you": chapter}, opened_by="describe")
