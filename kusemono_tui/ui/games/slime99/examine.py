"""`x`: what each cell means."""

from collections.abc import Sequence

from typing_extensions import override

from ....rules.map.grid import FLOOR, WALL, tile
from ....rules.slime99.state import STAIR
from ....rules.text import listed
from ...input.keymap import Stroke
from ...screens.grid.cursor import CursorScreen
from ...text.inks import BRIGHT, TEXT
from ...text.lines import Line
from ...widgets.canvas import Canvas
from ...widgets.key_line import Hint
from . import inks
from .board import Board
from .cells import CellMap, is_cramped
from .notes import notes_at

_TERRAIN = {WALL: "A wall.", FLOOR: "Floor.", STAIR: "The stair down. There is no way back up."}


class Examine(CursorScreen[Board]):
    SHOWS_LOG = False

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
        board = self.board
        return CellMap(board.cells, board.camera, lambda: self._words() if is_cramped(self) else [])

    @override
    def prompt(self) -> Line:
        return [] if is_cramped(self) else self._words()

    def _words(self) -> Line:
        view, line = self.board.view, []
        notes = list(notes_at(view, self.at))
        if self.at == view.at and not notes:
            for sequence, items in view.sequences.items():
                for top in items[:1]:
                    name = (f"{str(top).capitalize()}: ", inks.SEQUENCES[sequence])
                    line += [name, (f"{top.does} ", TEXT)]
        for note in notes[:1]:
            line += [(f"{note.name}. ", BRIGHT), (f"{note.words} ", TEXT)]
        if under := [note.name.lower() for note in notes[1:]]:
            line.append((f"Under it: {'; '.join(under)}.", BRIGHT))
        if not line and self.at == view.stair and view.offer:
            return [(f"{_TERRAIN[STAIR]} It offers {listed(map(str, view.offer), 'or')}.", TEXT)]
        return line or [(_TERRAIN.get(tile(view.map, self.at), "Unexplored."), TEXT)]
