"""Naming a save, the credits, the order of a fight, and where to travel to."""

from abc import abstractmethod
from collections.abc import Awaitable, Callable, Sequence

from textual.app import ComposeResult
from textual.geometry import Size
from typing_extensions import override

from .... import __version__
from ....rules import adventure as do
from ....rules.adventure import Command, View
from ....storage.run import Run
from ...dialogs.ask_name import AskName
from ...dialogs.dialog import Dialog
from ...dialogs.note import Note
from ...input.keymap import Stroke
from ...text.inks import BORDER, CARD, DIM, GOOD, KEY, TEXT
from ...text.lines import Line, boxed, clickable, indented, width_of, wrapped
from ...widgets.canvas import Canvas
from ...widgets.key_line import Hint, hints_line
from .details import fact
from .keys import ARROWS, FLIGHTS
from .menus.listing import Host
from .stage.look import flowed
from .stage.routines import known_letters


def save_as(host: Host) -> AskName:
    view = host.session.view
    usual = f"level {view.floor}" if view.floor else "town"
    question = "Name this save. It replaces any other of the same name."
    return AskName("Save", usual, lambda name: host.act_from_menu(do.Save(name)), question, "save")


class About(Note):
    def __init__(self, run: Run[View, Command], credit: str) -> None:
        super().__init__(f"Adventure Time {__version__}")
        self._run, self._credit = run, credit

    @override
    def body(self, width: int) -> list[Line]:
        view, seed = self._run.view, self._run.character.seed
        return [
            fact("Seed", "none: this is a scenario" if seed is None else seed),
            fact("Difficulty", view.difficulty)
            + fact("Mode", "hardcore" if view.hardcore else "regular"),
            *wrapped([(f"{self._credit}.", DIM)], width),
        ]


class Strip(Dialog):
    """A box in place of the buttons, so that the stage, the output and the maps stay in view."""

    IS_SPACIOUS = False

    @abstractmethod
    def pieces(self) -> list[Line]: ...

    @override
    def body(self, width: int) -> list[Line]:
        return indented(flowed(self.pieces(), width - 2), 1)

    @override
    def compose(self) -> ComposeResult:
        yield Canvas(self._paint_strip, id="box", paper=CARD)

    def _paint_strip(self, size: Size) -> list[Line]:
        *lines, _ = boxed(self.body(size.width - 2), size.width, self.heading)
        foot: Line = [("╰─", BORDER), *hints_line(self.hints(), self.keys)]
        return [*lines, [*foot, ("─" * (size.width - width_of(foot) - 1) + "╯", BORDER)]]


class CombatOrder(Strip):
    """A key that fights goes through it. One that would flee doesn't."""

    PASSES_KEYS_ON = True

    def __init__(self, host: Host, press: Callable[[Stroke], Awaitable[None]]) -> None:
        super().__init__("Combat order")
        self._host, self._press = host, press

    @override
    def hints(self) -> Sequence[Hint]:
        return Hint("enter", "go on"), Hint("D", "don't show this again")

    @override
    def pieces(self) -> list[Line]:
        view = self._host.session.view
        names = {who.id: (who.label, GOOD) for who in view.party}
        names |= {one.id: (one.label, TEXT) for one in view.monsters}
        order = enumerate((names[id] for id in view.order if id in names), 1)
        return [[(f"{place}.", KEY), name] for place, name in order]

    @override
    async def press(self, stroke: Stroke) -> None:
        action = ARROWS.get(stroke.key) or self.keys.own(stroke.key)
        if action in FLIGHTS:
            return
        await self.navigator.close_page()
        if stroke.key == "D":
            self._host.preferences.toggle("order")
        elif action:
            await self._press(stroke)


class Travel(Strip):
    """A letter in either case names a room, and any other key cancels."""

    def __init__(self, view: View, go: Callable[[str], Awaitable[None]]) -> None:
        super().__init__("Travel to which room?")
        self._view, self._go = view, go

    @override
    def hints(self) -> Sequence[Hint]:
        return (Hint("esc", "stay"),)

    @override
    def pieces(self) -> list[Line]:
        view = self._view
        letters = (one for one in known_letters(view) if one != view.room.letter)
        return [clickable([(f" {one} ", KEY)], Stroke(one, "")) for one in letters] or [[("", DIM)]]

    @override
    async def press(self, stroke: Stroke) -> None:
        await self.navigator.close_page()
        if len(stroke.key) == 1 and stroke.key.isalpha():
            await self._go(stroke.key.upper())
