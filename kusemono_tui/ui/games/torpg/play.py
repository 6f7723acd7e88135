"""The screen on which the game is played, its keys and its buttons."""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar, final

from textual.geometry import Size
from typing_extensions import override

from ....rules import torpg
from ....rules.contract import Refused
from ....rules.map.grid import Direction, Pos, direction_to, distance
from ....rules.torpg import Active, Aiming, Command, Move, View
from ....rules.torpg.actives.aiming import why_not
from ....rules.torpg.actives.table import ACTIVES
from ....rules.torpg.aids.guide import DungeonGuide
from ....rules.torpg.aids.routines import Delve, Stand, step_towards
from ....rules.torpg.aids.targets import first_target, module_for, strikes_on, volley_on
from ....rules.torpg.state import DOWN, UP
from ...input.keymap import Stroke
from ...screens.board_screen import Openers
from ...screens.guided_play import GuidedPlayScreen
from ...screens.play import Caution
from ...screens.travel import StairKeys
from ...text.inks import DANGER, KEY, TEXT, over
from ...text.lines import Line, clickable, fitted
from ...widgets.key_line import Hint
from . import inks
from .board import Board
from .cautions import Cautions
from .gear.comparison import WEARING, comparison, wear_command
from .hints import hints_for
from .keys import USES
from .words import strike_in_words

_BUTTONS = (("inventory", "Inv"), ("pick_up", "Get")), (("go_down", "Down"), ("go_up", "Up"))
_COMMANDS: dict[str, Command] = {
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


@final
class Play(GuidedPlayScreen[View, Command, Board]):
    STAIR_KEYS: ClassVar[StairKeys] = {"go_down": DOWN, "go_up": UP}
    guide: DungeonGuide

    @override
    def new_guide(self, view: View) -> DungeonGuide:
        return DungeonGuide(view)

    @cached_property
    def _cautions(self) -> Cautions:
        return Cautions()

    @override
    def description(self) -> Sequence[str]:
        from .describe import describe

        return [self.keys.fill(paragraph) for paragraph in describe(self.board.view)]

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
        action = stroke.action
        if action == "explore":
            await self.autopilot.set_out(Delve(self.guide))
        elif await super().use(stroke):
            pass
        elif action == "stand":
            await self.autopilot.set_out(Stand(self.guide))
        elif action == "fire":
            self.show_notice("You see nothing to fire at.")
        elif action == "pick_up":
            await self._pick_up()
        elif action in WEARING:
            await self._wear(action)
        elif action in USES:
            await self._activate(USES[action])
        elif action in _COMMANDS:
            await self.act(_COMMANDS[action])
        else:
            return False
        return True

    @override
    async def click_grid(self, grid: Pos) -> None:
        """Off the known floor, it is a step in that direction."""
        view, you = self.board.view, self.board.you
        monster, is_far = view.monster_at(grid), distance(grid, you) > 1
        if monster and is_far and volley_on(view, monster):
            self.board.cursor = grid
            await self.act(torpg.Fire(grid))
        elif monster and is_far:
            await self.act(step_towards(self.guide, grid) or Move(towards(you, grid)))
        elif is_far and self.guide.is_open(grid):
            await self.travel_to(grid)
        else:
            await self.act(torpg.Wait() if grid == you else Move(towards(you, grid)))

    @override
    def caution(self, command: Command) -> Caution | None:
        return self._cautions.before(self.board.view, command)

    @override
    def note_agreement(self, command: Command) -> None:
        self._cautions.note_agreement(self.board.view, command)

    @override
    def after_acting(self, command: Command, before: View) -> None:
        super().after_acting(command, before)
        self._cautions.update(self.board.view)

    @override
    def play_hints(self) -> Sequence[Hint]:
        hints = hints_for(self.board.view)
        return [*hints[:3], *self.lesson_hints(), *hints[3:]]

    @override
    def prompt(self) -> Line:
        strikes = strikes_on(self.board.view, self.board.you)
        return [(f"{strike_in_words(strike)} ", DANGER) for strike in strikes[:2]]

    @override
    def messages(self, size: Size) -> list[Line]:
        """In a lull, a module underfoot is compared with what you wear."""
        view, session = self.board.view, self.session
        lying = view.modules_at(view.you.at)
        if not lying or view.monsters or view.strikes or session.notice or self.is_on_autopilot:
            return super().messages(size)
        rows = size.height - len(self.footer(size.width)) - bool(session.trouble)
        lines = comparison(view, lying[0], self.keys, size.width, max(rows, 2))
        room = Size(size.width, size.height - len(lines))
        return (super().messages(room) if room.height > 0 else []) + lines

    @override
    def panel(self, size: Size) -> list[Line]:
        return self.board.panel(size, self._lists_and_buttons)

    @override
    def openers(self) -> Openers:
        from .cursors.aim import AimScreen
        from .cursors.examine import Examine
        from .gear.inventory import Inventory
        from .gear.upgrades import Upgrades

        return {
            **super().openers(),
            "inventory": lambda: Inventory(self.board, self.act),
            "drop": lambda: Inventory(self.board, self.act),
            "upgrade": lambda: Upgrades(self.board, self.act),
            "aim": lambda: AimScreen(self.board, self.act),
            "examine": lambda: Examine(self.board),
        }

    async def _activate(self, active: Active) -> None:
        """Only one that goes to a cell needs a second key."""
        from .cursors.aim import AimScreen

        view = self.board.view
        try:
            module = module_for(view, active)
        except Refused as refusal:
            self.show_notice(str(refusal))
            return
        aiming = ACTIVES[active].aim
        if reason := why_not(view, module):
            self.show_notice(reason)
        elif aiming is Aiming.CELL:
            await self.navigator.open_page(AimScreen(self.board, self.act, module))
        elif aiming is Aiming.NONE:
            await self.act(torpg.Activate(module.id))
        elif at := first_target(view, module, self.board.cursor):
            await self.act(torpg.Activate(module.id, at))
        else:
            self.show_notice(self.board.NO_TARGET)

    async def _pick_up(self) -> None:
        from .gear.trade import Heap, Trade

        view = self.board.view
        if view.fabricator == view.you.at:
            await self.navigator.open_page(Trade(self.board, self.act))
        elif len(view.modules_at(view.you.at)) > 1:
            await self.navigator.open_page(Heap(self.board, self.act))
        else:
            await self.act(torpg.PickUp())

    async def _wear(self, action: str) -> None:
        """If the comparison isn't on screen, or there is a choice of modules, it is shown first."""
        from .gear.trade import Heap

        view, you = self.board.view, self.board.you
        lying = view.modules_at(you)
        if len(lying) == 1 and not view.monsters:
            await self.act(wear_command(view, lying[0], action))
        elif lying:
            await self.navigator.open_page(Heap(self.board, self.act))
        elif view.fabricator == you:
            await self._pick_up()
        elif view.monsters:
            self.show_notice("There is no module here.")
        elif view.modules:
            await self.travel_to(
                min((one.at for one in view.modules), key=lambda at: distance(at, you))
            )
        else:
            self.show_notice("You see no module to wear. {inventory} has those that you carry.")

    def _lists_and_buttons(self, room: Size) -> list[Line]:
        rows = room.height - len(_BUTTONS)
        lines = self.board.below_your_figures(Size(room.width, rows))[:rows]
        half = (room.width - 1) // 2
        buttons = [
            [*self._button(*left, half), (" ", TEXT), *self._button(*right, half)]
            for left, right in _BUTTONS
        ]
        return [*lines, *[[] for _ in range(rows - len(lines))], *buttons]

    def _button(self, action: str, label: str, width: int) -> Line:
        key = self.keys.fill(f"{{{action}}}")
        line = fitted([(f" {key}", KEY), (f" {label}", TEXT)], width)
        return clickable([(t, over(ink, inks.BUTTON)) for t, ink in line], Stroke(key, action))
