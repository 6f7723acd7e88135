"""What ants do while they are calm."""

from ...map.grid import FLOOR, Pos, distance, tile
from .. import numbers
from ..castes import Caste, Habit
from ..senses import ANT_SIGHT
from ..state import Ant, Floor, Hive
from .traffic import Traffic

# Looking up an enum's member is slow, and every calm ant comes through here on every turn.
_STAND, _WANDER, _ATTEND_QUEEN = Habit.STAND, Habit.WANDER, Habit.ATTEND_QUEEN


def go_about(hive: Hive, traffic: Traffic, floor: Floor, ant: Ant) -> None:
    habit = ant.habit
    if habit is _STAND:
        return
    if ant.leader and (leader := traffic.leader_of(floor, ant)):
        traffic.follow(floor, ant, leader)
    elif habit is _WANDER:
        _wander(hive, traffic, floor, ant)
    elif habit is _ATTEND_QUEEN and (queen := _strayed_queen(floor, ant)):
        if floor.terrain.steps_to(queen.at).at(ant.at, 2) is None:
            traffic.step(floor, ant, queen.at)
    elif floor.number != ant.home:
        ant.stair = _stair_home(floor, ant)
    elif ant.route:
        _patrol(traffic, floor, ant)
    elif ant.at != ant.post:
        traffic.step(floor, ant, ant.post)


def investigate(hive: Hive, traffic: Traffic, floor: Floor, ant: Ant) -> None:
    """A concerned ant walks to what disturbed it. The court is not to be lured out so cheaply."""
    spot, habit = ant.goal or ant.at, ant.habit
    queen = _queen(floor) if habit is _ATTEND_QUEEN else None
    too_far = queen and floor.terrain.steps_to(queen.at).at(spot, numbers.GUARD_STEPS) is None
    if habit is _STAND or too_far:
        go_about(hive, traffic, floor, ant)
    else:
        traffic.step(floor, ant, spot)


def _wander(hive: Hive, traffic: Traffic, floor: Floor, ant: Ant) -> None:
    rng = hive.rng
    if ant.goal is None:
        if floor.terrain.may_linger(ant.at) and not rng.one_in(numbers.SET_OFF_ODDS):
            return
        # Visitors soon go home, or the floors would empty into each other.
        if floor.number != ant.home and rng.one_in(2):
            ant.stair = _stair_home(floor, ant)
        elif (
            floor.number == ant.home
            and floor.stairs
            and rng.one_in(numbers.STAIR_ODDS)
            and not _leads(floor, ant)
        ):
            stair = rng.choice(floor.stairs).at
            ant.stair = stair if floor.terrain.steps_to(stair).at(ant.at) is not None else None
        if ant.stair is not None:
            return
        ant.goal = rng.choice(_haunts(floor, ant))
    if not traffic.step(floor, ant, ant.goal) or ant.at == ant.goal:
        ant.goal = None


def _haunts(floor: Floor, ant: Ant) -> list[Pos]:
    """Not by an up stair, if that can be helped: you arrive there blind."""
    haunts = floor.terrain.haunts(ant.at)
    ups = [stair.at for stair in floor.stairs if stair.floor < floor.number]
    if floor.terrain.ground:
        haunts = [at for at in haunts if tile(floor.rows, at) == FLOOR] or haunts
    return [at for at in haunts if all(distance(at, up) > ANT_SIGHT for up in ups)] or haunts


def _leads(floor: Floor, ant: Ant) -> bool:
    return any(other.leader == ant.id for other in floor.ants)


def _patrol(traffic: Traffic, floor: Floor, ant: Ant) -> None:
    if traffic.has_reached(floor, ant, ant.route[ant.leg]):
        ant.leg = (ant.leg + 1) % len(ant.route)
    traffic.step(floor, ant, ant.route[ant.leg])


def _queen(floor: Floor) -> Ant | None:
    return next((ant for ant in floor.ants if ant.caste is Caste.QUEEN), None)


def _strayed_queen(floor: Floor, guard: Ant) -> Ant | None:
    """The Queen, if she is on this floor but away from the guard's post."""
    queen = _queen(floor)
    if queen is None or floor.number != guard.home:
        return queen
    steps = floor.terrain.steps_to(queen.at).at(guard.post)
    return queen if steps is not None and steps > numbers.GUARD_STEPS else None


def _stair_home(floor: Floor, ant: Ant) -> Pos | None:
    towards = floor.number + (1 if ant.home > floor.number else -1)
    ways = [
        (steps, stair.at)
        for stair in floor.stairs
        if stair.floor == towards
        and (steps := floor.terrain.steps_to(stair.at).at(ant.at)) is not None
    ]
    return min(ways)[1] if ways else None
