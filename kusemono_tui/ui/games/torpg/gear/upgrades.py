"""`v`: spending bits on the modules that you have."""

from collections.abc import Sequence

from textual.geometry import Size
from typing_extensions import override

from .....rules.contract import Refused
from .....rules.torpg import Upgrade, numbers
from .....rules.torpg.aids.fitting import upgrading
from .....rules.torpg.gear import upgrade_price, upgraded
from .....rules.torpg.modules import ROOM, Module
from .....rules.torpg.view import View
from ....input.keymap import Stroke
from ....text.inks import DIM, FAINT, HEADING, KEY, TEXT
from ....text.lines import Line, cut
from ....widgets.key_line import Hint
from ..board import Board
from ..module_words import change_lines, changes_of, icon_of
from .module_lists import Act, Entry, ModuleLists

LETTERS = "ABCDEFGHIJKLMNOPQRSTU"

_NAME = 23  # columns


def upgradable(view: View) -> list[Module]:
    """In the order of `LETTERS`, which an upgrade leaves as it is."""
    return [module for slot in ROOM for module in view.you.within(slot)] + list(view.you.pack)


class Upgrades(ModuleLists):
    COLUMN = 80

    def __init__(self, board: Board, act: Act) -> None:
        if not upgradable(board.view):
            raise Refused("You have no module to upgrade.")
        if board.view.monsters:
            raise Refused("You can't upgrade with a monster in sight.")
        super().__init__(board, act)

    @override
    def columns(self) -> list[list[Entry]]:
        rows = map(self._entry, LETTERS, upgradable(self.board.view))
        return [[Entry([("An upgrade would give", HEADING)], note="bits"), *rows]]

    @override
    def hints(self) -> Sequence[Hint]:
        last = LETTERS[len(upgradable(self.board.view)) - 1]
        return (
            Hint("{south} {north}", "choose"),
            Hint("enter", "upgrade it", self.shown is not None and self._can_afford(self.shown)),
            Hint(f"A to {last}", "upgrade that one"),
            Hint("{cancel}", "close"),
        )

    @override
    async def choose(self, entry: Entry) -> None:
        if entry.module:
            await self.act(Upgrade(entry.module.id))

    @override
    async def use(self, stroke: Stroke) -> None:
        letters = list(LETTERS[: len(upgradable(self.board.view))])
        if stroke.key in letters:
            self.selection.index = 1 + letters.index(stroke.key)
            await self.choose(self.entry)
        elif stroke.action in ("cancel", "upgrade"):
            await self.navigator.close_page()

    @override
    def outlook(self, module: Module, room: Size) -> list[Line]:
        if upgrade_price(module) is None:
            return [[("It can be made no better.", DIM)]]
        count = f"upgrade {module.upgrades + 1} of {numbers.MOST_UPGRADES}"
        heading: Line = [(f"As the {upgraded(module).name} ({count}): ", DIM)]
        return change_lines(heading, upgrading(self.board.view.you, module), room.width)

    def _can_afford(self, module: Module) -> bool:
        price = upgrade_price(module)
        return price is not None and price <= self.board.view.you.bits

    def _entry(self, letter: str, module: Module) -> Entry:
        you, price = self.board.view.you, upgrade_price(module)
        name = f"{cut(module.name, _NAME - 1):{_NAME}}"
        line: Line = [
            (f"{letter} ", KEY),
            icon_of(module),
            (name, TEXT if module in you.worn else DIM),
        ]
        line += changes_of(upgrading(you, module)) if price else []
        if not self._can_afford(module):
            line = [(text, FAINT) for text, _ in line]
        return Entry(line, module, note=str(price or "-"))
