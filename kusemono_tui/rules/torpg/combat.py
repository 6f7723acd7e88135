"""Blows and shots, both ways."""

from ..contract import Outcome, Refused
from ..map.grid import Pos, distance
from ..rng import Rng
from ..text import with_article
from . import numbers, rage
from .body import MOST_LEVELS, You
from .events import Deed
from .forms import MENACE, Trick, at_strength
from .modules import Module, a_module
from .state import Blow, Harm, Lying, Monster, Turn


def roll(rng: Rng, most: int) -> int:
    return rng.between((most + 1) // 2, most)


def strike(turn: Turn, monster: Monster) -> None:
    _wound(turn, monster, roll(turn.rng, turn.you.figures.damage), "hit")


def volley(you: You, at: Pos) -> list[Module]:
    """The blasters that would fire: each that reaches, while the energy lasts."""
    if not you.blasters:
        raise Refused("You have no blaster in your hands.")
    reaching = [one for one in you.blasters if one.figures.reach >= distance(you.at, at)]
    if not reaching:
        raise Refused("That is out of your blaster's reach.")
    firing, energy = [], you.energy
    for blaster in reaching:
        if energy >= max(1, blaster.figures.cost):
            firing.append(blaster)
            energy -= blaster.figures.cost
    if not firing:
        raise Refused("You have too little energy to fire.")
    return firing


def fire(turn: Turn, at: Pos) -> None:
    monster = turn.dungeon.here.monster_at(at)
    if monster is None or at not in turn.dungeon.sight:
        raise Refused("You see no monster there.")
    for blaster in volley(turn.you, at):
        if monster.integrity and turn.dungeon.outcome is None:
            turn.you.energy -= blaster.figures.cost
            damage = roll(turn.rng, blaster.figures.blast)
            if monster.traits.trick is Trick.DAMPENS:
                damage //= 2
            _wound(turn, monster, damage, "blast")


def hurt(turn: Turn, damage: int, by: str, verb: str, trick: Trick = Trick.NONE) -> None:
    """The shield has the first try at it, and then the armour."""
    you, rng, figures = turn.you, turn.rng, turn.you.figures
    shielded = rng.between(0, numbers.SHIELD_STOPS * figures.shield)
    shielded = 0 if trick is Trick.PIERCES else min(shielded, you.charge, damage)
    you.charge -= shielded
    armour = figures.armour // 2 if trick is Trick.CORRODES else figures.armour
    left = max(0, damage - shielded - rng.between(0, armour))
    turn.blows.append(Blow(you.at, left, Harm.TAKEN if left else Harm.STOPPED))
    if not left:
        turn.tell(Deed.BLOCKED, f"The {by} {verb} you, in vain.")
        return
    you.integrity = max(0, you.integrity - left)
    turn.tell(Deed.HURT, f"The {by} {verb} you for {left}.")
    if not you.integrity:
        turn.tell(Deed.DIED, "Your integrity is gone. You die.")
        turn.dungeon.end(
            Outcome.DIED, f"Killed by {'the ' + by if by == MENACE else with_article(by)}"
        )


def _wound(turn: Turn, monster: Monster, damage: int, verb: str) -> None:
    damage = max(1, damage * rage.might(turn.you) // 100 - turn.rng.between(0, monster.armour))
    monster.integrity, monster.tracking = max(0, monster.integrity - damage), True
    turn.blows.append(Blow(monster.at, damage, Harm.DEALT))
    if monster.integrity:
        turn.tell(Deed.HIT, f"You {verb} the {monster.form} for {damage}.")
    else:
        _kill(turn, monster)


def _kill(turn: Turn, monster: Monster) -> None:
    dungeon, you, rng = turn.dungeon, turn.you, turn.rng
    dungeon.here.monsters.remove(monster)
    dungeon.kills += 1
    turn.tell(Deed.KILLED, f"You destroy the {monster.form}.")
    if monster.form == MENACE:
        turn.tell(Deed.WON, "The dungeon falls quiet. You win!")
        dungeon.end(Outcome.WON, f"Destroyed the {MENACE}")
        return
    you.bits += monster.bits + rng.between(1, 2 + monster.strength)
    if rng.percent(numbers.DROP_PERCENT):
        dropped = a_module(rng, dungeon.new_id(), dungeon.depth)
        dungeon.here.modules.append(Lying(monster.at, dropped))
    rage.feed(turn)
    _learn(turn, at_strength(numbers.MONSTER_XP, monster.strength))
    if monster.traits.trick is Trick.BURSTS and distance(monster.at, you.at) == 1:
        hurt(turn, roll(rng, 2 * monster.damage), monster.form, "bursts over")


def _learn(turn: Turn, xp: int) -> None:
    you = turn.you
    you.xp += xp
    while you.xp >= you.next_level_xp and you.level < MOST_LEVELS:
        you.level += 1
        you.integrity += numbers.INTEGRITY[1]
        turn.tell(Deed.LEVELLED, f"You reach level {you.level}.")
