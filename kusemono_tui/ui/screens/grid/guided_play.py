"""Playing a game whose journeys follow a guide: explore, travel, the stair keys and running."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic

from typing_extensions import override

from ....rules.journeys.guide import Guide, M
from ....rules.journeys.guided import Exploration, Run, Travel
from ....rules.map.grid import Pos, tile
from ...game_ui import GameUI, Launcher
from ...input.keymap import Stroke
from ...page import Page
from ...session import C, RunSession
from ...widgets.key_line import Hint
from ..board_screen import G, Openers
from .map_play import MapPlayScreen
from .travel import StairKeys, no_stair, stairs_by_nearness


class GuidedPlayScreen(MapPlayScreen[M, C, G], Generic[M, C, G]):
    STAIR_KEYS: ClassVar[StairKeys]

    def __init__(
        self, game: GameUI[M, C], session: RunSession[M, C], board: G, launcher: Launcher
    ) -> None:
        super().__init__(game, session, board, launcher)
        self.guide = self.new_guide(session.view)

    @abstractmethod
    def new_guide(self, view: M) -> Guide[M, C]: ...

    @abstractmethod
    def description(self) -> Sequence[str]:
        """The view in words, as paragraphs."""

    @override
    async def use(self, stroke: Stroke) -> bool:
        """A game calls it first. On a stair, that stair's key is left to the game."""
        symbol = self.STAIR_KEYS.get(stroke.action)
        if stroke.action == "explore":
            await self.autopilot.set_out(Exploration(self.guide))
        elif (way := self.keys.shifted_direction(stroke)) in self.guide.WAYS and way:
            await self.autopilot.set_out(Run(self.guide, way))
        elif symbol is None or tile(self.guide.view.map, self.guide.you) == symbol:
            return False
        elif stairs := stairs_by_nearness(self.board, symbol):
            await self.travel_to(stairs[0])
        else:
            self.show_notice(no_stair(symbol))
        return True

    async def travel_to(self, grid: Pos) -> None:
        await self.autopilot.set_out(Travel(self.guide, grid))

    def lesson_hints(self) -> Sequence[Hint]:
        keys = Hint("{retry}", "retry"), Hint("{resign}", "leave")
        return keys if self.session.lesson else ()

    @override
    def after_acting(self, command: C, before: M) -> None:
        super().after_acting(command, before)
        self.guide.update(self.session.view)

    @override
    def openers(self) -> Openers:
        return {**super().openers(), "travel": self._destination, "describe": self._description}

    def _destination(self) -> Page:
        from .guided_travel import GuidedDestination

        return GuidedDestination(self.board, self.STAIR_KEYS, self.guide, self.travel_to)

    def _description(self) -> Page:
        from ..description import description_screen

        return description_screen(self.description())
