"""What a vault or a gate tells of what is behind it, and where a boss's hall lies."""

from msgspec.structs import replace

from ...map.grid import Pos, neighbours
from ...text import listed, with_article
from ..places import Doorway
from ..state import Door, Level
from ..wording import tallied
from .digging import reached


def put_up_signs(level: Level, start: Pos) -> None:
    """Behind is the side that can't be reached from `start`."""
    if not any(door.is_sealed for door in level.doors):
        return
    cells = level.terrain.open
    shut_in = cells.difference(reached(cells, start))
    level.doors = tuple(_signed(level, door, shut_in) for door in level.doors)


def _signed(level: Level, door: Door, shut_in: frozenset[Pos]) -> Door:
    if not door.is_sealed:
        return door
    if not (inside := shut_in.intersection(neighbours(door.at))):
        return door
    behind = set(reached(shut_in, min(inside)))
    monsters = [monster for monster in level.monsters if monster.at in behind]
    if door.kind is Doorway.GATE:
        bosses = [monster.form for monster in monsters if monster.traits.is_boss]
        if not bosses or level.hall:
            return door
        xs, ys = zip(*behind, strict=True)
        level.hall = (min(xs), min(ys)), (max(xs), max(ys))
        return replace(door, sign=f"A gate. The {bosses[0]} waits behind it.")
    prizes = tuple(one.module for one in level.modules if one.at in behind)[:3]
    names = [with_article(m.name) + (f" ({m.active.name})" if m.active else "") for m in prizes]
    guards = listed(tallied(monster.form for monster in monsters)[:5])
    sign = f"A vault. It holds {listed(names or ['no module'])}, guarded by {guards}."
    return replace(door, sign=sign, prizes=prizes)
