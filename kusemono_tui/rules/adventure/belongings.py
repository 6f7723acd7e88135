"""Picking up, wearing and working on what you own."""

from msgspec.structs import replace

from ..contract import Refused
from ..text import counted, listed
from . import numbers
from .commands import Equip
from .events import Deed
from .gear.appraisal import loses_followers
from .party import Adventurer
from .state import Turn, World
from .tables.items import SLOTS, Item, Items, Kind, Mark, count_of, less, swapped, with_item


def among(items: Items, id: int, otherwise: str) -> Item:
    if item := next((item for item in items if item.id == id), None):
        return item
    raise Refused(otherwise)


def carried(world: World, id: int, kind: Kind | None = None) -> Item:
    item = among(world.pack, id, "You carry no such thing.")
    if kind not in (None, item.kind):
        raise Refused(f"That is no {kind}.")
    return item


def owned_gear(world: World, id: int) -> Item:
    """Carried, or worn by anyone in the party."""
    everything = (*world.pack, *(item for member in world.party for item in member.worn))
    return among(tuple(one for one in everything if one.is_gear), id, "You have no such gear.")


def alter(world: World, item: Item) -> None:
    """Put it in place of the gear that has its id."""
    world.pack = tuple(item if one.id == item.id else one for one in world.pack)
    for member in world.party:
        member.worn = tuple(item if one.id == item.id else one for one in member.worn)
        member.spill()


def member_named(world: World, id: int) -> Adventurer:
    if member := next((member for member in world.party if member.id == id), None):
        return member
    raise Refused("There is no such member of your party.")


def has_room(items: Items, item: Item, most: int = numbers.PACK) -> bool:
    """Gold, keys, potions and pieces always fit: a full pack must never cost a life."""
    always = item.kind in (Kind.GOLD, Kind.KEY, Kind.POTION, Kind.PIECE)
    return always or len(items) < most or any(item.stacks_with(other) for other in items)


def need_room(world: World, item: Item) -> None:
    if not has_room(world.pack, item):
        raise Refused(f"Your pack is full: it holds {numbers.PACK} kinds of thing.")


def get(turn: Turn, id: int | None) -> None:
    world, room = turn.world, turn.world.room
    if not room.items:
        raise Refused("There is nothing on the ground.")
    wanted = room.items if id is None else (among(room.items, id, "That isn't here."),)
    if not any(has_room(world.pack, item) for item in wanted):
        need_room(world, wanted[0])
    got = []
    for item in (item for item in wanted if has_room(world.pack, item)):
        room.items = less(room.items, item, item.count)
        got.append(item)
        if item.kind is Kind.GOLD:
            world.gold += item.count
        else:
            world.pack = with_item(world.pack, item)
    left = " Your pack has no room for the rest." if len(got) < len(wanted) else ""
    turn.tell(Deed.GOT, f"You take {listed(item.spoken for item in got)}.{left}")
    for piece in (item for item in got if item.kind is Kind.PIECE):
        if count_of(world.pack, Kind.PIECE, piece.base) >= numbers.PIECES:
            turn.tell(Deed.PORTAL, f"The pieces of the {piece.base} lock together.")


def pocket_gold(turn: Turn) -> None:
    room = turn.world.room
    for gold in (item for item in room.items if item.kind is Kind.GOLD):
        get(turn, gold.id)


def drop(turn: Turn, id: int) -> None:
    world, item = turn.world, carried(turn.world, id)
    world.pack = less(world.pack, item, item.count)
    world.room.items = with_item(world.room.items, item)
    turn.tell(Deed.DROPPED, f"You drop {item.spoken}.")


def equip(turn: Turn, command: Equip) -> None:
    world = turn.world
    item, who = carried(world, command.item), member_named(world, command.who)
    if not item.is_gear:
        raise Refused("That can't be worn or wielded.")
    if not item.known:
        raise Refused("Identify it first.")
    rivals = tuple(one for one in who.worn if one.kind is item.kind)
    old = rivals[0] if len(rivals) >= SLOTS[item.kind] else None
    if command.instead_of is not None:
        old = among(rivals, command.instead_of, "That isn't worn in the same slot.")
    new = as_worn(item)
    worn = swapped(who.worn, old, new) if old else (*who.worn, new)
    _keep_followers(world, who, worn)
    world.pack = swapped(world.pack, item, old) if old else less(world.pack, item)
    who.worn = worn
    who.spill()
    verb = "wield" if item.kind is Kind.WEAPON else "put on"
    turn.tell(Deed.EQUIPPED, f"{who.does(verb)} {item.called}.")


def as_worn(item: Item) -> Item:
    """What is put on is junk no longer."""
    return replace(item, mark=None) if item.mark is Mark.JUNK else item


def unequip(turn: Turn, id: int) -> None:
    world, item = turn.world, owned_gear(turn.world, id)
    who = next((member for member in world.party if item in member.worn), None)
    if who is None:
        raise Refused("Nobody is wearing that.")
    need_room(world, item)
    _keep_followers(world, who, less(who.worn, item))
    who.worn, world.pack = less(who.worn, item), (*world.pack, item)
    who.spill()
    turn.tell(Deed.EQUIPPED, f"{who.does('put away')} {item.called}.")


def socket(turn: Turn, id: int, gem_id: int) -> None:
    world = turn.world
    item, gem = owned_gear(world, id), carried(world, gem_id, Kind.GEM)
    if len(item.gems) >= item.sockets:
        raise Refused("It has no empty socket. A blacksmith can add one.")
    world.pack = less(world.pack, gem)
    alter(world, replace(item, gems=(*item.gems, (gem.base, gem.rarity))))
    turn.tell(Deed.EQUIPPED, f"You set the {gem.name} in {item.called}.")


def unsocket(turn: Turn, id: int) -> None:
    world, item = turn.world, owned_gear(turn.world, id)
    if not item.gems:
        raise Refused("It holds no gem.")
    _keep_followers(world, turn.you, swapped(turn.you.worn, item, replace(item, gems=())))
    alter(world, replace(item, gems=()))
    loosen_gems(world, item)
    turn.tell(Deed.EQUIPPED, f"You prise {counted(len(item.gems), 'gem')} out of {item.called}.")


def loosen_gems(world: World, item: Item) -> None:
    """Put copies of its gems in the pack. The caller takes them from the item."""
    for base, quality in item.gems:
        keep_or_drop(world, world.adopt(Item(0, Kind.GEM, base, rarity=quality)))


def _keep_followers(world: World, who: Adventurer, worn: Items) -> None:
    if loses_followers(world.party, who, worn):
        have = counted(len(world.party) - 1, "mercenary", "mercenaries")
        raise Refused(f"That would leave you too little Charisma for {have}. Release one first.")


def keep_or_drop(world: World, item: Item) -> None:
    if has_room(world.pack, item):
        world.pack = with_item(world.pack, item)
    else:
        world.room.items = with_item(world.room.items, item)


def unknown_items(world: World) -> list[Item]:
    return [item for item in world.pack if not item.known]


def identify_all(turn: Turn) -> None:
    world, names = turn.world, [item.spoken for item in unknown_items(turn.world)]
    world.pack = tuple(item if item.known else replace(item, known=True) for item in world.pack)
    what = listed(names) if len(names) <= 3 else f"{len(names)} things"
    turn.tell(Deed.IDENTIFIED, f"You identify {what}.")


def inscribe(turn: Turn, id: int | None) -> None:
    world = turn.world
    books = world.pack if id is None else (carried(world, id, Kind.BOOK),)
    new = [book for book in books if book.kind is Kind.BOOK and book.base not in world.spells]
    if not new:
        raise Refused("You have no book of a new spell." if id is None else "You know that spell.")
    for book in new:
        world.pack, world.spells = less(world.pack, book), (*world.spells, book.base)
    turn.tell(Deed.INSCRIBED, f"You inscribe {listed(book.base for book in new)}.")
