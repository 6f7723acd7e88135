"""The party's attacks."""

from ...contract import Refused
from .. import numbers
from ..amounts import WHOLE, Dice, exact, raised
from ..events import Deed
from ..party import Adventurer, Sheet
from ..state import Monster, Turn, World
from ..tables.abilities import Ability
from .harm import hurt, resisted, wound, wounding


def hit_percent(aim: int, attack: int, armour: int) -> int:
    return max(10, min(95, aim * attack // max(1, attack + armour)))


def chance_to_hit(sheet: Sheet, monster: Monster) -> int:
    is_aloft = monster.can(Ability.FLYING) and not sheet.is_ranged
    return hit_percent(numbers.AIM * (3 if is_aloft else 4) // 4, sheet.attack, monster.armour)


def target_in(world: World) -> Monster | None:
    """The one that you chose, or else the first."""
    monsters = world.room.monsters
    return next((one for one in monsters if one.id == world.target), next(iter(monsters), None))


def monster_named(world: World, id: int | None) -> Monster:
    found = (one for one in world.room.monsters if one.id == id)
    if monster := target_in(world) if id is None else next(found, None):
        return monster
    raise Refused("There is nothing here to fight." if id is None else "That monster isn't here.")


def attack(turn: Turn, who: Adventurer) -> None:
    """Attacks that are left over after a kill go to the next monster."""
    left = who.sheet.attacks
    while left and who.health and not turn.is_over and (monster := target_in(turn.world)):
        left -= _flurry(turn, who, monster, left)


def _flurry(turn: Turn, who: Adventurer, monster: Monster, most: int) -> int:
    """Return how many attacks it took."""
    sheet, rng, chance = who.sheet, turn.rng, chance_to_hit(who.sheet, monster)
    tries = hits = criticals = dealt = 0
    while tries < most and dealt < monster.health:
        tries += 1
        if rng.percent(chance):
            is_critical = rng.below(WHOLE) < sheet.critical_percent
            damage = _one_hit(turn, sheet, monster)
            dealt += damage * sheet.critical_damage_percent // WHOLE if is_critical else damage
            hits, criticals = hits + 1, criticals + is_critical
    if not hits:
        turn.tell(Deed.MISSED, f"{who.does('miss')} {monster.called}.")
        return tries
    verb = who.does("shoot" if sheet.is_ranged else "hit")
    if hits > 1:
        how = f" {hits} times"
        note = f" ({criticals} critical)" if criticals else ""
    else:
        how = " critically" if criticals else ""
        note = ""
    turn.tell(Deed.HIT, f"{verb} {monster.called}{how} for {exact(max(1, dealt))}{note}.")
    wound(turn, monster, max(1, dealt), who)
    if not sheet.is_ranged and not turn.is_over:
        _pay_for_closeness(turn, who, monster)
    return tries


def _one_hit(turn: Turn, sheet: Sheet, monster: Monster) -> int:
    damage = max(1, sheet.dice.roll(turn.rng) + sheet.damage)
    if monster.can(Ability.GHOSTLY):
        damage = damage * 3 // 5
    for element, number in sheet.elements.items():
        damage += resisted(monster, Dice(number, 6).roll(turn.rng), element)
    return raised(damage, sheet.damage_percent)


def _pay_for_closeness(turn: Turn, who: Adventurer, monster: Monster) -> None:
    if monster.can(Ability.EXPLODE) and not monster.health:
        damage, how = resisted(who, monster.damage, monster.species.element), "bursts over"
    elif monster.can(Ability.THORNS):
        damage, how = monster.damage // 3, "has barbs that prick"
    else:
        return
    turn.tell(wounding(who), f"{monster.called} {how} {who.called} for {exact(damage)}.")
    hurt(turn, who, damage, monster)
