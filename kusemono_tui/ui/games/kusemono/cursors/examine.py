"""`x`: examining your surroundings."""

from collections.abc import Sequence

from typing_extensions import override

from .....rules.kusemono.aids.danger import uncertain, watched
from .....rules.kusemono.aids.memory import Memory
from .....rules.kusemono.living.ground import GROUND
from .....rules.kusemono.state import DOWN, UP
from .....rules.map.grid import FLOOR, UNKNOWN, WALL, distance, in_line, tile
from .....rules.text import sentence_case
from ....input.keymap import Stroke
from ....screens.grid.cursor import CursorScreen
from ....text.inks import BRIGHT, DIM, HEADING, TEXT
from ....text.lines import Line
from ....widgets.canvas import Canvas
from ....widgets.key_line import Hint
from .. import inks
from ..board import Board
from ..dialogs import AntDialog, GroundDialog, StairDialog
from ..errands import errand_line, mark_errand
from ..glyphs import known_stairs
from ..keys import CLIMBS
from ..living.ground import name_at
from ..living.panel import muster_line

_TERRAIN = {
    WALL: "A wall",
    FLOOR: "Floor",
    UP: "A stair up",
    DOWN: "A stair down",
    UNKNOWN: "Unexplored",
}


class Examine(CursorScreen[Board]):
    def __init__(self, board: Board, memory: Memory) -> None:
        super().__init__(board)
        self._memory = memory

    @override
    def map_widget(self) -> Canvas:
        return self.board.map_widget(lambda picture: mark_errand(picture, self._memory, self.at))

    @override
    def hints(self) -> Sequence[Hint]:
        view = self.board.view
        return (
            Hint("{moves}", "move"),
            Hint("{next_target}", "next ant", bool(view.ants or view.felt)),
            Hint("{wait}", "describe", bool(view.known_ant_at(self.at) or name_at(view, self.at))),
            Hint(
                "{climb_up} {climb_down}",
                "far end" if view.stair_at(self.at) else "next stair",
                bool(known_stairs(view)),
            ),
            Hint("{cancel}", "done"),
        )

    @override
    def prompt(self) -> Line:
        view, at = self.board.view, self.at
        line: Line = [("Examine: ", HEADING)]
        if at == view.you.at:
            line.append(("You. ", BRIGHT))
        elif ant := view.known_ant_at(at):
            attitude = (ant.attitude.value, inks.ATTITUDES[ant.attitude])
            line += [(f"The {ant.caste.label}, ", BRIGHT), attitude, (". ", TEXT)]
        elif at in view.felt:
            line.append(("An ant that you feel but can't see. ", inks.FELT))
        elif at in self.board.known.occupied:
            caste = self._memory.caste_at(at)
            line.append((f"You left {caste.one if caste else 'an ant'} here. ", TEXT))
        if at in view.occupied:
            line += errand_line(self._memory, at)
        if at == view.last_known:
            line.append(("The ants think that you are here. ", TEXT))
        if at == view.knot:
            line.append(("Your thread is tied here. ", TEXT))
        terrain = tile(view.map, at)
        line.append((sentence_case(name_at(view, at)) or _TERRAIN[terrain], TEXT))
        if at not in view.sight and terrain != UNKNOWN:
            line.append((", out of sight", DIM))
        elif terrain == FLOOR and at != view.you.at and in_line(at, view.you.at):
            line.append((", on one of your lines", TEXT))
        line.append((". ", TEXT))
        number = watched(self.board.known).get(at)
        if number and not view.ant_at(at):
            doubt = ", unless a hidden wall is between" if uncertain(self.board.known, {at}) else ""
            line.append((f"Ending a turn here: sight {number}{doubt}.", inks.SIGHT_NUMBERS[number]))
        elif at not in view.occupied and (kind := GROUND.get(tile(view.tiles, at))):
            line.append((kind.description, DIM))
        if muster := muster_line(view.stair_at(at)):
            line += [(" ", TEXT), *muster]
        return line

    @override
    async def use(self, stroke: Stroke) -> None:
        board = self.board
        if stroke.action in CLIMBS:
            await self._examine_stair()
        elif stroke.action == "examine":
            await self.close()
        elif stroke.action not in ("wait", "confirm"):
            self.show_notice(f"'{stroke.key}' does nothing here. Press {{cancel}} to go back.")
        elif ant := board.view.known_ant_at(self.at):
            await self.navigator.open_page(AntDialog(ant, board.view))
        elif self.at in board.view.felt:
            self.show_notice("You can't tell what kind of ant it is until you see it.")
        elif name_at(board.view, self.at):
            await self.navigator.open_page(GroundDialog(self.at, board.view))
        else:
            self.show_notice("There is no ant under the cursor. Press {cancel} to go back.")

    async def _examine_stair(self) -> None:
        view = self.board.view
        if stair := view.stair_at(self.at):
            await self.navigator.open_page(StairDialog(stair, view))
            return
        stairs = sorted(known_stairs(view), key=lambda at: distance(at, view.you.at))
        if not stairs:
            self.show_notice("You know of no stair on this floor.")
        elif self.at not in stairs:
            self.move_to(stairs[0])
        else:
            self.show_notice("That stair is out of sight, so you can't examine its far end.")
            self.move_to(stairs[(stairs.index(self.at) + 1) % len(stairs)])
