"""The danger overlay, which shades the grids that ants watch."""

from dataclasses import dataclass

from ....rules.kusemono import View
from ....rules.kusemono.aids.danger import watched
from ....rules.map.grid import FLOOR
from ...text.inks import DIM, over
from ...widgets.map_widget import Picture
from . import inks


@dataclass
class Overlay:
    """Switching it lasts from one run to the next."""

    is_on: bool
    needs_marks: bool  # since a shade alone would not show

    def draw(self, picture: Picture, view: View) -> None:
        """Ants keep a plain ground, so that their colours read."""
        if not self.is_on:
            return
        for grid, number in watched(view).items():
            if grid not in picture.figures:
                glyph, ink = picture.at(grid)
                glyph = inks.MARKS[number] if self.needs_marks and glyph == FLOOR else glyph
                ink = DIM if ink is inks.MEMORY else ink  # or it would sink into the shade
                picture.grids[grid] = (glyph, over(ink, inks.SHADES[number]))
