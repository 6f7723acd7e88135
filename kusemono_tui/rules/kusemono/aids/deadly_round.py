"""Whether the ants that you see or feel could kill you in their next round.

Whatever a view leaves open is taken at its worst, so this may warn in vain but never misses.
"""

from msgspec.structs import replace

from ...map.grid import WALL, Pos, distance, neighbours, tile
from .. import numbers
from ..behaviour.hunting import attack_on
from ..castes import Caste
from ..commands import Command
from ..detection import after_seeing
from ..senses import diagram
from ..state import Attitude
from ..turns import ants_are_due, turn_length
from ..view import AntView, View
from ..watching import watched_from
from .endings import Ending, endings_of, staying

_HARDEST_BITE = max(strength.power for strength in numbers.STRENGTH.values())
_SPIT = numbers.STRENGTH[Caste.SPITTER].power
_REACH = numbers.SPIT_RANGE + 1  # a step, and then a spit


def deadly_round(view: View, command: Command | None) -> str | None:
    """With no command, you stay where you are until the ants have acted."""
    endings = [staying(view)] if command is None else endings_of(view, command)
    for ending in endings:
        if (damage := _most_damage(view, ending)) >= ending.life:
            # A plan takes a felt ant for a calm worker, so say why the two disagree.
            is_a_guess = _most_damage(replace(view, felt=()), ending) < ending.life
            return f"up to {damage}, with unseen ants" if is_a_guess else f"up to {damage} damage"
    return None


def faces_a_round(before: View, after: View) -> bool:
    """Whether a new turn has begun, and the ants act after it unless it is a quick one."""
    ticks = turn_length(False, 0, after.you.haste_turns)
    return after.ticks != before.ticks and ants_are_due(after.ticks, ticks)


def _most_damage(view: View, ending: Ending) -> int:
    if ending.has_climbed:
        return _beyond_the_stair(view, ending.at)
    ants = [ant for ant in view.known_ants if not ant.confused and ant.at not in ending.spared]
    felt = [at for at in view.felt if at not in ending.spared and not view.known_ant_at(at)]
    may_be_hunted = view.hunted or ending.is_loud or _is_watched(view, ending.at)
    diggers = [ant.at for ant in ants if ant.caste is Caste.DIGGER] + felt if may_be_hunted else []

    def can_attack(at: Pos, caste: Caste, has_a_step: bool) -> bool:
        def is_open(grid: Pos) -> bool:
            may_be_dug = (other != at and distance(other, grid) == 1 for other in diggers)
            return tile(ending.map, grid) != WALL or any(may_be_dug)

        if distance(at, ending.at) > _REACH:
            return False
        stands = [at, *(filter(is_open, neighbours(at)) if has_a_step else ())]
        return any(attack_on(ending.at, caste, stand, is_open) for stand in stands)

    damage = _from_the_stair(view, ending)
    for ant in ants:
        if _may_be_active(ant, ending) and can_attack(ant.at, ant.caste, _is_whole(ant)):
            damage += ant.power
    # A felt ant may be of any caste, but it can't be active unless it hunts you or sees you.
    for at in felt if may_be_hunted else ():
        if can_attack(at, Caste.SOLDIER, has_a_step=True):
            damage += _HARDEST_BITE
        elif can_attack(at, Caste.SPITTER, has_a_step=True):
            damage += _SPIT
    return damage


def _is_watched(view: View, grid: Pos) -> bool:
    near = (at for at in view.occupied if diagram(at, grid))
    return any(grid in watched_from(view.tiles, at) for at in near)


def _may_be_active(ant: AntView, ending: Ending) -> bool:
    """Once it has looked. A shout earlier in the round would make it lost, and so sharper."""
    number = 0 if ending.is_veiled else diagram(ant.at, ending.at)
    if not number:
        return ant.attitude is Attitude.ACTIVE
    looks = (
        after_seeing(ant.attitude, ant.suspicion, number),
        after_seeing(Attitude.LOST, 0, number),
    )
    return any(attitude is Attitude.ACTIVE for attitude, _ in looks)


def _is_whole(ant: AntView) -> bool:
    """Only then can it step and attack in one turn."""
    return ant.hp == ant.max_hp


def _from_the_stair(view: View, ending: Ending) -> int:
    """The ant that climbs into you stays on the far end, so it is the only one."""
    stair = view.stair_at(ending.at)
    if stair is None:
        return 0
    climbers = [
        ant
        for ant in stair.ants
        if _can_follow(ant, stair.to) or (ant.at == stair.to and not ending.has_cleared_the_stair)
    ]
    return max((ant.power for ant in climbers), default=0)


def _beyond_the_stair(view: View, at: Pos) -> int:
    """Every ant around the far end sees you plainly, and one from here may come after you."""
    stair = view.stair_at(at)
    assert stair is not None
    follower = max((ant.power for ant in view.known_ants if _can_follow(ant, at)), default=0)
    return follower + sum(ant.power for ant in stair.ants if not ant.confused)


def _can_follow(ant: AntView, stair: Pos) -> bool:
    return ant.attitude is Attitude.ACTIVE and _is_whole(ant) and distance(ant.at, stair) == 1
