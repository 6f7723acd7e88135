"""Waiting out a cooldown in the dungeon, and who may find you at it."""

from ...contract import Refused
from ...text import counted, listed, unknown, with_article
from .. import numbers
from ..events import Deed
from ..fights.rounds import begin_fight, pass_time
from ..packs import a_pack
from ..state import COOLDOWNS, Area, Trade, Turn, need_peace


def linger(turn: Turn, cooldown: str) -> None:
    world, start = turn.world, turn.world.minutes
    if cooldown not in COOLDOWNS:
        raise Refused(f"That is an {unknown('cooldown', cooldown, COOLDOWNS)}.")
    need_peace(world, "wait it out")
    if not world.wait_for(cooldown):
        raise Refused("There is nothing to wait for.")
    is_found = False
    while world.wait_for(cooldown) and not is_found:
        pass_time(turn)
        is_found = _is_found(turn)
    turn.tell(Deed.WAITED, f"You wait for {counted(world.minutes - start, 'minute')}.")
    if is_found:
        _arrive(turn)


def after_a_quiet_minute(turn: Turn) -> None:
    """Pacing or fiddling with the pack is no safer than waiting."""
    if _is_found(turn):
        _arrive(turn)


def _is_found(turn: Turn) -> bool:
    world = turn.world
    is_sheltered = world.area is not Area.DUNGEON or world.room.npc(Trade.INNKEEPER)
    if is_sheltered or not any(map(world.wait_for, COOLDOWNS)):
        return False
    world.idle += 1
    return world.idle > numbers.QUIET_MINUTES and turn.rng.percent(numbers.WANDERER_PERCENT)


def _arrive(turn: Turn) -> None:
    """You hear them coming, and so act first. They are worth nothing, or waiting would pay."""
    world = turn.world
    world.room.monsters = a_pack(world, turn.rng, world.depth)
    for monster in world.monsters:
        monster.is_minion = True
    who = listed(with_article(monster.kind) for monster in world.monsters)
    turn.tell(Deed.AMBUSHED, f"Wanderers find you: {who}. They carry nothing.")
    begin_fight(turn, you_lead=True)
