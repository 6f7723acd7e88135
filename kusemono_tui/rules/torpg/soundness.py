"""Whether a stored state or view could have come from play. The game trusts it from then on."""

from ..contract import USUAL_DIFFICULTIES
from ..formats.pictures import MAX_FLOORS
from ..formats.stored import are_maps_alike
from ..map.grid import WALL, Rows, inside, tile
from . import numbers
from .body import You
from .forms import FORMS
from .modules import ROOM
from .state import DOWN, UP, Dungeon, Flash, Level, Monster, stair_in
from .view import View


def flaw_in(dungeon: Dungeon) -> str | None:
    levels = dungeon.levels
    count = len(levels) + len(dungeon.to_build)
    if not dungeon.depth < len(levels) <= count <= MAX_FLOORS:
        return "its levels are misnumbered"
    for depth, level in enumerate(levels):
        if not are_maps_alike(level.rows, level.known):
            return "a map is torn"
        leads_down, leads_up = (stair_in(level.rows, stair) for stair in (DOWN, UP))
        if (leads_down and depth == count - 1) or (depth and not leads_up):
            return "a stair leads nowhere"
        if not _is_well_placed(level.rows, level) or any(m.pace > 999 for m in level.monsters):
            return "something is off its map"
    if not _are_on_the_map(dungeon.here.rows, dungeon.flashes):
        return "something is off its map"
    is_whole = _is_whole(dungeon.here.rows, dungeon.you) and (
        dungeon.you.integrity or dungeon.outcome
    )
    return None if is_whole and dungeon.difficulty in USUAL_DIFFICULTIES else "the player can't be"


def is_sound(view: View) -> bool:
    rows = view.map
    is_placed = _is_well_placed(rows, view) and _are_on_the_map(rows, view.flashes)
    return _is_whole(rows, view.you) and is_placed and view.ticks < numbers.TURN


def _is_whole(rows: Rows, you: You) -> bool:
    return (
        tile(rows, you.at) != WALL
        and len(you.pack) <= numbers.PACK
        and all(len(you.within(slot)) <= room for slot, room in ROOM.items())
    )


def _is_well_placed(rows: Rows, scene: Level | View) -> bool:
    places = [
        *(monster.at for monster in scene.monsters),
        *(lying.at for lying in scene.modules),
        *(pile.at for pile in scene.piles),
        *(trap.at for trap in scene.traps),
        *(door.at for door in scene.doors),
        *(patch.at for patch in scene.ground),
        *filter(None, [scene.fabricator]),
    ]
    places += (at for strike in scene.strikes for at in strike.cells)
    return (
        all(tile(rows, at) != WALL for at in places)
        and all(inside(rows, at) for at in scene.hall or ())
        and all(map(_could_be, scene.monsters))
    )


def _could_be(monster: Monster) -> bool:
    return (
        monster.form in FORMS
        and monster.integrity <= monster.max_integrity
        and monster.phase < max(1, len(monster.traits.phases))
    )


def _are_on_the_map(rows: Rows, flashes: tuple[Flash, ...]) -> bool:
    return all(inside(rows, at) for flash in flashes for at in (flash.start, *flash.cells))
