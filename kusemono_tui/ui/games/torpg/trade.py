"""Choosing a module at a fabricator, or from a heap on the floor."""

from collections.abc import Sequence
from functools import partial

from typing_extensions import override

from ....rules.torpg import Buy, PickUp, Sell, Slot
from ....rules.torpg.gear import sale_price
from ...dialogs.confirm import Confirm
from ...text.inks import HEADING
from ...widgets.key_line import Hint
from .module_lists import Entry, ModuleLists, module_entry


class Trade(ModuleLists):
    @override
    def columns(self) -> list[list[Entry]]:
        view, you = self.board.view, self.board.view.you
        lying = view.modules_at(you.at)
        return [
            [
                Entry([("The fabricator sells", HEADING)], note="bits"),
                *(module_entry(one, note=str(one.price)) for one in view.stock),
                *([Entry([("On the floor", HEADING)])] if lying else []),
                *map(module_entry, lying),
            ],
            [
                Entry([("It buys", HEADING)], note="bits"),
                *(module_entry(one, Slot.INVENTORY, str(sale_price(one))) for one in you.pack),
                Entry([("Worn", HEADING)]),
                *(module_entry(one, one.kind.slot, str(sale_price(one))) for one in you.worn),
            ],
        ]

    @override
    def hints(self) -> Sequence[Hint]:
        module, bits = self.shown, self.board.view.you.bits
        verb = "sell" if self.column else "buy" if self.entry.note else "pick up"
        deal = Hint("enter", verb, module is not None and (verb != "buy" or module.price <= bits))
        return Hint("{west}{south}{north}{east}", "choose"), deal, Hint("{cancel}", "leave")

    @override
    async def choose(self, entry: Entry) -> None:
        if (module := entry.module) is None:
            return
        sell = partial(self.act, Sell(module.id))
        if entry.slot is None:
            await self.act(Buy(module.id) if entry.note else PickUp(module.id))
        elif entry.slot is Slot.INVENTORY:
            await sell()
        else:
            text = f"You are wearing the {module.name}."
            await self.navigator.open_page(Confirm("Sell it?", text, "sell", sell))


class Heap(ModuleLists):
    @override
    def columns(self) -> list[list[Entry]]:
        lying = self.board.view.modules_at(self.board.you)
        return [[Entry([("On the floor", HEADING)]), *map(module_entry, lying)]]

    @override
    def hints(self) -> Sequence[Hint]:
        return (
            Hint("{south} {north}", "choose"),
            Hint("enter", "pick up"),
            Hint("{cancel}", "close"),
        )

    @override
    async def choose(self, entry: Entry) -> None:
        if entry.module and await self.act(PickUp(entry.module.id)):
            await self.navigator.close_page()
