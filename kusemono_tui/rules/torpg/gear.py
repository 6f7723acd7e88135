"""Modules changing hands: the floor, the inventory, the slots and the fabricator."""

from collections.abc import Iterable
from copy import copy

from msgspec.structs import replace

from ..contract import Refused
from ..rng import Rng
from ..text import with_article
from . import numbers
from .body import You
from .commands import Buy, Drop, PickUp, Place, Sell, Upgrade, Wear
from .events import Deed
from .modules import ROOM, Module, Slot
from .state import Dungeon, Level, Lying, Turn
from .view import View

Change = PickUp | Place | Wear | Drop | Buy | Sell | Upgrade

_NOT_YOURS = "You have no such module."
_UPGRADED = "armour charge recharge energy power repair speed capacity damage blast".split()
_LEAST_UPGRADE_PRICE = 20


def carry_out(turn: Turn, change: Change) -> None:
    match change:
        case PickUp():
            pick_up(turn, change.module)
        case Place():
            place(turn, change)
        case Wear():
            wear(turn, change)
        case Drop():
            drop(turn, change.module)
        case Buy():
            buy(turn, change.module)
        case Sell():
            sell(turn, change.module)
        case Upgrade():
            upgrade(turn, change.module)


def you_after(view: View, change: Change) -> You:
    """As the change would leave you, before any time passes. Raises `Refused`."""
    level = Level(view.map, list(view.monsters), list(view.modules), known=list(view.map))
    level.fabricator, level.stock = view.fabricator, list(view.stock)
    level.doors = view.doors
    turn = Turn(Dungeon([level], [], copy(view.you), Rng(0)))
    carry_out(turn, change)
    return turn.you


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


def displaced(you: You, module: Module) -> Module | None:
    """What wearing it takes off, unless you name another."""
    rivals = you.within(module.kind.slot)
    is_full = len(rivals) >= ROOM[module.kind.slot]
    return min(rivals, key=lambda one: one.price) if is_full else None


def wear(turn: Turn, command: Wear) -> None:
    level, you = turn.dungeon.here, turn.you
    here = [one.module for one in level.modules if one.at == you.at]
    stock = level.stock if level.fabricator == you.at else []
    if command.module is None and not here:
        raise Refused("There is no module here.")
    id = here[-1].id if command.module is None else command.module
    module = _find((*here, *you.pack, *stock), id, "You have no such module to put on.")
    old = displaced(you, module)
    if command.swap is not None:
        old = _find(you.within(module.kind.slot), command.swap, "There is no such module to swap.")
    if module in stock:
        price = module.price - (sale_price(old) if old else 0)
        _pay(you, price)
        stock.remove(module)
        stock += [old] if old else []
        trade = f", and sell the {old.name} for {sale_price(old)}" if old else ""
        turn.tell(Deed.TRADED, f"You buy the {module.name} for {module.price} bits{trade}.")
    elif module in here:
        level.modules.remove(Lying(you.at, module))
        level.modules += [Lying(you.at, old)] if old else []
    else:
        you.pack = tuple(one for one in (*you.pack, old) if one and one != module)
    you.worn = (*(one for one in you.worn if one != old), module)
    you.spill()
    instead = f" in place of the {old.name}" if old else ""
    turn.tell(Deed.PLACED, f"You put on the {module.name}{instead}.")


def upgrade_price(module: Module) -> int | None:
    """None if it can be made no better."""
    better = upgraded(module)
    is_alike = (better.figures, better.active) == (module.figures, module.active)
    if is_alike or module.upgrades >= numbers.MOST_UPGRADES:
        return None
    return max(_LEAST_UPGRADE_PRICE, module.price * numbers.UPGRADE_PRICE_PERCENT // 100)


def upgraded(module: Module) -> Module:
    """Its gains grow, and its drawbacks stay. An active with no force to gain gets cheaper."""

    least = 1 if module.upgrades else 2  # so that even a Mk1's first upgrade is felt

    # A share of what it was when new. If gains compounded, no deep find could rival an old one.
    grown = 100 + numbers.UPGRADE_GAIN_PERCENT * module.upgrades

    def gain(value: int) -> int:
        share = (value * numbers.UPGRADE_GAIN_PERCENT + grown // 2) // grown
        return max(least, share) if value > 0 else 0

    gains = {k: v + gain(v) for k, v in module.effects.items() if k in _UPGRADED}
    if (active := module.active) and active.force:
        active = replace(active, force=active.force + gain(active.force))
    elif active:
        active = replace(active, cost=max(0, active.cost - gain(active.cost)))
    return replace(
        module,
        name=f"{module.name.removesuffix(f' +{module.upgrades}')} +{module.upgrades + 1}",
        figures=replace(module.figures, **gains),
        price=module.price * (100 + numbers.UPGRADE_WORTH_PERCENT) // 100,
        active=active,
        upgrades=module.upgrades + 1,
    )


def upgrade(turn: Turn, id: int) -> None:
    you = turn.you
    module = _find((*you.worn, *you.pack), id, _NOT_YOURS)
    if (price := upgrade_price(module)) is None:
        raise Refused("It can be made no better.")
    if turn.dungeon.monsters_in_sight:
        raise Refused("You can't upgrade with a monster in sight.")
    _pay(you, price)
    better = upgraded(module)
    you.worn = tuple(better if one == module else one for one in you.worn)
    you.pack = tuple(better if one == module else one for one in you.pack)
    turn.tell(Deed.UPGRADED, f"For {price} bits, it is now {with_article(better.name)}.")


def drop(turn: Turn, id: int) -> None:
    you = turn.you
    _part_with(you, module := _find((*you.worn, *you.pack), id, _NOT_YOURS))
    you.spill()
    turn.dungeon.here.modules.append(Lying(you.at, module))
    turn.tell(Deed.DROPPED, f"You drop the {module.name}.")


def buy(turn: Turn, id: int) -> None:
    stock, you = _stock(turn), turn.you
    module = _find(stock, id, "The fabricator has no such module.")
    _check_purse(you, module.price)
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


def _check_purse(you: You, price: int) -> None:
    if price > you.bits:
        raise Refused(f"It costs {price} bits, and you have {you.bits}.")


def _pay(you: You, price: int) -> None:
    _check_purse(you, price)
    you.bits -= price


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
