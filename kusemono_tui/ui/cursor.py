"""A modal cursor over a board."""

from textual.screen import ModalScreen

from ..rules.map.grid import Pos, inside, step
from .board import Board, P
from .keymap import Stroke


class Pointing(Board[P], ModalScreen[None]):
    """It starts on the target that was last chosen, or else on you."""

    def __init__(self, play: P) -> None:
        super().__init__(play)
        self.move_to(self.at)

    @property
    def at(self) -> Pos:
        return self.play.cursor or self.play.you

    async def use(self, stroke: Stroke) -> None:
        """Any key that neither moves the cursor nor cancels."""
        raise NotImplementedError

    async def press(self, stroke: Stroke) -> None:
        self.play.notice = ""
        if stroke.direction:
            self.move_to(step(self.at, stroke.direction))
        elif stroke.action == "next_target":
            self.next_target()
        elif stroke.action == "cancel":
            await self.close()
        else:
            await self.use(stroke)

    def next_target(self) -> None:
        self.play.next_target()
        self.move_to(self.at)

    def move_to(self, grid: Pos) -> None:
        if inside(self.play.view.map, grid):
            self.play.cursor = grid
            self.play.camera.follow(grid, [grid])

    async def close(self) -> None:
        if self.at not in self.play.targets():
            self.play.cursor = None
        self.play.look_at_you()
        await self.shell.close_page()
