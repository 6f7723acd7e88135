"""The danger overlay, which shades the grids that ants watch."""

from dataclasses import dataclass, field
from functools import cache

from .....rules.kusemono import View
from .....rules.kusemono.aids.danger import uncertain, watched
from .....rules.kusemono.living.ground import PAVING
from .....rules.map.grid import FLOOR, Pos
from ....text.inks import DIM, over
from ....text.lines import Line, Span
from ....widgets.map_widget import Picture
from .. import inks
from ..living.ground import BARE, KNOT, LOOKS

_MAYBE = 0  # in place of a sight number
_BARE_GLYPHS = (FLOOR, LOOKS[PAVING].glyph)
_GROUND_GLYPHS = {look.glyph for symbol, look in LOOKS.items() if symbol not in BARE}


@dataclass
class Overlay:
    """Switching it lasts from one run to the next."""

    is_on: bool
    needs_marks: bool  # since a shade alone would not show
    # A cursor, an effect or a run over known ground draws the same watch many times.
    _latest: tuple[object, dict[Pos, int]] | None = field(default=None, init=False)

    def draw(self, picture: Picture, view: View) -> None:
        """Figures keep their own ground, so that their colours read."""
        if not (self.is_on and view.occupied):
            return
        grids, marks = picture.grids, self.needs_marks
        for grid, number in self._numbers(view).items():
            if grid not in picture.figures:
                grids[grid] = _shaded(grids.get(grid) or picture.at(grid), number, marks)
        for at in view.occupied:  # Those that you see or feel are figures, and stay as they are.
            picture.mark(at, *inks.IN_MIND)

    def _numbers(self, view: View) -> dict[Pos, int]:
        scene = view.occupied, view.tiles, view.relics, [ant.dazed for ant in view.known_ants]
        if self._latest is None or self._latest[0] != scene:
            numbers = watched(view)
            self._latest = scene, numbers | dict.fromkeys(uncertain(view, numbers.keys()), _MAYBE)
        return self._latest[1]


def legend(needs_marks: bool, sample: int = 3) -> Line:
    """What each shade means, after a sample that is so many grids long."""
    line: Line = []
    for number in (*inks.SHADES, _MAYBE):
        glyph, ink = _shaded((FLOOR, inks.FLOOR), number, needs_marks)
        line += [(glyph * sample, ink), (f" {number}  " if number else " maybe", DIM)]
    return line


@cache
def _shaded(span: Span, number: int, needs_marks: bool) -> Span:
    glyph, ink = span
    if number != _MAYBE and inks.FLOOR.basic in ink.basic:
        ink = over(ink, inks.BLUE_ON_RED)
    if needs_marks and glyph in _BARE_GLYPHS:
        glyph = inks.MARKS.get(number, inks.UNCERTAIN_MARK)
    elif needs_marks and glyph in (*_GROUND_GLYPHS, KNOT[0]):
        ink = over(ink, inks.WATCHED_GROUND)
    return glyph, over(ink, inks.SHADES.get(number, inks.UNCERTAIN))
