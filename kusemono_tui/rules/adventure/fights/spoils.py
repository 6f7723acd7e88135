"""What a kill brings: gold, loot, experience, and all that comes with a new level."""

from ...text import listed
from .. import loot, numbers
from ..amounts import on_curve, raised
from ..events import Deed
from ..party import YOU, Adventurer
from ..state import Monster, Turn, World
from ..tables.bestiary import BLAZEFANG
from ..tables.items import Item, Kind, with_item
from ..tables.legends import power_of
from ..tables.perks import Perk
from ..tables.skills import purpose
from ..tables.spells import SPELLS


def share_out(turn: Turn, monster: Monster) -> None:
    world = turn.world
    if monster.gold:
        world.gold += monster.gold
        turn.tell(Deed.GOT, f"You take back {monster.gold:,} gold.")
    if not monster.is_minion:
        if monster.kind != BLAZEFANG:  # There is nobody left to use it on.
            _drop_loot(turn, monster)
        for member in world.living:
            _learn(turn, member, monster)


def scatter(turn: Turn, items: list[Item], kind: Deed, lead: str) -> None:
    """Gold goes straight into your purse, and the rest on to the ground."""
    world, names = turn.world, []
    for item in items:
        if item.kind is Kind.GOLD:
            greed = sum(one.perk(Perk.GREED) for one in world.living)
            world.gold += (gold := item.count * (100 + greed) // 100)
            names.append(f"{gold:,} gold")
        else:
            world.room.items = with_item(world.room.items, world.adopt(item))
            names.append(item.spoken)
    turn.tell(kind, f"{lead} {listed(names)}.")
    for name in (item.legend for item in items if item.legend):
        turn.tell(Deed.LEGEND, f"{name}: {power_of(name)}")


def _drop_loot(turn: Turn, monster: Monster) -> None:
    world, rng, luck = turn.world, turn.rng, turn.you.sheet.luck
    depth = world.depth
    items = [loot.gold(rng, depth, 8 if monster.title else 1)]
    if monster.title:
        items += [loot.prize(world, luck), *loot.hoard(rng, depth, luck, 2)]
    elif rng.percent(numbers.DROP_PERCENT + 2 * luck):
        items.append(loot.anything(rng, depth, luck))
    scatter(turn, items, Deed.LOOTED, "It drops")


def _learn(turn: Turn, who: Adventurer, monster: Monster) -> None:
    species, sheet = monster.species, who.sheet
    share = species.health_percent * (4 if monster.title else 1)
    xp = on_curve(numbers.MONSTER_XP, species.rating, share) + sheet.experience
    xp = max(0, raised(xp, sheet.experience_percent))
    who.xp += xp
    if who.id == YOU:
        turn.world.tally.xp += xp
    while who.xp >= who.next_level_xp and who.level < numbers.MOST_LEVEL:
        _gain_a_level(turn, who)


def _gain_a_level(turn: Turn, who: Adventurer) -> None:
    before = who.sheet
    who.xp -= who.next_level_xp
    who.level += 1
    who.points += numbers.LEVEL_POINTS
    who.grow_from(before)
    after = who.sheet
    more = f", with {after.attacks} attacks a turn" if after.attacks > before.attacks else ""
    turn.tell(Deed.LEVELLED, f"{who.does('reach')} level {who.level}{more}!")
    for skill in (one for one in who.skills if one.level == who.level):
        what = f" {purpose(skill)}" if who.id == YOU else ""
        turn.tell(Deed.LEARNED, f"{who.does('learn')} {skill.name}.{what}")
    if who.id == YOU:
        _tell_of_new_powers(turn)


def _tell_of_new_powers(turn: Turn) -> None:
    world, level = turn.world, turn.you.level
    for name in raise_free_casts(world):
        power = SPELLS[name].most_power(level)
        turn.tell(Deed.LEARNED, f"Your quick {name} rises to power {power}, which is still free.")
    for name, power in dict.fromkeys(filter(None, world.quick)):
        most = SPELLS[name].most_power(level)
        if most > max(power, SPELLS[name].most_power(level - 1)):
            turn.tell(Deed.LEARNED, f"You could now cast {name} at power {most}, for more mana.")


def raise_free_casts(world: World) -> list[str]:
    """A level 0 spell costs nothing at any power. Return those that rose."""
    before = world.quick
    world.quick = tuple(
        (one[0], SPELLS[one[0]].most_power(world.you.level))
        if one and not SPELLS[one[0]].level
        else one
        for one in before
    )
    return list(dict.fromkeys(one[0] for one in world.quick if one and one not in before))
