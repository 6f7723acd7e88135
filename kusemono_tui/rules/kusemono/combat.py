"""Stabs, blows and deaths."""

from ..contract import Event, Outcome
from .castes import Caste
from .detection import make_noise, witness
from .events import Kind, about
from .living import knacks
from .living.effects import AFTER_A_BITE, AFTER_A_KILL, AFTER_A_STAB, follow
from .living.numbers import ALARM_FOR_A_BURST
from .senses import sight_number
from .state import Ant, Floor, Hive

BITES = "bites you"


def is_a_stab(hive: Hive, ant: Ant) -> bool:
    is_stricken = ant.confused or ant.hp < ant.max_hp
    return knacks.can_stab(hive.kit.relics, ant.caste, ant.attitude, is_stricken)


def attack(hive: Hive, floor: Floor, ant: Ant) -> list[Event]:
    """Stab an ant that doesn't know where you are; trade blows with one that does."""
    you, name = hive.you, ant.caste.label
    if stabs := is_a_stab(hive, ant):
        hive.tally.stabs += 1
        events = [about(ant, Kind.STABBED, f"You stab the {name}.")]
        fate = "Stabbed the Queen"
    elif ant.hp > you.power:
        ant.hp -= you.power
        return [about(ant, Kind.HIT, f"You hit the {name} for {you.power}.")]
    else:
        hive.tally.other_kills += 1
        events = [about(ant, Kind.KILLED, f"You cut down the {name}.")]
        fate = "Cut down the Queen"
    if you.shield < you.max_shield and knacks.kill_recharges(ant.attitude, ant.hp, you.power):
        you.shield = you.max_shield
        events.append(Event(Kind.RECHARGED, "Your shield recharges."))
    if stabs and floor is hive.here and ant.caste is not Caste.QUEEN:
        # Before the kill is witnessed, so that what they do can hide it.
        floor.ants.remove(ant)
        events += follow(AFTER_A_STAB, hive, ant)
    return events + follow(AFTER_A_KILL, hive, ant) + kill(hive, floor, [ant], fate)


def kill(hive: Hive, floor: Floor, victims: list[Ant], fate: str) -> list[Event]:
    """Take dead ants off the floor. `fate` is how the run ends if the Queen is among them."""
    floor.ants = [ant for ant in floor.ants if ant not in victims]
    if any(victim.caste is Caste.QUEEN for victim in victims):
        hive.end(Outcome.WON, fate, floor)
        return [Event(Kind.WON, "The Queen is dead. You win!")]
    events = []
    for ant in floor.ants:
        seen = next((victim for victim in victims if sight_number(floor, ant, victim.at)), None)
        if seen and not ant.confused:
            events += witness(hive, floor, ant, seen.at)
    for victim in victims:
        if victim.caste is Caste.BLOATER:
            events.append(Event(Kind.POPPED, "A bloater bursts with a bang."))
            hive.alarm.rise(ALARM_FOR_A_BURST)
            events += make_noise(hive, floor, victim.at)
    return events


def bite(hive: Hive, ant: Ant, deed: str) -> list[Event]:
    """An ant attacks you, and so knows just where you are. The shield takes the damage first."""
    you, name = hive.you, ant.caste.label
    hive.here.set_last_known(you.at)
    ant.quiet = 0
    absorbed = min(you.shield, ant.power)
    you.shield -= absorbed
    you.hp = max(0, you.hp - (ant.power - absorbed))
    you.hurt = knacks.is_slowed_by_damage(hive)
    hive.tally.damage += ant.power
    events = [about(ant, Kind.HURT, f"The {name} {deed} for {ant.power}.")]
    if you.hp == 0:
        hive.end(Outcome.DIED, f"Killed by {ant.caste.one}", hive.here)
        events.append(Event(Kind.DIED, "You die."))
    return events + (follow(AFTER_A_BITE, hive, ant) if deed == BITES else [])
