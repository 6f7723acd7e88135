"""Traps: noticing them, and failing to."""

from msgspec.structs import replace

from ..map.grid import distance
from ..text import with_article
from . import numbers
from .combat import harm, roll
from .events import Deed
from .state import Blow, Harm, Monster, Snare, Trap, Turn

EFFECTS = {
    Snare.SPIKES: "It costs up to a quarter of your integrity, or of a monster's.",
    Snare.SINK: "It empties your shield and your energy.",
    Snare.ALARM: "It hurts a little, and sets the monsters nearby on your track.",
}
_SPIKES_PART = 4
_ALARM_REACH = 14


def mind_your_step(turn: Turn) -> None:
    """After a step."""
    traps = turn.dungeon.here.traps
    for index, trap in enumerate(traps):
        if trap.at == turn.you.at:
            traps[index] = replace(trap, found=True)
            _spring(turn, trap)


def catch(turn: Turn, monster: Monster) -> None:
    """Spikes that it walks onto in your sight. They treat it as they would you, and never kill."""
    traps = turn.dungeon.here.traps
    for index, trap in enumerate(traps):
        if trap.at == monster.at and trap.kind is Snare.SPIKES and trap.at in turn.dungeon.sight:
            traps[index] = replace(trap, found=True)
            most = monster.max_integrity // _SPIKES_PART
            if damage := min(roll(turn.rng, most), monster.integrity - 1):
                harm(turn, monster, damage, "A spike trap catches")


def notice(turn: Turn) -> None:
    traps = turn.dungeon.here.traps
    for index, trap in enumerate(traps):
        is_near = not trap.found and distance(trap.at, turn.you.at) <= 1
        if is_near and turn.rng.percent(numbers.NOTICE_PERCENT):
            traps[index] = replace(trap, found=True)
            turn.tell(Deed.TRAP_FOUND, f"You notice {with_article(trap.kind)}.")


def _spring(turn: Turn, trap: Trap) -> None:
    you = turn.you
    if trap.kind is Snare.SINK:
        you.energy = you.charge = 0
        turn.tell(Deed.TRAP_SPRUNG, "An energy sink drinks your shield and your energy!")
        return
    # What you couldn't see may hurt you, but never kills.
    most = you.max_integrity // (_SPIKES_PART if trap.kind is Snare.SPIKES else 10)
    damage = min(roll(turn.rng, most), you.integrity - 1)
    you.integrity -= damage
    turn.blows.append(Blow(you.at, damage, Harm.TAKEN))
    turn.record_wound(trap.kind.value, "catches", damage)
    loss = f"lose {damage}" if damage else "barely live"
    turn.tell(Deed.TRAP_SPRUNG, f"You spring {with_article(trap.kind)}, and {loss}!")
    if trap.kind is Snare.ALARM:
        for monster in turn.dungeon.here.monsters:
            is_roused = distance(monster.at, you.at) <= _ALARM_REACH and not monster.traits.is_boss
            monster.tracking = monster.tracking or is_roused
