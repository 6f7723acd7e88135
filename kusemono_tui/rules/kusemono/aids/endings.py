"""The ways in which a command could end your turn, given all that you don't know."""

from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from ...contract import Refused
from ...map.grid import FLOOR, WALL, Direction, Pos, Rows, rays, step, tile
from .. import numbers
from ..ballistics import flight
from ..castes import Caste
from ..commands import Climb, Command, Move, Quaff, Swap, Use, Wait, Zap
from ..living import knacks
from ..living.ground import HUSKS
from ..living.relics import Relic
from ..turns import ants_are_due, perform, turn_length
from ..view import AntView, View
from .imagining import imagined


class Ending(NamedTuple):
    """One way for your turn to end."""

    at: Pos
    life: int  # HP and shield
    map: Rows  # with no wall where one may be gone
    spared: frozenset[Pos] = frozenset()  # where the ants stood that you leave dead or confused
    is_loud: bool = False
    is_veiled: bool = False
    has_cleared_the_stair: bool = False  # of the ant on its far end
    has_climbed: bool = False  # by the stair on that grid


def staying(view: View) -> Ending:
    you = view.you
    return Ending(you.at, you.hp + you.shield, view.map, is_veiled=you.veil > 0)


def endings_of(view: View, command: Command) -> list[Ending]:
    """There is none if the turn goes on, or if you are due again before the ants."""
    you, stay = view.you, staying(view)
    match command:
        case Wait():
            return _if_due(view, True, stay)
        case Move(direction):
            return _moving(view, direction, stay)
        case Climb() if stair := view.stair_at(you.at):
            blocker = next((ant for ant in stair.ants if ant.at == stair.to), None)
            if blocker:
                return _if_due(view, False, *_climbing_into(view, blocker, stay))
            return _if_due(view, False, stay._replace(has_climbed=True))
        case Quaff() | Use():
            return _rehearsed(view, command)
        case Zap((x, y)):
            return _zapping(view, (x, y), stay)
        case Swap((x, y)):
            endings = _rehearsed(view, command)
            if (x, y) in view.occupied or view.is_empty((x, y)):
                return endings
            # An ant that you don't know of may be there.
            return endings + _rehearsed(replace(view, felt=(*view.felt, (x, y))), command)
    return []


def _if_due(view: View, is_quick: bool, *endings: Ending) -> list[Ending]:
    ticks = turn_length(is_quick, view.you.steps_run, view.you.haste_turns)
    return list(endings) if ants_are_due(view.ticks, ticks) else []


def _rehearsed(view: View, command: Command) -> list[Ending]:
    """As the real rules have it, if there is nothing but what you know."""
    hive = imagined(view)
    places = {ant: ant.at for ant in hive.here.ants}
    try:
        deed = perform(hive, command)
    except Refused:
        return []
    if not deed.ends_turn or hive.outcome is not None:
        return []
    you, alive = hive.you, hive.here.ants
    spared = frozenset(at for ant, at in places.items() if ant.confused or ant not in alive)
    is_loud = isinstance(command, Move | Zap)
    life, walls = you.hp + you.shield, hive.here.terrain.walls
    ending = Ending(you.at, life, walls, spared, is_loud, is_veiled=hive.kit.veil > 0)
    return _if_due(view, deed.is_quick, ending)


def _moving(view: View, direction: Direction, stay: Ending) -> list[Ending]:
    to = step(view.you.at, direction)
    if to not in view.occupied and tile(view.map, to) != WALL:
        arrival = stay._replace(at=to, is_loud=tile(view.tiles, to) == HUSKS)
        return _if_due(view, False, arrival) if view.you.steps_left == 1 else []
    behind = knacks.behind_the_wall(view.relics, view.tiles, view.you.at, direction)
    # A felt ant may be active, and so be hit rather than stabbed.
    may_fail = behind is not None and behind in view.felt and not view.known_ant_at(behind)
    return _rehearsed(view, Move(direction)) + (_if_due(view, False, stay) if may_fail else [])


def _zapping(view: View, target: Pos, stay: Ending) -> list[Ending]:
    """No kill is counted on, nor a stun if an unseen ant or wall may stop the ball short."""
    you, relics = view.you, view.relics
    hive = imagined(view)
    try:
        perform(hive, Zap(target))
    except Refused:
        return []
    is_sure = view.sight.issuperset(flight(view.map, view.occupied, you.at, target).path)
    stunned = frozenset(ant.at for ant in hive.here.ants if ant.confused and is_sure)
    landings = [hive.you.at]
    if Relic.TETHER in relics and not is_sure:
        landings = [you.at, *chain(*rays(you.at, target, numbers.BALL_RANGE))]
    ending = stay._replace(
        life=you.hp + hive.you.shield,
        spared=stunned,
        is_loud=True,
        map=[row.replace(WALL, FLOOR) for row in view.map] if Relic.BORER in relics else view.map,
    )
    return _if_due(view, False, *(ending._replace(at=at) for at in landings))


def _climbing_into(view: View, ant: AntView, stay: Ending) -> list[Ending]:
    you = view.you
    if not view.can_stab(ant) and ant.hp > you.power:
        return [stay]
    if ant.caste is Caste.QUEEN:
        return []
    recharges = knacks.kill_recharges(ant.attitude, ant.hp, you.power)
    life = you.hp + (max(you.shield, you.max_shield) if recharges else you.shield)
    return [stay._replace(life=life, is_loud=True, has_cleared_the_stair=True)]
