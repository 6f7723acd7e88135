"""A modal cursor over the map, for examining, aiming, planning and travelling."""

from textual.screen import ModalScreen

from ...rules.grid import Pos, inside, step
from ..keymap import Stroke
from .mission import Mission
from .scene import HiveBoard


class CursorScreen(HiveBoard[Mission], ModalScreen[None]):
    """It starts on the ant that space last chose, or else on you."""

    def __init__(self, play: Mission) -> None:
        super().__init__(play)
        self.move_to(play.cursor or play.view.you.at)

    @property
    def at(self) -> Pos:
        return self.play.cursor or self.play.view.you.at

    async def use(self, stroke: Stroke) -> None:
        """Any key that neither moves the cursor nor cancels."""
        raise NotImplementedError

    async def press(self, stroke: Stroke) -> None:
        self.play.notice = ""
        if stroke.direction:
            self.move_to(step(self.at, stroke.direction))
        elif stroke.action == "next_ant":
            self.next_ant()
        elif stroke.action == "overlay":
            self.shell.overlay = not self.shell.overlay
        elif stroke.action == "cancel":
            await self.close()
        else:
            await self.use(stroke)

    def next_ant(self) -> None:
        self.play.next_ant()
        self.move_to(self.at)

    def move_to(self, grid: Pos) -> None:
        if inside(self.play.view.map, grid):
            self.play.cursor = grid
            self.play.camera.follow(grid, [grid])

    async def close(self) -> None:
        play = self.play
        if self.at not in play.view.occupied:
            play.cursor = None
        play.look_at_you()
        await self.shell.close_page()
