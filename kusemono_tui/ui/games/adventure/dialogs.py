"""Naming a save, the credits, and the order of a fight."""

from collections.abc import Awaitable, Callable, Sequence

from typing_extensions import override

from .... import __version__
from ....rules import adventure as do
from ....rules.adventure import Command, View
from ....storage.run import Run
from ...dialogs.ask_name import AskName
from ...dialogs.dialog import Dialog
from ...dialogs.note import Note
from ...input.keymap import Stroke
from ...text.inks import DIM, GOOD, KEY, TEXT
from ...text.lines import Line, indented, wrapped
from ...widgets.key_line import Hint, hints_line
from .details import fact
from .menus.menu import Host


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


class CombatOrder(Dialog):
    """A key that fights goes through it. One that would flee doesn't."""

    IS_SPACIOUS = False
    PASSES_KEYS_ON = True

    def __init__(self, host: Host, press: Callable[[Stroke], Awaitable[None]]) -> None:
        super().__init__("Combat order")
        self._host, self._press = host, press

    @override
    def hints(self) -> Sequence[Hint]:
        return Hint("enter", "go on"), Hint("D", "don't show this again")

    @override
    def body(self, width: int) -> list[Line]:
        """No taller than the room's map, so that the first blows show in the output below."""
        view = self._host.session.view
        names = {who.id: (who.name or "You", GOOD) for who in view.party}
        names |= {one.id: (one.title or one.species.family.name, TEXT) for one in view.monsters}
        order = enumerate((names[id] for id in view.order if id in names), 1)
        line = [span for n, (name, ink) in order for span in ((f"{n}.", KEY), (f"{name} ", ink))]
        rows = [*wrapped(line, width - 2), [], [], []][:3]
        return [*indented(rows, 1), hints_line(self.hints(), self.keys)]

    @override
    async def press(self, stroke: Stroke) -> None:
        action = self.keys.own(stroke.key)
        if action.startswith(("go_", "stairs_")) or stroke.key in ("up", "down", "left", "right"):
            return
        await self.navigator.close_page()
        if stroke.key == "D":
            self._host.preferences.toggle("order")
        elif action:
            await self._press(stroke)
