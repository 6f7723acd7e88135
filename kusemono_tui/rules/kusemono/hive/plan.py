"""One floor's walls, ways in and ways on."""

from dataclasses import dataclass, field

from ...map.grid import FLOOR, WALL, Pos, distance
from ...map.paths import Exits
from ...map.rings import Bits, Rings
from ...rng import Rng
from .. import numbers
from ..castes import TRAITS, Caste
from ..state import DOWN, UP
from .layouts import STYLES, Layout
from .rock import HEIGHT, WIDTH, Rock
from .stamp import stamp

_OPEN_GRIDS = range(560, 801)
_END_WIDTH = 16  # stairs lie this near the east or west edge
_STAIRS_APART = 9


@dataclass
class Plan:
    rock: Rock
    arrivals: list[Pos]  # the up stairs, or on the first floor the start
    downs: list[Pos]
    marks: dict[Pos, str]  # of the set piece
    ground: dict[Pos, str] = field(default_factory=dict)  # of the living hive

    @property
    def goals(self) -> list[Pos]:
        """The down stairs, or on the last floor the Queen."""
        queen = TRAITS[Caste.QUEEN].symbol
        return self.downs or [at for at, mark in self.marks.items() if mark == queen]

    def rows(self, number: int) -> tuple[str, ...]:
        tiles = dict.fromkeys(self.rock.open, FLOOR) | self.ground
        tiles |= dict.fromkeys(self.downs, DOWN)
        if number > 1:
            tiles |= dict.fromkeys(self.arrivals, UP)
        return tuple("".join(tiles.get((x, y), WALL) for x in range(WIDTH)) for y in range(HEIGHT))


def plan_floor(rng: Rng, number: int, layout: Layout, piece: str) -> Plan:
    while (plan := _try_plan(Rock(rng), number, layout, piece)) is None:
        pass
    return plan


def _try_plan(rock: Rock, number: int, layout: Layout, piece: str) -> Plan | None:
    STYLES[layout].dig(rock)
    marks = stamp_piece(rock, number, piece)
    if marks is None or not rock.join_up() or len(rock.open) not in _OPEN_GRIDS:
        return None
    plan = with_stairs(rock, number, marks)
    return plan if plan and has_two_ways(plan) else None


def _runs_east(number: int) -> bool:
    """The way on zigzags, so that each floor is entered at the end where the last was left."""
    return number % 2 == 1


def stamp_piece(rock: Rock, number: int, piece: str) -> dict[Pos, str] | None:
    """In the middle of the floor, or if it is the throne room, at the far end."""
    if number < numbers.FLOORS:
        return stamp(rock, piece, rock.rng.between(30, WIDTH - 31))
    return stamp(rock, piece, WIDTH - 13 if _runs_east(number) else 12)


def with_stairs(rock: Rock, number: int, marks: dict[Pos, str]) -> Plan | None:
    eastward = _runs_east(number)
    arrivals = _stair_pair(rock, east=not eastward)
    downs = [] if number == numbers.FLOORS else _stair_pair(rock, east=eastward)
    plan = Plan(rock, arrivals, downs, marks)
    if not arrivals or not plan.goals:
        return None
    if number == 1:
        plan.arrivals = [rock.rng.choice(arrivals)]
    return plan


def has_two_ways(plan: Plan) -> bool:
    exits, goals = Exits(plan.rock.open), plan.goals
    steps = Rings(Bits(WIDTH, plan.rock.open), *goals)
    return all(_has_two_ways(exits, steps, arrival, goals) for arrival in plan.arrivals)


def _stair_pair(rock: Rock, east: bool) -> list[Pos]:
    """Two grids at one end of the floor, the northern first, or none."""
    spots = rock.rng.shuffled(
        at
        for at in sorted(rock.open - rock.drawn)
        if (WIDTH - 1 - at[0] if east else at[0]) <= _END_WIDTH and rock.room_at(at) >= 7
    )
    for first in spots:
        for second in spots:
            if distance(first, second) >= _STAIRS_APART:
                return sorted([first, second], key=lambda at: at[1])
    return []


def _has_two_ways(exits: Exits, steps: Rings, start: Pos, goals: list[Pos]) -> bool:
    """Whether each grid of the shortest way can be got round, so that one ant can't bar it."""
    way = [start]
    while way[-1] not in goals:
        way.append(steps.ways(way[-1])[0])
    progress = {at: index for index, at in enumerate(way)} | dict.fromkeys(goals, len(way))
    explored: set[Pos] = set()
    furthest = 0
    for index, fork in enumerate(way[:-2]):
        detours = [fork]
        for at in detours:
            for near in exits[at]:
                if near in progress:
                    furthest = max(furthest, progress[near])
                elif near not in explored:
                    explored.add(near)
                    detours.append(near)
        if furthest <= index + 1:
            return False
    return True
