"""Choosing a module at a fabricator, or from a heap on the floor."""

from collections.abc import Sequence
from functools import partial

from typing_extensions import override

from .....rules.torpg import Buy, PickUp, Sell, Slot
from .....rules.torpg.aids.fitting import fittings, is_junk
from .....rules.torpg.gear import sale_price
from .....rules.torpg.modules import Module
from ....dialogs.confirm import Confirm
from ....text.inks import FAINT, HEADING
from ....widgets.key_line import Hint
from ..module_words import changes_of
from .module_lists import Entry, ModuleLists, module_entry


class Trade(ModuleLists):
    @override
    def columns(self) -> list[list[Entry]]:
        view, you = self.board.view, self.board.view.you
        lying = view.modules_at(you.at)
        return [
            [
                Entry([("The fabricator sells", HEADING)], note="bits"),
                *(entry for module in view.stock for entry in self._offer(module)),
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
        wear = Hint("{wear}", "wear", module is not None and module not in self.board.view.you.worn)
        if module is not None and verb == "buy":
            price = self._price_to_wear(module)
            wear = Hint("{wear}", f"wear it for {price} bits, net", price <= bits)
        return Hint("{west}{south}{north}{east}", "choose"), wear, deal, Hint("{cancel}", "leave")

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

    def _price_to_wear(self, module: Module) -> int:
        """The fabricator buys the one that it replaces."""
        off = fittings(self.board.view.you, module)[0].off
        return module.price - (sale_price(off) if off else 0)

    def _offer(self, module: Module) -> list[Entry]:
        """With what it would change. It is faint if you can't afford it, or it adds nothing."""
        you = self.board.view.you
        changes = Entry([("  ", FAINT), *changes_of(fittings(you, module)[0])])
        entries = [module_entry(module, note=str(module.price)), changes]
        if self._price_to_wear(module) <= you.bits and not is_junk(you, module):
            return entries
        return [one._replace(line=[(text, FAINT) for text, _ in one.line]) for one in entries]


class Heap(ModuleLists):
    @override
    def columns(self) -> list[list[Entry]]:
        lying = self.board.view.modules_at(self.board.you)
        return [[Entry([("On the floor", HEADING)]), *map(module_entry, lying)]]

    @override
    def hints(self) -> Sequence[Hint]:
        return (
            Hint("{south} {north}", "choose"),
            Hint("{wear}", "wear"),
            Hint("enter", "pick up"),
            Hint("{cancel}", "close"),
        )

    @override
    async def choose(self, entry: Entry) -> None:
        if entry.module and await self.act(PickUp(entry.module.id)):
            await self.navigator.close_page()

    @override
    async def wear(self, module: Module, action: str) -> bool:
        if is_done := await super().wear(module, action):
            await self.navigator.close_page()
        return is_done
