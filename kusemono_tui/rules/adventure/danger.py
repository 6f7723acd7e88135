"""Danger as you know it, from views alone."""

from msgspec.structs import replace

from . import commands as do
from .amounts import exact
from .commands import Command
from .fights.harm import is_helpless
from .fights.threats import worst_flight, worst_harm, wounds_of
from .party import YOU, Adventurer
from .state import Area
from .tables.effects import aged
from .tables.items import HEALING
from .tables.perks import Perk
from .tables.ploys import Ploy
from .tables.skills import SKILLS, Stance
from .view import View

_INSTANT = (
    *(do.Heal, do.Target, do.Look, do.Assign, do.Save, do.Load, do.Resign),
    *(do.Instruct, do.SetMark, do.MarkJunk),
)
_BADLY_HURT_PERCENT = 40


def is_badly_hurt(health: int, most: int) -> bool:
    return 100 * health < _BADLY_HURT_PERCENT * most


def new_danger(before: View, after: View) -> str | None:
    you = after.you
    if after.monsters and after.order != before.order[: len(after.order)]:
        return "you are in a fight"
    if after.here == before.here and len(after.room.locked) < len(before.room.locked):
        return "you have opened a lock"
    if new_big_deeds(before, after):
        return "a big deed is coming"
    is_worse = you.health < before.you.health or after.tally.deaths > before.tally.deaths
    is_low = is_badly_hurt(you.health, after.sheets[0].max_health) or after.area is Area.TOWN
    return "you are badly hurt" if is_worse and is_low else None


def new_big_deeds(before: View, after: View) -> list[tuple[Ploy, bool]]:
    """Each, with whether it is due. One is news as it is announced, and again when it is due."""

    def deeds(view: View) -> dict[int, tuple[Ploy, bool]]:
        intents = ((one.id, one.intent) for one in view.monsters if one.intent)
        return {id: (intent.big, intent.then is None) for id, intent in intents if intent.big}

    known = deeds(before)
    return [deed for id, deed in deeds(after).items() if known.get(id) != deed]


def deadly_round(view: View, command: Command | None) -> str | None:
    """As if every deed that is aimed at you landed, at its hardest."""
    if _takes_no_time(view, command):
        return None
    if view.monsters:
        health, damage = _at_stake(view, command)
        if damage >= health:
            guarded = _at_stake(view, do.Guard())[1]
            more = f", or {exact(guarded)} on guard" if guarded < health else " damage"
            return f"up to {exact(damage)}{more}"
    # The map marks a room's monsters but doesn't say which they are, so there is no sum to do.
    is_hurt = is_badly_hurt(view.you.health, view.sheets[0].max_health)
    if is_hurt and isinstance(command, do.Move) and _leads_to_monsters(view, command):
        return "monsters are there"
    return None


def _takes_no_time(view: View, command: Command | None) -> bool:
    match command:
        case do.Use(name):
            return name in SKILLS and SKILLS[name].is_free
        case do.Quaff(id):
            return any(item.id == id and item.base == HEALING for item in view.pack)
    return isinstance(command, _INSTANT)


def _at_stake(view: View, command: Command | None) -> tuple[int, int]:
    """The health that you would have, and the most that you could lose."""
    you = view.you
    if is_helpless(you) and not isinstance(command, do.Guard):
        command = do.Wait()
    if isinstance(command, do.Move | do.Ascend | do.Descend):
        return you.health, worst_flight(view, you)
    stance = Stance.GUARD if isinstance(command, do.Guard) else None
    if isinstance(command, do.Use) and command.skill in SKILLS:
        stance = SKILLS[command.skill].stance
    comes_close = command is None or isinstance(command, do.Attack | do.Use)
    comes_close = comes_close or (stance is Stance.GUARD and bool(you.perk(Perk.BULWARK)))
    later = _a_minute_on(view, command)
    damage = worst_harm(view, later, stance, comes_close) - wounds_of(later) + wounds_of(you)
    return min(you.health, later.sheet.max_health), damage


def _leads_to_monsters(view: View, move: do.Move) -> bool:
    beyond = None if move.dir in view.room.locked else view.room.doors.get(move.dir)
    return any(room.letter == beyond and "M" in room.things for room in view.rooms)


def _a_minute_on(view: View, command: Command | None) -> Adventurer:
    """Gear that comes off, or an effect that runs out, takes the health that it gave."""
    worn = view.you.worn
    match command:
        case do.Unequip(id):
            worn = tuple(one for one in worn if one.id != id)
        case do.Unsocket(id):
            worn = tuple(replace(one, gems=()) if one.id == id else one for one in worn)
        case do.Equip(id, who) if who == YOU:
            for new in (one for one in view.pack if one.id == id):
                worn = (*(one for one in worn if one.kind is not new.kind), new)
    return replace(view.you, worn=worn, effects=aged(view.you.effects, 1))
