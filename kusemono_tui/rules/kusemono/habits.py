"""What ants do while they are uninterested."""

from ..grid import Pos
from . import numbers
from .castes import TRAITS, Caste, Habit
from .state import Ant, Floor, Hive
from .traffic import Traffic


def go_about(hive: Hive, traffic: Traffic, floor: Floor, ant: Ant) -> None:
    habit = TRAITS[ant.caste].habit
    if habit is Habit.STAND:
        return
    if habit is Habit.WANDER:
        _wander(hive, traffic, floor, ant)
    elif habit is Habit.ATTEND_QUEEN and (queen := _strayed_queen(floor, ant)):
        if ant.at not in floor.terrain.steps_to(queen.at).within(2):
            traffic.step(floor, ant, queen.at)
    elif floor.number != ant.home:
        ant.stair = _stair_home(floor, ant)
    elif ant.route:
        _patrol(traffic, floor, ant)
    elif ant.at != ant.post:
        traffic.step(floor, ant, ant.post)


def _wander(hive: Hive, traffic: Traffic, floor: Floor, ant: Ant) -> None:
    rng = hive.rng
    if ant.goal is None:
        if not rng.one_in(numbers.SET_OFF_ODDS):
            return
        # Visitors soon go home, or the floors would empty into each other.
        if floor.number != ant.home and rng.one_in(2):
            ant.stair = _stair_home(floor, ant)
        elif floor.number == ant.home and floor.stairs and rng.one_in(numbers.STAIR_ODDS):
            stair = rng.choice(floor.stairs).at
            ant.stair = stair if floor.terrain.steps_to(stair).at(ant.at) is not None else None
        if ant.stair is not None:
            return
        ant.goal = rng.choice(floor.terrain.haunts(ant.at))
    if not traffic.step(floor, ant, ant.goal) or ant.at == ant.goal:
        ant.goal = None


def _patrol(traffic: Traffic, floor: Floor, ant: Ant) -> None:
    if traffic.has_reached(floor, ant, ant.route[ant.leg]):
        ant.leg = (ant.leg + 1) % len(ant.route)
    traffic.step(floor, ant, ant.route[ant.leg])


def _strayed_queen(floor: Floor, guard: Ant) -> Ant | None:
    """The Queen, if she is on this floor but away from the guard's post."""
    queen = next((ant for ant in floor.ants if ant.caste is Caste.QUEEN), None)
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
