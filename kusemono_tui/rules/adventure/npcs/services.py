"""Dealing with the NPCs, in town or in the dungeon, and with your mercenaries."""

from copy import copy

from msgspec.structs import replace

from ...contract import Refused
from ...text import counted
from .. import loot, numbers
from ..belongings import (
    alter,
    among,
    carried,
    has_room,
    keep_or_drop,
    loosen_gems,
    member_named,
    need_room,
    owned_gear,
)
from ..commands import Buy, Sell
from ..events import Deed
from ..fights.harm import add_wear
from ..party import YOU, cost_of_raising
from ..state import Area, Npc, Trade, Turn, World
from ..tables.bonuses import Stat, described
from ..tables.items import SLOTS, Item, Kind, Mark, less, value, with_item
from ..tables.legends import power_of
from ..tables.orders import Order
from . import prices
from .stock import PLENTY

_MOST_STOCK = 40


def buy(turn: Turn, command: Buy) -> None:
    world, npc, count = turn.world, _npc(turn.world, command.npc), command.count
    item = among(npc.stock, command.item, f"The {npc.trade} has no such thing.")
    _check_count(item, count)
    need_room(world, item)
    _pay(world, cost := value(item, turn.you.level) * count)
    bought = world.adopt(replace(item, count=count))
    world.pack = with_item(world.pack, bought)
    if item.count < PLENTY:
        _update(world, replace(npc, stock=less(npc.stock, item, count)))
    turn.tell(Deed.TRADED, f"You buy {bought.spoken} for {cost:,} gold.")


def sell(turn: Turn, command: Sell) -> None:
    world, npc, count = turn.world, _npc(turn.world, command.npc), command.count
    item = carried(world, command.item)
    if npc.trade is Trade.INNKEEPER:
        raise Refused("The innkeeper buys nothing.")
    if item.kind is Kind.PIECE:
        raise Refused("Nobody will touch a puzzle piece.")
    _check_count(item, count)
    spoken, gain = replace(item, count=count).spoken, _hand_over(world, npc.trade, item, count)
    turn.tell(Deed.TRADED, f"You sell {spoken} for {gain:,} gold.")


def sell_junk(turn: Turn, trade: Trade | None) -> None:
    """Its gems stay with you."""
    world = turn.world
    buyers = [npc.trade for npc in world.room.npcs if npc.trade is not Trade.INNKEEPER]
    if trade is Trade.INNKEEPER or not (trade or buyers):
        raise Refused("The innkeeper buys nothing." if trade else "Nobody here buys anything.")
    trade = _npc(
        world, trade or (Trade.SHOPKEEPER if Trade.SHOPKEEPER in buyers else buyers[0])
    ).trade
    if not (junk := [item for item in world.pack if item.mark is Mark.JUNK]):
        raise Refused("You have marked nothing as junk.")
    gain = sum(_hand_over(world, trade, replace(one, gems=()), one.count) for one in junk)
    for item in junk:
        loosen_gems(world, item)
    what = counted(sum(item.count for item in junk), "thing")
    turn.tell(Deed.TRADED, f"You sell {what} to the {trade} for {gain:,} gold.")


def _hand_over(world: World, trade: Trade, item: Item, count: int) -> int:
    npc, gain = _npc(world, trade), prices.sale(item, world.you.level) * count
    sold = world.adopt(replace(item, count=count, mark=None))
    world.pack, world.gold = less(world.pack, item, count), world.gold + gain
    is_plentiful = any(one.stacks_with(sold) and one.count >= PLENTY for one in npc.stock)
    if len(npc.stock) < _MOST_STOCK and not is_plentiful:  # so that a slip can be bought back
        _update(world, replace(npc, stock=with_item(npc.stock, sold)))
    return gain


def repair(turn: Turn) -> None:
    world = turn.world
    _npc(world, Trade.BLACKSMITH)
    if not (cost := prices.repair(world.party)):
        raise Refused("Your party's armour needs no repair.")
    _pay(world, cost)
    for member in world.party:
        add_wear(member, -100)
    turn.tell(Deed.SERVED, f"The blacksmith repairs your party's armour for {cost:,} gold.")


def add_socket(turn: Turn, id: int) -> None:
    world = turn.world
    _npc(world, Trade.BLACKSMITH)
    if (item := owned_gear(world, id)).sockets >= numbers.MOST_SOCKETS:
        raise Refused(f"Nothing holds more than {numbers.MOST_SOCKETS} sockets.")
    _pay(world, cost := prices.new_socket(item))
    alter(world, replace(item, sockets=item.sockets + 1))
    turn.tell(Deed.SERVED, f"The blacksmith cuts a socket in {item.called} for {cost:,} gold.")


def reforge(turn: Turn, id: int) -> None:
    world, cost = turn.world, prices.reforging(turn.world.depth)
    _npc(world, Trade.BLACKSMITH)
    if not (item := owned_gear(world, id)).legend:
        raise Refused("Only a named item can be reforged.")
    if item.grade > world.depth:
        raise Refused(f"{item.legend} is fit for this depth already.")
    _pay_shards(world, cost)
    fresh = loot.reforged(turn.rng, item, world.depth)
    alter(world, fresh)
    turn.tell(Deed.SERVED, f"The blacksmith reforges {item.legend}: {_virtues(fresh)}")


def instruct(turn: Turn, id: int, order: Order) -> None:
    who = member_named(turn.world, id)
    if id == YOU:
        raise Refused("Only a mercenary takes orders.")
    who.order = order
    turn.tell(Deed.ARRANGED, f"{who.name}'s order is now: {order}.")


def hire(turn: Turn, id: int) -> None:
    world, npc = turn.world, _npc(turn.world, Trade.INNKEEPER)
    who = next((one for one in npc.recruits if one.id == id), None)
    if who is None:
        raise Refused("Nobody like that is for hire.")
    if len(world.party) > (most := turn.you.sheet.followers):
        raise Refused(f"Your Charisma is enough for {counted(most, 'follower')}.")
    _pay(world, cost := prices.hire(who))
    world.party.append(copy(who))
    _update(world, replace(npc, recruits=tuple(one for one in npc.recruits if one is not who)))
    turn.tell(Deed.HIRED, f"{who.name} joins you for {cost:,} gold.")


def release(turn: Turn, id: int) -> None:
    world, who = turn.world, member_named(turn.world, id)
    if id == YOU:
        raise Refused("You can't release yourself.")
    world.party.remove(who)
    for item in who.worn:
        keep_or_drop(world, item)
    turn.tell(Deed.RELEASED, f"{who.name} is released, and the gear stays with you.")


def spend(turn: Turn, stat: Stat, id: int) -> None:
    who = member_named(turn.world, id)
    if turn.world.area is not Area.TOWN:
        raise Refused("Stat points can be spent only in town.")
    if (cost := cost_of_raising(who.bought(stat))) > who.points:
        raise Refused(
            f"That takes {counted(cost, 'point')}, and {who.called} can spend {who.points}."
        )
    before = who.sheet
    who.raise_stat(stat)
    who.grow_from(before)
    turn.tell(Deed.SPENT, f"{who.does('gain')} a point of {stat}.")


def train(turn: Turn, id: int | None) -> None:
    world = turn.world
    pupils = world.party[1:] if id is None else [member_named(world, id)]
    if world.area is not Area.TOWN:
        raise Refused("Stat points can be spent only in town.")
    for who in pupils:
        if raises := who.train():
            turn.tell(Deed.SPENT, f"{who.does('gain')} {counted(raises, 'point')} of stats.")
    if not turn.events:
        raise Refused("There are too few stat points to spend.")


def stash(turn: Turn, id: int) -> None:
    world = turn.world
    _npc(world, Trade.INNKEEPER)
    if not has_room(world.stash, item := carried(world, id), numbers.STASH):
        raise Refused(f"Your stash is full: it holds {numbers.STASH} kinds of thing.")
    world.pack, world.stash = less(world.pack, item, item.count), with_item(world.stash, item)
    turn.tell(Deed.SERVED, f"You stash {item.spoken}.")


def withdraw(turn: Turn, id: int) -> None:
    world = turn.world
    _npc(world, Trade.INNKEEPER)
    need_room(world, item := among(world.stash, id, "That isn't in your stash."))
    world.stash, world.pack = less(world.stash, item, item.count), with_item(world.pack, item)
    turn.tell(Deed.SERVED, f"You take back {item.spoken}.")


def restore(turn: Turn) -> None:
    world = turn.world
    _npc(world, Trade.PRIEST)
    if not any(
        (one.health, one.mana) != (one.sheet.max_health, one.sheet.max_mana)
        or any(effect.condition.is_bad for effect in one.effects)
        for one in world.living
    ):
        raise Refused("Nobody needs restoring.")
    _pay(world, cost := prices.restore(turn.you.level))
    for member in world.living:
        member.effects = tuple(one for one in member.effects if not one.condition.is_bad)
        member.fill_up()
    turn.tell(Deed.SERVED, f"The priest restores your party for {cost:,} gold.")


def resurrect(turn: Turn, id: int) -> None:
    world = turn.world
    _npc(world, Trade.PRIEST)
    if (who := member_named(world, id)).health:
        raise Refused(f"{who.does('are')} alive.")
    _pay(world, cost := prices.resurrection(who))
    who.fill_up()
    turn.tell(Deed.REVIVED, f"For a donation of {cost:,} gold, {who.name} sits up.")


def salvage(turn: Turn, id: int) -> None:
    world = turn.world
    _npc(world, Trade.WIZARD)
    if not (item := carried(world, id)).is_gear:
        raise Refused("Only weapons, armour and jewellery make shards.")
    turn.tell(Deed.SERVED, f"{item.called} becomes {counted(_grind(world, item), 'shard')}.")


def salvage_junk(turn: Turn) -> None:
    world = turn.world
    _npc(world, Trade.WIZARD)
    if not (junk := [item for item in world.pack if item.mark is Mark.JUNK and item.is_gear]):
        raise Refused("You have marked no weapon, armour or jewellery as junk.")
    shards = counted(sum(_grind(world, item) for item in junk), "shard")
    turn.tell(Deed.SERVED, f"The wizard grinds {counted(len(junk), 'thing')} into {shards}.")


def _grind(world: World, item: Item) -> int:
    world.pack, world.shards = less(world.pack, item), world.shards + prices.shards_from(item)
    loosen_gems(world, item)
    return prices.shards_from(item)


def gamble(turn: Turn, kind: Kind) -> None:
    world, cost = turn.world, prices.gamble(turn.world.depth)
    _npc(world, Trade.WIZARD)
    if kind not in SLOTS:
        raise Refused("The wizard gambles only for weapons, armour and jewellery.")
    need_room(world, Item(0, kind))
    _pay_shards(world, cost)
    if turn.rng.percent(4 * numbers.LEGEND_PERCENT):
        prize = loot.prize(world, turn.you.sheet.luck, kind)
    else:
        prize = loot.gear(turn.rng, world.depth + 1, turn.you.sheet.luck, kind, better=3)
    world.pack += (world.adopt(replace(prize, known=True)),)
    turn.tell(Deed.SERVED, f"The shards whirl, and become {prize.spoken}: {_virtues(prize)}")


def _virtues(item: Item) -> str:
    bonuses = ", ".join(described(*bonus) for bonus in item.bonuses if bonus[1])
    return f"{bonuses}. {power_of(item.legend)}" if item.legend else f"{bonuses}."


def _pay_shards(world: World, cost: int) -> None:
    if cost > world.shards:
        raise Refused(f"That takes {cost} shards, and you have {world.shards}.")
    world.shards -= cost


def _npc(world: World, trade: Trade) -> Npc:
    if (npc := world.room.npc(trade)) is None:
        raise Refused(f"There is no {trade} here.")
    if world.room.monsters:
        raise Refused(f"The {trade} is hiding until the fight is over.")
    return npc


def _update(world: World, npc: Npc) -> None:
    world.room.npcs = tuple(npc if one.trade is npc.trade else one for one in world.room.npcs)


def _check_count(item: Item, count: int) -> None:
    if not 1 <= count <= item.count:
        raise Refused(f"The count must be from 1 to {item.count}.")


def _pay(world: World, cost: int) -> None:
    if cost > world.gold:
        raise Refused(f"That costs {cost:,} gold, and you have {world.gold:,}.")
    world.gold -= cost
