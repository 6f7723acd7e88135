"""Casting, from the spell book or from a scroll."""

from ...contract import Refused
from ...text import listed, unknown
from .. import numbers
from ..amounts import ONE, exact, raised
from ..belongings import carried, identify_all, unknown_items
from ..events import Deed
from ..state import Area, Chest, Monster, Turn, World
from ..tables.abilities import Ability
from ..tables.effects import CONDITIONS, SILENCED, Timed, has
from ..tables.items import Kind, less
from ..tables.spells import HOSTILE, SPELLS, Does, Spell
from ..travel import unlock
from .blows import monster_named
from .harm import add_wear, afflict, heal, resisted, saves, wound
from .potions import bless, cure

_MENDING = 30


def known_spell(world: World, name: str, power: int) -> Spell:
    if name not in world.spells:
        raise Refused(f"That is an {unknown('spell', name, world.spells)}.")
    spell = SPELLS[name]
    if not 1 <= power <= spell.powers:
        raise Refused(f"The power level of {name} is from 1 to {spell.powers}.")
    if power > spell.most_power(world.you.level):
        raise Refused(f"You need to be level {spell.level_for(power)} for {name} at power {power}.")
    return spell


def cast(turn: Turn, name: str, power: int) -> None:
    spell, you = known_spell(turn.world, name, power), turn.you
    if spell.level and has(you.effects, SILENCED):
        raise Refused("You are silenced, and can cast only level 0 spells.")
    if (cost := spell.mana(power)) > you.mana:
        raise Refused(f"That takes {exact(cost)} mana, and you have too little.")
    _check_use(turn, spell)
    you.mana -= cost
    _work(turn, spell, power)


def read(turn: Turn, id: int) -> None:
    """A scroll takes no mana and no level, and works at your highest power."""
    scroll = carried(turn.world, id, Kind.SCROLL)
    _check_use(turn, spell := SPELLS[scroll.base])
    turn.world.pack = less(turn.world.pack, scroll)
    _work(turn, spell, max(1, spell.most_power(turn.you.level)))


def identify(turn: Turn) -> None:
    world = turn.world
    _check_use(turn, SPELLS["identify"])
    if not (wait := world.wait_for("identify")):
        world.ready_at["identify"] = world.minutes + numbers.COOLDOWN
        identify_all(turn)
    elif "identify" in world.spells:
        cast(turn, "identify", 1)
    else:
        raise Refused(f"You can identify again in {wait} minutes.")


def assign(turn: Turn, slot: int, name: str, power: int) -> None:
    world = turn.world
    known_spell(world, name, power)
    if not 1 <= slot <= numbers.QUICK_CASTS:
        raise Refused(f"The quick casts are 1 to {numbers.QUICK_CASTS}.")
    world.quick = (*world.quick[: slot - 1], (name, power), *world.quick[slot:])
    turn.tell(Deed.ARRANGED, f"Quick cast {slot} is now {name}, at power {power}.")


def _check_use(turn: Turn, spell: Spell) -> None:
    """No mana and no scroll is spent on nothing."""
    world, room, living = turn.world, turn.world.room, turn.world.living
    if spell.does in HOSTILE:
        monster_named(world, None)
    needs = {
        Does.HEAL: (any(one.health < one.sheet.max_health for one in living), "Nobody is hurt."),
        Does.CURE: (any(e.condition.is_bad for one in living for e in one.effects), "Nobody ails."),
        Does.RAISE: (len(living) < len(world.party), "Nobody is dead."),
        Does.IDENTIFY: (unknown_items(world), "You carry nothing unidentified."),
        Does.UNLOCK: (room.locked or room.chest is Chest.LOCKED, "Nothing here is locked."),
        Does.REVEAL: (not all(one.seen for one in world.rooms), "You know all of this place."),
        Does.MEND: (
            any(item.wear for one in living for item in one.worn),
            "Nothing needs mending.",
        ),
    }
    has_use, otherwise = needs.get(spell.does, (True, ""))
    if not has_use:
        raise Refused(otherwise)


def _work(turn: Turn, spell: Spell, power: int) -> None:
    world, you = turn.world, turn.you
    world.tally.spells += 1
    turn.tell(Deed.CAST, f"You cast {spell.name}.")
    if spell.does in HOSTILE:
        for monster in list(world.room.monsters) if spell.on_all else [monster_named(world, None)]:
            if not turn.is_over:
                _strike(turn, spell, power, monster)
    elif spell.does is Does.HEAL:
        worst = min(world.living, key=lambda one: 100 * one.health // one.sheet.max_health)
        for who in world.living if spell.on_all else [worst]:
            percent = you.sheet.healing_percent + you.sheet.spell_percent
            gain = heal(who, raised(spell.dice_at(power).roll(turn.rng), percent))
            turn.tell(Deed.HEALED, f"{who.does('regain')} {exact(gain)}.")
    elif spell.does is Does.BLESS:
        for who in world.living if spell.on_all else [you]:
            bless(turn, who, spell.effect, spell.minutes(power), blessing_strength(power))
    else:
        _work_a_wonder(turn, spell.does)


def blessing_strength(power: int) -> int:
    return ONE + 2 * (power - 1)


def _strike(turn: Turn, spell: Spell, power: int, monster: Monster) -> None:
    sheet, species = turn.you.sheet, monster.species
    is_saved = spell.save is not None and saves(turn.rng, species.save, sheet.save_needed(power))
    damage = raised(spell.dice_at(power).roll(turn.rng), sheet.spell_percent)
    if is_saved:
        damage //= 2
    damage = (
        resisted(monster, damage, spell.element)
        * (3 if monster.can(Ability.SPELLPROOF) else 4)
        // 4
    )
    if spell.does is not Does.HEX:
        saved = "saves, and " if is_saved else ""
        turn.tell(Deed.HIT, f"{monster.called} {saved}takes {exact(damage)} {spell.element}.")
        if spell.does is Does.DRAIN and (gain := heal(turn.you, min(damage, monster.health) // 2)):
            turn.tell(Deed.HEALED, f"You regain {exact(gain)}.")
        wound(turn, monster, damage, turn.you)
    if not (spell.effect and monster.health):
        return
    strength = max(1, damage // 5) if CONDITIONS[spell.effect].bleeds else ONE
    if not is_saved and afflict(monster, Timed(spell.effect, spell.minutes(power), strength)):
        turn.tell(Deed.BLESSED, f"{monster.called} is {spell.effect}.")
    elif spell.does is Does.HEX:
        turn.tell(Deed.MISSED, f"{monster.called} shrugs it off.")


def _work_a_wonder(turn: Turn, does: Does) -> None:
    world, room = turn.world, turn.world.room
    if does is Does.IDENTIFY:
        identify_all(turn)
    elif does is Does.RAISE:
        dead = [member for member in world.party if not member.health]
        for member in dead:
            member.health = member.sheet.max_health // 2
        world.order += tuple(one.id for one in dead if world.order and one.id not in world.order)
        turn.tell(Deed.REVIVED, f"Breath comes back to {listed(one.name for one in dead)}.")
    elif does is Does.UNLOCK:
        turn.tell(Deed.UNLOCKED, "Every lock in the room clicks.")
        for way in room.locked:
            unlock(turn, way)
        room.chest = Chest.SHUT if room.chest is Chest.LOCKED else room.chest
    elif does is Does.REVEAL and world.area is Area.DUNGEON:
        for one in world.rooms:
            one.seen = True
        turn.tell(Deed.LOOKED, "The level unfolds in your mind.")
    else:
        for member in world.living:
            add_wear(member, -_MENDING) if does is Does.MEND else cure(member)
        turn.tell(Deed.BLESSED, "Dents pop out." if does is Does.MEND else "The party is cleansed.")
