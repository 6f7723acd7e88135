"""The generated hive."""

from itertools import count, pairwise

from ...contract import Difficulty
from ...rng import Rng
from .. import numbers
from ..living import numbers as living_numbers
from ..living.assassins import Assassin
from ..living.outfit import bring_to_life
from ..living.relics import Relic
from ..senses import remember
from ..state import Floor, Hive, You, join
from .brood import Brood
from .layouts import STYLES, Layout
from .plan import plan_floor
from .stamp import choose_pieces

GOAL = "The Queen is on the deepest floor. Stab her. Keep off the ants' lines."
LAST_FLOOR = "The Royal Chambers"


def build_hive(seed: int, difficulty: Difficulty = Difficulty.NORMAL) -> Hive:
    return _build(seed, difficulty, numbers.DIFFICULTY[difficulty])


def _build(seed: int, difficulty: Difficulty, setting: numbers.Setting) -> Hive:
    rng, ids = Rng(seed), count(1)
    floors, plans = [], []
    layouts, pieces = _choose_layouts(rng.split()), choose_pieces(rng.split())
    for number, (layout, piece) in enumerate(zip(layouts, pieces, strict=True), 1):
        stream = rng.split()
        name = LAST_FLOOR if number == numbers.FLOORS else stream.choice(STYLES[layout].names)
        plan = plan_floor(stream, number, layout, piece)
        floor = Floor(number, name, plan.rows(number))
        Brood(floor, plan, setting, ids).hatch_all()
        floors.append(floor)
        plans.append(plan)
    for (upper, above), (lower, below) in pairwise(zip(floors, plans, strict=True)):
        for down, up in zip(above.downs, below.arrivals, strict=True):
            join(upper, down, lower, up)
    you = You(1, plans[0].arrivals[0], setting.hp, setting.hp, setting.shield, setting.shield)
    hive = Hive(floors, you, rng.split(), goal=GOAL, difficulty=difficulty)
    remember(hive)
    return hive


def build_living_hive(seed: int, difficulty: Difficulty, assassin: Assassin) -> Hive:
    hive = _build(seed, difficulty, living_numbers.DIFFICULTY[difficulty])
    bring_to_life(hive, assassin, hive.rng.split().shuffled(Relic))
    return hive


def _choose_layouts(rng: Rng) -> list[Layout]:
    """Every kind once, in any order, and then one again that differs from the floor above."""
    order = rng.shuffled(Layout)
    return [*order, rng.choice(order[:-1])]
