"""The potion bag, the spellbook and the rod."""

from ..contract import Event, Refused
from ..map.grid import Pos, Rows, distance, inside
from . import numbers
from .ballistics import Flight, flight
from .combat import kill
from .commands import Potion
from .detection import make_noise, set_hunting
from .events import Kind, about, if_seen
from .living import knacks
from .living.assassins import Assassin, weakness_of
from .living.effects import AFTER_A_BURST, AFTER_A_LEAP, AFTER_A_POTION, confuse, follow
from .living.ground import is_warded
from .living.numbers import ALARM_FOR_A_BURST, STUN_TURNS
from .living.relics import Device
from .senses import remember, sight
from .state import Attitude, Hive


def need_device(device: Device, shield: int, assassin: Assassin | None) -> None:
    if assassin and weakness_of(assassin).lacks is device:
        raise Refused(f"{assassin.label[0].upper()}{assassin.label[1:]} carries no {device}.")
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
    you = hive.you
    you.shield = knacks.shield_after_a_device(hive.kit.relics, you.shield, you.max_shield)
    hive.tally.devices += 1


def quaff(hive: Hive, potion: Potion) -> list[Event]:
    """Speed is granted as the turn ends, since it doesn't cover the turn of quaffing."""
    need_device(Device.POTION_BAG, hive.you.shield, hive.kit.assassin)
    _drain(hive)
    if potion is Potion.SPEED:
        quaffed = Event(Kind.QUAFFED, "You quaff a potion of speed. The hive slows around you.")
    else:
        hive.you.hp = hive.you.max_hp
        quaffed = Event(Kind.QUAFFED, "You quaff a potion of healing. Your wounds close.")
    return [quaffed, *follow(AFTER_A_POTION, hive, potion)]


def swap(hive: Hive, target: Pos) -> list[Event]:
    you = hive.you
    need_device(Device.SPELLBOOK, you.shield, hive.kit.assassin)
    need_swap_target(hive.here.rows, you.at, target)
    ant, is_seen = hive.here.ant_at(target), target in sight(hive)
    is_near = 0 < distance(you.at, target) <= knacks.blink_reach(hive.kit.relics)
    if ant is None and is_near and is_seen and target in hive.here.terrain.open:
        swapped = Event(Kind.LEAPT, "You step through the blank page.")
    elif is_warded(hive.here.known, target):
        raise Refused("Until it is robbed, the casket wards its vault's ants against a swap.")
    elif ant is None:
        you.shield -= 1
        return [Event(Kind.FIZZLED, "You read the spellbook, but no ant is there.")]
    elif is_seen:
        text = f"You swap places with the {ant.caste.label}, and leave it confused."
        swapped = about(ant, Kind.SWAPPED, text)
    else:
        swapped = Event(Kind.SWAPPED, "You swap places with an unseen ant, and leave it confused.")
    _drain(hive)
    return [swapped, *leap(hive, target)]


def leap(hive: Hive, to: Pos) -> list[Event]:
    """Go straight to a grid, trading places with any ant that is on it."""
    origin = hive.you.at
    if ant := hive.here.ant_at(to):
        ant.at, ant.confused = origin, True
    hive.you.at = to
    remember(hive)
    return follow(AFTER_A_LEAP, hive, origin)


def zap(hive: Hive, target: Pos) -> list[Event]:
    floor = hive.here
    need_device(Device.ROD, hive.you.shield, hive.kit.assassin)
    _need_on_map(floor.rows, target)
    _drain(hive)
    hive.tally.zaps += 1
    ball = flight(floor.terrain.walls, {ant.at for ant in floor.ants}, hive.you.at, target)
    events = _stun(hive, ball) if knacks.ball_stuns(hive.kit.relics) else _blast(hive, ball)
    return events + follow(AFTER_A_BURST, hive, ball)


def _stun(hive: Hive, ball: Flight) -> list[Event]:
    caught = [ant for ant in hive.here.ants if ant.at in ball.burst]
    burst = Event(Kind.BURST, "The mana ball bursts without a sound.")
    return [burst, *confuse(hive, caught, STUN_TURNS, "is stunned.")]


def _blast(hive: Hive, ball: Flight) -> list[Event]:
    floor, damage = hive.here, numbers.BALL_DAMAGE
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
    hive.alarm.rise(ALARM_FOR_A_BURST)
    events += kill(hive, floor, dead, "Blew up the Queen")
    if hive.outcome is not None:
        return events
    events += make_noise(hive, floor, ball.last_open)
    if any(ant.attitude in (Attitude.ACTIVE, Attitude.LOST) for ant in floor.ants):
        floor.set_last_known(ball.last_open)
    return events
