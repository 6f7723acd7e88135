"""The potion bag, the spellbook and the rod."""

from collections.abc import Container
from itertools import takewhile
from typing import NamedTuple

from ..contract import Event, Refused
from ..map.grid import WALL, Pos, Rows, distance, inside, rays, square, tile
from . import numbers
from .combat import kill
from .commands import Potion
from .detection import make_noise, set_hunting
from .events import Kind, about, if_seen
from .senses import remember, sight
from .state import Attitude, Hive

POTION_BAG = "potion bag"
SPELLBOOK = "spellbook"
ROD = "rod"


class Flight(NamedTuple):
    """Where a mana ball goes."""

    path: list[Pos]
    last_open: Pos
    burst: list[Pos]


def need_shield(shield: int, device: str) -> None:
    if shield < 1:
        raise Refused(f"The {device} needs at least 1 shield. A kill will recharge it.")


def need_swap_target(rows: Rows, you: Pos, target: Pos) -> None:
    _need_on_map(rows, target)
    if distance(you, target) > numbers.SWAP_REACH:
        raise Refused(f"That is out of reach: the spellbook carries {numbers.SWAP_REACH} grids.")


def _need_on_map(rows: Rows, target: Pos) -> None:
    if not inside(rows, target):
        raise Refused("That is beyond the edge of the map.")


def _drain(hive: Hive) -> None:
    hive.you.shield = 0
    hive.tally.devices += 1


def quaff(hive: Hive, potion: Potion) -> list[Event]:
    """Speed is granted as the turn ends, since it doesn't cover the turn of quaffing."""
    need_shield(hive.you.shield, POTION_BAG)
    _drain(hive)
    if potion is Potion.SPEED:
        return [Event(Kind.QUAFFED, "You quaff a potion of speed. The hive slows around you.")]
    hive.you.hp = hive.you.max_hp
    return [Event(Kind.QUAFFED, "You quaff a potion of healing. Your wounds close.")]


def swap(hive: Hive, target: Pos) -> list[Event]:
    you = hive.you
    need_shield(you.shield, SPELLBOOK)
    need_swap_target(hive.here.rows, you.at, target)
    ant = hive.here.ant_at(target)
    if ant is None:
        you.shield -= 1
        return [Event(Kind.FIZZLED, "You read the spellbook, but no ant is there.")]
    _drain(hive)
    is_seen = target in sight(hive)
    name = f"the {ant.caste.label}" if is_seen else "an unseen ant"
    you.at, ant.at = ant.at, you.at
    ant.confused = True
    remember(hive)
    text = f"You swap places with {name}, and leave it confused."
    return [about(ant, Kind.SWAPPED, text) if is_seen else Event(Kind.SWAPPED, text)]


def flight(rows: Rows, ants: Container[Pos], you: Pos, target: Pos) -> Flight:
    """Given the true map and ants this is the shot; given what you know, it is the preview."""
    if target == you:
        return Flight([], you, square(you, 1))

    def clear_stretch(ray: list[Pos]) -> int:
        before_target = ray[: distance(you, target)]
        return len(list(takewhile(lambda grid: tile(rows, grid) != WALL, before_target)))

    # Of two equally straight lines the ball takes the clearer, so it reaches what you can see.
    path, last_open = [], you
    for grid in max(rays(you, target, numbers.BALL_RANGE), key=clear_stretch):
        path.append(grid)
        if tile(rows, grid) == WALL:
            break
        last_open = grid
        if grid in ants:
            break
    return Flight(path, last_open, square(path[-1], 1))


def zap(hive: Hive, target: Pos) -> list[Event]:
    floor, damage = hive.here, numbers.BALL_DAMAGE
    need_shield(hive.you.shield, ROD)
    _need_on_map(floor.rows, target)
    _drain(hive)
    hive.tally.zaps += 1
    ball = flight(floor.rows, {ant.at for ant in floor.ants}, hive.you.at, target)
    events = [Event(Kind.BURST, "The mana ball bursts with a roar.")]
    dead = []
    for ant in floor.ants:
        if ant.at not in ball.burst:
            continue
        if ant.hp <= damage:
            dead.append(ant)
            events += if_seen(hive, floor, ant, Kind.KILLED, "is blown apart.")
            # Counting unseen kills would tell you what the burst found behind a wall.
            hive.tally.other_kills += ant.at in sight(hive)
            continue
        ant.hp -= damage
        events += if_seen(hive, floor, ant, Kind.HIT, f"is burnt for {damage}.")
        if ant.attitude is not Attitude.ACTIVE:
            events += set_hunting(hive, floor, ant)
    events += kill(hive, floor, dead, "Blew up the Queen")
    if hive.outcome is not None:
        return events
    events += make_noise(hive, floor, ball.last_open)
    if any(ant.attitude in (Attitude.ACTIVE, Attitude.LOST) for ant in floor.ants):
        floor.set_last_known(ball.last_open)
    return events
