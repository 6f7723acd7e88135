"""Aiming an active, with what it would do."""

from collections.abc import Awaitable, Callable, Hashable, Sequence

from typing_extensions import override

from .....rules.contract import Refused
from .....rules.map.grid import Pos, step
from .....rules.text import sentence_case
from .....rules.torpg import Ability, Activate, Aiming, Command, Module
from .....rules.torpg.actives.aiming import aim, targets, why_not
from .....rules.torpg.aids.targets import first_target, furthest_target, module_for, strikes_on
from ....input.keymap import Stroke
from ....screens.grid.cursor import CursorScreen
from ....text.inks import DANGER, DIM, GOOD, WARNING
from ....text.lines import Line, wrapped
from ....widgets.key_line import Hint
from ....widgets.map_widget import Spot
from .. import inks
from ..board import Board
from ..keys import USES, key_of
from ..words import hit_in_words, strike_in_words

_ROWS = 4  # of the messages, in the smallest terminal


class AimScreen(CursorScreen[Board]):
    SHOWS_LOG = False

    def __init__(
        self, board: Board, act: Callable[[Command], Awaitable[bool]], module: Module | None = None
    ) -> None:
        """With no module, it starts on the first that is ready. Raises `Refused`."""
        view = board.view
        if not (actives := view.you.actives):
            raise Refused("You wear nothing that can be activated.")
        self._act, self._refusal, self._marked = act, "", board.cursor
        self._module = module or min(actives, key=lambda one: why_not(view, one) is not None)
        super().__init__(board)
        self._take_up(self._module)

    @property
    def _ability(self) -> Ability:
        assert self._module.active is not None
        return self._module.active

    @override
    def hints(self) -> Sequence[Hint]:
        name, aiming = self._ability.name, self._ability.traits.aim
        hints = [Hint(key_of(name), name, self.board.aim is not None)]
        if aiming is Aiming.CELL:
            hints.append(Hint("{moves}", "move (capitals: far)"))
        if aiming is not Aiming.NONE and len(self.board.targets()) > 1:
            hints.append(Hint("{next_target}", "next"))
        if len(self.board.view.you.actives) > 1:
            hints.append(Hint("{aim}", "other active"))
        return *hints, Hint("{cancel}", "cancel")

    @override
    def move_to(self, grid: Pos) -> None:
        board = self.board
        super().move_to(board.you if self._ability.traits.aim is Aiming.NONE else grid)
        try:
            board.aim, self._refusal = aim(board.view, self._module, self.at), ""
        except Refused as refusal:
            board.aim, self._refusal = None, str(refusal)

    @override
    async def use(self, stroke: Stroke) -> None:
        view, active = self.board.view, USES.get(stroke.action)
        if stroke.action in ("confirm", "fire") or active is self._ability.name:
            await self._activate()
        elif stroke.action == "aim":
            actives = view.you.actives
            self._take_up(actives[(actives.index(self._module) + 1) % len(actives)])
        elif way := self.keys.shifted_direction(stroke):
            self.move_to(furthest_target(view, self._module, way) or step(view.you.at, way))
        elif active:
            try:
                self._take_up(module_for(view, active))
            except Refused as refusal:
                self.show_notice(str(refusal))

    @override
    async def click(self, target: Hashable) -> None:
        if isinstance(target, Spot):
            self.move_to(target.grid)
            await self._activate()
        else:
            await super().click(target)

    @override
    async def close(self) -> None:
        """Aiming leaves the mark where it was."""
        self.board.aim, self.board.in_reach, self.board.cursor = None, [], self._marked
        await super().close()

    @override
    def footer(self, width: int) -> list[Line]:
        ability, lines = self._ability, super().footer(width)
        about = wrapped(
            [(f"{ability.does} Ready again in {ability.traits.cooldown} turns.", DIM)], width
        )
        return about + lines if len(about + lines) <= _ROWS else lines

    @override
    def prompt(self) -> Line:
        view, plan, ability = self.board.view, self.board.aim, self._ability
        line: Line = [(f"{sentence_case(ability.name)}, {ability.cost} energy: ", inks.POWER)]
        if plan is None:
            return [*line, (self._refusal, WARNING)]
        line.append((f"{', '.join(map(hit_in_words, plan.hits)) or 'ready'}. ", GOOD))
        stopped = [hit.monster.id for hit in plan.hits if hit.dazes]
        landing = [one for one in strikes_on(view, plan.lands) if one.by not in stopped]
        return line + [(strike_in_words(view, strike), DANGER) for strike in landing[:1]]

    def _take_up(self, module: Module) -> None:
        board, self._module = self.board, module
        is_roaming = self._ability.traits.aim is Aiming.CELL
        board.in_reach = targets(board.view, module) if is_roaming else []
        start = first_target(board.view, module, self._marked)
        self.move_to(start if start and (start in board.in_reach or not is_roaming) else board.you)

    async def _activate(self) -> None:
        if self.board.aim is not None:
            at = None if self._ability.traits.aim is Aiming.NONE else self.at
            await self.close()
            await self._act(Activate(self._module.id, at))
