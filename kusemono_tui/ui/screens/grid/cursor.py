"""A modal cursor over a map, for examining and aiming."""

from abc import abstractmethod

from textual.screen import ModalScreen
from typing_extensions import override

from ....rules.map.grid import Pos, inside, step
from ...input.keymap import Stroke
from ..board_screen import BoardScreen, G


class CursorScreen(BoardScreen[G], ModalScreen[None]):
    """It starts on the target that was last chosen, or else on you."""

    def __init__(self, board: G) -> None:
        super().__init__(board)
        self.move_to(self.at)

    @property
    def at(self) -> Pos:
        return self.board.cursor or self.board.you

    @abstractmethod
    async def use(self, stroke: Stroke) -> None:
        """Any key that neither moves the cursor nor cancels."""

    @override
    async def press(self, stroke: Stroke) -> None:
        self.show_notice("")
        if stroke.direction:
            self.move_to(step(self.at, stroke.direction))
        elif stroke.action == "next_target":
            self.next_target()
        elif stroke.action == "cancel":
            await self.close()
        elif not self.board.toggle(stroke.action):
            await self.use(stroke)

    def next_target(self) -> None:
        self.board.next_target()
        self.move_to(self.at)

    def move_to(self, grid: Pos) -> None:
        if inside(self.board.view.map, grid):
            self.board.cursor = grid
            self.board.camera.follow(grid, [grid])

    async def close(self) -> None:
        if self.at not in self.board.targets():
            self.board.cursor = None
        self.board.look_at_you()
        await self.navigator.close_page()
