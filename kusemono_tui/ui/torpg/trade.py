"""Choosing a module at a fabricator, or from a heap on the floor."""

from collections.abc import Sequence

from ...rules.torpg import Buy, PickUp, Sell, Slot
from ...rules.torpg.gear import sale_price
from ..dialogs import Confirm
from ..ink import HEADING
from ..page import Hint
from .shelves import Entry, Shelves, module_entry


class Trade(Shelves):
    def columns(self) -> list[list[Entry]]:
        view, you = self.play.view, self.play.view.you
        lying = view.modules_at(you.at)
        return [
            [
                Entry([("The fabricator sells", HEADING)], note="bits"),
                *(module_entry(one, note=str(one.price)) for one in view.stock),
                *[Entry([("On the floor", HEADING)])] * bool(lying),
                *map(module_entry, lying),
            ],
            [
                Entry([("It buys", HEADING)], note="bits"),
                *(module_entry(one, Slot.INVENTORY, str(sale_price(one))) for one in you.pack),
                Entry([("Worn", HEADING)]),
                *(module_entry(one, one.kind.slot, str(sale_price(one))) for one in you.worn),
            ],
        ]

    def hints(self) -> Sequence[Hint]:
        module, bits = self.shown, self.play.view.you.bits
        verb = "sell" if self.column else "buy" if self.entry.note else "pick up"
        deal = Hint("enter", verb, module is not None and (verb != "buy" or module.price <= bits))
        return Hint("{west}{south}{north}{east}", "choose"), deal, Hint("{cancel}", "leave")

    async def choose(self, entry: Entry) -> None:
        if (module := entry.module) is None:
            return

        async def decided(sell: bool) -> None:
            if sell:
                await self.act(Sell(module.id))

        if entry.slot is None:
            await self.act(Buy(module.id) if entry.note else PickUp(module.id))
        elif entry.slot is Slot.INVENTORY:
            await decided(True)
        else:
            text = f"You are wearing the {module.name}."
            await self.shell.open_page(Confirm("Sell it?", text, "sell", decided))


class Heap(Shelves):
    def columns(self) -> list[list[Entry]]:
        lying = self.play.view.modules_at(self.play.you)
        return [[Entry([("On the floor", HEADING)]), *map(module_entry, lying)]]

    def hints(self) -> Sequence[Hint]:
        return (
            Hint("{south} {north}", "choose"),
            Hint("enter", "pick up"),
            Hint("{cancel}", "close"),
        )

    async def choose(self, entry: Entry) -> None:
        if entry.module and await self.act(PickUp(entry.module.id)):
            await self.shell.close_page()
