"""`x`: what each cell means."""

from collections.abc import Sequence

from typing_extensions import override

from ....rules.map.grid import FLOOR, WALL, tile
from ....rules.slime99.items import REACTIONS
from ....rules.slime99.slimes import ahead
from ....rules.slime99.state import BUD, STAIR, Slime
from ...input.keymap import Stroke
from ...screens.cursor import CursorScreen
from ...text.inks import BRIGHT, TEXT
from ...text.lines import Line
from ...widgets.canvas import Canvas
from ...widgets.key_line import Hint
from . import inks
from .board import Board
from .glyphs import CellMap, Cells

_TERRAIN = {WALL: "A wall.", FLOOR: "Floor.", STAIR: "The stair down. There is no way back up."}
_PLANS = {"n": "go north", "e": "go east", "s": "go south", "w": "go west", BUD: "bud", "": "rest"}


class Examine(CursorScreen[Board]):
    SHOWS_LOG = False

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.add_class("-wordy")

    @override
    def hints(self) -> Sequence[Hint]:
        onward = Hint("{next_target}", "next slime or pickup", bool(self.board.targets()))
        return Hint("{moves}", "move"), onward, Hint("{cancel}", "done")

    @override
    async def use(self, stroke: Stroke) -> None:
        if stroke.action in ("examine", "confirm"):
            await self.close()

    @override
    def map_widget(self) -> Canvas:
        return CellMap(self._cells, self.board.camera)

    def _cells(self) -> Cells:
        cells = Cells(self.board.view)
        cells.wash(self.at, inks.CURSOR)
        return cells

    @override
    def prompt(self) -> Line:
        view, line = self.board.view, []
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
        strikes = ahead(slime.at, slime.next) == self.board.you
        return "strike the cell that you are on" if strikes else _PLANS[slime.next]
