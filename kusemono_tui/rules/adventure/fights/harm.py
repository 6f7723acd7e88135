"""Wounds, healing, saving throws and effects, and what comes of a death."""

from msgspec.structs import replace

from ...contract import Outcome
from ...rng import Rng
from ...text import listed, with_article
from .. import loot, numbers
from ..amounts import ONE, exact, on_curve, raised
from ..events import Deed
from ..party import YOU, Adventurer
from ..state import Monster, Turn
from ..tables.abilities import Ability
from ..tables.bestiary import BLAZEFANG
from ..tables.bonuses import Element
from ..tables.effects import ASLEEP, STEADIED, STUNNED, Timed, aged, has, without
from ..tables.items import ARMOUR, with_item

Fighter = Adventurer | Monster

_STEADY_MINUTES = 3


def wounding(who: Adventurer) -> Deed:
    return Deed.HURT if who.id == YOU else Deed.ALLY_HURT


def saves(rng: Rng, bonus: int, needed: int) -> bool:
    """Nobody is sure either way: 1 and 2 always fail, and 19 and 20 always save."""
    roll = rng.between(1, 20)
    return roll > 18 or (roll > 2 and roll + bonus >= needed)


def resisted(victim: Fighter, damage: int, element: Element | None) -> int:
    resists = dict(victim.species.resists) if isinstance(victim, Monster) else victim.sheet.resists
    return raised(damage, -resists.get(element, 0)) if element else damage


def heal(who: Fighter, amount: int) -> int:
    """Return how much it restored."""
    most = who.max_health if isinstance(who, Monster) else who.sheet.max_health
    gain = max(0, min(amount, most - who.health)) if who.health else 0
    who.health += gain
    return gain


def afflict(who: Fighter, effect: Timed) -> bool:
    """Nobody loses one turn after another to this."""
    if effect.name in (STUNNED, ASLEEP):
        if has(who.effects, STEADIED):
            return False
        effect = replace(effect, minutes=1) if effect.name == STUNNED else effect
        who.effects += (Timed(STEADIED, effect.minutes + _STEADY_MINUTES),)
    who.effects = (*without(who.effects, effect.name), effect)
    return True


def pass_a_minute(turn: Turn, who: Fighter) -> None:
    for effect in who.effects:
        if effect.condition.bleeds < 0:
            heal(who, effect.strength)
        elif effect.condition.bleeds and who.health and not turn.is_over:
            _bleed(turn, who, effect)
    if isinstance(who, Adventurer) and who.id == YOU and who.health:
        for effect in who.effects:
            if effect.minutes == 1 and effect.name not in (STEADIED, STUNNED):
                turn.tell(Deed.EXPIRED, f"You are no longer {effect.name}.")
    who.effects = aged(who.effects, 1)
    if isinstance(who, Adventurer):
        who.spill()


def _bleed(turn: Turn, who: Fighter, effect: Timed) -> None:
    if isinstance(who, Monster):
        turn.tell(Deed.HIT, f"{who.called} is {effect.name}, and loses {exact(effect.strength)}.")
        wound(turn, who, effect.strength, None)
    # Once the fight is over, it hurts but never kills.
    elif lost := min(effect.strength, who.health - (not turn.world.room.monsters)):
        turn.tell(wounding(who), f"{who.does('are')} {effect.name}: {exact(lost)} damage.")
        hurt(turn, who, lost, "poison" if effect.name == "poisoned" else "loss of blood")


def hurt(turn: Turn, who: Adventurer, damage: int, by: Monster | str) -> None:
    who.health = max(0, who.health - damage)
    if who.health:
        return
    who.effects = ()
    if who.id == YOU:
        turn.killer = by if isinstance(by, str) else by.title or with_article(by.kind)
    else:
        turn.tell(Deed.FELL, f"{who.name} falls dead.")


def wear_armour(rng: Rng, who: Adventurer, points: int) -> None:
    if pieces := [item for item in who.worn if item.kind in ARMOUR]:
        piece = rng.choice(pieces)
        worn = replace(piece, wear=min(100, piece.wear + points))
        who.worn = tuple(worn if item is piece else item for item in who.worn)


def add_wear(who: Adventurer, points: int) -> None:
    """To every piece of armour. Negative points mend it."""
    who.worn = tuple(
        replace(item, wear=max(0, min(100, item.wear + points))) if item.kind in ARMOUR else item
        for item in who.worn
    )


def wound(turn: Turn, monster: Monster, damage: int, by: Adventurer | None) -> None:
    world = turn.world
    monster.health = max(0, monster.health - damage)
    monster.effects = without(monster.effects, ASLEEP)
    if not monster.health and monster.can(Ability.UNDYING):
        monster.health = max(1, monster.max_health // 3)
        monster.spent += (Ability.UNDYING,)
        turn.tell(Deed.TRICK, f"{monster.called} falls, and gets up again.")
    elif not monster.health:
        _kill(turn, monster, by)
    elif monster.can(Ability.SPLIT) and ONE < monster.health < monster.max_health // 2:
        monster.spent += (Ability.SPLIT,)
        twin = replace(monster, id=world.new_id(), title="", gold=0)
        if join_the_fight(turn, twin):
            turn.tell(Deed.TRICK, f"{monster.called} splits in two.")


def join_the_fight(turn: Turn, minion: Monster) -> bool:
    world = turn.world
    if len(world.room.monsters) >= numbers.MOST_MONSTERS:
        return False
    minion.is_minion = True
    world.room.monsters.append(minion)
    world.order += (minion.id,)
    world.bestiary.setdefault(minion.kind, 0)
    return True


def _kill(turn: Turn, monster: Monster, by: Adventurer | None) -> None:
    world = turn.world
    world.room.monsters.remove(monster)
    world.tally.kills += 1
    world.bestiary[monster.kind] = world.bestiary.get(monster.kind, 0) + 1
    turn.tell(Deed.KILLED, f"{monster.called} dies.")
    if monster.gold:
        world.gold += monster.gold
        turn.tell(Deed.GOT, f"You take back {monster.gold:,} gold.")
    if by is not None:
        heal(by, by.sheet.health_on_kill)
    if not monster.is_minion:
        _drop_loot(turn, monster)
        for member in world.living:
            _learn(turn, member, monster)
    if monster.kind == BLAZEFANG:
        turn.tell(Deed.WON, "The Great Wyrm's fire goes out. You win!")
        world.end(Outcome.WON, f"Slew {BLAZEFANG}")


def _learn(turn: Turn, who: Adventurer, monster: Monster) -> None:
    species, sheet = monster.species, who.sheet
    share = species.family.health * (4 if monster.title else 1)
    xp = on_curve(numbers.MONSTER_XP, species.rating, share) + sheet.experience
    xp = max(0, raised(xp, sheet.experience_percent))
    who.xp += xp
    if who.id == YOU:
        turn.world.tally.xp += xp
    while who.xp >= who.next_level_xp and who.level < numbers.MOST_LEVEL:
        before = who.sheet
        who.xp -= who.next_level_xp
        who.level += 1
        who.points += numbers.LEVEL_POINTS
        who.grow_from(before)
        after = who.sheet
        more = f", with {after.attacks} attacks a turn" if after.attacks > before.attacks else ""
        turn.tell(Deed.LEVELLED, f"{who.does('reach')} level {who.level}{more}!")


def _drop_loot(turn: Turn, monster: Monster) -> None:
    world, rng, luck = turn.world, turn.rng, turn.you.sheet.luck
    depth = world.depth
    items = [loot.gold(rng, depth, 8 if monster.title else 1)]
    if monster.title:
        items += [loot.gear(rng, depth, luck, better=3), *loot.hoard(rng, depth, luck, 2)]
    elif rng.percent(numbers.DROP_PERCENT + 2 * luck):
        items.append(loot.anything(rng, depth, luck))
    for item in items:
        world.room.items = with_item(world.room.items, world.adopt(item))
    turn.tell(Deed.LOOTED, f"It drops {listed(item.spoken for item in items)}.")
