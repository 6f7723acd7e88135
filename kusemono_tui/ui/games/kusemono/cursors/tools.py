"""`a`: aiming one of the living hive's tools."""

from collections.abc import Awaitable, Callable, Sequence

from typing_extensions import override

from .....rules.contract import Refused
from .....rules.kusemono.aids.foresight import Plan, forecast
from .....rules.kusemono.aids.memory import Memory
from .....rules.kusemono.aids.standing import sight_on_you
from .....rules.kusemono.commands import Command, Use
from .....rules.kusemono.living.relics import Relic
from .....rules.kusemono.living.tools import TOOLS
from .....rules.kusemono.state import Attitude
from .....rules.map.grid import Pos, distance
from .....rules.text import counted
from ....input.keymap import Stroke
from ....text.inks import HEADING, TEXT, WARNING
from ....text.lines import Line
from ....widgets.key_line import Hint
from ....widgets.map_widget import Picture
from .. import inks
from ..board import Board
from ..living.ground import KNOT
from ..living.relics import tools_of
from .aim import Aim

_VERBS = {Relic.PEBBLES: "throw", Relic.BLOWPIPE: "blow", Relic.RESIN: "daub"}


class AimTool(Aim):
    """Its key goes on to the next tool. It starts with the first that you can pay for."""

    def __init__(
        self,
        board: Board,
        memory: Memory,
        then: Callable[[Command], Awaitable[object]],
        tool: Relic | None = None,
    ) -> None:
        view = board.view
        self._tools, self._chosen_ant = tools_of(view), board.cursor
        affordable = (one for one in self._tools if TOOLS[one].shield <= view.you.shield)
        super().__init__(board, memory, then)
        self._take_up(tool or next(affordable, self._tools[0]))

    @property
    @override
    def verb(self) -> str:
        return _VERBS.get(self._tool) or ("tie" if self.at == self.board.you else "pull")

    @override
    def command(self) -> Command:
        if self._tool is Relic.THREAD and self.at not in self._targets():
            raise Refused("Put the cursor on yourself to tie it, or on its knot to pull it.")
        command = Use(self._tool, self.at)
        forecast(self.board.known, command)
        return command

    @override
    def reach(self) -> list[Pos]:
        you, reach = self.board.you, TOOLS[self._tool].reach
        return [at for at in self.board.view.sight if 0 < distance(at, you) <= reach]

    @override
    def next_target(self) -> None:
        if targets := self._targets():
            self.move_on(targets)
        else:
            self.show_notice("You see no ant in reach.")

    @override
    def hints(self) -> Sequence[Hint]:
        confirm, cancel = Hint("{confirm}", self.verb), Hint("{cancel}", "cancel")
        other = [Hint("{tool}", self._next_tool())] if len(self._tools) > 1 else []
        if self._tool is Relic.THREAD:
            switch = "pull instead" if self.at == self.board.you else "tie here instead"
            return confirm, Hint("{next_target}", switch, len(self._targets()) > 1), *other, cancel
        next_ant = Hint("{next_target}", "next ant", bool(self._targets()))
        return Hint("{moves}", "aim"), next_ant, confirm, *other, cancel

    @override
    async def use(self, stroke: Stroke) -> None:
        if stroke.action == "tool":
            self._take_up(self._next_tool())
        else:
            await super().use(stroke)

    @override
    def decorate(self, picture: Picture) -> None:
        super().decorate(picture)
        if self._tool is Relic.PEBBLES and self.outlook():
            picture.mark(self.at, "*", inks.ERRAND)
        elif self._tool is Relic.THREAD and (knot := self.board.view.knot):
            picture.mark(knot, *KNOT)

    @override
    def prompt(self) -> Line:
        heading = (f"{self._tool.label}: ", HEADING)
        try:
            plan = forecast(self.board.known, self.command())
        except Refused as refusal:
            return [heading, (str(refusal), WARNING)]
        if self.verb == "tie":
            return [heading, ("tie it here. That takes no time, and no shield.", TEXT)]
        deed = f"{self._deed(plan)}, for {TOOLS[self._tool].shield} shield. "
        return [heading, (deed, TEXT), *self.foretold(plan)]

    def _deed(self, plan: Plan) -> str:
        if self._tool is Relic.PEBBLES:
            count = sum(answer.attitude is Attitude.CONCERNED for answer in plan.answers)
            return f"throw one, leaving {counted(count, 'ant')} that you know of concerned"
        if self._tool is Relic.BLOWPIPE:
            caste = self._memory.caste_at(self.at)
            return f"dart the {caste.label if caste else 'ant'}"
        return "wall off this grid" if self._tool is Relic.RESIN else "go back to the knot"

    def _next_tool(self) -> Relic:
        return self._tools[(self._tools.index(self._tool) + 1) % len(self._tools)]

    def _take_up(self, tool: Relic) -> None:
        """The thread starts on its knot, and the blowpipe on the chosen ant or the keenest."""
        self._tool = tool
        targets = self._targets() if tool in (Relic.THREAD, Relic.BLOWPIPE) else []
        if tool is Relic.BLOWPIPE and self._chosen_ant in targets:
            targets = [self._chosen_ant]
        self.move_to(targets[0] if targets else self.board.you)

    def _targets(self) -> list[Pos]:
        if self._tool is Relic.THREAD:
            return list(dict.fromkeys([self.board.view.knot or self.board.you, self.board.you]))
        view, reach = self.board.view, self.reach()
        threats = {a.at: (bool(a.confused), -sight_on_you(view, a)) for a in view.ants}
        in_reach = [at for at in self.board.targets() if at in reach]
        return sorted(in_reach, key=lambda at: threats.get(at, (False, 0)))
