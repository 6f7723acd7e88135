"""Whether a stored state or view could have come from play. The game trusts it from then on."""

from collections.abc import Iterable, Sequence

from ..formats.pictures import MAX_FLOORS
from . import numbers
from .party import YOU, Adventurer
from .state import COOLDOWNS, DOWN, UP, Area, Monster, Npc, Room, World
from .tables.bestiary import SPECIES
from .tables.bonuses import Stat
from .tables.bosses import STYLES
from .tables.effects import CONDITIONS
from .tables.items import Items, is_real
from .tables.legends import LEGENDS
from .tables.shrines import SHRINES
from .tables.spells import SPELLS
from .tables.themes import TRAPS
from .view import RoomView, View

MOST_SIDE = 26  # of a level, in rooms


def flaw_in(world: World) -> str | None:
    levels, place = world.levels, world.place
    count = len(levels) + len(world.to_build)
    if not (
        place.depth <= len(levels) <= count <= MAX_FLOORS
        and place.room < len(levels[place.depth - 1])
    ):
        return "you are off its map"
    if not all(_is_joined(rooms, depth, count) for depth, rooms in enumerate(levels, 1)):
        return "a door or a stair leads nowhere"
    rooms = [world.town, *world.lairs, *(room for rooms in levels for room in rooms)]
    portals = [room.portal for room in rooms if room.portal is not None]
    is_lost = world.area is Area.LAIR and levels[place.depth - 1][place.room].portal is None
    if is_lost or any(portal >= len(world.lairs) for portal in portals):
        return "a portal leads nowhere"
    if any(room.doors or room.stair for room in (world.town, *world.lairs)):
        return "a door or a stair leads nowhere"
    if not all(_are_real(room.monsters, room.npcs, room.items) for room in rooms):
        return "a room holds something unknown"
    if not (all(map(_has_real_features, rooms)) and LEGENDS.keys() >= set(world.legends)):
        return "a room holds something unknown"
    is_whole = _is_known(world) and (world.you.health or world.outcome)
    return (
        None
        if is_whole and (YOU in world.order or not world.room.monsters)
        else "the party can't be"
    )


def is_sound(view: View) -> bool:
    return (
        _is_known(view)
        and _are_real(view.monsters, view.npcs, view.ground)
        and all(map(_has_real_features, view.rooms))
        and view.here < len(view.rooms) <= MOST_SIDE
        and all(0 <= side < MOST_SIDE for room in view.rooms for side in room.at)
        and len(view.sheets) == len(view.party)
        and all(len(sheet.stats) == len(Stat) for sheet in view.sheets)
        and view.cooldowns.keys() >= set(COOLDOWNS)
    )


def _has_real_features(room: Room | RoomView) -> bool:
    return room.trap in ("", *TRAPS) and room.shrine in ("", *SHRINES)


def _is_joined(rooms: list[Room], depth: int, count: int) -> bool:
    places, stairs = {room.at for room in rooms}, {room.stair for room in rooms} - {""}
    return (
        stairs == {UP, DOWN if depth < count else UP}
        and all(way.beyond(room.at) in places for room in rooms for way in room.doors)
        and all(0 <= side < MOST_SIDE for at in places for side in at)
    )


def _is_known(whole: World | View) -> bool:
    return (
        0 < len(whole.party) <= 1 + numbers.MOST_MERCENARIES
        and whole.you.id == YOU
        and _are_fit(whole.party)
        and all(map(is_real, (*whole.pack, *whole.stash)))
        and len(whole.quick) == numbers.QUICK_CASTS
        and SPELLS.keys() >= {*whole.spells, *(one[0] for one in whole.quick if one)}
        and SPECIES.keys() >= whole.bestiary.keys()
    )


def _are_fit(party: Iterable[Adventurer]) -> bool:
    return all(
        all(item.is_gear and is_real(item) for item in one.worn)
        and all(effect.name in CONDITIONS for effect in one.effects)
        for one in party
    )


def _are_real(monsters: Sequence[Monster], npcs: Sequence[Npc], items: Items) -> bool:
    return (
        all(monster.kind in SPECIES for monster in monsters)
        and all(monster.style in ("", *STYLES) for monster in monsters)
        and all(monster.phase < max(1, len(monster.phases)) for monster in monsters)
        and all(effect.name in CONDITIONS for monster in monsters for effect in monster.effects)
        and all(map(is_real, (*items, *(item for npc in npcs for item in npc.stock))))
        and all(_are_fit(npc.recruits) for npc in npcs)
    )
