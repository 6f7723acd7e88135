"""A trap is always in plain sight. It guards the room's chest, and can be turned on a pack."""

from ...contract import Refused
from ...text import counted
from .. import numbers
from ..amounts import exact, on_curve
from ..events import Deed
from ..fights.estimates import resisted
from ..fights.harm import afflict, hex_monster, hurt, wounding
from ..fights.wounds import wound
from ..party import Adventurer, deftness
from ..state import Chest, Monster, Room, Turn, World, need_peace
from ..tables.effects import Timed
from ..tables.origins import Profession
from ..tables.perks import Perk
from ..tables.themes import TRAPS, Trap


def disarm_percent(party: list[Adventurer] | tuple[Adventurer, ...]) -> int:
    """The deftest of the living does it."""
    return max((_disarm_percent_of(who) for who in party if who.health), default=0)


def _disarm_percent_of(who: Adventurer) -> int:
    if who.perk(Perk.LOCKPICK):
        return 100
    trade = 25 if who.profession is Profession.ROGUE else 0
    return max(30, min(95, 60 + deftness(who.sheet) + trade))


def harm_to(monster: Monster, trap: Trap, depth: int) -> int:
    damage = on_curve(numbers.MONSTER_HEALTH, depth, numbers.TRAP_HARM_TO_MONSTERS)
    return resisted(monster, damage, trap.element)


def spring_on_the_monsters(turn: Turn) -> None:
    world, trap = turn.world, _trap_here(turn.world)
    if not world.monsters:
        raise Refused("There is nobody to spring it on.")
    world.room.trap = ""
    ruin = " It ruins the chest too." if _ruin_the_chest(world.room) else ""
    turn.tell(Deed.TRAP, f"You trip the {trap.name}. {trap.springing}{ruin}")
    turn.report.begin(turn.you.label, trap.name)
    for monster in (one for one in list(world.monsters) if one.health):
        damage = harm_to(monster, trap, world.depth)
        turn.tell(Deed.HIT, f"{monster.called} takes {exact(damage)} {trap.element}.")
        wound(turn, monster, damage, None)
        hex_monster(turn, monster, Timed(trap.effect, 3))


def spring_on_the_party(turn: Turn) -> None:
    """It never kills."""
    world, trap = turn.world, _trap_here(turn.world)
    world.room.trap = ""
    turn.tell(Deed.TRAP, trap.springing)
    for who in world.living:
        damage = resisted(who, who.sheet.max_health * numbers.TRAP_HARM // 100, trap.element)
        damage = min(damage, who.health - 1)
        turn.tell(wounding(who), f"{who.does('take')} {exact(damage)}.")
        hurt(turn, who, damage, trap.name)
        afflict(who, Timed(trap.effect, numbers.TRAP_MINUTES))
    turn.tell(Deed.AFFLICTED, f"You are {trap.effect} for {numbers.TRAP_MINUTES} minutes.")


def disarm(turn: Turn) -> None:
    """A slip hurts nobody, but costs what the chest held."""
    world, room, trap = turn.world, turn.world.room, _trap_here(turn.world)
    need_peace(world, "disarm it")
    room.trap = ""
    if turn.rng.percent(disarm_percent(world.party)):
        world.shards += (shards := 2 + world.depth // 2)
        turn.tell(Deed.GOT, f"You disarm the {trap.name}, and get {counted(shards, 'shard')}.")
    elif _ruin_the_chest(room):
        turn.tell(Deed.TRAP, f"You slip. {trap.springing} The chest and all in it are ruined.")
    else:
        turn.tell(Deed.TRAP, f"You slip, and jump clear. {trap.springing}")


def _ruin_the_chest(room: Room) -> bool:
    """Say whether there was one to ruin."""
    if is_whole := room.chest in (Chest.LOCKED, Chest.SHUT):
        room.chest = Chest.OPEN
    return is_whole


def _trap_here(world: World) -> Trap:
    if not world.room.trap:
        raise Refused("There is no trap here.")
    return TRAPS[world.room.trap]
