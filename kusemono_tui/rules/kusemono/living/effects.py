"""What relics add to the things that you do. Each table is in the order of its effects."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from ...contract import Event
from ...map.grid import FLOOR, Pos, distance, tile
from ..ballistics import Flight
from ..commands import Potion
from ..detection import calm_down, set_hunting
from ..events import Kind, if_seen
from ..senses import learn_map, remember
from ..state import Ant, Attitude, Floor, Hive
from . import numbers
from .ground import BREAKABLE, FUNGUS, HUSKS, PAVING
from .relics import Relic

T = TypeVar("T")
Effect = Callable[[Hive, T], list[Event]]


def follow(effects: Mapping[Relic, Effect[T]], hive: Hive, cause: T) -> list[Event]:
    """Set off those of a table's effects whose relics you carry."""
    carried = hive.kit.relics
    if not carried or hive.outcome is not None:
        return []
    due = [effect for relic, effect in effects.items() if relic in carried]
    return [event for effect in due for event in effect(hive, cause)]


def confuse(hive: Hive, ants: Iterable[Ant], turns: int, deed: str) -> list[Event]:
    events = []
    for ant in ants:
        ant.confused, ant.dazed = True, max(ant.dazed, turns - 1)
        events += if_seen(hive, hive.here, ant, Kind.CONFUSED, deed)
    return events


def _near(floor: Floor, centre: Pos, reach: int) -> list[Ant]:
    return [ant for ant in floor.ants if distance(ant.at, centre) <= reach]


def _sprout(hive: Hive, grids: Iterable[Pos]) -> list[Event]:
    floor = hive.here
    beds = [at for at in grids if tile(floor.rows, at) in (FLOOR, PAVING, HUSKS)]
    floor.lay(FUNGUS, beds)
    remember(hive)
    return [Event(Kind.SPROUTED, "Fungus springs up.")] if beds else []


def _spores(hive: Hive, victim: Ant) -> list[Event]:
    return _sprout(hive, [victim.at])


def _dread(hive: Hive, victim: Ant) -> list[Event]:
    return confuse(hive, _near(hive.here, victim.at, numbers.DREAD_REACH), 1, "freezes in dread.")


def _ledger(hive: Hive, victim: Ant) -> list[Event]:
    hive.alarm.ease(victim.told)
    return []


def _thorns(hive: Hive, biter: Ant) -> list[Event]:
    if biter.hp < biter.max_hp or biter.hp <= numbers.THORN_DAMAGE:
        return []
    biter.hp -= numbers.THORN_DAMAGE
    return if_seen(hive, hive.here, biter, Kind.HIT, "is wounded by your thorns.")


def _doll(hive: Hive, origin: Pos) -> list[Event]:
    floor = hive.here
    if floor.last_known is None:
        return []
    for ant in floor.ants:
        if ant.attitude is Attitude.ACTIVE:
            set_hunting(hive, floor, ant)
    floor.set_last_known(origin)
    return [Event(Kind.DECOYED, "The hunt turns on your paper doll.")]


def _clasp(hive: Hive, origin: Pos) -> list[Event]:
    near = _near(hive.here, hive.you.at, numbers.CLASP_REACH)
    stunned = [ant for ant in near if not ant.confused]
    if stunned:  # The stab that follows refills the shield, so the price has to be another.
        hive.alarm.rise(numbers.ALARM_FOR_A_CLAP)
    return confuse(hive, stunned, numbers.CLASP_TURNS, "reels from the clap.")


def _borer(hive: Hive, ball: Flight) -> list[Event]:
    floor = hive.here
    width, height = len(floor.rows[0]), len(floor.rows)
    within = [(x, y) for x, y in ball.burst if 0 < x < width - 1 and 0 < y < height - 1]
    walls = [at for at in within if tile(floor.rows, at) in BREAKABLE]
    floor.lay(FLOOR, walls)
    remember(hive)
    return [Event(Kind.DUG, "The walls crumble.")] if walls else []


def _puffball(hive: Hive, ball: Flight) -> list[Event]:
    return _sprout(hive, ball.burst)


def _tether(hive: Hive, ball: Flight) -> list[Event]:
    if ball.last_free == hive.you.at:
        return []
    hive.you.at = ball.last_free
    remember(hive)
    return [Event(Kind.LEAPT, "You ride the ball.")]


def _milk(hive: Hive, potion: Potion) -> list[Event]:
    if potion is not Potion.HEALING:
        return []
    hive.kit.veil = numbers.VEIL_TURNS
    return [Event(Kind.VEILED, "You fade from sight.")]


def _lethe(hive: Hive, potion: Potion) -> list[Event]:
    near = _near(hive.here, hive.you.at, numbers.LETHE_REACH) if potion is Potion.SPEED else []
    for ant in near:
        calm_down(ant)
    return confuse(hive, near, 1, "forgets you.")


def _chart(hive: Hive, floor: Floor) -> list[Event]:
    learn_map(floor)
    return []


# Each is given the ant, where you leapt from, the ball's flight, the potion or the floor.
AFTER_A_STAB = {Relic.DREAD: _dread, Relic.SPORES: _spores}
AFTER_A_KILL = {Relic.LEDGER: _ledger}
AFTER_A_BITE = {Relic.THORNS: _thorns}
AFTER_A_LEAP = {Relic.DOLL: _doll, Relic.CLASP: _clasp}
AFTER_A_BURST = {Relic.BORER: _borer, Relic.TETHER: _tether, Relic.PUFFBALL: _puffball}
AFTER_A_POTION = {Relic.MILK: _milk, Relic.LETHE: _lethe}
ON_A_FLOOR = {Relic.CHART: _chart}
