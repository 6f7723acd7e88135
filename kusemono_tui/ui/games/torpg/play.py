"""The screen on which the game is played, its keys and its buttons."""

from collections.abc import Sequence
from functools import cached_property
from math import inf
from typing import ClassVar, final

from textual.geometry import Size
from typing_extensions import override

from ....rules import torpg
from ....rules.contract import Refused
from ....rules.journeys.routine import Halt
from ....rules.map.grid import Direction, Pos, direction_to, distance
from ....rules.torpg import Active, Aiming, Command, Move, View
from ....rules.torpg.actives.aiming import why_not
from ....rules.torpg.actives.table import ACTIVES
from ....rules.torpg.aids.guide import DungeonGuide
from ....rules.torpg.aids.routines import Delve, Stand, attack_on, step_towards
from ....rules.torpg.aids.targets import (
    clear_steps,
    first_target,
    module_for,
    strikes_on,
    volley_on,
)
from ....rules.torpg.danger import strike_in_the_way
from ....rules.torpg.state import DOWN, UP
from ...input.keymap import Stroke
from ...screens.board_screen import Openers
from ...screens.grid.guided_play import GuidedPlayScreen
from ...screens.grid.travel import StairKeys
from ...screens.play import Caution
from ...text.inks import DANGER
from ...text.lines import Line, wrapped
from ...widgets.key_line import Hint
from .board import Board
from .cautions import Cautions
from .gear.comparison import WEARING, underfoot, wear_command
from .hints import hints_for
from .keys import USES
from .panes.buttons import buttons
from .panes.sights import rows_wanted
from .words import strike_in_words

_ROWS_BESIDES = 6  # the monsters, below your figures: the actives, a heading and the buttons
_PAUSE = 0.5  # seconds between keys, in which a new mark can be seen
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
    _hurried_at: float | None = None  # the time of the latest key that came before a mark was seen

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
            return attack_on(self.guide, mark)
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
            is_unreachable = bool(self.board.mark)
            self.show_notice("You know no way to it." if is_unreachable else self.board.NO_TARGET)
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
    async def act(self, command: Command) -> bool:
        """Keys that were typed before a mark could be seen never leave you standing in it."""
        time, strike = self.navigator.held_keys.time, strike_in_the_way(self.board.view, command)
        if strike and self._hurried_at is not None and time - self._hurried_at < _PAUSE:
            self._hurried_at = time
            way_out = "Step off, or" if clear_steps(self.board.view) else "No step is clear, so"
            self.show_notice(f"Not done. {way_out} pause and press it again.")
            return False
        return await super().act(command)

    @override
    def caution(self, command: Command) -> Caution | None:
        return self._cautions.before(self.board.view, command)

    @override
    def note_agreement(self, command: Command) -> None:
        self._cautions.note_agreement(self.board.view, command)

    @override
    def after_acting(self, command: Command, before: View) -> None:
        super().after_acting(command, before)
        view = self.board.view
        self._cautions.update(view)
        is_marked = any(one.fuse == 1 for one in strikes_on(view, view.you.at))
        is_news = is_marked and view.strikes != before.strikes and self.is_guarded
        self._hurried_at = self.navigator.held_keys.time if is_news else None

    @override
    def show_halt(self, halt: Halt) -> None:
        super().show_halt(halt)
        if self._hurried_at is not None:
            # The key that began the journey is long past, so its time shows no pause to look.
            self._hurried_at = inf

    @override
    def play_hints(self) -> Sequence[Hint]:
        hints = hints_for(self.board.view)
        return [*hints[:3], *self.lesson_hints(), *hints[3:]]

    @override
    def footer(self, width: int) -> list[Line]:
        """No notice hides an attack that is marked under you."""
        view = self.board.view
        strikes = strikes_on(view, view.you.at)[:2]
        warning: Line = [(f"{strike_in_words(view, strike)} ", DANGER) for strike in strikes]
        return wrapped(warning, width) + super().footer(width)

    @override
    def messages(self, size: Size) -> list[Line]:
        """In a lull, a module underfoot is compared with what you wear."""
        view, session = self.board.view, self.session
        lying = view.modules_at(view.you.at)
        if not lying or view.monsters or view.strikes or session.notice or self.is_on_autopilot:
            return super().messages(size)
        rows = size.height - len(self.footer(size.width)) - bool(session.trouble)
        lines = underfoot(view, lying, self.keys, Size(size.width, max(rows, 2)))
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
        """In a crowd, the buttons give up a row."""
        is_crowded = rows_wanted(self.board.view) + _ROWS_BESIDES > room.height
        row = buttons(self.keys, room.width, is_crowded)
        rows = room.height - len(row)
        lines = self.board.below_your_figures(Size(room.width, rows))[:rows]
        return [*lines, *[[] for _ in range(rows - len(lines))], *row]
