"""`x`: what each cell means."""

from collections.abc import Sequence

from ...rules.map.grid import FLOOR, WALL, tile
from ...rules.slime99.items import REACTIONS
from ...rules.slime99.slimes import ahead
from ...rules.slime99.state import BUD, STAIR, Slime
from ..cursor import Pointing
from ..ink import BRIGHT, TEXT
from ..keymap import Stroke
from ..lines import Line
from ..page import Hint
from . import inks
from .cells import Cells
from .scene import Descent, SewerBoard

_TERRAIN = {WALL: "A wall.", FLOOR: "Floor.", STAIR: "The stair down. There is no way back up."}
_PLANS = {"n": "go north", "e": "go east", "s": "go south", "w": "go west", BUD: "bud", "": "rest"}


class Examine(Pointing[Descent], SewerBoard[Descent]):
    LOGGED = False

    def __init__(self, play: Descent) -> None:
        super().__init__(play)
        self.add_class("-wordy")

    def hints(self) -> Sequence[Hint]:
        onward = Hint("{next_target}", "next slime or pickup", bool(self.play.targets()))
        return Hint("{moves}", "move"), onward, Hint("{cancel}", "done")

    async def use(self, stroke: Stroke) -> None:
        if stroke.action in ("examine", "confirm"):
            await self.close()

    def cells(self) -> Cells:
        cells = super().cells()
        cells.wash(self.at, inks.CURSOR)
        return cells

    def prompt(self) -> Line:
        view, line = self.play.view, []
        if self.at == view.at:
            tops = ((one, items[0]) for one, items in view.sequences.items() if items)
            for sequence, top in tops:
                line += [
                    (f"{str(top).capitalize()}: ", inks.SEQUENCES[sequence]),
                    (f"{top.does} ", TEXT),
                ]
        elif slime := view.slime_at(self.at):
            name = f"{slime.kind.one.capitalize()}, on {slime.hp}. "
            line += [
                (name, BRIGHT),
                (f"It will {self._plan(slime)}. {REACTIONS[slime.kind]} ", TEXT),
            ]
        for item in (pickup.item for pickup in view.pickups if pickup.at == self.at):
            name = f"{item.sequence.capitalize()} pickup, {item}. "
            line += [(name, inks.SEQUENCES[item.sequence]), (item.does, TEXT)]
        return line or [(_TERRAIN.get(tile(view.map, self.at), "Unexplored."), TEXT)]

    def _plan(self, slime: Slime) -> str:
        strikes = ahead(slime.at, slime.next) == self.play.you
        return "strike the cell that you are on" if strikes else _PLANS[slime.next]
