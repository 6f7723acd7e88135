"""`x`: what each grid holds."""

from collections.abc import Sequence

from typing_extensions import override

from ....rules.map.grid import FLOOR, WALL, tile
from ....rules.text import sentence_case, with_article
from ....rules.torpg.state import DOWN, UP
from ....rules.torpg.traps import EFFECTS
from ...input.keymap import Stroke
from ...screens.cursor import CursorScreen
from ...text.inks import BRIGHT, TEXT
from ...text.lines import Line
from ...widgets.key_line import Hint
from . import inks
from .board import Board
from .panel import figure

_TERRAIN = {WALL: "A wall.", FLOOR: "Floor.", UP: "The stair up.", DOWN: "The stair down."}


class Examine(CursorScreen[Board]):
    SHOWS_LOG = False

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
    def prompt(self) -> Line:
        view, at = self.board.view, self.at
        if monster := view.monster_at(at):
            facts = (
                f"Int {monster.integrity}/{monster.max_integrity}, damage up to {monster.damage}, "
                f"armour {monster.armour}, speed {monster.traits.speed / 100:.1f}. "
            )
            name = f"{sentence_case(monster.form)}, strength {monster.strength}. "
            return [(name, BRIGHT), (facts + monster.traits.trick, TEXT)]
        line: Line = []
        if at == view.you.at:
            figures = view.figures
            facts = ", ".join(
                f"{name} {getattr(figures, name)}"
                for name in ("damage", "sight", "repair", "recharge", "power")
            )
            line += [("You: ", BRIGHT), (f"{facts}. ", TEXT)]
        for module in view.modules_at(at)[:1]:
            effects = ", ".join(figure(*effect) for effect in module.effects.items()) or "no use"
            name = f"{sentence_case(module.name)}, for the {module.kind.slot}: "
            line += [(name, inks.MODULE), (f"{effects}. ", inks.FIGURES)]
        for trap in (trap for trap in view.traps if trap.at == at):
            line.append((f"{sentence_case(with_article(trap.kind))}. {EFFECTS[trap.kind]} ", TEXT))
        line += [(f"{pile.bits} bits. ", inks.BITS) for pile in view.piles if pile.at == at]
        if at == view.fabricator:
            line += self.keys.prose("A fabricator. Stand on it and press `{pick_up}` to trade.")
        return line or [(_TERRAIN.get(tile(view.map, at), "Unexplored."), TEXT)]
