"""`f`, and aiming a blink: the screen as it will be, before you choose."""

from collections.abc import Awaitable, Callable, Sequence
from functools import cache, partial

from textual.geometry import Size
from textual.screen import ModalScreen

from ...rules.contract import Refused
from ...rules.map.grid import square
from ...rules.slime99 import Command, Move, UseAbility, Wait, Way, numbers
from ...rules.slime99.items import Effect
from ...rules.slime99.prophecy import Prophecy, foresee
from ...rules.slime99.view import View
from ..cursor import Pointing
from ..ink import COOL, DANGER, HEADING, TEXT, WARNING
from ..keymap import Stroke
from ..lines import Line
from ..page import Hint
from . import inks
from .cells import Cells
from .panel import panel
from .scene import Descent, SewerBoard

_ROWS = 5  # as in styles/slime99.tcss

Act = Callable[[Command], Awaitable[object]]


def move_for(stroke: Stroke) -> Move | None:
    return next((Move(way) for way in Way if way.value == stroke.direction), None)


def can_blink(view: View) -> bool:
    return bool(view.ability) and view.ability[0].effect is Effect.BLINK


def prophecy_or_refusal(view: View, command: Command) -> Prophecy | str:
    try:
        return foresee(view, command)
    except Refused as refusal:
        return str(refusal)


def foretold(future: Prophecy | str) -> Line:
    if isinstance(future, str):
        return [(future, WARNING)]
    line: Line = [(f"{e.text} ", inks.TONES.get(e.kind, TEXT)) for e in future.events if e.text]
    if future.after is None:
        risk = ", and it may kill you" * future.may_kill
        return [*line, (f"Chance decides the rest{risk}.", DANGER if risk else WARNING)]
    return line or [("Nothing strikes you.", TEXT)]


class Foreseeing(SewerBoard[Descent]):
    """The map and the panel show the future of `command`."""

    LOGGED = False

    command: Command | None = None

    def __init__(self, play: Descent) -> None:
        super().__init__(play)
        self.add_class("-wordy")
        self._future_of = cache(partial(prophecy_or_refusal, play.view))

    @property
    def after(self) -> View | None:
        future = self.command and self._future_of(self.command)
        return future.after if isinstance(future, Prophecy) else None

    def cells(self) -> Cells:
        return Cells(self.after or self.play.view, foreseen=self.after is not None)

    def footer(self, width: int) -> list[Line]:
        """Of a long prophecy, the start and the end: what you do, and what becomes of you."""
        lines = super().footer(width)
        if len(lines) <= _ROWS:
            return lines
        return [*lines[:2], [("… the map and the panel show it all …", COOL)], *lines[3 - _ROWS :]]

    def panel(self, size: Size) -> list[Line]:
        return (
            panel(after, ("FORESEEN", COOL), size) if (after := self.after) else super().panel(size)
        )

    def prompt(self) -> Line:
        if self.command is None:
            return [
                ("Foresee: ", HEADING),
                *self.keys.prose("a direction, `{wait}` or `{ability}`?"),
            ]
        return [
            ("Foreseen: ", HEADING),
            *foretold(self._future_of(self.command)),
        ]


class Foresee(Foreseeing, ModalScreen[None]):
    def __init__(self, play: Descent, then: Act) -> None:
        super().__init__(play)
        self._then = then

    def hints(self) -> Sequence[Hint]:
        return (
            Hint("{confirm}", "do it", self.command is not None),
            Hint("{west}{south}{north}{east}", "move or attack"),
            Hint("{wait}", "wait"),
            Hint("{ability}", "ability", bool(self.play.view.ability)),
            Hint("{cancel}", "cancel"),
        )

    async def press(self, stroke: Stroke) -> None:
        action = stroke.action
        if action in ("cancel", "foresee"):
            await self.shell.close_page()
        elif action == "ability" and can_blink(self.play.view):
            await self.shell.close_page()
            await self.shell.open_page(AimBlink(self.play, self._then))
        elif action == "confirm" and self.command is not None:
            await self.shell.close_page()
            await self._then(self.command)
        else:
            others: dict[str, Command] = {"wait": Wait(), "ability": UseAbility()}
            self.command = move_for(stroke) or others.get(action) or self.command


class AimBlink(Pointing[Descent], Foreseeing):
    def __init__(self, play: Descent, then: Act) -> None:
        play.cursor = None
        super().__init__(play)
        self._then = then
        self._landings = [
            at
            for at in square(play.you, numbers.BLINK_REACH)
            if not isinstance(self._future_of(UseAbility(at)), str)
        ]
        self.command = UseAbility(self.at)

    def hints(self) -> Sequence[Hint]:
        return Hint("{confirm}", "blink"), Hint("{moves}", "aim"), Hint("{cancel}", "cancel")

    async def press(self, stroke: Stroke) -> None:
        await super().press(stroke)
        self.command = UseAbility(self.at)

    async def use(self, stroke: Stroke) -> None:
        if stroke.action in ("confirm", "ability") and (at := self.at) in self._landings:
            await self.close()
            await self._then(UseAbility(at))

    def cells(self) -> Cells:
        cells = super().cells()
        for at in self._landings:
            cells.mark(at, "··", inks.REACH)
        cells.wash(self.at, inks.CURSOR)
        return cells
