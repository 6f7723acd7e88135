"""Wounds to a monster, and what they set off: a split, a new phase, or its death."""

from collections import Counter

from ...contract import Outcome
from ...text import listed, with_article
from .. import numbers
from ..amounts import ONE, exact
from ..events import Deed
from ..packs import a_helper
from ..party import Adventurer
from ..state import Monster, Turn, World
from ..tables.abilities import Ability
from ..tables.bestiary import BLAZEFANG
from ..tables.effects import ASLEEP, DOOMED, REELING, SATED, STEADIED, Timed, without
from ..tables.perks import Perk
from ..tables.ploys import Intent, Ploy
from . import intents, spoils
from .harm import STEADY_MINUTES, afflict, heal, refresh_skills

_LARGE_PARTY = 4
WHOLE_PHASE = 999  # minutes


def wound(turn: Turn, monster: Monster, damage: int, by: Adventurer | None) -> None:
    if not monster.health or turn.world.outcome:
        return
    monster.health = max(0, monster.health - damage)
    monster.effects = without(monster.effects, ASLEEP)
    turn.report.add(monster.label, damage)
    if not monster.health and monster.can(Ability.UNDYING):
        monster.health = max(1, monster.max_health // (6 if monster.title else 3))
        monster.spent += (Ability.UNDYING,)
        turn.tell(Deed.TRICK, f"{monster.called} falls, and gets up again.")
        turn.report.note("rises")
    elif not monster.health:
        _kill(turn, monster, by)
    elif monster.can(Ability.SPLIT) and ONE < monster.health < monster.max_health // 2:
        _split(turn, monster)
    if monster.health and monster.title:
        _move_on_a_phase(turn, monster)


def set_reeling(turn: Turn, monster: Monster) -> None:
    afflict(monster, Timed(REELING, 2))
    turn.report.note(REELING)


def stop(turn: Turn, monster: Monster, by: Adventurer, how: str) -> None:
    """It loses its deed, and is open to a blow. A boss can't be stopped again at once."""
    deed = monster.intent and (monster.intent.big or monster.intent.ploy)
    monster.intent = Intent(Ploy.PAUSE)
    turn.tell(Deed.INTERRUPTED, f"{by.does(how)} {monster.called}'s {deed}, and it reels.")
    turn.report.add(monster.label, note=f"{deed} stopped")
    afflict(monster, Timed(REELING, 2))
    if monster.title:
        afflict(monster, Timed(STEADIED, STEADY_MINUTES + 1))
    if percent := by.perk(Perk.TRIUMPH):
        for who in turn.world.living:
            heal(who, who.sheet.max_health * percent // 100)
        turn.tell(Deed.HEALED, f"The party takes heart, and heals {percent}%.")
        turn.report.note(f"party +{percent}%")


def join_the_fight(turn: Turn, minion: Monster) -> bool:
    world = turn.world
    if len(world.monsters) >= numbers.MOST_MONSTERS:
        return False
    minion.is_minion = True
    meet(world, minion)
    world.monsters.append(minion)
    world.order += (minion.id,)
    number_alike(world)
    turn.newcomers.add(minion.id)
    intents.choose(turn, minion)
    return True


def meet(world: World, monster: Monster) -> None:
    world.bestiary.setdefault(monster.kind, 0)
    if monster.is_met:
        return
    allies, monster.is_met = len(world.living) - 1, True
    monster.health += monster.health * numbers.CROWD_HEALTH * allies // 100
    monster.max_health += monster.max_health * numbers.CROWD_HEALTH * allies // 100
    monster.damage += monster.damage * numbers.CROWD_DAMAGE * allies // 100


def number_alike(world: World) -> None:
    """A monster keeps its number to the end, so that a plan made with it stays good."""
    common = [one for one in world.monsters if not one.title]
    counts = Counter(one.kind for one in common)
    for monster in common:
        if counts[monster.kind] > 1 and not monster.number:
            monster.number = 1 + max(one.number for one in common if one.kind == monster.kind)


def enter_phase(boss: Monster, number: int) -> None:
    effect = boss.phases[number].effect
    boss.phase, boss.step = number, 0
    boss.effects = (Timed(effect, WHOLE_PHASE),) if effect else ()


def _split(turn: Turn, monster: Monster) -> None:
    monster.spent += (Ability.SPLIT,)
    twin = turn.world.spawn(monster.species)
    twin.health = twin.max_health * monster.health // monster.max_health + 1
    twin.spent = monster.spent
    called = monster.called
    if join_the_fight(turn, twin):
        turn.tell(Deed.TRICK, f"{called} splits in two.")
        turn.report.note("splits")


def _move_on_a_phase(turn: Turn, boss: Monster) -> None:
    world, phases = turn.world, boss.phases
    reached = sum(100 * boss.health <= one.below * boss.max_health for one in phases) - 1
    if reached <= boss.phase:
        return
    phase = phases[reached]
    enter_phase(boss, reached)
    boss.intent = Intent(Ploy.PAUSE)
    turn.tell(Deed.PHASE, phase.cry.format(boss.title))
    turn.report.note(phase.name)
    roles = (*phase.helpers, None) if len(world.living) >= _LARGE_PARTY else phase.helpers
    helpers = (a_helper(world, turn.rng, boss, role) for role in roles)
    if came := [one.kind for one in helpers if join_the_fight(turn, one)]:
        turn.tell(Deed.TRICK, f"{boss.title} is joined by {listed(map(with_article, came))}.")


def _kill(turn: Turn, monster: Monster, by: Adventurer | None) -> None:
    world = turn.world
    world.monsters.remove(monster)
    world.tally.kills += 1
    world.bestiary[monster.kind] = world.bestiary.get(monster.kind, 0) + 1
    turn.tell(Deed.KILLED, f"{monster.called} dies.")
    turn.report.note("slain")
    spoils.share_out(turn, monster)
    if monster.title and not any(one.title for one in world.monsters):
        _scatter_minions(turn)
    if monster.kind == BLAZEFANG:
        turn.tell(Deed.WON, "The Great Wyrm's fire goes out. You win!")
        world.end(Outcome.WON, f"Slew {BLAZEFANG}")
    elif by is not None:
        _reward_the_killer(turn, monster, by)
    if not world.monsters:
        _win_the_fight(world)


def _win_the_fight(world: World) -> None:
    world.idle = 0
    for who in world.party:
        who.effects = without(without(who.effects, SATED), DOOMED)
        refresh_skills(who)


def _scatter_minions(turn: Turn) -> None:
    world = turn.world
    if minions := [one for one in world.monsters if one.is_minion]:
        turn.tell(Deed.KILLED, "With nobody to fight for, the rest scatter.")
    for minion in minions:
        minion.health = 0
        world.gold += minion.gold
        world.monsters.remove(minion)


def _reward_the_killer(turn: Turn, monster: Monster, by: Adventurer) -> None:
    sheet = by.sheet
    heal(by, sheet.health_on_kill)
    by.mana = min(sheet.max_mana, by.mana + sheet.max_mana * by.perk(Perk.SIPHON) // 100)
    if by.perk(Perk.REFRESH):
        refresh_skills(by)
    if (damage := monster.max_health * by.perk(Perk.BURST) // 100) and turn.world.monsters:
        turn.tell(Deed.HIT, f"{monster.called} bursts over the rest for {exact(damage)}.")
        for other in list(turn.world.monsters):
            wound(turn, other, damage, by)
