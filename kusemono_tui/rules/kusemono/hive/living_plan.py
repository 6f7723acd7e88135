"""A floor of the living hive: a classic one with a stronghold, a gland and its own ground."""

from typing import NamedTuple

from ...map.grid import Pos, distance, neighbours, orthogonals, square
from ...rng import Rng
from .. import numbers
from ..castes import TRAITS, Caste
from ..living.ground import GLAND, SOLID
from ..living.numbers import GLAND_STEPS
from ..senses import ANT_SIGHT
from . import tuning
from .layouts import STYLES, Layout
from .plan import Plan, has_two_ways, stamp_piece, with_stairs
from .rock import INTERIOR, Rock
from .siting import set_in_vault
from .sowing import SOWERS, Field
from .strongholds import Site, Stronghold, Watcher
from .thrones import THRONES
from .vaults import VAULTS
from .ways import Ways

_QUEEN = TRAITS[Caste.QUEEN].symbol


class Gland(NamedTuple):
    at: Pos
    post: Pos  # of its sentry


class LivingPlan(NamedTuple):
    plan: Plan
    site: Site
    gland: Gland | None

    @property
    def in_plain_view(self) -> list[Pos]:
        """What you know of the floor before you reach it. The throne room is yours to find."""
        vault = [*self.site.ground()] if self.plan.downs else []
        return [*vault, self.gland.at] if self.gland else vault

    def watchers(self, setting: numbers.Setting) -> list[Watcher]:
        if not self.plan.downs:
            return self.site.watchers(setting.guards)
        crew = self.site.watchers()
        return [*crew, Watcher(Caste.SENTRY, (self.gland.post,))] if self.gland else crew


def choose_strongholds(rng: Rng) -> list[Stronghold]:
    """A vault for each floor but the last, none twice, and then a throne room."""
    chosen: list[Stronghold] = []
    for number in range(1, numbers.FLOORS):
        fitting = [vault for vault in VAULTS if number in vault.floors and vault not in chosen]
        chosen.append(rng.choice(fitting))
    return [*chosen, rng.choice(THRONES)]


def plan_living_floor(
    rng: Rng, number: int, layout: Layout, piece: str, stronghold: Stronghold
) -> LivingPlan:
    """On the last floor the stronghold takes the place of the set piece."""
    crew = rng.choice(stronghold.crews)
    while (living := _try_plan(Rock(rng), number, layout, piece, stronghold, crew)) is None:
        pass
    return living


def _try_plan(
    rock: Rock, number: int, layout: Layout, piece: str, stronghold: Stronghold, crew: str
) -> LivingPlan | None:
    STYLES[layout].dig(rock)
    is_last = number == numbers.FLOORS
    picture = stronghold.thick_walled
    marks = stamp_piece(rock, number, picture if is_last else piece)
    if marks is None:
        return None
    own_marks = marks if is_last else set_in_vault(rock, picture)
    if own_marks is None:
        return None
    site = Site(stronghold, crew, own_marks)
    ground = site.ground()
    rock.fill(at for at, symbol in ground.items() if symbol in SOLID)
    fewest, most = tuning.OPEN_GRIDS
    if not rock.join_up() or not fewest <= len(rock.open) <= most:
        return None
    plan = with_stairs(rock, number, dict.fromkeys(site.places(_QUEEN), _QUEEN) or marks)
    if plan is None:
        return None
    ways = Ways(plan)
    if not is_last and ways.detour(site.doors[0]) > tuning.MOST_VAULT_DETOUR:
        return None
    plan.ground |= ground
    SOWERS[layout](Field(plan, ways, site.doors))
    if not has_two_ways(plan):
        return None
    if number not in tuning.GLAND_FLOORS:
        return LivingPlan(plan, site, None)
    gland = _grow_gland(plan, site)
    return LivingPlan(plan, site, gland) if gland else None


def _grow_gland(plan: Plan, vault: Site) -> Gland | None:
    """In a wall, off the direct way, with a sentry before it. Its reek must not reach the vault."""
    rock, ways = plan.rock, Ways(plan)
    least, most = tuning.GLAND_DETOUR
    near_arrivals = (square(arrival, ANT_SIGHT + 1) for arrival in plan.arrivals)
    bare = rock.open.difference(rock.drawn, plan.ground, plan.downs, *near_arrivals)
    for front in rock.rng.shuffled(sorted(bare)):
        if distance(front, vault.doors[0]) <= GLAND_STEPS:
            continue
        for at in orthogonals(front):
            post = (2 * front[0] - at[0], 2 * front[1] - at[1])
            is_fit = post in bare and _is_a_niche(plan, at, front) and rock.room_at(post) >= 6
            if is_fit and least <= ways.detour(front) <= most and post not in ways.beside:
                plan.ground[at] = GLAND
                return Gland(at, post)
    return None


def _is_a_niche(plan: Plan, at: Pos, front: Pos) -> bool:
    """A wall that is open on one side only, so that a gland in it is no window."""
    rock = plan.rock
    if at not in INTERIOR or at in rock.open or at in rock.drawn or at in plan.ground:
        return False
    dx, dy = front[0] - at[0], front[1] - at[1]
    return all(
        (x - at[0]) * dx + (y - at[1]) * dy > 0
        for x, y in neighbours(at)
        if (x, y) in rock.open or (x, y) in plan.ground
    )
