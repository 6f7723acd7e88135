"""Modules changing hands: the floor, the inventory, the slots and the fabricator."""

from collections.abc import Iterable

from ..contract import Refused
from . import numbers
from .body import You
from .commands import Place
from .events import Deed
from .modules import ROOM, Module, Slot
from .state import Lying, Turn

_NOT_YOURS = "You have no such module."


def sale_price(module: Module) -> int:
    return module.price * numbers.SALE_PERCENT // 100


def pick_up(turn: Turn, id: int | None) -> None:
    level, you = turn.dungeon.here, turn.you
    here = [one.module for one in level.modules if one.at == you.at]
    if not here:
        raise Refused("There is no module here.")
    module = here[-1] if id is None else _find(here, id, "That module isn't here.")
    _stow(you, module)
    level.modules.remove(Lying(you.at, module))
    turn.tell(Deed.PICKED_UP, f"You pick up the {module.name}.")


def place(turn: Turn, command: Place) -> None:
    you, slot = turn.you, command.slot
    module = _find((*you.worn, *you.pack), command.module, _NOT_YOURS)
    if module in you.within(slot):
        raise Refused("It is there already.")
    if slot not in (Slot.INVENTORY, module.kind.slot):
        raise Refused(f"It fits only the {module.kind.slot}.")
    moved = [module]
    if command.swap is not None:
        moved.append(_find(you.within(slot), command.swap, "There is no such module to swap."))
        if moved[1].kind.slot is not module.kind.slot:
            raise Refused("Those two don't fit the same slot.")
    elif len(you.within(slot)) >= ROOM.get(slot, numbers.PACK):
        raise Refused(f"There is no room left in your {slot}.")
    on = tuple(one for one in moved if one in you.pack)
    off = tuple(one for one in moved if one in you.worn)
    _part_with(you, *moved)
    you.worn, you.pack = you.worn + on, you.pack + off
    you.spill()
    for verb, modules in (("take off", off), ("put on", on)):
        for one in modules:
            turn.tell(Deed.PLACED, f"You {verb} the {one.name}.")


def drop(turn: Turn, id: int) -> None:
    you = turn.you
    _part_with(you, module := _find((*you.worn, *you.pack), id, _NOT_YOURS))
    you.spill()
    turn.dungeon.here.modules.append(Lying(you.at, module))
    turn.tell(Deed.DROPPED, f"You drop the {module.name}.")


def buy(turn: Turn, id: int) -> None:
    stock, you = _stock(turn), turn.you
    module = _find(stock, id, "The fabricator has no such module.")
    if module.price > you.bits:
        raise Refused(f"It costs {module.price} bits, and you have {you.bits}.")
    _stow(you, module)
    stock.remove(module)
    you.bits -= module.price
    turn.tell(Deed.TRADED, f"You buy the {module.name} for {module.price} bits.")


def sell(turn: Turn, id: int) -> None:
    stock, you = _stock(turn), turn.you
    _part_with(you, module := _find((*you.worn, *you.pack), id, _NOT_YOURS))
    you.spill()
    stock.append(module)
    you.bits += sale_price(module)
    turn.tell(Deed.TRADED, f"You sell the {module.name} for {sale_price(module)} bits.")


def _stock(turn: Turn) -> list[Module]:
    if turn.dungeon.here.fabricator != turn.you.at:
        raise Refused("You are not at a fabricator.")
    return turn.dungeon.here.stock


def _find(modules: Iterable[Module], id: int, otherwise: str) -> Module:
    if module := next((one for one in modules if one.id == id), None):
        return module
    raise Refused(otherwise)


def _stow(you: You, module: Module) -> None:
    if len(you.pack) >= numbers.PACK:
        raise Refused("Your inventory is full.")
    you.pack += (module,)


def _part_with(you: You, *modules: Module) -> None:
    you.worn = tuple(one for one in you.worn if one not in modules)
    you.pack = tuple(one for one in you.pack if one not in modules)
