"""A monster carries out its intent."""

from .. import numbers
from ..amounts import ONE, exact
from ..events import Deed
from ..packs import a_helper
from ..party import YOU, Adventurer
from ..state import Monster, Turn
from ..tables.abilities import AFFLICTIONS
from ..tables.abilities import Ability as A
from ..tables.effects import (
    CONDITIONS,
    DOOMED,
    FURIOUS,
    RALLIED,
    SILENCED,
    Timed,
    has,
    strength_of,
)
from ..tables.perks import Perk
from ..tables.ploys import PLOYS, Intent, Ploy
from ..tables.skills import GUARDS, Stance
from .blows import strike_back
from .harm import afflict, heal, hurt, is_helpless, saves, softened, wear_armour, wounding
from .threats import chance_to_hit, force_of, let_through, usual_blow
from .wounds import WHOLE_PHASE, join_the_fight, set_reeling, wound

_CORROSION = 12
_DOOM_MINUTES, _RALLY_MINUTES = 3, 4
_OPENINGS = {
    Ploy.BOLT: "hurls a bolt of {element}.",
    Ploy.CRUSH: "brings it all down!",
    Ploy.RAMPAGE: "rampages!",
    Ploy.BREATH: "breathes {element}!",
    Ploy.BLAST: "explodes!",
    Ploy.QUAKE: "brings down the roof!",
}


def act(turn: Turn, monster: Monster) -> None:
    monster.turns += 1
    if monster.can(A.REGENERATE):
        heal(monster, monster.max_health // (100 if monster.title else 20))
    intent = monster.intent or Intent(Ploy.PAUSE)
    if PLOYS[intent.ploy].is_spell and has(monster.effects, SILENCED):
        turn.report.begin(monster.label, f"{intent.ploy} fizzles")
        turn.tell(Deed.INTERRUPTED, f"{monster.called} is silenced, and its {intent.ploy} fails.")
    elif not is_helpless(monster):
        _carry_out(turn, monster, intent)
    if fury := strength_of(monster.effects, FURIOUS):
        afflict(monster, Timed(FURIOUS, WHOLE_PHASE, fury + ONE))


def _carry_out(turn: Turn, monster: Monster, intent: Intent) -> None:
    world, ploy = turn.world, intent.ploy
    # If the one that it aimed at has fallen, the deed is lost.
    victims = [one for one in world.living if PLOYS[ploy].on_all or one.id == intent.at]
    if ploy in (Ploy.PAUSE, Ploy.COVER, Ploy.PARRY) or (PLOYS[ploy].percent and not victims):
        return
    if ploy is Ploy.STRIKE:
        strike(turn, monster, victims[0])
        return
    turn.report.begin(monster.label, ploy.value, is_foe=True)
    if ploy is Ploy.MEND:
        _mend(turn, monster)
    elif ploy is Ploy.RALLY:
        turn.tell(Deed.TRICK, f"{monster.called} rallies the pack.")
        turn.report.note(RALLIED)
        for one in world.monsters:
            afflict(one, Timed(RALLIED, _RALLY_MINUTES))
    elif ploy is Ploy.SUMMON:
        monster.summons += 1
        if join_the_fight(turn, minion := a_helper(world, turn.rng, monster)):
            turn.tell(Deed.TRICK, f"{monster.called} calls, and {minion.called} comes.")
            turn.report.add(minion.label)
    elif ploy is Ploy.DOOM:
        _doom(turn, monster, victims[0])
    else:
        _smite(turn, monster, ploy, victims)


def strike(turn: Turn, monster: Monster, who: Adventurer) -> None:
    """A flurry is two blows, each with half of the force."""
    chance = chance_to_hit(monster, who.sheet.armour, turn.world.monsters)
    share, blows = _share(turn, Ploy.STRIKE, who), 2 if monster.can(A.FLURRY) else 1
    hits = sum(turn.rng.percent(chance) for _ in range(blows)) if share else 0
    turn.report.begin(monster.label, ("miss", "hit", "hit x2")[hits], is_foe=True)
    if hits:
        damage = force_of(monster, Ploy.STRIKE, who, _rolled(turn, monster)) * hits // blows
        damage = softened(turn, who, damage * share // 100)
        twice = " twice" if hits > 1 else ""
        turn.tell(wounding(who), f"{monster.called} hits {who.called}{twice} for {exact(damage)}.")
        turn.report.note("guarded" if share < 100 else "")
        hurt(turn, who, damage, monster)
        if who.health and share >= 100:
            _after_a_hit(turn, monster, who, damage)
        _prick(turn, monster, who, damage)
    else:
        turn.tell(Deed.DODGED, f"{monster.called} misses {who.called}.")
        turn.report.add(who.label)
    _answer(turn, monster, who)


def _rolled(turn: Turn, monster: Monster) -> int:
    blow = usual_blow(monster)
    return max(1, turn.rng.between(blow * 2 // 3, blow * 4 // 3))


def _share(turn: Turn, ploy: Ploy, who: Adventurer) -> int:
    return let_through(ploy, turn.stances.get(who.id), turn.stances.get(YOU))


def _smite(turn: Turn, monster: Monster, ploy: Ploy, victims: list[Adventurer]) -> None:
    """It can't miss. A big deed isn't rolled, so that what was announced is what lands."""
    rule, species = PLOYS[ploy], monster.species
    turn.tell(Deed.TRICK, f"{monster.called} {_OPENINGS[ploy].format(element=species.element)}")
    is_guarded = any(_share(turn, ploy, who) < 100 for who in victims)
    turn.report.note("guarded" if is_guarded else "")
    for who in victims:
        damage = force_of(monster, ploy, who, None if rule.is_big else _rolled(turn, monster))
        is_saved = rule.save and saves(turn.rng, who.sheet.save(rule.save), species.save_needed)
        damage = softened(turn, who, damage * _share(turn, ploy, who) // (200 if is_saved else 100))
        saved = ", after a save" if is_saved else ""
        turn.tell(wounding(who), f"{who.does('take')} {exact(damage)}{saved}.")
        hurt(turn, who, damage, monster)
    if turn.is_over:
        return
    if rule.is_big and turn.stances.get(YOU) in GUARDS:
        wind = heal(turn.you, turn.you.sheet.max_health * turn.you.perk(Perk.SECOND_WIND) // 100)
        turn.report.note(f"second wind +{exact(wind)}" if wind else "")
    if ploy is Ploy.CRUSH and is_guarded:
        turn.tell(Deed.INTERRUPTED, f"{monster.called} is thrown off balance, and reels.")
        set_reeling(turn, monster)
    elif ploy is Ploy.QUAKE:
        monster.spent += (A.QUAKE,)
    elif ploy is Ploy.BLAST:
        monster.spent += (A.UNDYING,)
        turn.report.begin(monster.label, "blows up")
        wound(turn, monster, monster.health, None)
    for who in victims:
        _answer(turn, monster, who)


def _mend(turn: Turn, monster: Monster) -> None:
    worst = min(turn.world.monsters, key=lambda one: 100 * one.health // one.max_health)
    percent = numbers.BOSS_MENDING if worst.title else numbers.MENDING
    gain = heal(worst, worst.max_health * percent // (200 if worst is monster else 100))
    whom = "itself" if worst is monster else worst.called
    turn.tell(
        Deed.TRICK,
        f"{monster.called} heals {whom} by {exact(gain)}."
        if gain
        else f"{monster.called} finds nobody to heal.",
    )
    turn.report.add(worst.label, -gain)


def _doom(turn: Turn, monster: Monster, who: Adventurer) -> None:
    turn.report.add(who.label, note=DOOMED)
    if not has(who.effects, DOOMED):
        afflict(who, Timed(DOOMED, _DOOM_MINUTES, damage := force_of(monster, Ploy.DOOM, who)))
        when = f"{exact(damage)} damage in {_DOOM_MINUTES} rounds, unless cleansed"
        turn.tell(Deed.AFFLICTED, f"{who.does('are')} doomed: {when}!")


def _prick(turn: Turn, monster: Monster, who: Adventurer, damage: int) -> None:
    if (harm := damage * who.perk(Perk.THORNS) // 100) and not turn.is_over:
        turn.report.begin(who.label, "spines")
        turn.tell(Deed.HIT, f"{monster.called} takes {exact(harm)} from the spines.")
        wound(turn, monster, harm, who)


def _answer(turn: Turn, monster: Monster, who: Adventurer) -> None:
    stance = turn.stances.get(who.id)
    percent = (100 if stance is Stance.RIPOSTE else 0) + who.perk(Perk.COUNTER)
    if percent and stance in GUARDS:
        strike_back(turn, who, monster, percent, "riposte")


def _after_a_hit(turn: Turn, monster: Monster, who: Adventurer, damage: int) -> None:
    world, rng, species = turn.world, turn.rng, monster.species
    if monster.can(A.CORRODE):
        wear_armour(rng, who, _CORROSION)
        turn.tell(Deed.TRICK, "Armour smokes and pits.")
        turn.report.note("corrodes")
    elif rng.percent(numbers.WEAR_PERCENT):
        wear_armour(rng, who, 3)
    if monster.can(A.LIFE_DRAIN) and (gain := heal(monster, damage)):
        turn.tell(Deed.TRICK, f"It regains {exact(gain)}.")
        turn.report.note("feeds")
    if monster.can(A.MANA_DRAIN) and (lost := min(who.mana, who.sheet.max_mana // 10)):
        who.mana -= lost
        turn.tell(Deed.TRICK, f"It drains {exact(lost)} mana.")
        turn.report.note("drains mana")
    if monster.can(A.STEAL) and (stolen := -(-world.gold // 20)):
        world.gold -= stolen
        monster.gold += stolen
        turn.tell(Deed.TRICK, f"It steals {stolen:,} gold.")
        turn.report.note("steals")
    for name, stat, minutes in (
        AFFLICTIONS[one] for one in species.abilities if one in AFFLICTIONS
    ):
        if has(who.effects, name) or who.perk(Perk.STALWART):
            continue
        strength = max(1, monster.damage // 6) if CONDITIONS[name].bleeds else ONE
        if saves(rng, who.sheet.save(stat), species.save_needed):
            turn.tell(Deed.RESISTED, f"{who.does('make')} a {stat} save.")
        elif afflict(who, Timed(name, minutes, strength)):
            turn.tell(Deed.AFFLICTED, f"{who.does('are')} {name}!")
            turn.report.note(name)
