"""A modal cursor over the map, for examining and for aiming."""

from textual.screen import ModalScreen

from ...rules.grid import Pos, inside, step
from ..keys import CANCEL, DIRECTIONS
from .mission import HiveBoard, Mission


class CursorScreen(HiveBoard, ModalScreen[None]):
    """It starts on the ant that space last chose, or else on you."""

    def __init__(self, play: Mission) -> None:
        super().__init__(play)
        self.move_to(play.cursor or play.view.you.at)

    @property
    def at(self) -> Pos:
        return self.play.cursor or self.play.view.you.at

    async def use(self, key: str) -> None:
        """Any key that neither moves the cursor nor cancels."""
        raise NotImplementedError

    async def press(self, key: str) -> None:
        self.play.notice = ""
        if key in DIRECTIONS:
            self.move_to(step(self.at, DIRECTIONS[key]))
        elif key in ("space", "tab"):
            self.play.next_ant()
            self.move_to(self.at)
        elif key in CANCEL:
            await self.close()
        else:
            await self.use(key)

    def move_to(self, grid: Pos) -> None:
        if inside(self.play.view.map, grid):
            self.play.cursor = grid
            self.play.camera.follow(grid, [grid])

    async def close(self) -> None:
        play = self.play
        if not (play.view.ant_at(self.at) or self.at in play.view.felt):
            play.cursor = None
        play.look_at_you()
        await self.shell.close_page()
