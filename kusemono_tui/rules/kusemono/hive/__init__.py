"""The generated hive."""

from itertools import count, pairwise

from ...contract import Difficulty
from ...rng import Rng
from .. import numbers
from ..living import numbers as living_numbers
from ..living.assassins import Assassin
from ..living.outfit import bring_to_life
from ..living.relics import Relic
from ..senses import learn_map, remember
from ..state import Floor, Hive, Reserve, You, join
from .brood import Brood
from .layouts import STYLES, Layout
from .living_plan import choose_strongholds, plan_living_floor
from .plan import Plan, plan_floor
from .stamp import choose_pieces

GOAL = "The Queen is on the deepest floor. Stab her. Keep off the ants' lines."
LAST_FLOOR = "The Royal Chambers"


def build_hive(seed: int, difficulty: Difficulty = Difficulty.NORMAL) -> Hive:
    rng, ids, setting = Rng(seed), count(1), numbers.DIFFICULTY[difficulty]
    floors, plans = [], []
    layouts, pieces = _choose_layouts(rng.split()), choose_pieces(rng.split())
    for number, (layout, piece) in enumerate(zip(layouts, pieces, strict=True), 1):
        stream = rng.split()
        name = _choose_name(stream, number, layout)
        plan = plan_floor(stream, number, layout, piece)
        floor = Floor(number, name, plan.rows(number))
        Brood(floor, plan, setting, ids).hatch_all()
        floors.append(floor)
        plans.append(plan)
    return _assemble(floors, plans, rng.split(), difficulty, setting)


def build_living_hive(seed: int, difficulty: Difficulty, assassin: Assassin) -> Hive:
    # Not the classic hive's stream, or its map would give away this one's on the same day.
    rng, ids, setting = Rng(seed).split(), count(1), living_numbers.DIFFICULTY[difficulty]
    floors, plans = [], []
    reserves: list[Reserve] = []
    layouts, pieces = _choose_layouts(rng.split()), choose_pieces(rng.split())
    strongholds = choose_strongholds(rng.split())
    for number, parts in enumerate(zip(layouts, pieces, strongholds, strict=True), 1):
        layout, piece, stronghold = parts
        stream = rng.split()
        name = _choose_name(stream, number, layout)
        living = plan_living_floor(stream, number, layout, piece, stronghold)
        floor = Floor(number, name, living.plan.rows(number), inscription=living.site.inscription)
        brood = Brood(floor, living.plan, setting, ids)
        for watcher in living.watchers(setting):
            brood.station(watcher)
        brood.hatch_all()
        if living.in_plain_view:
            learn_map(floor, living.in_plain_view)
        reserves += living.site.reserves(number)
        floors.append(floor)
        plans.append(living.plan)
    hive = _assemble(floors, plans, rng.split(), difficulty, setting)
    hive.alarm.reserves = tuple(reserves)
    bring_to_life(hive, assassin, rng.split().shuffled(Relic))
    return hive


def _assemble(
    floors: list[Floor],
    plans: list[Plan],
    rng: Rng,
    difficulty: Difficulty,
    setting: numbers.Setting,
) -> Hive:
    for (upper, above), (lower, below) in pairwise(zip(floors, plans, strict=True)):
        for down, up in zip(above.downs, below.arrivals, strict=True):
            join(upper, down, lower, up)
    you = You(1, plans[0].arrivals[0], setting.hp, setting.hp, setting.shield, setting.shield)
    hive = Hive(floors, you, rng, goal=GOAL, difficulty=difficulty)
    remember(hive)
    return hive


def _choose_name(rng: Rng, number: int, layout: Layout) -> str:
    return LAST_FLOOR if number == numbers.FLOORS else rng.choice(STYLES[layout].names)


def _choose_layouts(rng: Rng) -> list[Layout]:
    """Every kind once, in any order, and then one again that differs from the floor above."""
    order = rng.shuffled(Layout)
    return [*order, rng.choice(order[:-1])]
