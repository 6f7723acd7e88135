"""Keys, locked doors and chests."""

from ..contract import Refused
from . import loot, numbers
from .events import Deed
from .features import traps
from .fights.spoils import scatter
from .state import Chest, Turn, Way, need_peace
from .tables.items import Kind, less


def turn_key(turn: Turn, lock: str) -> None:
    world = turn.world
    key = next((item for item in world.pack if item.kind is Kind.KEY), None)
    if key is None:
        raise Refused(f"The {lock} is locked, and you have no key. Any shopkeeper sells them.")
    turn.tell(Deed.UNLOCKED, f"You unlock the {lock}.")
    if not turn.rng.percent(turn.you.sheet.key_percent):
        world.pack = less(world.pack, key)
        turn.tell(Deed.KEY_BROKE, "The key breaks.")


def unlock(turn: Turn, way: Way) -> None:
    here = turn.world.room.at
    for room in turn.world.rooms:
        side = {here: way, way.beyond(here): way.back}.get(room.at)
        room.locked = tuple(one for one in room.locked if one is not side)
        # Leaving a boss costs a free attack, so nobody should walk in on one unawares.
        if side is way.back and any(monster.title for monster in room.monsters):
            turn.tell(Deed.LOOKED, f"Something large stirs beyond the {way.word} door.")


def open_chest(turn: Turn) -> None:
    world, room, luck = turn.world, turn.world.room, turn.you.sheet.luck
    if room.chest in (None, Chest.OPEN):
        raise Refused("There is no closed chest here.")
    need_peace(world, "open it")
    if room.chest is Chest.LOCKED:
        turn_key(turn, "chest")
    if room.trap:
        traps.spring_on_the_party(turn)
    room.chest = Chest.OPEN
    items = [loot.gold(turn.rng, world.depth, 3 + room.riches)]
    items += loot.hoard(turn.rng, world.depth, luck, 2 + room.riches)
    if turn.rng.percent(numbers.LEGEND_PERCENT * (1 + room.riches)):
        items.append(loot.prize(world, luck))
    scatter(turn, items, Deed.OPENED, "The chest holds")
