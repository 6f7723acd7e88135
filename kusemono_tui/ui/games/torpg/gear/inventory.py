"""`i`: take up a module, read its figures, and place it or drop it."""

from collections.abc import Sequence

from textual.geometry import Size
from typing_extensions import override

from .....rules.text import with_article
from .....rules.torpg import Drop, Place, Slot, numbers
from .....rules.torpg.modules import ROOM, Module
from ....input.keymap import Stroke
from ....text.inks import DANGER, DIM, FAINT, HEADING, INVERSE, over
from ....text.lines import Line, clickable, cut
from ....widgets.key_line import Hint
from .. import inks
from ..board import Board
from .module_lists import Act, Entry, ModuleLists, module_entry


class Inventory(ModuleLists):
    def __init__(self, board: Board, act: Act) -> None:
        self._held: Module | None = None  # it stays where it was until it is placed
        super().__init__(board, act)
        if pack := board.view.you.pack:
            self.column, self.selection.index = 1, len(pack)

    @override
    def can_stop_on(self, entry: Entry) -> bool:
        return self._held is not None or super().can_stop_on(entry)

    @property
    @override
    def shown(self) -> Module | None:
        return self._held or self.entry.module

    @override
    def columns(self) -> list[list[Entry]]:
        worn = [entry for slot, room in ROOM.items() for entry in self._section(slot, room)]
        return [worn, self._section(Slot.INVENTORY, numbers.PACK)]

    @override
    def hints(self) -> Sequence[Hint]:
        choose = Hint("{west}{south}{north}{east}", "choose")
        drop = Hint("{drop}", "drop", self.shown is not None)
        if self._held is None:
            take = Hint("enter", "take it up", self.shown is not None)
            wear = Hint("{wear}", "wear", self.shown in self.board.view.you.pack)
            return choose, take, wear, drop, Hint("{cancel}", "close")
        verb = "swap" if self.entry.module not in (None, self._held) else "place it here"
        return choose, Hint("enter", verb), drop, Hint("{cancel}", "put it back")

    @override
    async def choose(self, entry: Entry) -> None:
        held = self._held
        if held is None:
            self._held = entry.module
            self._offer_a_place()
        elif entry.slot is not None and held in self.board.view.you.within(entry.slot):
            self._held = None if entry.module is held else entry.module
        elif entry.slot is not None:
            swap = entry.module.id if entry.module else None
            if await self.act(Place(held.id, entry.slot, swap)):
                self._held = None

    @override
    async def wear(self, module: Module, action: str) -> bool:
        self._held = None
        return await super().wear(module, action)

    @property
    @override
    def outlook_rows(self) -> int:
        return super().outlook_rows - bool(self._held) - bool(self.board.view.monsters)

    @override
    async def click_row(self) -> None:
        place = self.column, self.selection.index
        await self.choose(self.entry)
        self.column, self.selection.index = place

    @override
    async def use(self, stroke: Stroke) -> None:
        # Where the two share a key, the keymap calls it `describe`.
        is_drop = stroke.action == "drop" or stroke.key == self.keys.fill("{drop}")
        if is_drop and self.shown:
            await self.act(Drop(self.shown.id))
            self._held = None
        elif stroke.action == "cancel" and self._held:
            self._held = None
        elif stroke.action in ("cancel", "inventory"):
            await self.navigator.close_page()

    @override
    def messages(self, size: Size) -> list[Line]:
        """The last row is always the module that is being moved, so a click knows where it is."""
        view, last, width = self.board.view, list[Line](), size.width
        if view.monsters:
            threat = f"Each change takes a turn, and you see {with_article(view.monsters[0].form)}."
            last.append([(cut(threat, width), DANGER)])
        if held := self._held:
            name = f" {held.kind.icon} {cut(held.name, width - 28)} "
            moving: Line = [("Moving ", DIM), (name, over(inks.FIGURES, INVERSE))]
            last.append(clickable([*moving, (" click it to drop", DIM)], Stroke("", "drop")))
        room = size.height - len(last)
        lines = super().messages(Size(width, room))
        return [*lines, *[[] for _ in range(room - len(lines))], *last]

    def _section(self, slot: Slot, room: int) -> list[Entry]:
        modules = self.board.view.you.within(slot)
        entries = [Entry([(slot.capitalize(), HEADING)], slot=slot)]
        for module in modules:
            entry = module_entry(module, slot)
            lifted = [(text, FAINT) for text, _ in entry.line]
            entries.append(entry._replace(line=lifted) if module is self._held else entry)
        return entries + [Entry([("  -", FAINT)], slot=slot)] * (room - len(modules))

    def _offer_a_place(self) -> None:
        """Move to where it most likely goes, so that Enter twice puts a module on, or off."""
        if (held := self._held) is None:
            return
        self.column = 1 - self.column
        slot = Slot.INVENTORY if self.column else held.kind.slot
        column = self.columns()[self.column]
        rows = [row for row, entry in enumerate(column) if entry.slot is slot][1:]
        self.selection.index = next((row for row in rows if column[row].module is None), rows[0])
