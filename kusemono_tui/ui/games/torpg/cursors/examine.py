"""`x`: what each grid holds."""

from collections.abc import Sequence

from textual.geometry import Size
from typing_extensions import override

from .....rules.map.grid import FLOOR, WALL, tile
from .....rules.text import sentence_case
from .....rules.torpg.state import DOWN, UP
from ....input.keymap import Stroke
from ....screens.grid.cursor import CursorScreen
from ....text.inks import BRIGHT, TEXT
from ....text.lines import Line
from ....widgets.key_line import Hint
from .. import inks
from ..board import Board
from ..module_words import figures_in_words
from ..words import monster_facts, place_facts

_ROOMY = 99  # rows
_TERRAIN = {WALL: "A wall.", FLOOR: "Floor.", UP: "The stair up.", DOWN: "The stair down."}


class Examine(CursorScreen[Board]):
    SHOWS_LOG = SHOWS_ADVICE = False

    @override
    def hints(self) -> Sequence[Hint]:
        onward = Hint("{next_target}", "next thing", bool(self.board.things()))
        return Hint("{moves}", "move"), onward, Hint("{cancel}", "done")

    @override
    def next_target(self) -> None:
        if things := self.board.things():
            after = things.index(self.at) + 1 if self.at in things else 0
            self.move_to(things[after % len(things)])

    @override
    async def use(self, stroke: Stroke) -> None:
        if stroke.action in ("examine", "confirm"):
            await self.close()

    @override
    def messages(self, size: Size) -> list[Line]:
        """If it is too long, its end is cut, and never the name."""
        return super().messages(Size(size.width, _ROOMY))[: size.height]

    @override
    def prompt(self) -> Line:
        view, at = self.board.view, self.at
        if monster := view.monster_at(at):
            name = f"{sentence_case(monster.form)}, strength {monster.strength}. "
            return [(name, BRIGHT), (monster_facts(view, monster), TEXT)]
        line: Line = []
        if at == view.you.at:
            figures = view.figures
            facts = ", ".join(
                f"{name} {getattr(figures, name)}"
                for name in ("damage", "sight", "repair", "recharge", "power")
            )
            line += [
                ("You: ", BRIGHT),
                (f"{facts}. Next level at {view.you.next_level_xp} XP. ", TEXT),
            ]
        for module in view.modules_at(at)[:1]:
            name = f"{sentence_case(module.name)}, for the {module.kind.slot}: "
            line += [(name, inks.MODULE), (f"{figures_in_words(module)}. ", inks.FIGURES)]
            line += [(f"{module.active.does} ", TEXT)] if module.active else []
        line += [(f"{fact} ", TEXT) for fact in place_facts(view, at)]
        if at == view.fabricator:
            line += self.keys.prose("A fabricator. Stand on it and press `{pick_up}` to trade.")
        return line or [(_TERRAIN.get(tile(view.map, at), "Unexplored."), TEXT)]
