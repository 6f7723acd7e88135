"""Guarding, and the classes' own skills."""

from ...contract import Refused
from ...text import counted, unknown
from ..amounts import ONE, exact, raised
from ..events import Deed
from ..party import Adventurer
from ..state import Monster, Turn, World
from ..tables.effects import CONDITIONS, POISED, Timed
from ..tables.perks import Perk
from ..tables.skills import SKILLS_OF, Skill, Stance
from . import estimates
from .blows import attack, in_the_open, land, land_by_weapon, monster_named, roll_a_hit, target_in
from .harm import afflict, hex_monster, is_helpless, tend, worst_hurt
from .potions import bless, cure
from .threats import can_be_stopped
from .wounds import stop


def guard(turn: Turn, who: Adventurer) -> None:
    target = monster_named(turn.world, None)
    turn.tell(Deed.GUARDED, f"{who.does('guard')}.")
    turn.report.begin(who.label, "guard")
    if who.perk(Perk.BULWARK) and not is_helpless(who):
        attack(turn, who, in_the_open(turn.world, who, target))
    _take_stance(turn, who, Stance.GUARD)


def ready_skill(world: World, name: str) -> Skill:
    """One of yours, which you could use now."""
    you = world.you
    skills = {skill.name: skill for skill in SKILLS_OF[you.profession]}
    if (skill := skills.get(name)) is None:
        raise Refused(f"That is an {unknown('skill', name, skills)}.")
    if skill.level > you.level:
        raise Refused(f"You learn {name} at level {skill.level}.")
    if not world.monsters:
        raise Refused("There is nothing here to fight.")
    if wait := you.wait_for(name, world.minutes):
        raise Refused(f"You can use {name} again in {counted(wait, 'round')}.")
    return skill


def use(turn: Turn, who: Adventurer, skill: Skill, target: Monster) -> None:
    world = turn.world
    wait = max(1, skill.cooldown - who.perk(Perk.NIMBLE))
    who.ready_at = who.ready_at | {skill.name: world.minutes + wait}
    turn.tell(Deed.SKILL, f"{who.does('use')} {skill.name}.")
    turn.report.begin(who.label, skill.name)
    _help(turn, who, skill)
    for monster in list(world.monsters) if skill.on_all else [target] if skill.is_hostile else []:
        if monster.health and who.health and not turn.is_over:
            _strike(turn, who, skill, monster)
    if skill.stance and who.health:
        _take_stance(turn, who, skill.stance)
    if who.perk(Perk.VOLLEY) and not skill.is_free:
        for ally in (one for one in world.living if one is not who and not is_helpless(one)):
            attack(turn, ally, in_the_open(world, ally, target_in(world)))


def _take_stance(turn: Turn, who: Adventurer, stance: Stance) -> None:
    turn.stances[who.id] = stance
    if stance is not Stance.OPEN and (poise := who.perk(Perk.POISE)):
        afflict(who, Timed(POISED, 2, poise))


def _help(turn: Turn, who: Adventurer, skill: Skill) -> None:
    party = turn.world.living
    for one in party if skill.for_party else [worst_hurt(party)]:
        if skill.cures:
            cure(one)
        if skill.heals:
            share = one.sheet.max_health * skill.heals // 100
            tend(turn, one, raised(share, who.sheet.healing_percent))
    for one in (party if skill.for_party else [who]) if skill.grants else ():
        strength = 2 * ONE if CONDITIONS[skill.grants].bleeds else ONE
        bless(turn, one, skill.grants, skill.minutes, strength)


def _strike(turn: Turn, who: Adventurer, skill: Skill, monster: Monster) -> None:
    """The blow comes before the reeling, which is for the next one to make use of."""
    intent, dealt = monster.intent, _damage(turn, who, skill, monster) if skill.percent else 0
    if skill.interrupts and monster.health and monster.intent is intent:
        if can_be_stopped(monster):
            stop(turn, monster, who, "interrupt")
        elif intent and (intent.big or intent.can_be_interrupted):
            turn.tell(Deed.MISSED, f"{monster.called} can't be interrupted.")
    if skill.inflicts:
        strength = max(1, dealt // 6) if CONDITIONS[skill.inflicts].bleeds else ONE
        hex_monster(turn, monster, Timed(skill.inflicts, skill.minutes, strength))


def _damage(turn: Turn, who: Adventurer, skill: Skill, monster: Monster) -> int:
    sheet, elements = who.sheet, estimates.skill_elements(skill, who, monster)
    if skill.is_magic:
        rolls = [(raised(estimates.surge(who.level).roll(turn.rng), sheet.spell_percent), False)]
    else:
        rolls = [roll_a_hit(turn, sheet, monster) for _ in range(sheet.attacks)]
    damage = sum(one for one, _ in rolls) * estimates.skill_percent(skill, who, monster) // 100
    damage = estimates.resisted(monster, damage, estimates.skill_element(skill, monster))
    dealt = estimates.landing(
        turn.world, who, monster, damage, elements, not skill.is_magic, skill.on_all
    )
    turn.tell(Deed.HIT, f"{monster.called} takes {exact(dealt)}.")
    if skill.is_magic:
        land(turn, who, monster, dealt, elements, by_weapon=False, on_all=skill.on_all)
    else:
        is_critical = any(critical for _, critical in rolls)
        land_by_weapon(turn, who, monster, dealt, elements, is_critical, skill.on_all)
    return dealt
