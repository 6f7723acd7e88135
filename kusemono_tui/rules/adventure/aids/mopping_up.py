"""Playing out a fight that holds no risk."""

from ..commands import Attack, Cast, Command, Target
from ..fights.estimates import mean_attack, mean_spell, means_to, shelter
from ..fights.threats import mean_force, worst_harm
from ..state import Monster
from ..tables.effects import DOOMED, has
from ..tables.ploys import Ploy
from ..tables.spells import SPELLS, Does
from ..view import View

_MOST_ROUNDS = 6
_MOST_COST = 25  # percent of the party's health


def risk_in(view: View) -> str | None:
    """Why the fight needs you, as the end of a sentence. Ask again before each command."""
    living = [who for who in view.party if who.health]
    for monster in view.monsters:
        if monster.title:
            return f"{monster.called} is a boss"
        # One that is only announced may well die first.
        if monster.intent and monster.intent.big is monster.intent.ploy:
            return f"{monster.called}'s {monster.intent.ploy} is about to land"
    for who in living:
        if has(who.effects, DOOMED):
            return f"{who.called} {'is' if who.name else 'are'} doomed"
        if 3 * (who.health - worst_harm(view, who)) < who.sheet.max_health:
            return f"{who.called} could be badly hurt this round"
    rounds = cost = 0
    for monster in sorted(view.monsters, key=lambda one: one.health):
        damage = _best_deed(view, monster)[0] + sum(
            mean_attack(view, who, monster) for who in living[1:]
        )
        rounds += 100 * monster.health // max(1, damage)
        cost += mean_force(view, monster, Ploy.STRIKE, view.you) * rounds // 100
        if monster.intent and monster.intent.big and rounds > 150:
            return f"{monster.called} is winding up its {monster.intent.big}"
        if means_to(monster, Ploy.MEND) and rounds > 150:
            return f"{monster.called} is healing the pack"
    if rounds > 100 * _MOST_ROUNDS:
        return "it would be a long fight"
    is_dear = 100 * cost > _MOST_COST * sum(who.health for who in living)
    return "it would cost too much health" if is_dear else None


def next_command(view: View) -> Command:
    """It spends no mana, potion or skill."""
    target = min(view.monsters, key=lambda one: (bool(shelter(view, view.you, one)), one.health))
    spell = _best_deed(view, target)[1]
    if spell is None:
        return Attack(target.id)
    return spell if target.id == view.target else Target(target.id)


def _best_deed(view: View, monster: Monster) -> tuple[int, Cast | None]:
    you = view.you
    best: tuple[int, Cast | None] = mean_attack(view, you, monster), None
    for spell in map(SPELLS.__getitem__, view.spells):
        if not spell.level and spell.does is Does.HARM:
            power = spell.most_power(you.level)
            if (damage := mean_spell(view, you, monster, spell, power)) > best[0]:
                best = damage, Cast(spell.name, power)
    return best
