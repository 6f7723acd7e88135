"""A command, and whether a minute passes for it."""

from ..contract import Event, Outcome, Refused
from . import belongings, locks, sights, travel
from . import commands as do
from .creation import create
from .events import Deed
from .features import shrines, traps, wanderers
from .fights import blows, intents, magic, potions, skills
from .fights.harm import is_helpless
from .fights.rounds import pass_time
from .gear import junk, outfitting
from .npcs import services
from .npcs.stock import restock
from .state import DOWN, UP, Trade, Turn, Way, World
from .tables.bonuses import Stat
from .tables.items import HEALING, Kind, Mark
from .tables.orders import Order
from .tables.shrines import Boon

_MOST_BEATS = 40


def apply(world: World, command: do.Command) -> list[Event]:
    if world.outcome is not None:
        raise Refused("The run is over.")
    if not world.created and not isinstance(command, do.Create | do.Resign):
        raise Refused("Create your character first.")
    turn = Turn(world)
    if _at_once(turn, command):
        world.round = (*world.round, *turn.report.beats)[-_MOST_BEATS:]
    else:
        _take_time(turn, command)
    if turn.killer:
        last_round = world.round
        travel.die(turn)
        world.round = last_round  # to read in town
    if not world.outcome:
        intents.tell_omens(turn)
    if not world.monsters:
        world.order, world.target = (), None
    restock(world)
    return turn.events


def _take_time(turn: Turn, command: do.Command) -> None:
    world, minute, was_fighting = turn.world, turn.world.minutes, bool(turn.world.monsters)
    if was_fighting and is_helpless(turn.you) and not isinstance(command, do.Guard):
        turn.tell(Deed.AFFLICTED, "You are stunned, and lose the turn.")
        turn.report.begin(turn.you.label, "stunned", is_foe=True)
        pass_time(turn)
    elif not _journey(turn, command):
        _act(turn, command)
        pass_time(turn)
    if not (world.monsters or turn.is_over):
        belongings.pocket_gold(turn)
        if not was_fighting and world.minutes == minute + 1 and not isinstance(command, do.Linger):
            wanderers.after_a_quiet_minute(turn)
    world.round = tuple(turn.report.beats) if was_fighting or world.monsters else ()


def _at_once(turn: Turn, command: do.Command) -> bool:
    """Say whether it is one that takes no time."""
    match command:
        case do.Create():
            create(turn, command)
        case do.Heal():
            potions.drink_healing(turn, turn.you)
        case do.Quaff(id) if belongings.carried(turn.world, id, Kind.POTION).base == HEALING:
            potions.drink_healing(turn, turn.you)
        case do.Target(id):
            turn.world.target = blows.monster_named(turn.world, id).id
        case do.Look():
            sights.look(turn)
        case do.Assign(slot, spell, power):
            magic.assign(turn, slot, spell, power)
        case do.Use(name) if (skill := skills.ready_skill(turn.world, name)).is_free:
            if is_helpless(turn.you):
                raise Refused("You are stunned.")
            skills.use(turn, turn.you, skill, blows.monster_named(turn.world, None))
        case do.Instruct(who, order):
            services.instruct(turn, who, Order(order))
        case do.SetMark(id, mark):
            junk.set_mark(turn, id, mark and Mark(mark))
        case do.MarkJunk():
            junk.mark_junk(turn)
        case do.Resign():
            turn.tell(Deed.RESIGNED, "You hang up your sword.")
            turn.world.end(Outcome.RESIGNED, "Retired")
        case _:
            return False
    return True


def _journey(turn: Turn, command: do.Command) -> bool:
    """Say whether it is one that keeps its own time."""
    match command:
        case do.Move(way):
            travel.move(turn, Way(way))
        case do.Descend() | do.Ascend():
            travel.climb(turn, DOWN if isinstance(command, do.Descend) else UP)
        case do.Teleport(portal):
            travel.teleport(turn, portal)
        case do.Activate(puzzle):
            travel.activate(turn, puzzle)
        case do.Rest():
            travel.rest(turn)
        case do.Linger(cooldown):
            wanderers.linger(turn, cooldown)
        case do.Pray(boon):
            shrines.pray(turn, Boon(boon))
        case _:
            return False
    return True


def _act(turn: Turn, command: do.Command) -> None:
    match command:
        case do.Wait():
            turn.tell(Deed.WAITED)
        case do.Attack(id):
            turn.world.target = (monster := blows.monster_named(turn.world, id)).id
            blows.attack(turn, turn.you, monster)
        case do.Guard():
            skills.guard(turn, turn.you)
        case do.Use(name):
            skill = skills.ready_skill(turn.world, name)
            skills.use(turn, turn.you, skill, blows.monster_named(turn.world, None))
        case do.Spring():
            traps.spring_on_the_monsters(turn)
        case do.Disarm():
            traps.disarm(turn)
        case do.EquipBest():
            outfitting.equip_best(turn)
        case do.Quaff(id):
            potions.quaff(turn, turn.you, belongings.carried(turn.world, id))
        case do.Cast(spell, power):
            magic.cast(turn, spell, power)
        case do.Read(id):
            magic.read(turn, id)
        case do.Identify():
            magic.identify(turn)
        case do.Open():
            locks.open_chest(turn)
        case do.Inscribe(id):
            belongings.inscribe(turn, id)
        case do.Get(id):
            belongings.get(turn, id)
        case do.Drop(id):
            belongings.drop(turn, id)
        case do.Equip():
            belongings.equip(turn, command)
        case do.Unequip(id):
            belongings.unequip(turn, id)
        case do.Socket(id, gem):
            belongings.socket(turn, id, gem)
        case do.Unsocket(id):
            belongings.unsocket(turn, id)
        case _:
            _deal(turn, command)


def _deal(turn: Turn, command: do.Command) -> None:
    match command:
        case do.Spend(stat, who):
            services.spend(turn, Stat(stat), who)
        case do.Release(who):
            services.release(turn, who)
        case do.Buy():
            services.buy(turn, command)
        case do.Sell():
            services.sell(turn, command)
        case do.SellJunk(trade):
            services.sell_junk(turn, trade and Trade(trade))
        case do.SalvageJunk():
            services.salvage_junk(turn)
        case do.Reforge(id):
            services.reforge(turn, id)
        case do.Train(who):
            services.train(turn, who)
        case do.Repair():
            services.repair(turn)
        case do.AddSocket(id):
            services.add_socket(turn, id)
        case do.Hire(who):
            services.hire(turn, who)
        case do.Stash(id):
            services.stash(turn, id)
        case do.Withdraw(id):
            services.withdraw(turn, id)
        case do.Restore():
            services.restore(turn)
        case do.Resurrect(who):
            services.resurrect(turn, who)
        case do.Salvage(id):
            services.salvage(turn, id)
        case do.Gamble(kind):
            services.gamble(turn, Kind(kind))
        case _:
            raise Refused("That is not a command of this game.")
