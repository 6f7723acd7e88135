"""The screen on which the game is played, its keys and its buttons."""

from collections.abc import Hashable, Sequence
from typing import final

from textual.geometry import Size
from typing_extensions import override

from ....rules import torpg
from ....rules.map.grid import Direction, Pos, direction_to, tile
from ....rules.text import with_article
from ....rules.torpg import Command, Move, View, rage
from ....rules.torpg.danger import trap_in_the_way, turns_at_a_crawl
from ....rules.torpg.state import DOWN, UP
from ....rules.torpg.turns import needs_rest
from ...input.keymap import Stroke
from ...screens.board_screen import Openers
from ...screens.map_play import MapPlayScreen
from ...screens.play import Caution
from ...text.inks import KEY, TEXT, over
from ...text.lines import Line, clickable, fitted
from ...widgets.key_line import Hint
from ...widgets.map_widget import Spot
from . import inks
from .board import Board

_BUTTONS = (("inventory", "Inv"), ("pick_up", "Get")), (("go_down", "Down"), ("go_up", "Up"))
_COMMANDS: dict[str, Command] = {
    "wait": torpg.Wait(),
    "rest": torpg.Rest(),
    "rage": torpg.Rage(),
    "go_down": torpg.Descend(),
    "go_up": torpg.Ascend(),
}


def towards(you: Pos, grid: Pos) -> Direction:
    """The nearest of the eight directions."""

    def part(along: int, across: int) -> int:
        if 12 * abs(along) <= 5 * abs(across):  # tan 22.5 degrees is about 5/12
            return 0
        return 1 if along > 0 else -1

    dx, dy = grid[0] - you[0], grid[1] - you[1]
    return direction_to((0, 0), (part(dx, dy), part(dy, dx)))


def _crawl_terms(view: View) -> tuple[int, bool]:
    """A crawl that you have agreed to is asked about again when either of these changes."""
    return view.figures.speed, bool(view.monsters)


@final
class Play(MapPlayScreen[View, Command, Board]):
    _agreed_crawl: tuple[int, bool] | None = None

    @override
    def resignation(self) -> Command:
        return torpg.Resign()

    @override
    def step_for(self, stroke: Stroke) -> Command | None:
        if stroke.action == "fire" and (mark := self.board.mark):
            return torpg.Fire(mark.at)
        if stroke.action == "wait":
            return torpg.Wait()
        return Move(stroke.direction) if stroke.direction else None

    @override
    async def use(self, stroke: Stroke) -> bool:
        if stroke.action == "fire":
            self.show_notice("You see nothing to fire at.")
        elif stroke.action == "pick_up":
            await self._pick_up()
        elif stroke.action in _COMMANDS:
            await self.act(_COMMANDS[stroke.action])
        else:
            return False
        return True

    @override
    async def click(self, target: Hashable) -> None:
        if not isinstance(target, Spot):
            await super().click(target)
            return
        self.show_notice("")
        you = self.board.you
        command = torpg.Wait() if target.grid == you else Move(towards(you, target.grid))
        await self.act(command)

    @override
    def caution(self, command: Command) -> Caution | None:
        view, warnings = self.board.view, []
        if trap := trap_in_the_way(view, command):
            warnings.append(f"There is {with_article(trap.kind)} there.")
        if (turns := turns_at_a_crawl(view, command)) and self._agreed_crawl != _crawl_terms(view):
            warnings.append(f"You are overloaded: a move takes about {turns} turns.")
        return Caution("Are you sure?", " ".join(warnings), "go on") if warnings else None

    @override
    def note_agreement(self, command: Command) -> None:
        if turns_at_a_crawl(self.board.view, command):
            self._agreed_crawl = _crawl_terms(self.board.view)

    @override
    def after_acting(self, command: Command, before: View) -> None:
        super().after_acting(command, before)
        if self._agreed_crawl != _crawl_terms(self.board.view):
            self._agreed_crawl = None

    @override
    def play_hints(self) -> Sequence[Hint]:
        view, you = self.board.view, self.board.view.you
        stairs = {DOWN: Hint("{go_down}", "go down"), UP: Hint("{go_up}", "go up", view.floor > 0)}
        use = "trade" if view.fabricator == you.at else "pick up"
        here = [
            stairs.get(tile(view.map, you.at)),
            Hint("{pick_up}", use) if view.modules_at(you.at) or use == "trade" else None,
            Hint("{rage}", "roar") if rage.is_ripe(you) else None,
        ]
        return [
            *filter(None, here),
            Hint("{fire}", "fire", bool(view.monsters and you.blasters and you.energy)),
            Hint("{inventory}", "inventory"),
            Hint("{wait}", "wait"),
            Hint("{rest}", "rest", needs_rest(you) and not view.monsters),
            Hint("{examine}", "look"),
            Hint("{map}", "map"),
            Hint("{log}", "log"),
            Hint("{save}", "save"),
            Hint("{help}", "help"),
        ]

    @override
    def panel(self, size: Size) -> list[Line]:
        return self.board.panel(size, self._monsters_and_buttons)

    def _monsters_and_buttons(self, room: Size) -> list[Line]:
        rows = room.height - len(_BUTTONS) - 1
        lines = self.board.monster_list(Size(room.width, rows))
        half = (room.width - 1) // 2
        buttons = [
            [*self._button(*left, half), (" ", TEXT), *self._button(*right, half)]
            for left, right in _BUTTONS
        ]
        return [*lines, *[[] for _ in range(rows - len(lines))], *buttons]

    @override
    def openers(self) -> Openers:
        from .examine import Examine
        from .inventory import Inventory

        return {
            **super().openers(),
            "inventory": lambda: Inventory(self.board, self.act),
            "drop": lambda: Inventory(self.board, self.act),
            "examine": lambda: Examine(self.board),
        }

    async def _pick_up(self) -> None:
        from .trade import Heap, Trade

        view = self.board.view
        if view.fabricator == view.you.at:
            await self.navigator.open_page(Trade(self.board, self.act))
        elif len(view.modules_at(view.you.at)) > 1:
            await self.navigator.open_page(Heap(self.board, self.act))
        else:
            await self.act(torpg.PickUp())

    def _button(self, action: str, label: str, width: int) -> Line:
        key = self.keys.fill(f"{{{action}}}")
        line = fitted([(f" {key}", KEY), (f" {label}", TEXT)], width)
        return clickable([(t, over(ink, inks.BUTTON)) for t, ink in line], Stroke(key, action))
