"""Who is met together: mixed packs, stragglers, bosses and their helpers."""

from functools import cache
from math import isqrt

from ..rng import Rng
from . import numbers
from .amounts import on_curve
from .state import Monster, World
from .tables.abilities import Ability as A
from .tables.bestiary import Species, rated
from .tables.bosses import LESSER_STYLES, STYLES
from .tables.themes import theme_at

# What each member of a pack can do, the one in front first. None is anybody.
_FORMATIONS: tuple[tuple[A | None, ...], ...] = (
    (A.CRUSH, A.HEAL),
    (A.CRUSH, A.SHIELD, A.HEAL),
    (A.CRUSH, A.CRUSH),
    (A.CRUSH, A.DOOM),
    (A.SHIELD, A.BOLT, None),
    (A.SHIELD, A.SUMMON),
    (A.SHIELD, A.DOOM, A.ENRAGE),
    (A.PARRY, A.SUMMON),
    (A.PARRY, A.CRUSH, A.HEAL),
    (A.PARRY, A.EXPLODE),
    (A.ENRAGE, A.HEAL),
    (A.ENRAGE, A.PARRY),
    (A.BREATH, A.SHIELD),
    (A.TOUCH, A.HEAL),
    (A.EXPLODE, A.SHIELD, None),
    (A.LEADER, None, None),
    (A.QUAKE, A.HEAL),
)
_TRIES, _MOST_IN_A_PACK, _IN_THEME_PERCENT = 4, 5, 70
_BOSSES = "Grask Ulmira Thessok Vorn Old-Mag Skarn Ithrel Bolgo Nyx Harrow Quill Drusk".split()


def a_pack(world: World, rng: Rng, depth: int) -> list[Monster]:
    """Of a few tries, the one whose weight is nearest to the level's."""
    wanted = numbers.PACK_WEIGHTS[min(depth, len(numbers.PACK_WEIGHTS)) - 1]
    tries = [_formation(rng, depth, wanted) for _ in range(_TRIES)]
    best = min(tries, key=lambda pack: abs(wanted - sum(weight(one, depth) for one in pack)))
    return [world.spawn(species) for species in best]


def stragglers(world: World, rng: Rng, depth: int) -> list[Monster]:
    """A few of one kind, well below the level."""
    species = min(
        (_able(rng, depth, max(0, depth - 4), None) for _ in range(2)),
        key=lambda one: weight(one, depth),
    )
    most = max(1, min(species.family.pack, 100 // weight(species, depth)))
    return [world.spawn(species) for _ in range(rng.between(1, most))]


def a_boss(world: World, rng: Rng, depth: int, style: str = "") -> Monster:
    # One rating more is a long step on the first levels, and a short one further down.
    rating, style = depth + (depth > 7) + depth // 10, style or rng.choice(LESSER_STYLES)
    title = f"{rng.choice(_BOSSES).replace('-', ' ')} the {rng.choice(STYLES[style].epithets)}"
    boss = world.spawn(rng.choice(rated(rating - 1, rating)), title)
    boss.style = style
    return boss


def a_helper(world: World, rng: Rng, master: Monster, role: A | None = None) -> Monster:
    rating = max(1, min(master.species.rating, numbers.LEVELS) - 3)
    kinds = (_able(rng, rating, rating, role) for _ in range(3))
    return world.spawn(min(kinds, key=lambda one: weight(one, rating)))


def weight(species: Species, depth: int) -> int:
    """How hard it is to fight, where a usual monster of that depth is 100."""
    usual = on_curve(numbers.MONSTER_HEALTH, depth) * on_curve(numbers.MONSTER_DAMAGE, depth)
    return max(1, isqrt(10_000 * species.health(100) * species.damage(100) // usual))


def _formation(rng: Rng, depth: int, wanted: int) -> list[Species]:
    pack = [_able(rng, depth, depth, role) for role in rng.choice(_FORMATIONS)]
    filler = _able(rng, depth, depth, None)
    room = (wanted - sum(weight(one, depth) for one in pack)) // weight(filler, depth)
    return pack + [filler] * min(room, _MOST_IN_A_PACK - len(pack))


def _able(rng: Rng, depth: int, rating: int, role: A | None) -> Species:
    return rng.choice(_candidates(depth if rng.percent(_IN_THEME_PERCENT) else 0, rating, role))


@cache
def _candidates(theme_depth: int, rating: int, role: A | None) -> list[Species]:
    """The first levels have nobody for some roles, and anybody stands in."""
    anybody = rated(rating - 3, rating)
    able = [one for one in anybody if role in one.abilities] or anybody
    elements = theme_at(theme_depth).elements if theme_depth else ()
    return [one for one in able if one.element in elements] or able
