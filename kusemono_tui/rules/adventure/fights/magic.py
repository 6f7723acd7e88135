"""Casting, from the spell book or from a scroll."""

from ...contract import Refused
from ...text import listed, unknown
from .. import numbers
from ..amounts import ONE, exact, raised
from ..belongings import carried, identify_all, unknown_items
from ..events import Deed
from ..locks import unlock
from ..party import YOU, Adventurer
from ..state import Area, Chest, Monster, Turn, World
from ..tables.effects import CONDITIONS, SILENCED, Timed, has
from ..tables.items import Kind, less
from ..tables.perks import Perk
from ..tables.spells import HOSTILE, SPELLS, Does, Spell
from .blows import land, monster_named, strike_back, target_in
from .estimates import landing, spell_damage, spell_element
from .harm import add_wear, heal, hex_monster, saves, tend, worst_hurt
from .potions import ails, bless, cure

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
    spend_and_work(turn, you, spell, power, target_in(turn.world))


def spend_and_work(
    turn: Turn, who: Adventurer, spell: Spell, power: int, target: Monster | None
) -> None:
    who.mana -= spell.mana(power)
    _work(turn, who, spell, power, target)


def read(turn: Turn, id: int) -> None:
    """A scroll takes no mana and no level, and works at your highest power."""
    scroll = carried(turn.world, id, Kind.SCROLL)
    _check_use(turn, spell := SPELLS[scroll.base])
    turn.world.pack = less(turn.world.pack, scroll)
    _work(turn, turn.you, spell, max(1, spell.most_power(turn.you.level)), target_in(turn.world))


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
        Does.CURE: (any(map(ails, living)), "Nobody ails."),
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


def _work(turn: Turn, who: Adventurer, spell: Spell, power: int, target: Monster | None) -> None:
    world = turn.world
    world.tally.spells += who.id == YOU
    turn.tell(Deed.CAST, f"{who.does('cast')} {spell.name}.")
    turn.report.begin(who.label, spell.name)
    if spell.does in HOSTILE and target:
        for monster in list(world.monsters) if spell.on_all else [target]:
            if monster.health and not turn.is_over:
                _strike(turn, who, spell, power, monster)
        if spell.element and (percent := who.perk(Perk.SPELLBLADE)):
            strike_back(turn, who, target, percent, "spellblade")
    elif spell.does is Does.HEAL:
        for one in world.living if spell.on_all else [worst_hurt(world.living)]:
            percent = who.sheet.healing_percent + who.sheet.spell_percent
            tend(turn, one, raised(spell.dice_at(power).roll(turn.rng), percent))
    elif spell.does is Does.BLESS:
        for one in world.living if spell.on_all else [who]:
            bless(turn, one, spell.effect, spell.minutes(power), blessing_strength(power))
    else:
        _work_a_wonder(turn, spell.does)


def blessing_strength(power: int) -> int:
    return ONE + 2 * (power - 1)


def _strike(turn: Turn, who: Adventurer, spell: Spell, power: int, monster: Monster) -> None:
    needed, dealt = who.sheet.save_needed(power), 0
    is_saved = spell.save is not None and saves(turn.rng, monster.species.save, needed)
    if element := spell_element(spell, who, monster):
        damage = spell_damage(who, monster, spell, spell.dice_at(power).roll(turn.rng))
        damage = damage * (100 + who.perk(Perk.ECHO)) // (200 if is_saved else 100)
        dealt = landing(turn.world, who, monster, damage, [element], False, spell.on_all)
        saved = "saves, and " if is_saved else ""
        turn.tell(Deed.HIT, f"{monster.called} {saved}takes {exact(dealt)} {element}.")
        turn.report.note("" if element is spell.element else f"as {element}")
        turn.report.note("saved" if is_saved else "")
        if spell.does is Does.DRAIN and (gain := heal(who, min(dealt, monster.health) // 2)):
            turn.tell(Deed.HEALED, f"{who.does('regain')} {exact(gain)}.")
        land(turn, who, monster, dealt, [element], by_weapon=False, on_all=spell.on_all)
    if not (spell.effect and monster.health):
        return
    strength = max(1, dealt // 5) if CONDITIONS[spell.effect].bleeds else ONE
    effect = Timed(spell.effect, spell.minutes(power), strength)
    if (is_saved or not hex_monster(turn, monster, effect)) and spell.does is Does.HEX:
        turn.tell(Deed.MISSED, f"{monster.called} shrugs it off.")
        turn.report.add(monster.label, note="resisted")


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
