"""What each deed would be worth this round, in the party's health that it saves in the end."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...rules import adventure as do
from ...rules.adventure import (
    Ability,
    Command,
    Element,
    Monster,
    Ploy,
    Skill,
    Stance,
    View,
    numbers,
)
from ...rules.adventure.amounts import raised
from ...rules.adventure.features.traps import harm_to
from ...rules.adventure.fights import estimates, threats
from ...rules.adventure.fights.estimates import mean_attack, means_to
from ...rules.adventure.fights.harm import is_helpless
from ...rules.adventure.fights.potions import potency
from ...rules.adventure.state import Area
from ...rules.adventure.tables.effects import DOOMED, ENTANGLED, SILENCED, has, strength_of
from ...rules.adventure.tables.items import ANTIDOTE, HEALING, MANA, Kind, count_of
from ...rules.adventure.tables.ploys import PLOYS
from ...rules.adventure.tables.skills import GUARDS
from ...rules.adventure.tables.spells import SPELLS, Does, Spell
from ...rules.adventure.tables.themes import TRAPS

_ALLY = 0.6  # what a mercenary's health is worth, against yours
_NUISANCE = {Ability.HEAL: 1.2, Ability.SUMMON: 1.2, Ability.DOOM: 0.7, Ability.LEADER: 0.4}


class Option(NamedTuple):
    worth: float
    command: Command
    target: int | None = None


class Judge:
    def __init__(self, view: View) -> None:
        self._view, self._you = view, view.you
        self._living = [who for who in view.party if who.health]
        self._ready = estimates.ready_skills(view, view.you)
        self._spells = list(self._castable())
        monsters = view.monsters
        self._pace = max(1.0, sum(map(self._round_on, monsters)) / len(monsters))
        menace = {monster.id: self._menace(monster) for monster in monsters}
        # Damage brings forward the death of its victim, and of all that are to die after it.
        queue = sorted(monsters, key=lambda one: -menace[one.id] / one.health)
        self._price = {
            one.id: sum(menace[later.id] for later in queue[index:]) / self._pace
            for index, one in enumerate(queue)
        }

    def options(self) -> Iterator[Option]:
        view = self._view
        yield Option(self._stance(Stance.GUARD), do.Guard())
        if is_helpless(self._you):
            return
        for monster in view.monsters:
            damage, elements = mean_attack(view, self._you, monster), self._you.sheet.elements
            worth = self._blow(monster, damage, elements) - self._backlash(monster)
            yield Option(worth, do.Attack(monster.id))
        for skill in self._ready:
            if not skill.is_free:
                yield from self._uses(skill)
        for spell, power in self._spells:
            yield from self._casts(spell, power)
        yield from self._others()

    def finisher(self) -> Option | None:
        """A deed that can't miss, and should end the fight before anything else happens."""
        view, you = self._view, self._you
        last = next((one for one in view.monsters if one.title), view.monsters[0])
        if is_helpless(you) or last.can(Ability.UNDYING) or you.health <= self._backlash(last):
            return None
        if len(view.monsters) > 1 and not last.title:
            return None
        for skill in self._ready:
            if estimates.mean_skill(view, you, last, skill) > 1.4 * last.health:
                return Option(0, do.Use(skill.name), last.id)
        return None

    def free_skill(self, then: Option) -> Command | None:
        """One that takes no turn, and would help that deed."""
        is_casting = isinstance(then.command, do.Cast) and SPELLS[then.command.spell].element
        is_long = sum(monster.health for monster in self._view.monsters) > 1.5 * self._pace
        for skill in (one for one in self._ready if one.is_free and not is_helpless(self._you)):
            if skill.heals:
                is_wanted = any(3 * who.health < 2 * who.sheet.max_health for who in self._living)
            else:
                is_wanted = is_long and bool(is_casting or isinstance(then.command, do.Attack))
            if is_wanted:
                return do.Use(skill.name)
        return None

    def way_out(self) -> Command | None:
        view, room = self._view, self._view.room
        if view.area is not Area.DUNGEON or has(self._you.effects, ENTANGLED):
            return None
        clear = {one.letter for one in view.rooms if "M" not in one.things}
        ways = (way for way, to in room.doors.items() if to in clear and way not in room.locked)
        return next(map(do.Move, ways), None)

    def is_lost(self) -> bool:
        can_drink = count_of(self._view.pack, Kind.POTION, HEALING) and potency(self._you) > 20
        return not can_drink and sum(one.health for one in self._view.monsters) > 1.5 * self._pace

    def _castable(self) -> Iterator[tuple[Spell, int]]:
        """Those that could matter: the free ones, and a caster's highest."""
        you = self._you
        spells = [
            spell
            for spell in map(SPELLS.__getitem__, self._view.spells)
            if spell.does in (Does.HARM, Does.DRAIN, Does.HEAL)
            and spell.most_power(you.level)
            and not (spell.level and has(you.effects, SILENCED))
            and spell.mana(1) <= you.mana
        ]
        top = max((spell.level for spell in spells), default=0)
        for spell in (one for one in spells if not one.level or one.level >= top - 2):
            most = spell.most_power(you.level)
            powers = dict.fromkeys((1, most)) if spell.level and you.is_caster else [most]
            yield from ((spell, power) for power in powers if spell.mana(power) <= you.mana)

    def _round_on(self, monster: Monster) -> float:
        """What the party does to it in a usual round."""
        return sum(
            raised(estimates.surge(who.level).mean, who.sheet.spell_percent)
            if who.is_caster
            else 0.9 * estimates.mean_blows(who.sheet, monster)
            for who in self._living
        )

    def _menace(self, monster: Monster) -> float:
        more = sum(share for ability, share in _NUISANCE.items() if monster.can(ability))
        return monster.damage * (2.0 if monster.title else 0.9 + more)

    def _harm(self, monster: Monster, stance: Stance | None = None) -> float:
        """What it does this round."""
        return sum(
            threats.mean_harm(self._view, monster, who, stance) * (_ALLY if who.name else 1)
            for who in self._living
        )

    def _deed(self, monster: Monster) -> float:
        """What stopping its intent would save. One that is only announced can wait a round."""
        intent = monster.intent
        if intent is None:
            return 0
        ploy, saved = intent.big or intent.ploy, self._harm(monster)
        if ploy is Ploy.MEND:
            hurt = max(self._view.monsters, key=lambda one: one.max_health - one.health)
            percent = numbers.BOSS_MENDING if hurt.title else numbers.MENDING
            gain = min(hurt.max_health - hurt.health, hurt.max_health * percent // 100)
            saved += gain * self._price[hurt.id]
        elif ploy in (Ploy.SUMMON, Ploy.RALLY):
            saved += 2 * monster.damage
        elif intent.then:
            victims = 1 + _ALLY * (len(self._living) - 1) if PLOYS[ploy].on_all else 0.8
            saved += 0.6 * victims * threats.mean_force(self._view, monster, ploy, self._you)
        return saved

    def _stopping(self, monster: Monster) -> float:
        return self._deed(monster) + 0.3 * min(self._pace, monster.health) * self._price[monster.id]

    def _blow(self, monster: Monster, damage: int, elements: Iterable[Element] = ()) -> float:
        worth = min(damage, monster.health) * self._price[monster.id]
        if damage > 1.15 * monster.health and not monster.can(Ability.UNDYING):
            return worth + self._deed(monster)
        if threats.can_be_choked(monster) and set(elements) & set(monster.species.banes):
            return worth + self._stopping(monster)
        return worth

    def _backlash(self, monster: Monster) -> float:
        if self._you.sheet.is_ranged:
            return 0
        pricks = monster.damage / 3 if monster.can(Ability.THORNS) else 0
        bursts = monster.can(Ability.EXPLODE) and 2 * monster.health < self._pace
        return pricks + monster.damage * (bursts + means_to(monster, Ploy.PARRY))

    def _stance(self, stance: Stance) -> float:
        view, worth = self._view, 0.0
        answer = 100 * (stance is Stance.RIPOSTE) + self._you.perk(do.Perk.COUNTER)
        for monster in view.monsters:
            worth += self._harm(monster) - self._harm(monster, stance)
            if stance not in GUARDS:
                continue
            if means_to(monster, Ploy.CRUSH):
                worth += 0.4 * min(self._pace, monster.health) * self._price[monster.id]
            if answer and threats.ploy_against(monster, self._you):
                damage = estimates.mean_blows(self._you.sheet, monster) * answer // 100
                worth += min(damage, monster.health) * self._price[monster.id]
        return worth

    def _uses(self, skill: Skill) -> Iterator[Option]:
        view, you, command = self._view, self._you, do.Use(skill.name)

        def on(monster: Monster) -> float:
            damage = estimates.mean_skill(view, you, monster, skill)
            worth = self._blow(monster, damage, estimates.skill_elements(skill, you, monster))
            if skill.interrupts and threats.can_be_stopped(monster) and damage < monster.health:
                worth += self._stopping(monster)
            return worth - (self._backlash(monster) if damage and not skill.is_magic else 0)

        # An interrupt is worth keeping for something worse.
        keeping = 0.5 * max(one.damage for one in view.monsters) if skill.interrupts else 0
        worth = (self._stance(skill.stance) + 1 if skill.stance else 0) - keeping
        if skill.on_all or not skill.is_hostile:
            yield Option(worth + (sum(map(on, view.monsters)) if skill.on_all else 0), command)
        else:
            yield from (Option(worth + on(one), command, one.id) for one in view.monsters)

    def _casts(self, spell: Spell, power: int) -> Iterator[Option]:
        view, you, command = self._view, self._you, do.Cast(spell.name, power)
        sheet = you.sheet
        # Mana is dearer as it runs out, and a boss is what it was kept for.
        thrift = 0.1 if any(one.title for one in view.monsters) else 1
        cost = thrift * spell.mana(power) * (1.2 - you.mana / max(1, sheet.max_mana))

        def on(monster: Monster) -> float:
            element = estimates.spell_element(spell, you, monster)
            damage = estimates.mean_spell(view, you, monster, spell, power)
            return self._blow(monster, damage, filter(None, [element]))

        if spell.does is Does.HEAL:
            amount = raised(spell.dice_at(power).mean, sheet.spell_percent + sheet.healing_percent)
            gains = [min(amount, who.sheet.max_health - who.health) for who in self._living]
            yield Option(0.7 * (sum(gains) if spell.on_all else max(gains)) - cost, command)
        elif spell.on_all:
            yield Option(sum(map(on, view.monsters)) - cost, command)
        else:
            yield from (Option(on(one) - cost, command, one.id) for one in view.monsters)

    def _others(self) -> Iterator[Option]:
        view, you = self._view, self._you
        potions = {item.base: do.Quaff(item.id) for item in view.pack if item.kind is Kind.POTION}
        left = sum(monster.health for monster in view.monsters) / self._pace
        if ANTIDOTE in potions and (doom := strength_of(you.effects, DOOMED)):
            minutes = next(one.minutes for one in you.effects if one.name == DOOMED)
            yield Option(doom / minutes if left > minutes - 1 else 0, potions[ANTIDOTE])
        if MANA in potions and you.is_caster and 6 * you.mana < you.sheet.max_mana and left > 2:
            yield Option(0.6 * self._pace * max(self._price.values()), potions[MANA])
        if trap := TRAPS.get(view.room.trap):
            harms = (self._blow(one, harm_to(one, trap, view.depth)) for one in view.monsters)
            chest = 0.5 * you.sheet.max_health if "C" in view.room.things else 0
            yield Option(sum(harms) - chest, do.Spring())
        if any(means_to(one, Ploy.QUAKE) for one in view.monsters) and (way := self.way_out()):
            worth = 0.0
            for one in view.monsters:
                percent = numbers.ROOF_HARM_TO_BOSS if one.title else numbers.ROOF_HARM
                worth += self._harm(one) - threats.mean_force(view, one, Ploy.STRIKE, you) / 2
                worth += self._blow(one, one.max_health * (percent - 6) // 100) - 0.8 * one.damage
            yield Option(worth, way)
