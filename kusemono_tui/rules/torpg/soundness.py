"""Whether a stored state or view could have come from play. The game trusts it from then on."""

from ..contract import USUAL_DIFFICULTIES
from ..formats.pictures import MAX_FLOORS
from ..formats.stored import are_maps_alike
from ..map.grid import WALL, Rows, tile
from . import numbers
from .body import You
from .forms import FORMS
from .modules import ROOM
from .state import DOWN, UP, Dungeon, Level, stair_in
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
    is_whole = _is_whole(dungeon.here.rows, dungeon.you) and (
        dungeon.you.integrity or dungeon.outcome
    )
    return None if is_whole and dungeon.difficulty in USUAL_DIFFICULTIES else "the player can't be"


def is_sound(view: View) -> bool:
    return _is_whole(view.map, view.you) and _is_well_placed(view.map, view)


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
        *filter(None, [scene.fabricator]),
    ]
    return all(tile(rows, at) != WALL for at in places) and all(
        monster.form in FORMS and monster.integrity <= monster.max_integrity
        for monster in scene.monsters
    )
