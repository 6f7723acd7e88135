"""Equipping the best for the whole party, with one command."""

from contextlib import suppress

from msgspec.structs import replace

from ...contract import Refused
from ...text import counted, listed
from ..belongings import as_worn, keep_or_drop, loosen_gems, unknown_items
from ..events import Deed
from ..fights.magic import identify
from ..party import Adventurer
from ..state import Turn, World, need_peace
from ..tables.items import Item, Items, Kind, Mark, less, swapped
from .appraisal import best_change, might


def equip_best(turn: Turn) -> None:
    """You choose first, and then each mercenary from what is left."""
    world = turn.world
    need_peace(world, "sort out the party's gear")
    with suppress(Refused):
        identify(turn)
    for who in world.living:
        before, worn = who.sheet, who.worn
        _dress(world, who)
        gems = _set_gems(world, who)
        who.spill()
        new = [item.called for item in who.worn if all(item.id != old.id for old in worn)]
        if new:
            turn.tell(Deed.EQUIPPED, f"{who.does('take')} up {listed(new)}.")
        if gems:
            turn.tell(Deed.EQUIPPED, f"{who.does('set')} {counted(gems, 'gem')}.")
        for perk in (one for one in before.perks if one not in who.sheet.perks):
            turn.tell(Deed.EXPIRED, f"{who.does('lose')} the power of {perk}.")
    unknown = len(unknown_items(world))
    note = f" You can't yet identify {counted(unknown, 'thing')}." if unknown else ""
    if not turn.events:
        raise Refused(f"You carry nothing better than the party has on.{note}")
    if not any(event.kind == Deed.EQUIPPED for event in turn.events):
        turn.tell(Deed.ARRANGED, "None of it is better than the party has on.")
    elif note:
        turn.tell(Deed.ARRANGED, note.strip())


def _dress(world: World, who: Adventurer) -> None:
    while change := best_change(world.party, who, world.pack):
        new = [item for item in change.worn if item not in who.worn]
        old = [item for item in who.worn if item not in change.worn]
        who.worn = tuple(map(as_worn, change.worn))
        for item in new:
            rival = next((one for one in old if one.kind is item.kind), None)
            if rival is None:
                world.pack = less(world.pack, item)
            else:
                old.remove(rival)
                world.pack = swapped(world.pack, item, replace(rival, gems=()))
                loosen_gems(world, rival)


def _set_gems(world: World, who: Adventurer) -> int:
    """A finer gem replaces one of its own kind. An empty socket gets whichever helps most."""
    count = 0
    for item in who.worn:
        for index in range(item.sockets):
            held = item.gems[index] if index < len(item.gems) else None
            gems = [
                gem
                for gem in _finest(world.pack)
                if held is None or (gem.base == held[0] and gem.rarity > held[1])
            ]
            choices = {gem: swapped(who.worn, item, _set(item, index, gem)) for gem in gems}
            gem = max(choices, key=lambda one: (might(who, choices[one]), one.rarity), default=None)
            if gem is None:
                continue
            who.worn, item = choices[gem], _set(item, index, gem)
            world.pack, count = less(world.pack, gem), count + 1
            if held:
                keep_or_drop(world, world.adopt(Item(0, Kind.GEM, held[0], rarity=held[1])))
    return count


def _finest(pack: Items) -> list[Item]:
    gems = (item for item in pack if item.kind is Kind.GEM and item.mark is not Mark.KEEP)
    return list({gem.base: gem for gem in sorted(gems, key=lambda gem: gem.rarity)}.values())


def _set(item: Item, index: int, gem: Item) -> Item:
    return replace(item, gems=(*item.gems[:index], (gem.base, gem.rarity), *item.gems[index + 1 :]))
