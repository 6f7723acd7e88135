"""Blows and shots, both ways."""

from collections.abc import Sequence

from ..contract import Outcome, Refused
from ..map.grid import Pos, distance, neighbours
from ..rng import Rng
from ..text import listed, with_article
from . import numbers, rage
from .body import MOST_LEVELS, You
from .events import Deed
from .forms import FORMS, MENACE, Trick, xp_at
from .lines import line_of_fire
from .modules import Module, a_prize
from .places import Ground
from .state import Blow, Flash, Harm, Lying, Monster, Turn
from .view import View


def roll(rng: Rng, most: int) -> int:
    return rng.between((most + 1) // 2, most)


def strike(turn: Turn, monster: Monster) -> None:
    wound(turn, monster, roll(turn.rng, turn.you.figures.damage), "You hit")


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
    dungeon, you = turn.dungeon, turn.you
    monster = dungeon.here.monster_at(at)
    if monster is None or at not in dungeon.sight:
        raise Refused("You see no monster there.")
    blasters = volley(you, at)
    turn.flashes.append(Flash("shot", you.at, line_of_fire(dungeon.here.rows, you.at, at), True))
    for blaster in blasters:
        if monster.integrity and dungeon.outcome is None:
            you.energy -= blaster.figures.cost
            damage = roll(turn.rng, blaster.figures.blast)
            if monster.traits.trick is Trick.DAMPENS:
                damage //= 2
            wound(turn, monster, damage, "You blast")


def exposure(monster: Monster, in_sight: Sequence[Monster]) -> int:
    """The percentage of your damage that it takes. Only what you see can shelter it."""
    trick, percent = monster.traits.trick, numbers.DAZED_PERCENT if monster.dazed else 100
    is_sheltered = (
        (trick is Trick.PLATED and not monster.dazed)
        or (trick is Trick.BREEDS and sum(other.summoned for other in in_sight) >= 2)
        or (trick is not Trick.GUARDS and has_aura(Trick.GUARDS, monster.at, in_sight))
    )
    return percent // 2 if is_sheltered else percent


def has_aura(trick: Trick, at: Pos, monsters: Sequence[Monster]) -> bool:
    return any(
        one.traits.trick is trick and not one.dazed and distance(one.at, at) <= numbers.AURA_REACH
        for one in monsters
    )


def damage_range(view: View, monster: Monster, most: int, pierces: bool = False) -> tuple[int, int]:
    """The least and the most that comes of a blow or a shot of yours."""
    percent = rage.might(view.you) * exposure(monster, view.monsters)
    least, most = (_blunted(monster, n * percent // 10_000) for n in ((most + 1) // 2, most))
    return max(1, least - (0 if pierces else monster.armour)), max(1, most)


def _blunted(monster: Monster, damage: int) -> int:
    """Or a RAGE at a dazed boss would skip a whole phase."""
    excess = damage - monster.max_integrity // numbers.BOSS_BLUNTS_PAST
    if excess <= 0 or len(monster.traits.phases) < 2:
        return damage
    return damage - excess + excess // numbers.BOSS_BLUNTS_BY


def wound(turn: Turn, monster: Monster, damage: int, words: str) -> None:
    seen = turn.dungeon.monsters_in_sight
    damage = _blunted(monster, damage * rage.might(turn.you) * exposure(monster, seen) // 10_000)
    harm(turn, monster, max(1, damage - turn.rng.between(0, monster.armour)), words)


def harm(turn: Turn, monster: Monster, damage: int, words: str, is_yours: bool = True) -> None:
    """`words` begin the sentence, as in "You hit"."""
    if monster.rallies:  # Or the quick could strike and be gone again before its turn.
        rebuild(turn, monster)
    monster.integrity = max(0, monster.integrity - damage)
    turn.blows.append(Blow(monster.at, damage, Harm.DEALT))
    if monster.integrity:
        turn.tell(Deed.HIT, f"{words} the {monster.form} for {damage}.")
        rouse(turn, monster)
    else:
        _kill(turn, monster, "You destroy" if is_yours else f"{words} and destroys")


def rebuild(turn: Turn, boss: Monster) -> None:
    lack = boss.max_integrity - boss.integrity
    mend(turn, boss, lack, "has had your measure since you fled, and rebuilds")


def mend(turn: Turn, boss: Monster, amount: int, words: str) -> None:
    if amount > 0:
        boss.integrity += amount
        if boss.at in turn.dungeon.sight:
            turn.flashes.append(Flash("mend", boss.at, (boss.at,)))
            turn.tell(Deed.MENDED, f"The {boss.form} {words} {amount}.")


def harm_others(turn: Turn, victims: list[Monster], most: int, words: str) -> None:
    """Those that are caught in another monster's attack."""
    for victim in victims:
        if victim.integrity and turn.dungeon.outcome is None:
            damage = max(1, roll(turn.rng, most) - turn.rng.between(0, victim.armour))
            harm(turn, victim, damage, words, is_yours=False)


def rouse(turn: Turn, monster: Monster) -> None:
    """Set it on your track, with its band. A boss wakes by itself, in its own turn."""
    if monster.tracking:
        return
    level = turn.dungeon.here
    for one in level.monsters:
        is_near = distance(one.at, monster.at) <= numbers.BAND_REACH and not one.traits.is_boss
        if is_near and level.terrain.steps_to(monster.at).at(one.at, numbers.HEARING) is not None:
            one.tracking = True


def daze(turn: Turn, monster: Monster, turns: int) -> None:
    monster.dazed = max(monster.dazed, turns)
    turn.dungeon.here.call_off(monster)


def hurt(
    turn: Turn, damage: int, by: str, verb: str, trick: Trick = Trick.NONE, is_ranged: bool = False
) -> None:
    """Cover has the first try at it, then the shield, the armour and an exoshell."""
    you, rng, figures, whole = turn.you, turn.rng, turn.you.figures, damage
    if is_ranged and turn.dungeon.here.ground_at(you.at) is Ground.SCRAP:
        damage //= 2
    shielded = rng.between(0, numbers.SHIELD_STOPS * figures.shield)
    shielded = 0 if trick is Trick.PIERCES else min(shielded, you.charge, damage)
    you.charge -= shielded
    armour = figures.armour // 2 if trick is Trick.CORRODES else figures.armour
    left = max(0, damage - shielded - rng.between(0, armour))
    absorbed = min(left, you.barrier)
    you.barrier, left = you.barrier - absorbed, left - absorbed
    if turn.has_climbed:  # What you couldn't see may hurt you, but never kills.
        left = min(left, you.integrity - 1)
    turn.blows.append(Blow(you.at, left, Harm.TAKEN if left else Harm.STOPPED))
    if not left:
        turn.tell(Deed.BLOCKED, f"The {by} {verb} you, in vain.")
        return
    you.integrity = max(0, you.integrity - left)
    turn.record_wound(by, verb, left, whole - left)
    turn.tell(Deed.HURT, f"The {by} {verb} you for {left}.")
    if not you.integrity:
        turn.tell(Deed.DIED, "Your integrity is gone. You die.")
        killer = f"the {by}" if by in FORMS and FORMS[by].is_boss else with_article(by)
        turn.dungeon.end(Outcome.DIED, f"Killed by {killer}")


def _kill(turn: Turn, monster: Monster, words: str) -> None:
    dungeon = turn.dungeon
    dungeon.here.monsters.remove(monster)
    dungeon.here.call_off(monster)
    dungeon.kills += 1
    turn.tell(Deed.KILLED, f"{words} the {monster.form}.")
    if monster.traits.is_boss:
        _fell_boss(turn, monster)
    if monster.form == MENACE and not dungeon.is_won_by_clearing:
        turn.tell(Deed.WON, "The dungeon falls quiet. You win!")
        dungeon.end(Outcome.WON, f"Destroyed the {MENACE}")
        return
    if not monster.summoned:
        _profit(turn, monster)
    if monster.traits.trick is Trick.BURSTS:
        _burst(turn, monster)
    is_clear = dungeon.is_won_by_clearing and not any(level.monsters for level in dungeon.levels)
    if is_clear and dungeon.outcome is None:
        turn.tell(Deed.WON, "Nothing else stirs. You win!")
        dungeon.end(Outcome.WON, "Destroyed the last monster")


def _burst(turn: Turn, puffer: Monster) -> None:
    """It spares its own kind, so one burst never sets off another."""
    dungeon, near, most = turn.dungeon, neighbours(puffer.at), numbers.BURST_TIMES * puffer.damage
    turn.flashes.append(Flash("burst", puffer.at, tuple(at for at in near if at in dungeon.sight)))
    if turn.you.at in near:
        hurt(turn, roll(turn.rng, most), puffer.form, "bursts over")
    victims = [one for one in dungeon.here.monsters if one.at in near and one.form != puffer.form]
    harm_others(turn, victims, most, f"The {puffer.form} splashes")


def _fell_boss(turn: Turn, boss: Monster) -> None:
    dungeon, level = turn.dungeon, turn.dungeon.here
    dungeon.bosses += (boss.form,)
    for minion in [one for one in level.monsters if one.summoned]:
        minion.integrity = 0
        level.monsters.remove(minion)
        level.call_off(minion)
    if boss.form != MENACE:
        prizes = [
            a_prize(turn.rng, dungeon.new_id(), dungeon.depth, is_powered)
            for is_powered in (False, True)
        ]
        level.modules += (Lying(boss.at, prize) for prize in prizes)
        names = listed(with_article(prize.name) for prize in reversed(prizes))
        turn.tell(Deed.BOSS_KILLED, f"In the wreck lie {names}.")


def _profit(turn: Turn, monster: Monster) -> None:
    you, times = turn.you, numbers.BOSS_XP_TIMES if monster.traits.is_boss else 1
    worth = 3 + monster.strength + monster.strength**2 // 12
    you.bits += monster.bits + times * roll(turn.rng, worth)
    rage.feed(turn)
    # However strong it was, one kill is worth about a level at most.
    _learn(turn, min(times * xp_at(monster.strength), you.next_level_xp))


def _learn(turn: Turn, xp: int) -> None:
    you = turn.you
    you.xp = min(you.xp + xp, numbers.SECOND_LEVEL_XP << MOST_LEVELS)
    while you.xp >= you.next_level_xp and you.level < MOST_LEVELS:
        you.level += 1
        you.integrity += numbers.INTEGRITY[1]
        turn.tell(Deed.LEVELLED, f"You reach level {you.level}.")
