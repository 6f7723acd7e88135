"""Danger as you know it, from views alone."""

from msgspec.structs import replace

from .amounts import exact, raised
from .commands import (
    Assign,
    Command,
    Equip,
    Heal,
    Load,
    Look,
    Move,
    Resign,
    Save,
    Target,
    Unequip,
    Unsocket,
)
from .party import YOU, Adventurer
from .state import Area
from .tables.abilities import Ability
from .tables.effects import aged
from .view import View

_BADLY_HURT_PERCENT = 40


def is_badly_hurt(health: int, most: int) -> bool:
    return 100 * health < _BADLY_HURT_PERCENT * most


def new_danger(before: View, after: View) -> str | None:
    you = after.you
    if after.monsters and after.order != before.order[: len(after.order)]:
        return "you are in a fight"
    if after.here == before.here and len(after.room.locked) < len(before.room.locked):
        return "you have opened a lock"
    is_worse = you.health < before.you.health or after.tally.deaths > before.tally.deaths
    is_low = is_badly_hurt(you.health, after.sheets[0].max_health) or after.area is Area.TOWN
    return "you are badly hurt" if is_worse and is_low else None


def deadly_round(view: View, command: Command | None) -> str | None:
    """As if every monster in the room went for you, and hit its hardest."""
    if isinstance(command, Heal | Target | Look | Assign | Save | Load | Resign):
        return None  # it takes no time
    if view.monsters:
        sheet = _a_minute_on(view, command).sheet
        # Barbs prick again when the monster gets up and you strike it a second time.
        rising = [m for m in view.monsters if m.can(Ability.THORNS) and m.can(Ability.UNDYING)]
        damage = view.worst_round + sum(monster.damage // 3 for monster in rising)
        weakness = -min([0, *sheet.resists.values()])
        damage = raised(damage, weakness)
        if damage >= min(view.you.health, sheet.max_health):
            return f"up to {exact(damage)} damage"
    # The map marks a room's monsters but doesn't say which they are, so there is no sum to do.
    is_hurt = is_badly_hurt(view.you.health, view.sheets[0].max_health)
    if is_hurt and isinstance(command, Move) and _leads_to_monsters(view, command):
        return "monsters are there"
    return None


def _leads_to_monsters(view: View, move: Move) -> bool:
    beyond = None if move.dir in view.room.locked else view.room.doors.get(move.dir)
    return any(room.letter == beyond and "M" in room.things for room in view.rooms)


def _a_minute_on(view: View, command: Command | None) -> Adventurer:
    """Gear that comes off, or an effect that runs out, takes the health that it gave."""
    worn = view.you.worn
    match command:
        case Unequip(id):
            worn = tuple(one for one in worn if one.id != id)
        case Unsocket(id):
            worn = tuple(replace(one, gems=()) if one.id == id else one for one in worn)
        case Equip(id, who) if who == YOU:
            for new in (one for one in view.pack if one.id == id):
                worn = (*(one for one in worn if one.kind is not new.kind), new)
    return replace(view.you, worn=worn, effects=aged(view.you.effects, 1))
