"""The generated hive."""

from itertools import count, pairwise

from ...rng import Rng
from .. import numbers
from ..senses import remember
from ..state import Floor, Hive, You, join
from .brood import Brood
from .layouts import STYLES, Layout
from .plan import plan_floor

GOAL = "The Queen is on the deepest floor. Stab her. Keep off the ants' lines."
LAST_FLOOR = "The Royal Chambers"


def build_hive(seed: int) -> Hive:
    rng, ids = Rng(seed), count(1)
    floors, plans = [], []
    for number, layout in enumerate(layouts_of(rng.split()), 1):
        stream = rng.split()
        name = LAST_FLOOR if number == numbers.FLOORS else stream.choice(STYLES[layout].names)
        plan = plan_floor(stream, number, layout)
        floor = Floor(number, name, plan.rows(number))
        Brood(floor, plan, ids).hatch_all()
        floors.append(floor)
        plans.append(plan)
    for (upper, above), (lower, below) in pairwise(zip(floors, plans, strict=True)):
        for down, up in zip(above.downs, below.arrivals, strict=True):
            join(upper, down, lower, up)
    hive = Hive(floors, You(1, plans[0].arrivals[0]), rng.split(), goal=GOAL)
    remember(hive)
    return hive


def layouts_of(rng: Rng) -> list[Layout]:
    """Every kind once, in any order, and then again from the first."""
    order = rng.shuffled(Layout)
    return [order[index % len(order)] for index in range(numbers.FLOORS)]
